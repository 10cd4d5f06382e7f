import {
  IllegalMoveError,
  type Move,
  parseMove,
  type Piece,
  type Position,
  type RouteProgress,
  type Square,
} from '../../core/index.js';
import { stack, unstack } from './column.js';
import { continuationsOf } from './continuations.js';
import { type Answer, Entry, type Marks } from './entry.js';
import { lineMovesFrom } from './lines.js';
import type { EnteredMove } from './types.js';

/** A move, entered hop by hop or by its last square. */
export class MoveEntry extends Entry {
  /** `undefined` for a piece that cannot move, which may still be picked up to learn why. */
  private progress: RouteProgress | undefined;
  private continuations: readonly EnteredMove[] = [];

  /** Throws `too-complex` if the moves cannot be listed. */
  constructor(position: Position) {
    super(position);
    this.follow([]);
  }

  /** Whether the capture under way is a whole move already. */
  get mayStop(): boolean {
    return Boolean(this.progress?.move);
  }

  override pieces(): Map<Square, Piece> {
    const { position, route, progress } = this;
    const pieces = super.pieces();
    if (route.length < 2) return pieces;
    const column = unstack(position.pieceAt(route[0]!));
    if (progress?.crowned) column[0] = { color: position.turn, kind: 'king' };
    pieces.delete(route[0]!);
    for (const victim of progress?.removed ?? []) {
      const [taken, ...rest] = unstack(pieces.get(victim));
      if (position.variant.stacking) column.push(taken!);
      if (rest.length > 0) pieces.set(victim, stack(rest)!);
      else pieces.delete(victim);
    }
    return pieces.set(route.at(-1)!, stack(column)!);
  }

  override marks(): Marks {
    const { route } = this;
    if (route.length === 0 || !this.progress) {
      return { selected: route, movable: this.position.movablePieces() };
    }
    const { next, captures } = this.progress;
    const ends = [...new Set(this.continuations.map(({ move }) => move.to))];
    return {
      selected: route.slice(-1),
      passed: route.slice(0, -1),
      target: next,
      end: ends.filter(
        (end) => !next.includes(end) && end !== route.at(-1) && this.endingOn(end).length === 1,
      ),
      line: lineMovesFrom(this.position, route[0]!).flatMap(({ through }) => through),
      victim: captures,
    };
  }

  liftable(): Square[] {
    return this.route.length > 1 ? this.route.slice(-1) : this.squaresOf(this.position.turn);
  }

  /** A square that is both the next hop of one capture and the end of another is the hop. */
  drop(square: Square | undefined): Answer {
    if (square === undefined) return undefined;
    const route = [...this.route, square];
    if (!this.progress?.next.includes(square)) {
      const [way, ...others] = this.endingOn(square);
      return way && others.length === 0 ? this.finish(way.move, way.route) : this.explain(route);
    }
    this.follow(route);
    const { move, next } = this.progress;
    return move && next.length === 0 ? this.finish(move, route) : undefined;
  }

  /** A round trip is played so only if it is forced, since a second click mostly means "put it down". */
  protected override chooseAgain(): Answer {
    const { route, progress, position } = this;
    if (progress?.move) return this.finish(progress.move, route);
    if (route.length > 1) return undefined;
    const [only, ...others] = position.legalMoves();
    const isForced = others.length === 0 && only?.from === route[0] && only?.to === route[0];
    return only && isForced ? this.finish(only, only.path) : super.chooseAgain();
  }

  protected override follow(route: readonly Square[]): void {
    const progress = this.position.followRoute(route);
    this.continuations = progress ? continuationsOf(this.position, route, progress.captures) : [];
    this.progress = progress;
    super.follow(route);
  }

  private endingOn(square: Square): EnteredMove[] {
    return this.continuations.filter(({ move }) => move.to === square);
  }

  private finish(move: Move, route: readonly Square[]): Answer {
    this.cancel();
    return { move, route };
  }

  /** The piece stays in hand if the player has only to go on, or to say more. */
  private explain(route: Square[]): Answer {
    const [from, to] = [route[0], route.at(-1)!];
    const byEnds = route.length === 2 || this.endingOn(to).length > 1;
    try {
      const move = parseMove(this.position, byEnds ? { from, to } : { path: route });
      return this.finish(move, move.path);
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      const { code, message, candidates, detail } = error;
      const line = lineMovesFrom(this.position, from!).find(({ through }) => through.includes(to));
      if (route.length === 2 && code !== 'ambiguous' && !line) this.cancel();
      return { refusal: { code, message, candidates, detail: detail! }, line };
    }
  }
}
