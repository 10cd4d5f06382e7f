import { isCapture } from '../../board/move.js';
import { COLORS } from '../../board/piece.js';
import type { BoardView, DrawRule, PositionView } from '../variant.js';
import { definedAs, type DrawDefinition } from './definitions.js';
import { withShortcut } from './shortcuts.js';

/** A rule that needs no history and no claim. It is met where both tests hold, the quick one first. */
function drawnAtOnce(
  about: Pick<DrawRule, 'id' | 'reason' | 'description' | 'overridesWins'>,
  mayBeMet: (position: BoardView) => boolean,
  isDrawn: (position: PositionView) => boolean = () => true,
): DrawRule {
  const rule = Object.freeze<DrawRule<null>>({
    ...about,
    immediate: true,
    start: () => null,
    next: () => null,
    isMet: (_, position) => mayBeMet(position) && isDrawn(position),
  });
  const definition = { rule: about.id } as DrawDefinition;
  return definedAs(definition, withShortcut({ kind: 'position', mayBeMet }, rule));
}

function hasOnePieceEach(position: BoardView): boolean {
  return position.count('white') === 1 && position.count('black') === 1;
}

function canCapture(position: PositionView): boolean {
  return position.legalMoves().some(isCapture);
}

/** The Turkish draw (`insufficient-material`): one piece each, even if one could be taken. */
export const onePieceEach: DrawRule = /* @__PURE__ */ drawnAtOnce(
  { id: 'one-piece-each', reason: 'insufficient-material', description: 'each side has one piece' },
  hasOnePieceEach,
);

/**
 * The Frisian draw (`insufficient-material`): king against king, unless the side to move can
 * capture, or cannot avoid being captured.
 */
export const kingAgainstKing: DrawRule = /* @__PURE__ */ drawnAtOnce(
  {
    id: 'king-against-king',
    reason: 'insufficient-material',
    description: 'each side has one king, and neither is lost',
  },
  hasOnePieceEach,
  (position) =>
    COLORS.every((color) => position.count(color, 'king') === 1) &&
    !canCapture(position) &&
    position.legalMoves().some((move) => !canCapture(position.after(move))),
);

/** A house rule (`blocked`): both sides have pieces and neither can move. */
export const mutualBlockade: DrawRule = /* @__PURE__ */ drawnAtOnce(
  {
    id: 'mutual-blockade',
    reason: 'blocked',
    description: 'neither side can move',
    overridesWins: true,
  },
  (position) =>
    !position.canMove(position.turn) &&
    COLORS.every((color) => position.count(color) > 0 && !position.canMove(color)),
);

/** The Slovak draw (`blocked`): the side to move has pieces, and none of them can move. */
export const stalemate: DrawRule = /* @__PURE__ */ drawnAtOnce(
  {
    id: 'stalemate',
    reason: 'blocked',
    description: 'the side to move has pieces, but no move',
    overridesWins: true,
  },
  (position) => !position.canMove(position.turn) && position.count(position.turn) > 0,
);
