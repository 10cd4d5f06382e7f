import type { Square, SquareInput } from '../board/board.js';
import { type Color, COLORS, type Piece, type PieceKind } from '../board/piece.js';
import { DraughtsError, show } from '../errors.js';
import { applyListedMove } from '../movegen/apply.js';
import { canMoveDespite } from '../movegen/generator.js';
import { Hash } from '../movegen/hash.js';
import { fromOf, MoveList, promotesOf, toOf, victimCountOf } from '../movegen/move-list.js';
import {
  copyState,
  countPieces,
  listPieces,
  passTurn,
  pieceOn,
  sideOf,
  State,
} from '../movegen/state.js';
import type { Tables } from '../movegen/tables.js';
import type { Variant } from '../rules/variant.js';
import type { BoardView, Move, Outcome } from '../rules/views.js';
import { findWin } from '../rules/wins.js';
import type { Engine } from './engine.js';
import { moveAt } from './move-factory.js';
import { checkPosition, Position } from './position.js';

const UNLISTED = -1;

/** One level of the search. Making a move copies into the next, so unmaking is a step back. */
class Ply {
  readonly state: State;
  readonly list = new MoveList();
  readonly hash = new Hash();
  /** How many moves `list` holds for this state, or `UNLISTED`. */
  listed = UNLISTED;
  isHashed = false;
  child: Ply | undefined = undefined;

  constructor(
    tables: Tables,
    readonly parent: Ply | undefined,
    readonly depth: number,
  ) {
    this.state = new State(tables.wordCount);
  }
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
  private readonly engine: Engine;
  /** Scratch space for the position with the other side to move. */
  private readonly passed: State;
  private ply: Ply;

  /** Starts at a position, which is the root. */
  constructor(position: Position<V>) {
    checkPosition(position);
    this.variant = position.variant;
    this.engine = position.load();
    this.passed = new State(this.engine.wordCount);
    this.ply = new Ply(this.engine, undefined, 0);
    copyState(this.engine.state, this.ply.state);
  }

  /** The side to move. */
  get turn(): Color {
    return COLORS[this.ply.state.side]!;
  }

  /** How many moves have been made and not unmade. */
  get depth(): number {
    return this.ply.depth;
  }

  /** A 53-bit Zobrist hash, updated from the previous position's. It may differ between releases. */
  get hash(): number {
    const { ply } = this;
    if (!ply.isHashed) {
      const known = ply.parent?.isHashed ? ply.parent : undefined;
      ply.hash.derive(ply.state, known?.hash, known?.state);
      ply.isHashed = true;
    }
    return ply.hash.value;
  }

  /** Lists the legal moves and returns how many there are. The list outlives `make` and `unmake`. */
  generate(): number {
    const { ply } = this;
    if (ply.listed === UNLISTED) ply.listed = this.engine.generate(ply.state, ply.list);
    return ply.listed;
  }

  /** How many legal moves there are. Faster than `generate`, since it lists none. */
  countMoves(): number {
    return this.engine.generate(this.ply.state);
  }

  /** Plays a listed move. */
  make(move: number): void {
    this.codeOf(move);
    const { engine, ply } = this;
    const child = (ply.child ??= new Ply(engine, ply, ply.depth + 1));
    applyListedMove(engine, ply.state, child.state, ply.list, move);
    child.listed = UNLISTED;
    child.isHashed = false;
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
    return promotesOf(this.codeOf(move));
  }

  /** Where a listed move starts. */
  from(move: number): Square {
    return this.engine.squareOf[fromOf(this.codeOf(move))]!;
  }

  /** Where a listed move ends. */
  to(move: number): Square {
    return this.engine.squareOf[toOf(this.codeOf(move))]!;
  }

  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined {
    const parsed = this.variant.board.parse(square);
    return parsed === undefined ? undefined : pieceOn(this.ply.state, this.engine.bitOf[parsed]!);
  }

  /** How many pieces a side has, of one kind or in all. */
  count(color: Color, kind?: PieceKind): number {
    return countPieces(this.ply.state, sideOf(color), kind);
  }

  /** Writes the squares of a side's men or kings to the start of `out`, and returns how many. */
  squares(color: Color, kind: PieceKind, out: number[] | Uint16Array | Int32Array): number {
    const count = listPieces(this.ply.state, sideOf(color), kind, this.engine.squareOf, out);
    if (count <= out.length) return count;
    throw new DraughtsError(
      'cursor-misuse',
      `${count} squares do not fit in an array of ${out.length}`,
    );
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    const { listed, state } = this.ply;
    const isOnTurn = sideOf(color) === state.side;
    if (isOnTurn && listed !== UNLISTED) return listed > 0;
    if (!isOnTurn) passTurn(state, this.passed);
    try {
      return this.engine.generate(isOnTurn ? state : this.passed) > 0;
    } catch (error) {
      return canMoveDespite(error);
    }
  }

  /** The outcome by the variant's win rules, or `null`. Draws need history, so none is seen. */
  outcome(): Outcome | null {
    return findWin(this);
  }

  /** A listed move as a {@link Move}. */
  toMove(move: number): Move {
    this.codeOf(move);
    return moveAt(this.engine, this.ply.list, move);
  }

  /** The current position as a {@link Position}. */
  toPosition(): Position<V> {
    return Position.fromState(this.variant, this.ply.state);
  }

  private codeOf(move: number): number {
    const { listed, list } = this.ply;
    if (Number.isInteger(move) && move >= 0 && move < listed) return list.codes[move]!;
    throw noSuchMove(move, listed);
  }
}

function noSuchMove(move: unknown, count: number): DraughtsError {
  const cause =
    count === UNLISTED
      ? 'call generate() in this position first'
      : `generate() listed ${count}, numbered from 0`;
  return new DraughtsError('cursor-misuse', `There is no move ${show(move)}: ${cause}`);
}
