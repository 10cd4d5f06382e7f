import { isSameVariant } from '../../common/arguments.js';
import type { Move, Position } from '../../core/index.js';
import { isTooComplex } from '../../plumbing/too-complex.js';
import type { EnteredMove } from './types.js';

/** A move that leads from one position shown to the next, or back. */
export interface ShownStep extends EnteredMove {
  /** Where the move is legal. */
  readonly before: Position;
  readonly isBack?: true;
}

/**
 * The moves between two positions: one, or the player's own and a reply, or one taken back. None if
 * they are further apart.
 */
export function stepsBetween(from: Position, to: Position, entered?: EnteredMove): ShownStep[] {
  if (!isSameVariant(from.variant, to.variant)) return [];
  if (entered) {
    const own = { ...entered, before: from };
    const reached = from.after(entered.move);
    if (reached.equals(to)) return [own];
    const reply = stepBetween(reached, to);
    if (reply) return [own, reply];
  }
  const forward = stepBetween(from, to);
  if (forward) return [forward];
  const back = stepBetween(to, from);
  return back ? [{ ...back, isBack: true }] : [];
}

function stepBetween(before: Position, after: Position): ShownStep | undefined {
  if (before.turn === after.turn) return undefined;
  const move = movesOf(before).find(
    (each) => mayLeadTo(each, after) && before.after(each).equals(after),
  );
  return move && { before, move, route: move.path };
}

/** None, where there are too many captures to list: such a position can still be shown. */
function movesOf(position: Position): readonly Move[] {
  try {
    return position.legalMoves();
  } catch (error) {
    if (isTooComplex(error)) return [];
    throw error;
  }
}

/** A quick test, which the move that was last played always passes. */
export function mayLeadTo({ from, to }: Move, position: Position): boolean {
  const color = position.pieceAt(to)?.color;
  return color !== undefined && color !== position.turn && (from === to || !position.pieceAt(from));
}
