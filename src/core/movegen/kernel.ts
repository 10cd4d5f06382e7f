import type { Square } from '../board/board.js';
import type { Move } from '../board/move.js';
import type { Piece, PieceKind } from '../board/piece.js';
import type { Restriction } from '../rules/variant.js';
import type { Route } from './captures/route.js';
import type { Hash } from './hash.js';
import type { MoveList } from './move-list.js';
import type { Pool } from './pool.js';
import type { Side, Tables } from './tables.js';
import type { Workspace } from './workspace.js';

/** A position as a kernel holds it. Only its own kernel knows the other fields. */
export interface State {
  side: Side;
  /** See `king-runs.ts`. */
  kingRuns: number;
}

/**
 * A variant's rules of play, compiled. A kernel remembers nothing between calls, and writes only
 * to the arguments named `target` and `list`, so calls may nest and states may be shared.
 */
export interface Kernel<S extends State = State> {
  readonly tables: Tables;

  /** An empty board, with White to move. */
  createState(): S;
  /** The cell must be empty. */
  put(target: S, cell: number, piece: Piece): void;
  /** The same pieces, with `side` to move. */
  copy(state: S, side: Side, target: S): void;

  pieceAt(state: S, cell: number): Piece | undefined;
  /** One word of the set of a side's pieces, of one kind or of both. */
  piecesIn(state: S, word: number, side: Side, kind?: PieceKind): number;
  countPieces(state: S, side: Side, kind?: PieceKind): number;
  /** In a kernel for columns: how many of a side's pieces lie under the one on a cell. */
  countUnder?(state: S, cell: number, side: Side): number;
  equals(state: S, other: S): boolean;
  /** Printable, and different for states that are not equal. */
  key(state: S): string;
  hash(state: S, target: Hash): void;

  /** Fills the list with the legal moves. May throw `too-complex`. */
  generate(state: S, list: MoveList): void;
  /** How many moves `generate` would list. */
  countMoves(state: S): number;
  /** Whether any of them is a capture. */
  hasCapture(state: S): boolean;
  /** In a kernel for columns: whether a listed move's jump takes a king. */
  takesKing?(state: S, list: MoveList, move: number, jump: number): boolean;
  /** A listed move, as a frozen object. */
  moveAt(state: S, list: MoveList, move: number): Move;
  /** The state after a listed move. */
  apply(state: S, list: MoveList, move: number, target: S): void;
  /** For work that is the same in every kernel, such as following a route. */
  unpack(state: S, target: Workspace): void;
  readonly workspaces: Pool<Workspace>;

  /** In a kernel for restrictions: the one that forbids a finished route. */
  restrictionOnRoute?(state: S, route: Route): Restriction | undefined;
  /** Likewise for the step between two squares, if the other rules have such a step. */
  restrictionOnStep?(state: S, from: Square, to: Square): Restriction | undefined;
  /** Likewise: whether a restriction is being asked about this very move in this very state. */
  isJudging?(state: S, move: Move): boolean;
}
