import { checkInteger, mustBe, mustBeText } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import type { Square, SquareInput } from '../board/board.js';
import { checkSquare } from '../board/edit-setup.js';
import type { Move } from '../board/move.js';
import {
  checkPiece,
  type Color,
  COLORS,
  KINDS,
  type Piece,
  type PieceKind,
} from '../board/piece.js';
import { kernelOf } from '../movegen/compile.js';
import { Hash } from '../movegen/hash.js';
import type { Kernel, State } from '../movegen/kernel.js';
import { runLength, runningKing, runOf, setRun } from '../movegen/king-runs.js';
import { idOf } from '../movegen/move-id.js';
import { fromOf, promotesOf, toOf, victimCountOf, victimOf } from '../movegen/move-list.js';
import { sideOf } from '../movegen/pieces.js';
import { copyOf, hasCapture, hasMove, kingsIn, listSquares } from '../movegen/states.js';
import type { Outcome } from '../rules/outcome.js';
import type { BoardView, Variant } from '../rules/variant.js';
import { findWin } from '../rules/wins.js';
import { NO_MOVE, Ply, UNLISTED } from './ply.js';
import { checkPosition, checkPositionIn, Position } from './position.js';

/**
 * A mutable place in the game tree, for hot loops. It allocates only when it first reaches a
 * depth. A move is its index in the list that {@link Cursor.generate} made for the current
 * position, in the order of {@link Position.legalMoves}.
 *
 * @example
 * ```ts
 * import { Cursor, english, Position } from 'draughtskit';
 *
 * const cursor = new Cursor(Position.initial(english));
 * let replies = 0;
 * for (let move = 0, count = cursor.generate(); move < count; move++) {
 *   cursor.make(move);
 *   replies += cursor.countMoves();
 *   cursor.unmake();
 * }
 * replies; // => 49
 * ```
 */
export class Cursor<V extends Variant = Variant> implements BoardView {
  /** The rules in force. */
  readonly variant: V;
  /** @internal */
  readonly kernel: Kernel;
  /** @internal Where it stands. The search walks the plies itself, and sets this before it asks. */
  ply: Ply;
  /** @internal */
  readonly lastHash = new Hash();
  private readonly empty: State;
  private readonly scratch: State;
  private readonly root: Ply;

  /** Starts at a position, which is the root. */
  constructor(position: Position<V>) {
    checkPosition(position);
    this.variant = position.variant;
    this.kernel = kernelOf(position.variant);
    this.empty = this.kernel.createState();
    this.scratch = this.kernel.createState();
    this.ply = this.root = new Ply(copyOf(this.kernel, position.state), undefined, 0);
  }

  /** The side to move. */
  get turn(): Color {
    return COLORS[this.ply.state.side]!;
  }

  /** How many moves have been made and not unmade. */
  get depth(): number {
    return this.ply.depth;
  }

  /** A 53-bit hash of the position. It may differ between releases. */
  get hash(): number {
    this.kernel.hash(this.ply.state, this.lastHash);
    return this.lastHash.value;
  }

  /** Lists the legal moves and returns how many there are. The list outlives `make` and `unmake`. */
  generate(): number {
    const { ply } = this;
    if (ply.listed === UNLISTED) {
      this.kernel.generate(ply.state, ply.list);
      ply.listed = ply.list.count;
    }
    return ply.listed;
  }

  /** How many legal moves there are. Faster than `generate`, since it lists none. */
  countMoves(): number {
    return this.kernel.countMoves(this.ply.state);
  }

  /** Plays a listed move. */
  make(move: number): void {
    const code = this.codeOf(move);
    const { kernel, ply } = this;
    const child = ply.childIn(kernel);
    kernel.apply(ply.state, ply.list, move, child.state);
    this.ply = child.enter(code);
  }

  /** Hands the turn to the other side, which no rule allows. {@link Cursor.unmake} takes it back. */
  pass(): void {
    const child = this.ply.childIn(this.kernel);
    this.kernel.copy(this.ply.state, 1 - this.ply.state.side, child.state);
    this.ply = child.enter(NO_MOVE);
  }

  /** Takes back the last move made. */
  unmake(): void {
    const { parent } = this.ply;
    if (parent === undefined) {
      throw new DraughtsError(
        'cursor-misuse',
        'There is no move to unmake: the cursor is at its root',
      );
    }
    this.ply = parent;
  }

