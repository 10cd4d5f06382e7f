import { mustBe } from '../../plumbing/checks.js';
import type { State } from '../movegen/kernel.js';
import { Cursor } from '../position/cursor.js';
import type { Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { DrawLine, PASS } from './draw-line.js';
import { EarlierPositions } from './earlier-positions.js';
import { Game } from './game.js';
import { firstMoment } from './timeline.js';

/**
 * A {@link Cursor} that goes on from a game, and follows its draw rules. A draw that could be
 * claimed counts as one. After `pass`, `reset`, `setUp` or `setKingRun`, the rules start afresh.
 *
 * @example
 * ```ts
 * import { english, Game, GameCursor } from 'draughtskit';
 *
 * const cursor = new GameCursor(new Game(english, { fen: 'W:WK29:BK4:H79' }));
 * cursor.generate();
 * cursor.make(0);
 * cursor.outcome(); // => { winner: null, reason: 'no-progress' }
 * ```
 */
export class GameCursor<V extends Variant = Variant> extends Cursor<V> {
  /** @internal */
  line: DrawLine;
  private earlier: EarlierPositions;

  /** Starts at the game's position, which is the root. The game may move on without it. */
  constructor(game: Game<V>) {
    if (!(game instanceof Game)) throw mustBe('The game', 'a Game', game);
    super(game.position);
    this.line = new DrawLine(game.moment);
    this.earlier = new EarlierPositions(game.moment);
  }

  /** The plies until the nearest count that is running draws, unless it is reset; or `Infinity`. */
  get pliesLeft(): number {
    return this.line.pliesLeft(this.depth);
  }

  /** No line of so many plies from here is drawn, unless it repeats a position since the root. */
  get safePlies(): number {
    return this.line.safePlies(this.depth, this.earlier.mostTimes);
  }

  /** Plays a listed move. */
  override make(move: number): void {
    super.make(move);
    this.line.enter(this.depth, move);
  }

  /** Hands the turn to the other side, which no rule allows. */
  override pass(): void {
    super.pass();
    this.line.enter(this.depth, PASS);
  }

  /** How often this position has stood before, in the line or in the game. */
  override repetitions(): number {
    return super.repetitions() + (this.reachesRoot ? this.earlier.timesOf(this) : 0);
  }

  /** The outcome by the variant's win and draw rules, or `null`. */
  override outcome(): Outcome | null {
    if (!this.line.mayBeDrawn(this)) return super.outcome();
    const { win, draw } = this.line.momentAt(this.depth);
    return win ?? (draw ? { winner: null, reason: draw.reason } : null);
  }

  /** @internal */
  protected override restart(state: State): void {
    super.restart(state);
    const moment = firstMoment({ position: this.toPosition(), quietPlies: 0, moveNumber: 1 });
    this.line = new DrawLine(moment);
    this.earlier = new EarlierPositions(moment);
  }
}
