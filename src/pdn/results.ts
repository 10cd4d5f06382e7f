import { type Color, opponent } from '../board/piece.js';

// A score gives the first player's points first, so `1-0` is a Black win in English draughts.

/** Who a score favours. `0-0`, a double forfeit, favours neither. */
export function leaderOf(result: string): 'first' | 'second' | 'neither' | undefined {
  const score = result
    .replace(/\s/g, '')
    .replace(/[:\u2010-\u2015\u2212]/g, '-')
    .replace(/1\/2|0[.,]5/g, '½');
  if (/^[12]-0$/.test(score)) return 'first';
  if (/^0-[12]$/.test(score)) return 'second';
  return /^(?:1-1|0-0|½-½|½)$/.test(score) ? 'neither' : undefined;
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
