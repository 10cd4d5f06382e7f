import { type Color, Game, type PdnFormat, type Variant } from '../core/index.js';
import { checkChoice, checkFields, mustBe } from '../plumbing/checks.js';
import {
  ACTION_TYPES,
  type LiveAction,
  type LiveResult,
  type Offer,
  readAction,
} from './actions.js';
import { clockFor, type Times } from './clock.js';
import { treeOf } from './pdn.js';
import { objectionTo } from './permissions.js';
import { type SavedLiveGame, saveState } from './saved.js';
import { checkInstant, type LiveOptions, OPTION_NAMES, readSettings } from './settings.js';
import { deadlineOf, type LiveState } from './state.js';
import { dropFlag, isRepeatedOffer, pause, perform, resume } from './transitions.js';

/**
 * A game between two players, with its clocks and offers. It reads no clock and sets no timer: `now`
 * is the caller's time in milliseconds.
 *
 * @example
 * ```ts
 * import { Game, international } from 'draughtskit';
 * import { LiveGame } from 'draughtskit/live';
 *
 * const live = new LiveGame(new Game(international), { timeControl: '180+2' });
 * live.act('white', { type: 'move', move: '32-28', version: 0 }, 1000);
 * live.act('black', { type: 'move', move: '18-23', version: 1 }, 2000);
 * live.times(7000); // => { white: 175000, black: 180000, running: 'white' }
 * ```
 */
export class LiveGame<V extends Variant = Variant> {
  private readonly state: LiveState<V>;

  /** Takes a copy of the game. Moves that it already has, such as a ballot's, count as its start. */
  constructor(game: Game<V>, options: LiveOptions = {}) {
    if (!((game as unknown) instanceof Game)) throw mustBe('The game', 'a Game', game);
    const settings = readSettings('options', checkFields('options', options, OPTION_NAMES));
    this.state = {
      game: game.clone(),
      settings,
      firstPly: game.ply,
      version: 0,
      isPaused: false,
      clock: clockFor(settings, game.turn),
      offer: undefined,
      offeredAt: {},
    };
  }

  /** @internal */
  static of<V extends Variant>(state: LiveState<V>): LiveGame<V> {
    return Object.assign(Object.create(LiveGame.prototype) as LiveGame<V>, { state });
  }

  /** A copy of the game, made in constant time. Changing it changes nothing here. */
  get game(): Game<V> {
    return this.state.game.clone();
  }

  /** Starts at 0, and rises with each move and each take-back. An action with another is `stale`. */
  get version(): number {
    return this.state.version;
  }

  /** Whether {@link LiveGame.pause} has stopped the game. A game that is over is not paused. */
  get paused(): boolean {
    return this.state.isPaused;
  }

  /** The offer that waits for an answer, if any. */
  get offer(): Offer | undefined {
    return this.state.offer;
  }

  /** When the running flag falls, for a timer or a database index; `undefined` if none will. */
  get deadline(): number | undefined {
    return deadlineOf(this.state);
  }

  /**
   * Carries out a {@link LiveAction}, or refuses it. It takes any value from a client, and never
   * throws on it. It calls {@link LiveGame.tick} first, so the game may have ended though the action is
   * refused; so it has if a move is refused because the moves are too complex to list.
   * A `player` of `null` is someone who is not playing, and is refused as `not-a-player`.
   */
  act(player: Color | null, action: unknown, now: number): LiveResult {
    const instant = checkInstant('now', now);
    dropFlag(this.state, instant);
    if (player !== 'white' && player !== 'black') {
      const message = 'Only the players, "white" and "black", may act';
      return { ok: false, error: { code: 'not-a-player', message } };
    }
    const read = readAction(action);
    const error = 'code' in read ? read : perform(this.state, player, read, instant);
    return error ? { ok: false, error } : { ok: true };
  }

  /** The types of action that are open to a player, for showing only the buttons that work. */
  actions(player: Color): LiveAction['type'][] {
    checkChoice('player', player, ['white', 'black']);
    const { state } = this;
    return ACTION_TYPES.filter(
      (type) =>
        (type !== 'move' || player === state.game.turn) &&
        !isRepeatedOffer(state, player, type) &&
        !objectionTo(state, player, { type }),
    );
  }

  /** Ends the game if a flag has fallen. Returns whether this call did. */
  tick(now: number): boolean {
    return dropFlag(this.state, checkInstant('now', now));
  }

  /**
   * Stops the clocks, and refuses moves until {@link LiveGame.resume}. It calls {@link LiveGame.tick}
   * first. Returns whether this call paused the game, which it does not if that is paused or over.
   */
  pause(now: number): boolean {
    this.tick(now);
    return pause(this.state, checkInstant('now', now));
  }

  /** Goes on with the turn from where it was paused. Returns whether the game was paused. */
  resume(now: number): boolean {
    return resume(this.state, checkInstant('now', now));
  }

  /** Both clocks, which never go below 0 and stop at a pause or the end. It changes nothing. */
  times(now: number): Times {
    const instant = checkInstant('now', now);
    const { game, clock, isPaused } = this.state;
    if (!clock) return { white: Infinity, black: Infinity, running: undefined };
    if (!game.outcome && !isPaused) return clock.timesAt(instant);
    return { ...clock.timesAt(clock.changedAt), running: undefined };
  }

  /** The milliseconds that a side gains with each move of its present period, as an engine's clock asks. */
  increment(player: Color): number {
    checkChoice('player', player, ['white', 'black']);
    return this.state.clock?.periodOf(player).increment ?? 0;
  }

  /** The game as PDN 3.0, with its `TimeControl`, its `Termination` and each move's `%clk`. */
  toPdn(options: PdnFormat = {}): string {
    return treeOf(this.state).toPdn(options);
  }

  /** The whole live game as plain data, which {@link liveGameFromJSON} loads again. */
  toJSON(): SavedLiveGame {
    return saveState(this.state);
  }
}
