import { type Color, opponent } from '../board/piece.js';

// A score gives the first player's points first, so `1-0` is a Black win in English draughts.

type Leader = 'first' | 'second' | 'neither';

const LEADERS: ReadonlyMap<string, Leader> = /* @__PURE__ */ new Map([
  ['1-0', 'first'],
  ['2-0', 'first'],
  ['0-1', 'second'],
  ['0-2', 'second'],
  ['1/2-1/2', 'neither'],
  ['1/2', 'neither'],
  ['1-1', 'neither'],
  ['0-0', 'neither'], // A double forfeit
]);

/** Who a score favours. */
export function leaderOf(result: string): Leader | undefined {
  return (
    LEADERS.get(result) ??
    LEADERS.get(
      result
        .replace(/\s/g, '')
        .replace(/[:\u2010-\u2015\u2212]/g, '-')
        .replace(/½|0[.,]5/g, '1/2'),
    )
  );
}

export function winnerOf(result: string, firstPlayer: Color): Color | null | undefined {
  const leader = leaderOf(result);
  return leader && { first: firstPlayer, second: opponent(firstPlayer), neither: null }[leader];
}

export function formatResult(
  winner: Color | null | undefined,
  firstPlayer: Color,
  twoPointWin: boolean,
): string {
  if (winner === undefined) return '*';
  if (winner === null) return twoPointWin ? '1-1' : '1/2-1/2';
  const points = twoPointWin ? 2 : 1;
  return winner === firstPlayer ? `${points}-0` : `0-${points}`;
}
