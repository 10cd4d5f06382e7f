import type { Square, SquareInput } from '../board/board.js';
import { checkColor, type Color, COLORS, type Piece, type PieceKind } from '../board/piece.js';
import { IllegalMoveError, mustBe } from '../errors.js';
import { applyMove } from '../movegen/apply.js';
import { canMoveDespite } from '../movegen/generator.js';
import { packState, printableKey, unpackState } from '../movegen/packing.js';
import { countPieces, passTurn, pieceOn, sideOf, type State } from '../movegen/state.js';
import { checkVariant } from '../rules/check-variant.js';
import { startingPieces } from '../rules/layout.js';
import type { Variant } from '../rules/variant.js';
import type { Move, PositionView } from '../rules/views.js';
import { type Engine, engineOf } from './engine.js';
import { judge } from './judge.js';
import { moveAt } from './move-factory.js';
import { readMoveObject } from './move-query.js';
import { distinct, followRoute, type RouteProgress } from './routes.js';
import { stateOf, writeFen } from './setup.js';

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
    this.turn = COLORS[state.side]!;
    this.packed = packState(state);
    Object.freeze(this);
  }

  /** The position in which a variant starts. */
  static initial<V extends Variant>(variant: V): Position<V> {
    if (!initialPositions.has(variant)) {
      checkVariant(variant);
      initialPositions.set(
        variant,
        new Position(variant, stateOf(variant, variant.firstPlayer, startingPieces(variant))),
      );
    }
    return initialPositions.get(variant) as Position<V>;
  }

  /** @internal */
  static fromState<V extends Variant>(variant: V, state: State): Position<V> {
    return new Position(variant, state);
  }

  /** A string for `Map`s: the same for equal positions of a variant, and different otherwise. */
  get key(): string {
    return this.variant.id + printableKey(this.packed);
  }

  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined {
    const parsed = this.variant.board.parse(square);
    if (parsed === undefined) return undefined;
    const { state, bitOf } = this.load();
    return pieceOn(state, bitOf[parsed]!);
  }

  /** How many pieces a side has, of one kind or in all. */
  count(color: Color, kind?: PieceKind): number {
    return countPieces(this.load().state, sideOf(color), kind);
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    try {
      return this.withTurn(color).list().list.count > 0;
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
    return distinct(
      this.ownMoves()
        .filter((move) => move.from === from)
        .map((move) => move.to),
    );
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
    return this.afterLegal(this.hasListed(move) ? move : ownCopy(this, move));
  }

  /** @internal `after`, without the check. */
  afterLegal(move: Move): Position<V> {
    const engine = this.load();
    applyMove(engine, engine.state, engine.stateBefore, move);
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
    return writeFen(this);
  }

  /** @internal */
  withTurn(color: Color): Position<V> {
    if (color === this.turn) return this;
    checkColor('color', color);
    const { state, workspace } = this.load();
    passTurn(state, workspace);
    return new Position(this.variant, workspace);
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
      engine.generate(this.load().state, engine.list);
      engine.listed = this;
    }
    return engine;
  }

  /** @internal Whether this is one of the very objects that `legalMoves` has returned. */
  hasListed(move: unknown): move is Move {
    return #moves in this && !!this.#moves?.includes(move as Move);
  }

  /** @internal The legal moves without a copy. Never hand this list to a caller. */
  ownMoves(): readonly Move[] {
    return #moves in this ? (this.#moves ??= listMoves(this)) : listMoves(this);
  }
}

function listMoves(position: Position): Move[] {
  const engine = position.list();
  const { list } = engine;
  const moves = new Array<Move>(list.count);
  for (let index = 0; index < moves.length; index++) moves[index] = moveAt(engine, list, index);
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
  const route = query.squares.map((square) => position.variant.board.name(square)).join('-');
  const message = `${route} is not legal in ${position.toJSON()} (${found.code})`;
  throw new IllegalMoveError({ message, ...found });
}

export function checkPosition(position: unknown): void {
  if (!(position instanceof Position)) throw mustBe('The position', 'a Position', position);
}
