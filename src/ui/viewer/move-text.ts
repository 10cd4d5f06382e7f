import { formatMove, type SquareStyle, type TreeNode } from '../../core/index.js';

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

export function textOf({ before, move, glyphs }: TreeNode, squares?: SquareStyle): string {
  const signs = glyphs.map((glyph) => (glyph.startsWith('$') ? SIGNS[glyph] : glyph));
  return formatMove(before!, move!, { squares }) + signs.join('');
}

export function labelOf(node: TreeNode, squares?: SquareStyle): string {
  return numberOf(node, true) + textOf(node, squares);
}
