import { isTooComplex } from '../../plumbing/too-complex.js';
import type { Square } from '../board/board.js';
import type { Move } from '../board/move.js';
import { COLORS, type Piece, type PieceKind } from '../board/piece.js';
import type { KingRun, Setup } from '../board/setup.js';
import { lowestBit, withoutLowest } from './bits.js';
import type { Kernel, State } from './kernel.js';
import { runLength, runningKing, runOf, setRun } from './king-runs.js';
import { endsOf, MoveList, stepCode, victimCountOf } from './move-list.js';
import { listOnly } from './move-objects.js';
import { sideOf } from './pieces.js';
import { Pool } from './pool.js';
import type { Side } from './tables.js';

// States as values, in squares and `Move`s, for any kernel. None of these changes its arguments.

const lists = /* @__PURE__ */ new Pool(() => new MoveList());

export function stateOf(kernel: Kernel, { turn, pieces, kingRuns = {} }: Setup): State {
  const { cellOf } = kernel.tables;
  const state = kernel.createState();
  state.side = sideOf(turn);
  for (const [square, piece] of pieces) kernel.put(state, cellOf[square]!, piece);
  COLORS.forEach((color, side) => {
    const run = kingRuns[color];
    if (run) setRun(kernel, state, side, cellOf[run.king]!, run.moves);
  });
  return state;
}

/** Its pieces are in square order. */
export function setupOf(kernel: Kernel, state: State): Setup {
  const { cellOf, squareOf } = kernel.tables;
  const pieces: [Square, Piece][] = [];
  for (let square = 1; square < cellOf.length; square++) {
    const piece = kernel.pieceAt(state, cellOf[square]!);
    if (piece) pieces.push([square, piece]);
  }
  function kingRunOf(side: Side): KingRun | undefined {
    const run = runOf(state, side);
    return run === 0 ? undefined : { king: squareOf[runningKing(run)]!, moves: runLength(run) };
  }
  return {
    turn: COLORS[state.side]!,
    pieces,
    kingRuns: { white: kingRunOf(0), black: kingRunOf(1) },
  };
}

export function copyOf(kernel: Kernel, state: State, side: Side = state.side): State {
  const copy = kernel.createState();
  kernel.copy(state, side, copy);
  return copy;
}

/** Writes the squares of a side's men or kings into `out`, and returns how many there are. */
export function listSquares(
  kernel: Kernel,
  state: State,
  side: Side,
  kind: PieceKind,
  out: Record<number, number>,
): number {
  const { wordCount, squareOf } = kernel.tables;
  let count = 0;
  for (let word = 0; word < wordCount; word++) {
    for (
      let rest = kernel.piecesIn(state, word, side, kind);
      rest !== 0;
      rest = withoutLowest(rest)
    ) {
      out[count++] = squareOf[32 * word + lowestBit(rest)]!;
    }
  }
  return count;
}

/** One word of the set of both sides' kings. */
export function kingsIn(kernel: Kernel, state: State, word: number): number {
  return kernel.piecesIn(state, word, 0, 'king') | kernel.piecesIn(state, word, 1, 'king');
}

export function listMoves(kernel: Kernel, state: State): Move[] {
  const list = lists.borrow();
  kernel.generate(state, list);
  const moves = new Array<Move>(list.count);
  for (let move = 0; move < moves.length; move++) moves[move] = kernel.moveAt(state, list, move);
  lists.giveBack(list);
  return moves;
}

/** Returns `undefined` if the position has a long capture, and so is worth listing once and for all. */
export function listMovesBetween(
  kernel: Kernel,
  state: State,
  from: Square,
  to: Square,
  stepsOnly: boolean = false,
): Move[] | undefined {
  const { cellOf } = kernel.tables;
  const ends = stepCode(cellOf[from]!, cellOf[to]!, 0);
  const list = lists.borrow();
  list.stepsOnly = stepsOnly;
  kernel.generate(state, list);
  list.stepsOnly = false;
  let found: Move[] | undefined;
  let codes = 0;
  for (let index = 0; index < list.count; index++) {
    codes |= list.codes[index]!;
    if (endsOf(list.codes[index]!) !== ends) continue;
    const move = kernel.moveAt(state, list, index);
    // Starting from a literal keeps the usual list of one small.
    if (found) found.push(move);
    else found = [move];
  }
  lists.giveBack(list);
  return victimCountOf(codes) > 3 ? undefined : (found ?? []);
}

export function hasMove(kernel: Kernel, state: State): boolean {
  // Counting captures follows every route, which can take a second.
  return hasCapture(kernel, state) || kernel.countMoves(state) > 0;
}

export function hasCapture(kernel: Kernel, state: State): boolean {
  try {
    return kernel.hasCapture(state);
  } catch (error) {
    // Restrictions judge whole routes, and too many to judge is still more than none.
    if (isTooComplex(error)) return true;
    throw error;
  }
}

/** The move must be legal. */
export function stateAfter(kernel: Kernel, state: State, move: Move): State {
  const list = lists.borrow();
  const next = kernel.createState();
  listOnly(kernel.tables, move, list);
  kernel.apply(state, list, 0, next);
  lists.giveBack(list);
  return next;
}
