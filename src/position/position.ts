import type { Square, SquareInput } from '../board/board.js';
import type { Color, Piece, PieceKind } from '../board/piece.js';
import { IllegalMoveError, mustBe } from '../errors.js';
import { applyMove } from '../movegen/apply.js';
import { canMoveDespite } from '../movegen/generator.js';
import { Hash } from '../movegen/hash.js';
import { packState, printableKey, unpackState } from '../movegen/packing.js';
import { countPieces, pieceOn, sideOf, type State, turnOf } from '../movegen/state.js';
import { checkVariant } from '../rules/check-variant.js';
import { startingPieces } from '../rules/layout.js';
import type { Variant } from '../rules/variant.js';
import type { Move, PositionView } from '../rules/views.js';
import { type Engine, engineOf } from './engine.js';
import { judge } from './judge.js';
import { readMoveObject } from './move-query.js';
import { followRoute, type RouteProgress } from './routes.js';
import { type Setup, setupOfState, setupToFen, stateOfSetup } from './setup.js';

const initialPositions = /* @__PURE__ */ new WeakMap<Variant, Position>();

/**
 * An immutable position: the pieces, the side to move and, in Frisian, the run of king moves.
 * It knows how pieces move; {@link Game} adds how games end.
 *
 * @example
 * ```ts
 * import { international, parseMove, Position } from 'draughtskit';
 *
 * const start = Position.initial(international);
 * start.after(parseMove(start, '32-28')).turn; // => 'black'
 * ```
 */
export class Position<V extends Variant = Variant> implements PositionView {
  /** The rules in force. */
  readonly variant: V;
  /** The side to move. */
  readonly turn: Color;
  private readonly packed: string;
  /** A cache, and the one field that freezing leaves writable. A proxy cannot reach it. */
  #moves: Move[] | undefined;

  private constructor(variant: V, state: State) {
    this.variant = variant;
    this.turn = turnOf(state);
    this.packed = packState(state);
    Object.freeze(this);
  }

  /** The position in which a variant starts. */
  static initial<V extends Variant>(variant: V): Position<V> {
    if (!initialPositions.has(variant)) {
      checkVariant(variant);
      initialPositions.set(
        variant,
        Position.fromSetup(variant, { turn: variant.firstPlayer, pieces: startingPieces(variant) }),
      );
    }
    return initialPositions.get(variant) as Position<V>;
  }

  /** @internal */
  static fromSetup<V extends Variant>(variant: V, setup: Setup): Position<V> {
    return new Position(variant, stateOfSetup(engineOf(variant).tables, setup));
  }

  /** @internal */
  static fromState<V extends Variant>(variant: V, state: State): Position<V> {
    return new Position(variant, state);
  }

  /** A string for `Map`s: the same for equal positions of a variant, and different otherwise. */
  get key(): string {
    return this.variant.id + printableKey(this.packed);
  }

  /** A 53-bit hash, the same as a {@link Cursor} gives. It may differ between releases. */
  get hash(): number {
    return new Hash().derive(this.load().state).value;
  }

  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined {
    const parsed = this.variant.board.parse(square);
    if (parsed === undefined) return undefined;
    const { state, tables } = this.load();
    return pieceOn(state, tables.bitOf[parsed]!);
  }

  /** How many pieces a side has, of one kind or in all. */
  count(color: Color, kind?: PieceKind): number {
    return countPieces(this.load().state, sideOf(color), kind);
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    if (color !== this.turn) {
      const { generator, state } = this.load();
      return generator.canMove(state, sideOf(color));
    }
    try {
      return this.list().list.count > 0;
    } catch (error) {
      return canMoveDespite(error);
    }
  }

  /** The legal moves, in a stable order. Throws `too-complex` sooner than leave any out. */
  legalMoves(): readonly Move[] {
    return this.ownMoves().slice();
  }

  /** The squares of the pieces that can move, in ascending order. */
  movablePieces(): readonly Square[] {
    return distinct(this.ownMoves().map((move) => move.from));
  }

  /** The squares on which a piece can end its move, in ascending order. */
  destinations(square: SquareInput): readonly Square[] {
    const from = this.variant.board.parse(square);
    return distinct(this.ownMoves().flatMap((move) => (move.from === from ? move.to : [])));
  }

  /**
   * Follows a move that is being entered square by square, by any legal route. Returns
   * `undefined` if no legal route starts so.
   */
  followRoute(route: readonly SquareInput[]): RouteProgress | undefined {
    return followRoute(this, route);
  }

  /** The position after a move. Throws {@link IllegalMoveError} if it is not legal here. */
  after(move: Move): Position<V> {
    return this.afterLegal(this.ownMoves().includes(move) ? move : ownCopy(this, move));
  }

  /** @internal `after`, without the check. */
  afterLegal(move: Move): Position<V> {
    const engine = this.load();
    applyMove(engine.tables, engine.state, engine.stateBefore, move);
    const next = new Position(this.variant, engine.stateBefore);
    engine.swap(next);
    return next;
  }

  /** Whether both have the same variant, pieces, side to move and run of king moves. */
  equals(other: PositionView): boolean {
    return (
      other instanceof Position && this.variant === other.variant && this.packed === other.packed
    );
  }

  /** The position's FEN, which {@link parseFen} loads again. */
  toJSON(): string {
    return setupToFen(this.variant, this.toSetup());
  }

  /** @internal */
  toSetup(): Setup {
    const { tables, state } = this.load();
    return setupOfState(tables, state);
  }

  /** @internal The engine, with this position in its `state` until another is loaded. */
  load(): Engine {
    const engine = engineOf(this.variant);
    if (engine.loaded !== this) {
      if (engine.loadedBefore !== this) unpackState(this.packed, engine.stateBefore);
      engine.swap(this);
    }
    return engine;
  }

  /** @internal The engine, with this position's moves in its `list` until another's are listed. */
  list(): Engine {
    const engine = engineOf(this.variant);
    if (engine.listed !== this) {
      engine.listed = undefined;
      engine.generator.generate(this.load().state, engine.list);
      engine.listed = this;
    }
    return engine;
  }

  /** @internal The legal moves without a copy. Never hand this list to a caller. */
  ownMoves(): readonly Move[] {
    return #moves in this ? (this.#moves ??= listMoves(this)) : listMoves(this);
  }
}

function listMoves(position: Position): Move[] {
  const { list, moves: factory } = position.list();
  const moves = new Array<Move>(list.count);
  for (let index = 0; index < moves.length; index++) moves[index] = factory.get(list, index);
  return moves;
}

/** Finds the position's own move for one from elsewhere, such as JSON. */
function ownCopy(position: Position, move: unknown): Move {
  const query = readMoveObject(position.variant.board, move);
  if (typeof query === 'string') {
    throw new IllegalMoveError({
      code: 'malformed',
      message: query,
      candidates: position.legalMoves(),
    });
  }
  const found = judge(position, query);
  if (!('code' in found)) return found;
  const squares = query.squares.map((square) => position.variant.board.name(square)).join('-');
  const message = `${squares} is not legal in ${position.toJSON()} (${found.code})`;
  throw new IllegalMoveError({ ...found, message });
}

function distinct(squares: Square[]): Square[] {
  return [...new Set(squares)].sort((a, b) => a - b);
}

export function checkPosition(position: unknown): void {
  if (!(position instanceof Position)) throw mustBe('The position', 'a Position', position);
}