  /** Starts afresh at another position of the same variant. */
  reset(position: Position): void {
    this.restart(checkPositionIn(this.variant, 'The position', position).state);
  }

  /** Starts afresh with each of `pieces` on the square at the same index. It needs no `Position`. */
  setUp(turn: Color, pieces: readonly Piece[], squares: ArrayLike<Square>): void {
    const { kernel, scratch, variant } = this;
    if (!Array.isArray(pieces)) throw mustBe('pieces', 'an array', pieces);
    if (!isList(squares)) throw mustBe('squares', 'an array', squares);
    kernel.copy(this.empty, sideOf(turn), scratch);
    for (let index = 0; index < pieces.length; index++) {
      const cell = this.cellAt(squares[index]);
      if (kernel.pieceAt(scratch, cell)) throw mustBe('Each square', 'given once', squares[index]);
      const piece: unknown = pieces[index];
      kernel.put(
        scratch,
        cell,
        isLonePiece(piece) ? piece : checkPiece('piece', piece, !!variant.stacking),
      );
    }
    this.restart(scratch);
  }

  /** Where the variant limits them: the quiet moves in a row that the king on a square has just made. */
  kingRun(square: SquareInput): number {
    const cell = this.cellAt(square);
    for (let side = 0; side < 2; side++) {
      const run = runOf(this.ply.state, side);
      if (run !== 0 && runningKing(run) === cell) return runLength(run);
    }
    return 0;
  }

  /** Starts afresh here, with that run for the king on a square. A side with no man has no run. */
  setKingRun(square: SquareInput, moves: number): void {
    const { kernel, scratch } = this;
    const king = this.pieceAt(square);
    if (king?.kind !== 'king') throw mustBe('The square', "a king's", square);
    checkInteger('moves', moves, [0, kernel.tables.kingMoveLimit]);
    kernel.copy(this.ply.state, this.ply.state.side, scratch);
    setRun(kernel, scratch, sideOf(king.color), this.cellAt(square), moves);
    this.restart(scratch);
  }

  /** How often this position has stood before in the line, since the root or the last pass. */
  repetitions(): number {
    return this.ply.repetitions(this.variant, this.kernel);
  }

  /**
   * A whole number below 2⁵³ that is the same for the same move in any position, as for a table of
   * good moves. Modulo 65,536 it is `from - 1 + 256 * (to - 1)`; the rest may differ between releases.
   */
  code(move: number): number {
    this.codeOf(move);
    return idOf(this.kernel, this.ply.state, this.ply.list, move);
  }

  /** Writes the squares that a listed move takes to the start of `out`, and returns how many. */
  victims(move: number, out: number[] | Uint16Array | Int32Array): number {
    const count = victimCountOf(this.codeOf(move));
    if (!isList(out)) throw mustBe('out', 'an array', out);
    for (let jump = 0; jump < count; jump++) {
      out[jump] = this.kernel.tables.squareOf[victimOf(this.ply.list.jump(move, jump))]!;
    }
    return checkFit(count, out);
  }

  /** Whether a listed move takes anything. */
  isCapture(move: number): boolean {
    return victimCountOf(this.codeOf(move)) > 0;
  }

  /** Whether a listed move crowns a man. */
  promotes(move: number): boolean {
    return promotesOf(this.codeOf(move)) === 1;
  }

  /** Where a listed move starts. */
  from(move: number): Square {
    return this.kernel.tables.squareOf[fromOf(this.codeOf(move))]!;
  }

  /** Where a listed move ends. */
  to(move: number): Square {
    return this.kernel.tables.squareOf[toOf(this.codeOf(move))]!;
  }

  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined {
    const parsed = this.variant.board.parse(square);
    return parsed === undefined
      ? undefined
      : this.kernel.pieceAt(this.ply.state, this.kernel.tables.cellOf[parsed]!);
  }

  /** How many pieces a side has, of one kind or in all. A column counts as its top piece. */
  count(color: Color, kind?: PieceKind): number {
    return this.kernel.countPieces(this.ply.state, sideOf(color), kind);
  }

