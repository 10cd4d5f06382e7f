import { formatMove, type SquareStyle, type TreeNode } from '../../core/index.js';
import type { Words } from './words.js';

/** How moves are written. */
export interface TextStyle {
  readonly words: Words;
  readonly squares: SquareStyle | undefined;
}

/** By sign: the name of each judgement of a move, which is its class and its part. */
const MARKS: Partial<Record<string, string>> = {
  '!!': 'brilliant',
  '!': 'good',
  '!?': 'interesting',
  '?!': 'inaccuracy',
  '?': 'mistake',
  '??': 'blunder',
};

/** The numbered glyphs that have a usual sign. */
const SIGNS: Partial<Record<string, string>> = {
  $1: '!',
  $2: '?',
  $3: '!!',
  $4: '??',
  $5: '!?',
  $6: '?!',
  $7: '□',
  $10: ' =',
  $13: ' ∞',
  $14: ' +=',
  $15: ' =+',
  $16: ' ±',
  $17: ' ∓',
  $18: ' +−',
  $19: ' −+',
};

/** The node must have a move. A reply has a number only if it `needsNumber`. */
export function numberOf({ before, moveNumber }: TreeNode, needsNumber: boolean): string {
  if (before!.turn === before!.variant.firstPlayer) return `${moveNumber}. `;
  return needsNumber ? `${moveNumber}… ` : '';
}

export function signsOf({ glyphs }: TreeNode): string[] {
  return glyphs.flatMap((glyph) => (glyph.startsWith('$') ? (SIGNS[glyph] ?? []) : glyph));
}

export function markOfSign(sign: string): string | undefined {
  return MARKS[sign];
}

/** The first judgement among a move's signs. */
export function markOf(node: TreeNode): string | undefined {
  return signsOf(node).map(markOfSign).find(Boolean);
}

export function bareTextOf({ before, move }: TreeNode, squares?: SquareStyle): string {
  return formatMove(before!, move!, { squares });
}

export function textOf(node: TreeNode, squares?: SquareStyle): string {
  return bareTextOf(node, squares) + signsOf(node).join('');
}

export function labelOf(node: TreeNode, squares?: SquareStyle): string {
  return numberOf(node, true) + textOf(node, squares);
}
