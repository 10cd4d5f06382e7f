import type { Square, SquareInput } from '../board/board.js';
import type { Move } from '../board/move.js';
import { type Color, COLORS, type Piece, type PieceKind } from '../board/piece.js';
import { demand, DraughtsError, mustBe } from '../errors.js';
import { kernelOf } from '../movegen/compile.js';
import { Hash } from '../movegen/hash.js';
import type { Kernel, State } from '../movegen/kernel.js';
import { fromOf, MoveList, promotesOf, toOf, victimCountOf } from '../movegen/move-list.js';
import { sideOf } from '../movegen/pieces.js';
import { copyOf, hasMove, listSquares } from '../movegen/states.js';
import type { Outcome } from '../rules/outcome.js';
import type { BoardView, Variant } from '../rules/variant.js';
import { findWin } from '../rules/wins.js';
import { checkPosition, Position } from './position.js';

const UNLISTED = -1;

/** One level of the search. Making a move copies into the next, so unmaking is a step back. */
class Ply {
  readonly list = new MoveList();
  /** How many moves `list` holds for this state, or `UNLISTED`. */
  listed = UNLISTED;
  child: Ply | undefined = undefined;

  constructor(
    readonly state: State,
    readonly parent: Ply | undefined,
    readonly depth: number,
  ) {}
}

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
  private readonly kernel: Kernel;
  /** Scratch space for the position with the other side to move. */
  private readonly passed: State;
  private readonly lastHash = new Hash();
  private ply: Ply;

  /** Starts at a position, which is the root. */
  constructor(position: Position<V>) {
    checkPosition(position);
    this.variant = position.variant;
    this.kernel = kernelOf(position.variant);
    this.passed = this.kernel.createState();
    this.ply = new Ply(position.state, undefined, 0);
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
    this.codeOf(move);
    const { kernel, ply } = this;
    const child = (ply.child ??= new Ply(kernel.createState(), ply, ply.depth + 1));
    kernel.apply(ply.state, ply.list, move, child.state);
    child.listed = UNLISTED;
    this.ply = child;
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

  /** Writes the squares of a side's men or kings to the start of `out`, and returns how many. */
  squares(color: Color, kind: PieceKind, out: number[] | Uint16Array | Int32Array): number {
    if (!Array.isArray(out) && !ArrayBuffer.isView(out)) throw mustBe('out', 'an array', out);
    const count = listSquares(this.kernel, this.ply.state, sideOf(color), kind, out);
    if (count <= out.length) return count;
    throw new DraughtsError(
      'cursor-misuse',
      `${count} squares do not fit in an array of ${out.length}`,
    );
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    const { listed, state } = this.ply;
    const side = sideOf(color);
    if (side === state.side) return listed === UNLISTED ? hasMove(this.kernel, state) : listed > 0;
    this.kernel.copy(state, side, this.passed);
    return hasMove(this.kernel, this.passed);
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

  private codeOf(move: number): number {
    const { listed, list } = this.ply;
    if (Number.isInteger(move) && move >= 0 && move < listed) return list.codes[move]!;
    throw noSuchMove(move, listed);
  }
}

function noSuchMove(move: unknown, count: number): DraughtsError {
  const fault =
    typeof move === 'number' ? `There is no move ${move}` : demand('A move', 'an index', move);
  const cause =
    count === UNLISTED
      ? 'call generate() in this position first'
      : `generate() listed ${count}, numbered from 0`;
  return new DraughtsError('cursor-misuse', `${fault}: ${cause}`);
}