  /** How many of a side's pieces lie under the one on a square. Unlike `under`, it never allocates. */
  countUnder(square: SquareInput, color: Color): number {
    const cell = this.cellAt(square);
    const side = sideOf(color);
    return this.kernel.countUnder?.(this.ply.state, cell, side) ?? 0;
  }

  /** Writes the squares of a side's men or kings to the start of `out`, and returns how many. */
  squares(color: Color, kind: PieceKind, out: number[] | Uint16Array | Int32Array): number {
    if (!isList(out)) throw mustBe('out', 'an array', out);
    return checkFit(listSquares(this.kernel, this.ply.state, sideOf(color), kind, out), out);
  }

  /**
   * Writes the board to `out` as sets of bits: for each word, the white pieces, the black ones and
   * the kings. Returns the number of words, at most 16. Comparing two shows what has changed.
   */
  bits(out: Int32Array): number {
    const { kernel } = this;
    const { state } = this.ply;
    const { wordCount } = kernel.tables;
    if (!(out instanceof Int32Array) || out.length < 3 * wordCount) {
      throw mustBe('out', `an Int32Array of at least ${3 * wordCount} numbers`, out);
    }
    for (let word = 0; word < wordCount; word++) {
      out[3 * word] = kernel.piecesIn(state, word, 0);
      out[3 * word + 1] = kernel.piecesIn(state, word, 1);
      out[3 * word + 2] = kingsIn(kernel, state, word);
    }
    return wordCount;
  }

  /** A square's place in {@link Cursor.bits}: 32 times its word, plus its bit. It may differ between releases. */
  bitOf(square: SquareInput): number {
    return this.cellAt(square);
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    const { listed, state } = this.ply;
    if (listed !== UNLISTED && sideOf(color) === state.side) return listed > 0;
    return hasMove(this.kernel, this.stateFor(color));
  }

  /** Whether a side would have a capture on its turn. It lists no moves. */
  canCapture(color: Color): boolean {
    return hasCapture(this.kernel, this.stateFor(color));
  }

  /** The outcome by the variant's win rules, or `null`. Draws need history, so none is seen. */
  outcome(): Outcome | null {
    return findWin(this);
  }

  /** A listed move as a {@link Move}. */
  toMove(move: number): Move {
    this.codeOf(move);
    return this.kernel.moveAt(this.ply.state, this.ply.list, move);
  }

  /** The current position as a {@link Position}. */
  toPosition(): Position<V> {
    return Position.fromState(this.variant, copyOf(this.kernel, this.ply.state));
  }

  /** @internal Whether a position from before the root could stand here. */
  protected get reachesRoot(): boolean {
    return this.ply.findReach(this.variant, this.kernel) === this.ply.depth;
  }

  /** @internal */
  protected restart(state: State): void {
    this.kernel.copy(state, state.side, this.root.state);
    this.ply = this.root.enter(NO_MOVE);
  }

  private stateFor(color: Color): State {
    const { state } = this.ply;
    const side = sideOf(color);
    if (side === state.side) return state;
    this.kernel.copy(state, side, this.scratch);
    return this.scratch;
  }

  private cellAt(square: unknown): number {
    return this.kernel.tables.cellOf[checkSquare(this.variant.board, 'The square', square)]!;
  }

  private codeOf(move: number): number {
    const { listed, list } = this.ply;
    if (Number.isInteger(move) && move >= 0 && move < listed) return list.codes[move]!;
    throw noSuchMove(move, listed);
  }
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Passes without the copy that `checkPiece` makes. */
function isLonePiece(value: unknown): value is Piece {
  const piece = value as Piece | null | undefined;
  return !!piece && KINDS.includes(piece.kind) && piece.under === undefined;
}

function checkFit(count: number, out: ArrayLike<number>): number {
  if (count <= out.length) return count;
  throw new DraughtsError(
    'cursor-misuse',
    `${count} squares do not fit in an array of ${out.length}`,
  );
}

function noSuchMove(move: unknown, count: number): DraughtsError {
  const fault =
    typeof move === 'number' ? `There is no move ${move}` : mustBeText('A move', 'an index', move);
  const cause =
    count === UNLISTED
      ? 'call generate() in this position first'
      : `generate() listed ${count}, numbered from 0`;
  return new DraughtsError('cursor-misuse', `${fault}: ${cause}`);
}
