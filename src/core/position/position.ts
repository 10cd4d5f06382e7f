import { mustBePosition } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { logAs } from '../../plumbing/inspect.js';
import { show } from '../../plumbing/text.js';
import type { Square, SquareInput } from '../board/board.js';
import {
  checkSquare,
  flipSetup,
  type PositionSetup,
  readSetup,
  withPiece,
} from '../board/edit-setup.js';
import { writeFen } from '../board/fen-writer.js';
import type { Move } from '../board/move.js';
import { checkPiece, type Color, COLORS, type Piece, type PieceKind } from '../board/piece.js';
import type { Setup } from '../board/setup.js';
import { kernelOf } from '../movegen/compile.js';
import type { State } from '../movegen/kernel.js';
import { sideOf } from '../movegen/pieces.js';
import {
  copyOf,
  hasMove,
  listMoves,
  listMovesBetween,
  setupOf,
  stateAfter,
  stateOf,
} from '../movegen/states.js';
import { checkVariant } from '../rules/check-variant.js';
import { findAsymmetry } from '../rules/geometry.js';
import { startingPieces } from '../rules/layout.js';
import type { PositionView, Variant } from '../rules/variant.js';
import { sameVariant } from '../variants/describe.js';
import { writeBytes } from './bytes.js';
import { findMove } from './find-move.js';
import { distinct, followRoute, type RouteProgress } from './follow-route.js';
import { type LegalMoves, movesWithEnds } from './legal-moves.js';
import { type MoveFilter, squareIn } from './move-filter.js';
import { readMoveObject, readSquares, wordInputFault } from './move-query.js';
import { IllegalMoveError } from './refusal.js';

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
  /** @internal Never changed, and never lent to code that would. */
  readonly state: State;
  /**
   * A proxy cannot reach it. It is an object of its own because React Native's Babel preset makes a
   * private field an ordinary one, which freezing locks.
   */
  readonly #cache: { moves: Move[] | undefined } = { moves: undefined };

  private constructor(variant: V, state: State) {
    this.variant = variant;
    this.turn = COLORS[state.side]!;
    this.state = state;
    Object.freeze(this);
  }

  /** The position in which a variant starts. */
  static initial<V extends Variant>(variant: V): Position<V> {
    if (!initialPositions.has(variant)) {
      checkVariant(variant);
      const pieces = startingPieces(variant.board, variant.layout);
      initialPositions.set(
        variant,
        Position.fromSetup(variant, { turn: variant.firstPlayer, pieces }),
      );
    }
    return initialPositions.get(variant) as Position<V>;
  }

  /**
   * A position from its pieces. They may stand anywhere: {@link checkSetup} finds the usual
   * mistakes, such as too many men.
   */
  static from<V extends Variant>(variant: V, setup: PositionSetup): Position<V> {
    checkVariant(variant);
    return Position.fromSetup(variant, readSetup(variant.board, setup, !!variant.stacking));
  }

  /** @internal */
  static fromSetup<V extends Variant>(variant: V, setup: Setup): Position<V> {
    logAs(Position.prototype as Position, describe);
    return new Position(variant, stateOf(kernelOf(variant), setup));
  }

  /** @internal The position takes the state over. */
  static fromState<V extends Variant>(variant: V, state: State): Position<V> {
    return new Position(variant, state);
  }

  /** A string for `Map`s: the same for equal positions of a variant, and different otherwise. */
  get key(): string {
    return `${this.variant.id}.${kernelOf(this.variant).key(this.state)}`;
  }

  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined {
    const parsed = this.variant.board.parse(square);
    if (parsed === undefined) return undefined;
    const kernel = kernelOf(this.variant);
    return kernel.pieceAt(this.state, kernel.tables.cellOf[parsed]!);
  }

  /** Each piece with its square, in square order. */
  pieces(): [Square, Piece][] {
    return this.toSetup().pieces as [Square, Piece][];
  }

  /** How many pieces a side has, of one kind or in all. A column counts as its top piece. */
  count(color: Color, kind?: PieceKind): number {
    return kernelOf(this.variant).countPieces(this.state, sideOf(color), kind);
  }

  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean {
    return hasMove(kernelOf(this.variant), this.withTurn(color).state);
  }

  /** The legal moves, in a stable order. Throws `too-complex` sooner than leave any out. */
  legalMoves(): readonly Move[];
  /** Those of one piece: `legalMoves({ from: 11 })`. */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- The first lets it be any callback.
  legalMoves(filter: MoveFilter | undefined): readonly Move[];
  legalMoves(filter?: unknown, index?: unknown): readonly Move[] {
    const from = filter === undefined ? filter : squareIn(this.variant.board, filter, index);
    return from ? this.ownMoves().filter((move) => move.from === from) : this.ownMoves().slice();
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
    const squares = readSquares(this.variant.board, 'route', route);
    return Array.isArray(squares) ? followRoute(this.legal(), squares) : undefined;
  }

  /** The position after a move. Throws {@link IllegalMoveError} if it is not legal here. */
  after(move: Move): Position<V> {
    const isLegal = this.hasListed(move) || kernelOf(this.variant).isJudging?.(this.state, move);
    return this.afterLegal(isLegal ? move : ownCopy(this, move));
  }

  /** @internal `after`, without the check. */
  afterLegal(move: Move): Position<V> {
    return new Position(this.variant, stateAfter(kernelOf(this.variant), this.state, move));
  }

  /** Whether both have the same variant, pieces, side to move and run of king moves. */
  equals(other: PositionView): boolean {
    return (
      other instanceof Position &&
      sameVariant(this.variant, (other as Position).variant) &&
      kernelOf(this.variant).equals(this.state, other.state)
    );
  }

  /** The position's FEN, which {@link parseFen} loads again. */
  toJSON(): string {
    return writeFen(this.variant.board, this.toSetup());
  }

  /** The position's FEN. */
  toString(): string {
    return this.toJSON();
  }

  /** The position in a few bytes, which are equal just when positions are. They may be stored. */
  toBytes(): Uint8Array {
    return writeBytes(this.variant, this.toSetup());
  }

  /** The same position with this piece on a square or, for `undefined`, with none. */
  with(square: SquareInput, piece: Piece | undefined): Position<V> {
    const { variant } = this;
    const place = checkSquare(variant.board, 'The square', square);
    const checked = piece === undefined ? piece : checkPiece('piece', piece, !!variant.stacking);
    return Position.fromSetup(variant, withPiece(this.toSetup(), place, checked));
  }

  /**
   * The same game for the other side: colours and turn swapped, and the board turned round. Throws
   * unless the variant {@link isSymmetric}.
   */
  flipped(): Position<V> {
    const part = findAsymmetry(this.variant);
    if (part) {
      const { width, height } = this.variant.board;
      const changed = part === 'board' ? `${width}×${height} board` : part;
      const cause = `turning it round would change the ${changed} of ${this.variant.name}`;
      throw new DraughtsError('invalid-argument', `The position cannot be flipped: ${cause}`);
    }
    return Position.fromSetup(this.variant, flipSetup(this.variant.board, this.toSetup()));
  }

  /** The same pieces, with this side to move. */
  withTurn(color: Color): Position<V> {
    if (color === this.turn) return this;
    return new Position(this.variant, copyOf(kernelOf(this.variant), this.state, sideOf(color)));
  }

  /** @internal */
  toSetup(): Setup {
    return setupOf(kernelOf(this.variant), this.state);
  }

  /** @internal Unlike `legalMoves`, it keeps its list only if it must, which spares a long game. */
  legal(): LegalMoves {
    const kernel = kernelOf(this.variant);
    const moves = (#cache in this && this.#cache.moves) || listMoves(kernel, this.state);
    // A multiple jump is made anew with each list, so that list must stay the only one.
    if (#cache in this && moves.some(({ captures }) => captures.length > 1)) {
      this.#cache.moves = moves;
    }
    return { variant: this.variant, kernel, state: this.state, moves };
  }

  /** @internal The legal moves with these ends, though not always as `legalMoves`' own objects. */
  movesBetween(from: Square, to: Square): Move[] {
    const isListed = #cache in this && this.#cache.moves !== undefined;
    const found = isListed
      ? undefined
      : listMovesBetween(kernelOf(this.variant), this.state, from, to);
    return found ?? movesWithEnds(this.legal(), [from, to]);
  }

  /** @internal Where captures are optional, a legal step. No capture is searched for to find it. */
  freeStep(squares: readonly Square[]): Move | undefined {
    const { variant, state } = this;
    if (variant.capture.compulsory || squares.length !== 2) return undefined;
    return listMovesBetween(kernelOf(variant), state, squares[0]!, squares[1]!, true)![0];
  }

  /** @internal Whether this is one of the very objects that `legalMoves` has returned. */
  hasListed(move: unknown): move is Move {
    return #cache in this && !!this.#cache.moves?.includes(move as Move);
  }

  /** The legal moves without a copy. */
  private ownMoves(): readonly Move[] {
    if (#cache in this) {
      return (this.#cache.moves ??= listMoves(kernelOf(this.variant), this.state));
    }
    return (this as Position).legal().moves;
  }
}

function describe(position: Position): string {
  return `Position (${position.variant.id}) ${position.toJSON()}`;
}

/** Finds the position's own move for one from elsewhere, such as JSON. */
function ownCopy(position: Position, move: unknown): Move {
  const query = readMoveObject(position.variant, move);
  if ('kind' in query) {
    const hint = typeof move === 'string' ? '; parseMove(position, text) reads text' : '';
    throw new IllegalMoveError({
      code: 'malformed',
      message: wordInputFault(query) + hint,
      detail: query,
      candidates: position.legalMoves(),
    });
  }
  const found = findMove(position, query);
  if (!('code' in found)) return found;
  const route = query.squares.map((square) => position.variant.board.name(square)).join('-');
  const message = `${route} is not legal in ${position.toJSON()} (${found.code})`;
  throw new IllegalMoveError({ message, ...found });
}

export function checkPosition(position: unknown): void {
  if (!(position instanceof Position)) throw mustBePosition('The position', 'a Position', position);
}

export function checkPositionIn<V extends Variant>(
  variant: V,
  place: string,
  position: unknown,
): Position<V> {
  if (position instanceof Position && sameVariant((position as Position).variant, variant)) {
    return position.variant === variant
      ? (position as Position<V>)
      : Position.fromState(variant, position.state);
  }
  const found =
    position instanceof Position ? `one in ${(position as Position).variant.name}` : show(position);
  throw new DraughtsError(
    'invalid-argument',
    `${place} must be a Position in this variant, not ${found}`,
  );
}
