import { mustBePosition } from '../../plumbing/checks.js';
import { type Color, opponent } from '../board/piece.js';
import type { Outcome } from './outcome.js';
import type { BoardView } from './variant.js';

type Wins = Readonly<Record<Color, Outcome>>;

// Made once, so that a search can test for a win without allocating.
function winsBy(reason: string): Wins {
  return {
    white: Object.freeze({ winner: 'white', reason }),
    black: Object.freeze({ winner: 'black', reason }),
  };
}

const NO_PIECES = /* @__PURE__ */ winsBy('no-pieces');
const NO_MOVES = /* @__PURE__ */ winsBy('no-moves');
const PROMOTION = /* @__PURE__ */ winsBy('promotion');
const LAST_PIECE = /* @__PURE__ */ winsBy('last-piece');

function turnOf(position: BoardView): Color {
  if (typeof (position as Partial<BoardView> | null | undefined)?.canMove === 'function') {
    return position.turn;
  }
  throw mustBePosition('The position', 'a Position or a Cursor', position);
}

function winIfStuck(position: BoardView, winner: Color): Outcome | null {
  if (position.canMove(position.turn)) return null;
  return (position.count(position.turn) === 0 ? NO_PIECES : NO_MOVES)[winner];
}

/** The usual win: the side to move has no piece (`no-pieces`) or is blocked (`no-moves`). */
export function opponentCannotMove(position: BoardView): Outcome | null {
  return winIfStuck(position, opponent(turnOf(position)));
}

/** The giveaway win: the side to move wins if it has no piece or is blocked. */
export function selfCannotMove(position: BoardView): Outcome | null {
  return winIfStuck(position, turnOf(position));
}

/** The first side to have a king wins, with the reason `promotion`. */
export function firstKing(position: BoardView): Outcome | null {
  const lastMover = opponent(turnOf(position));
  if (position.count(lastMover, 'king') > 0) return PROMOTION[lastMover];
  return position.count(position.turn, 'king') > 0 ? PROMOTION[position.turn] : null;
}

/** The Ghanaian win (`last-piece`): the side to move is down to one piece. */
export function opponentHasOnePiece(position: BoardView): Outcome | null {
  const turn = turnOf(position);
  return position.count(turn) === 1 ? LAST_PIECE[opponent(turn)] : null;
}

/** By the names that JSON gives them. */
export const WIN_RULES = {
  'opponent-cannot-move': opponentCannotMove,
  'self-cannot-move': selfCannotMove,
  'first-king': firstKing,
  'opponent-has-one-piece': opponentHasOnePiece,
};

/** The outcome by the variant's win rules alone. */
export function findWin(position: BoardView): Outcome | null {
  const { wins } = position.variant;
  for (let index = 0; index < wins.length; index++) {
    const outcome = wins[index]!(position);
    if (outcome) return outcome;
  }
  // Whatever the rules, a game with no move left must end.
  return wins[0] === opponentCannotMove ? null : opponentCannotMove(position);
}
