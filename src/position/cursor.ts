import type { Square, SquareInput } from '../board/board.js';
import type { Color, Piece, PieceKind } from '../board/piece.js';
import { DraughtsError, show } from '../errors.js';
import { applyListedMove } from '../movegen/apply.js';
import { Hash } from '../movegen/hash.js';
import { fromOf, MoveList, promotesOf, toOf, victimCountOf } from '../movegen/move-list.js';
import {
  copyState,
  countPieces,
  listPieces,
  pieceOn,
  sideOf,
  State,
  turnOf,
} from '../movegen/state.js';
import type { Tables } from '../movegen/tables.js';
import type { Variant } from '../rules/variant.js';
import type { BoardView, Move, Outcome } from '../rules/views.js';
import { findWin } from '../rules/wins.js';
import type { Engine } from './engine.js';
import { checkPosition, Position } from './position.js';

const UNLISTED = -1;

/** One level of the search. Making a move copies into the next, so unmaking is a step back. */
class Ply {
  readonly state: State;
  readonly list: MoveList;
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
    this.list = new MoveList(tables.maxQuietMoves);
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
  private ply: Ply;

  /** Starts at a position, which is the root. */
  constructor(position: Position<V>) {
    checkPosition(position);
    this.variant = position.variant;
    this.engine = position.load();
    this.ply = new Ply(this.engine.tables, undefined, 0);
    copyState(this.engine.state, this.ply.state);
  }

  /** The side to move. */
  get turn(): Color {
    return turnOf(this.ply.state);
  }

  /** How many moves have been made and not unmade. */
  get depth(): number {
    return this.ply.depth;
  }

  /** The same 53-bit hash as {@link Position.hash}, updated from the previous position's. */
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
    if (ply.listed === UNLISTED) ply.listed = this.engine.generator.generate(ply.state, ply.list);
    return ply.listed;
  }

  /** How many legal moves there are. Faster than `generate`, since it lists none. */
  countMoves(): number {
    return this.engine.generator.generate(this.ply.state, undefined);
  }

  /** Plays a listed move. */
  make(move: number): void {
    this.codeOf(move);
    const { ply } = this;
    const { tables } = this.engine;
    const child = (ply.child ??= new Ply(tables, ply, ply.depth + 1));
    applyListedMove(tables, ply.state, child.state, ply.list, move);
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
    return this.engine.tables.squareOf[fromOf(this.codeOf(move))]!;
  }

  /** Where a listed move ends. */
  to(move: number): Square {
    return this.engine.tables.squareOf[toOf(this.codeOf(move))]!;
  }

  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined {
    const parsed = this.variant.board.parse(square);
    return parsed === undefined
      ? undefined
      : pieceOn(this.ply.state, this.engine.tables.bitOf[parsed]!);
  }

  /** How many pieces a side has, of one kind or in all. */
  count(color: Color, kind?: PieceKind): number {
    return countPieces(this.ply.state, sideOf(color), kind);
  }

  /** Writes the squares of a side's men or kings to the start of `out`, and returns how many. */
  squares(color: Color, kind: PieceKind, out: number[] | Uint16Array | Int32Array): number {
    const count = listPieces(this.ply.state, sideOf(color), kind, this.engine.tables.squareOf, out);
    if (count <= out.length) return count;
    throw new DraughtsError(
      'cursor-misuse',
      `${count} squares do not fit in an array of ${out.length}`,
    );
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    const { listed, state } = this.ply;
    return listed !== UNLISTED && color === this.turn
      ? listed > 0
      : this.engine.generator.canMove(state, sideOf(color));
  }

  /** The outcome by the variant's win rules, or `null`. Draws need history, so none is seen. */
  outcome(): Outcome | null {
    return findWin(this);
  }

  /** A listed move as a {@link Move}. */
  toMove(move: number): Move {
    this.codeOf(move);
    return this.engine.moves.get(this.ply.list, move);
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
