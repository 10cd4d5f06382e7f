import { type Color, opponent } from '../board/piece.js';
import type { Variant } from '../rules/variant.js';
import { pdnRowOf } from '../variants/built-in.js';

// A score gives the first player's points first, so `1-0` is a Black win in English draughts.

/**
 * The scores that favour the first player, the second, and neither: where a win earns one point,
 * where it earns two, and then any others. `0-0` is a double forfeit.
 */
const SCORES = [
  ['1-0', '2-0'],
  ['0-1', '0-2'],
  ['1/2-1/2', '1-1', '0-0'],
];

/** Who a score favours, as an index in `SCORES`, or -1 if it is none that is known. */
export function leaderOf(result: string): number {
  const plain = result
    .replace(/\s/g, '')
    .replace(/[:\u2010-\u2015\u2212]/g, '-')
    .replace(/½|0[.,]5/g, '1/2');
  return SCORES.findIndex((scores) => scores.includes(plain === '1/2' ? '1/2-1/2' : plain));
}

function winnersOf(firstPlayer: Color): (Color | null | undefined)[] {
  return [firstPlayer, opponent(firstPlayer), null];
}

export function winnerOf(result: string, firstPlayer: Color): Color | null | undefined {
  return winnersOf(firstPlayer)[leaderOf(result)];
}

/** The score to write. One that is `given` is kept where it means the same and is well formed. */
export function scoreOf(
  variant: Variant,
  winner: Color | null | undefined,
  given: string = '*',
): string {
  const scores = SCORES[winnersOf(variant.firstPlayer).indexOf(winner)];
  if (!scores) return leaderOf(given) < 0 ? given : '*';
  return scores.includes(given) ? given : scores[pdnRowOf(variant)?.twoPointWin ? 1 : 0]!;
}
