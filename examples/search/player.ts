import { type Color, Cursor, type Move, type Position, selfCannotMove } from 'draughtskit';

const WIN = 1_000_000;
const MAN = 100;
const KING = 280;
const ROW = 2;
const squares = new Uint16Array(256);

/** Material, and a little for each row that a man has advanced. */
function worth(cursor: Cursor, color: Color): number {
  const { board } = cursor.variant;
  let total = KING * cursor.count(color, 'king');
  for (let index = cursor.squares(color, 'man', squares) - 1; index >= 0; index--) {
    const { rank } = board.coordinates(squares[index]!);
    total += MAN + ROW * (color === 'white' ? rank : board.height - 1 - rank);
  }
  return total;
}

function evaluate(cursor: Cursor): number {
  const lead = worth(cursor, 'white') - worth(cursor, 'black');
  const isGiveaway = cursor.variant.wins.includes(selfCannotMove);
  return (cursor.turn === 'white') === isGiveaway ? -lead : lead;
}

/** Negamax with alpha-beta pruning: the score for the side to move. */
function search(cursor: Cursor, depth: number, alpha: number, beta: number): number {
  const count = cursor.generate();
  const outcome = cursor.outcome();
  if (outcome) {
    return outcome.winner === null
      ? 0
      : (outcome.winner === cursor.turn ? 1 : -1) * (WIN - cursor.depth);
  }
  // A forced exchange is played out before the position is judged. Captures are listed first.
  if (depth <= 0 && !cursor.isCapture(count - 1)) return evaluate(cursor);

  for (let move = 0; move < count && alpha < beta; move++) {
    cursor.make(move);
    alpha = Math.max(alpha, -search(cursor, depth - 1, -beta, -alpha));
    cursor.unmake();
  }
  return alpha;
}

/** The best move at a depth of so many plies, or `undefined` if there is none. */
export function bestMove(position: Position, depth: number): Move | undefined {
  const cursor = new Cursor(position);
  let best: Move | undefined;
  let bestScore = -Infinity;
  for (let move = 0, count = cursor.generate(); move < count; move++) {
    cursor.make(move);
    const score = -search(cursor, depth - 1, -Infinity, -bestScore);
    cursor.unmake();
    if (score > bestScore) [best, bestScore] = [cursor.toMove(move), score];
  }
  return best;
}
