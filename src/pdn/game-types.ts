import type { Variant } from '../rules/variant.js';
import { isBuiltIn } from '../variants/built-in.js';

/** A row of PDN 3.0's table of game types. */
export interface GameType {
  readonly number: number;
  readonly variantId: string;
  readonly twoPointWin?: true;
  readonly captureSeparator?: string;
}

/** Numbers from here on are lidraughts' own, so the writer adds a Variant tag to them. */
export const FIRST_UNOFFICIAL_TYPE = 96;

/** Starts the Variant tag of a game under a user's own rules. */
export const CUSTOM_PREFIX = 'custom:';

export const GAME_TYPES: readonly GameType[] = [
  { number: 20, variantId: 'international', twoPointWin: true },
  { number: 21, variantId: 'english' },
  { number: 22, variantId: 'italian' },
  { number: 23, variantId: 'pool' },
  { number: 24, variantId: 'spanish' },
  { number: 25, variantId: 'russian', captureSeparator: ':' },
  { number: 26, variantId: 'brazilian' },
  { number: 27, variantId: 'canadian', twoPointWin: true },
  { number: 28, variantId: 'portuguese' },
  { number: 29, variantId: 'czech' },
  { number: 30, variantId: 'turkish' },
  { number: 31, variantId: 'thai', captureSeparator: '-' },
  { number: 40, variantId: 'frisian' },
  { number: 41, variantId: 'spantsiretti', captureSeparator: ':' },
  { number: 96, variantId: 'breakthrough' },
  { number: 97, variantId: 'frysk' },
  { number: 98, variantId: 'antidraughts' },
  { number: 99, variantId: 'international' }, // "From position"
];

export function gameTypeOf(variant: Variant): GameType | undefined {
  return isBuiltIn(variant)
    ? GAME_TYPES.find(({ variantId }) => variantId === variant.id)
    : undefined;
}
