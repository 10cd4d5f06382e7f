import { checkOptions, checkTags } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { logAs } from '../../plumbing/inspect.js';
import { SQUARE_STYLES, type SquareStyle } from '../board/board.js';
import { writeFen } from '../board/fen-writer.js';
import type { Move } from '../board/move.js';
import { checkColor, type Color, opponent } from '../board/piece.js';
import { numberAfter } from '../notation/move-numbers.js';
import { routeText } from '../notation/move-text.js';
import { asEntered, type EnteredMove, type MoveInput, resolveMove } from '../notation/moves.js';
import { wordFault } from '../notation/refusals.js';
import { formatGame } from '../pdn/write/game.js';
import { checkPdnFormat, type PdnFormat } from '../pdn/write/options.js';
import { type MoveFilter, squareIn } from '../position/move-filter.js';
import type { Position } from '../position/position.js';
import { type DetailedRefusal, IllegalMoveError, type Refusal } from '../position/refusal.js';
import type { Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { type GameStep, historyOf } from './history.js';
import {
  checkOutcome,
  DRAW_MODES,
  type DrawMode,
  type GameFenFormat,
  type GameOptions,
  gameOverFault,
  type MoveOptions,
  playerFault,
} from './options.js';
import { checkGuess, type GameRecord, headerOf, recordIn, saveRecord } from './record.js';
import { winnerBy, winnerIn, withResultTags, withState } from './result-tags.js';
import { SAVE_FORMAT, type SavedGame } from './saved-game.js';
import {
  countedEndings,
  countedPliesAt,
  type DrawCount,
  drawCountsAt,
  firstMoment,
  mapMoves,
  type Moment,
  nextMoment,
  urgencyOf,
} from './timeline.js';

/** What {@link Game.validate} returns: plain, JSON-safe data. */
export type Validation<Why extends Refusal = Refusal> =
  | {
      /** The move is legal. */
      readonly ok: true;
      /** The library's own copy of it. */
      readonly move: Move;
    }
  | {
      /** The move is refused. */
      readonly ok: false;
      /** Why. */
      readonly error: Why;
    };

/** A game as it stood before an undo, and before the undos that came before that one. */
interface Undone<V extends Variant> {
  readonly moment: Moment<V>;
  readonly ending: Outcome | null;
  readonly playedOn: number;
  readonly undone: Undone<V> | undefined;
}

/**
 * A game in progress: its moves, its draw counts and how it ended. A method that throws has
 * changed nothing.
 *
 * @example
 * ```ts
 * import { english, Game } from 'draughtskit';
 *
 * const game = new Game(english);
 * game.play('11-15');
 * game.resign('white');
 * game.outcome; // => { winner: 'black', reason: 'resignation' }
 * ```
 */
export class Game<V extends Variant = Variant> {
  // No `#private` fields: they would fail behind the proxies that Vue and others wrap state in.
  private record: GameRecord<V>;
  private readonly mode: DrawMode;
  /** @internal */
  moment: Moment<V>;
  private ending: Outcome | null = null;
  private undone: Undone<V> | undefined = undefined;
  /** @internal No draw rule ends the game before this ply, since its players played on. */
  playedOn = 0;

  /** Starts a game, from the variant's first position unless another is given. */
  constructor(variant: V, options: GameOptions = {}) {
    checkOptions('options', options, { fen: null, position: null, draws: DRAW_MODES, tags: null });
    this.record = recordIn(variant, options);
    this.mode = options.draws ?? 'automatic';
    this.moment = firstMoment(this.record.start);
    logAs(Game.prototype as Game, describe);
  }

  /** The rules in force. */
  get variant(): V {
    return this.moment.position.variant;
  }

  /** The current position. */
  get position(): Position<V> {
    return this.moment.position;
  }

  /** The first position. */
  get start(): Position<V> {
    return this.record.start.position;
  }

  /** The move that led to the current position; `undefined` at the start. */
  get lastMove(): Move | undefined {
    return this.moment.move;
  }

  /** The number of the next move, as PDN writes it. */
  get moveNumber(): number {
    const { position, moveNumber } = this.record.start;
    return moveNumber + Math.floor((this.ply + numberAfter(position, 0)) / 2);
  }

  /** The side to move. */
  get turn(): Color {
    return this.moment.position.turn;
  }

  /** How many moves have been played, by both sides together. */
  get ply(): number {
    return this.moment.ply;
  }

  /** The moves played, each with its text and the positions before and after it. */
  get history(): readonly GameStep<V>[] {
    return historyOf(this, this.moment);
  }

  /** How the game ended, or `null` while it goes on. */
  get outcome(): Outcome | null {
    const { win, draw, ply } = this.moment;
    const isDrawn =
      draw && ply >= this.playedOn && (this.mode === 'automatic' || urgencyOf(draw) > 0);
    return this.ending ?? win ?? (isDrawn ? { winner: null, reason: draw.reason } : null);
  }

  /** Whether draws are automatic or claimed. */
  get draws(): DrawMode {
    return this.mode;
  }

  /** Each draw count that is running, with its plies left; none once the game is over. */
  get drawCounts(): readonly DrawCount[] {
    return this.outcome ? [] : drawCountsAt(this.moment);
  }

  /** Whether {@link Game.claimDraw} would succeed now. */
  get canClaimDraw(): boolean {
    return this.moment.draw !== undefined && this.outcome === null;
  }

  /** The PDN tags. To change one, replace them: `game.tags = { ...game.tags, Site: 'Club' }`. */
  get tags(): Readonly<Record<string, string>> {
    return this.record.tags;
  }

  /** Replaces the tags with a copy of these. */
  set tags(tags: Readonly<Record<string, string>>) {
    this.record = { ...this.record, tags: checkTags('tags', tags) };
  }

  /** Set while the variant is only a guess from PDN, which {@link Game.toPdn} then does not state. */
  get guessedFrom(): SquareStyle | undefined {
    return this.record.guessedFrom;
  }

  /** Set it to `undefined` once the variant is sure. */
  set guessedFrom(notation: SquareStyle | undefined) {
    this.record = { ...this.record, guessedFrom: checkGuess('guessedFrom', notation) };
  }

  /** The legal moves; none once the game is over. */
  legalMoves(): readonly Move[];
  /** Those of one piece: `legalMoves({ from: 11 })`. */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- The first lets it be any callback.
  legalMoves(filter: MoveFilter | undefined): readonly Move[];
  legalMoves(filter?: unknown, index?: unknown): readonly Move[] {
    const from = filter === undefined ? filter : squareIn(this.variant.board, filter, index);
    return this.outcome ? [] : this.position.legalMoves(from ? { from } : undefined);
  }

  /**
   * Checks any value as a move. It never throws, never coerces, and changes nothing. The move
   * that it returns has the route that was entered as its `path`, so playing it keeps that route.
   */
  validate(input: unknown, options?: MoveOptions): Validation<DetailedRefusal> {
    const found = this.resolve(input, options);
    if ('code' in found) return { ok: false, error: found };
    return { ok: true, move: asEntered(this.position, found) };
  }

  /** Plays a move and returns it. Throws {@link IllegalMoveError} if it is refused. */
  play(input: MoveInput, options?: MoveOptions): Move {
    const found = this.resolve(input, options);
    if ('code' in found) throw new IllegalMoveError(found);
    this.moment = nextMoment(this.moment, found);
    this.undone = undefined;
    return found.move;
  }

  /** Takes back any ending and the last move, which it returns; `undefined` at the start. */
  undo(): Move | undefined {
    const { moment, ending, playedOn, undone } = this;
    const { previous, move } = moment;
    if (previous || ending) this.undone = { moment, ending, playedOn, undone };
    this.ending = null;
    if (previous) this.moment = previous;
    this.playedOn = Math.min(this.playedOn, this.moment.ply + 1);
    return move;
  }

  /**
   * Plays again what {@link Game.undo} last took back, any ending too, and returns the move. It does
   * nothing, and returns `undefined`, once another move is played or while the game is ended.
   */
  redo(): Move | undefined {
    if (!this.undone || this.ending) return undefined;
    const { moment, ending, playedOn, undone } = this.undone;
    this.moment = moment;
    this.ending = ending;
    this.playedOn = playedOn;
    this.undone = undone;
    return moment.move;
  }

  /** Lifts an ending made off the board, and takes back no move. Returns whether there was one. */
  reopen(): boolean {
    const wasEnded = this.ending !== null;
    this.ending = null;
    return wasEnded;
  }

  /** An independent copy, made in constant time. */
  clone(): Game<V> {
    return Object.assign(Object.create(Object.getPrototypeOf(this) as object) as Game<V>, this);
  }

  /** Ends the game as a loss for `color`, whoever is to move. */
  resign(color: Color): void {
    this.end({ winner: opponent(checkColor('color', color)), reason: 'resignation' });
  }

  /** Ends the game with no result: the reason is `aborted`, and PDN writes `*`. */
  abort(): void {
    this.end({ winner: null, reason: 'aborted' });
  }

  /** Ends the game as a draw by agreement. */
  agreeDraw(): void {
    this.end({ winner: null, reason: 'agreement' });
  }

  /** Ends the game under a draw rule that is met. Throws `no-draw-to-claim` if none is. */
  claimDraw(): void {
    this.checkNotOver();
    const { draw } = this.moment;
    if (!draw) throw new DraughtsError('no-draw-to-claim', 'No draw rule is met in this position');
    this.end({ winner: null, reason: draw.reason });
  }

  /** Ends the game for a reason off the board, such as a timeout. Throws `game-over` if it is. */
  end(outcome: Outcome): void {
    this.checkNotOver();
    this.ending = checkOutcome('outcome', outcome);
  }

  /** The current position's FEN. It holds no history; {@link Game.toJSON} does. */
  toFen(options: GameFenFormat = {}): string {
    checkOptions('options', options, { squares: SQUARE_STYLES, counters: [true, false] });
    const counters = options.counters
      ? { quietPlies: countedPliesAt(this.record.start, this.moment), moveNumber: this.moveNumber }
      : undefined;
    return writeFen(this.variant.board, this.position.toSetup(), options.squares, counters);
  }

  /** The current position's FEN. */
  toString(): string {
    return this.toFen();
  }

  /** The game as PDN 3.0, which {@link gameFromPdn} loads again. It does not state a guessed variant. */
  toPdn(options: PdnFormat = {}): string {
    checkPdnFormat(options);
    const header = headerOf(this.toRecord(), winnerBy(this.outcome));
    const result = header.result ?? '*';
    return formatGame({ ...header, result, statesResult: true, moves: this.history }, options);
  }

  /** The whole game as plain data, which {@link gameFromJSON} loads again. */
  toJSON(): SavedGame {
    const { variant, mode, record, playedOn, ending } = this;
    return {
      ...saveRecord(record, SAVE_FORMAT),
      ...(countedEndings(record.start).length > 0 && { countsEnding: true }),
      ...(mode === 'claimed' && { draws: mode }),
      moves: mapMoves(this.moment, ({ move, route }) =>
        routeText(variant.board, { path: route!, captures: move!.captures }),
      ).join(' '),
      ...(playedOn > 0 && { playedOn }),
      ...(ending && { ending: { ...ending } }),
    };
  }

  /** @internal Its record, with the tags that carry its draw mode and the reason for its ending. */
  toRecord(): GameRecord<V> {
    const { record, variant, outcome, mode, ending } = this;
    const recorded = winnerIn(record.tags, variant);
    const isOutdated = recorded !== undefined && recorded !== winnerBy(outcome);
    const tags = isOutdated ? withResultTags(record.tags) : record.tags;
    return { ...record, tags: withState(tags, mode, ending) };
  }

  private resolve(input: unknown, options: unknown): EnteredMove | DetailedRefusal {
    const { outcome, position } = this;
    const fault = outcome
      ? gameOverFault(outcome)
      : options === undefined
        ? undefined
        : playerFault(options, position.turn);
    return fault ? wordFault(position.variant.board, fault) : resolveMove(position, input);
  }

  private checkNotOver(): void {
    const { outcome, variant } = this;
    if (outcome) {
      throw new DraughtsError(
        'game-over',
        wordFault(variant.board, gameOverFault(outcome)).message,
      );
    }
  }
}

function describe({ variant, ply, position, outcome }: Game): string {
  const result = outcome ? `, ${outcome.winner ?? 'nobody'} won: ${outcome.reason}` : '';
  return `Game (${variant.id}, ply ${ply}${result}) ${position.toJSON()}`;
}
