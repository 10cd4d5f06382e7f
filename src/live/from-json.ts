import {
  type Color,
  DraughtsError,
  type Game,
  gameFromJSON,
  type LoadOptions,
  opponent,
  type Variant,
} from '../core/index.js';
import {
  checkChoice,
  checkFields,
  checkInteger,
  checkObject,
  isWholeNumber,
  mustBe,
} from '../plumbing/checks.js';
import { readSave } from '../plumbing/saves.js';
import { counted } from '../plumbing/text.js';
import { type Offer, OFFER_TYPES } from './actions.js';
import { type Clock, clockFor, type Gifts, MAX_TIME } from './clock.js';
import { LiveGame } from './live-game.js';
import { objectionToOffer } from './permissions.js';
import { LIVE_FORMAT } from './saved.js';
import { checkInstant, readSettings } from './settings.js';
import { endedOnBoard, type LiveState } from './state.js';

type Fields = Record<string, unknown>;

const CODE = 'invalid-save';
const COLORS = ['white', 'black'] as const;

/**
 * Restores a live game from {@link LiveGame.toJSON}, or from its JSON text, checking every move and
 * its time. Throws `invalid-save`, `unsupported-format` or `unknown-variant`, saying where the fault is.
 */
export function liveGameFromJSON<V extends Variant = Variant>(
  saved: unknown,
  options: LoadOptions<V> = {},
): LiveGame<V> {
  checkFields('options', options, ['variant']);
  const data = readSave('live game', saved, LIVE_FORMAT);
  const settings = readSettings('saved', data, CODE);
  const game = loadGame(checkObject('saved.game', data.game, CODE), options);
  const { firstPly: given = 0 } = data;
  const firstPly = checkInteger('saved.firstPly', given, [0, game.ply], CODE);
  const plies = game.ply - firstPly;

  const { version = plies, paused = false, gifts = {}, offeredAt = {} } = data;
  const first = plies % 2 === 0 ? game.turn : opponent(game.turn);
  const clock = clockFor(settings, first, loadGifts(gifts, plies));
  if (clock) {
    loadTurns(clock, data.turns, plies, endedOnBoard(game));
    loadInstants(clock, data, game.outcome !== null);
  } else {
    const field = ['turns', 'gifts'].find((name) => data[name] !== undefined);
    if (field) {
      throw new DraughtsError(CODE, `saved.${field} needs a saved.timeControl with a clock`);
    }
  }
  const state: LiveState<V> = {
    game,
    settings,
    firstPly,
    version: checkInteger('saved.version', version, [plies, Infinity], CODE),
    isPaused: checkChoice('saved.paused', paused, game.outcome ? [false] : [true, false], CODE),
    clock,
    offer: undefined,
    offeredAt: {},
  };
  if (data.offer !== undefined) state.offer = loadOffer(state, data.offer);
  Object.assign(state.offeredAt, loadByColor('saved.offeredAt', offeredAt, Infinity));
  return LiveGame.of(state);
}

function loadGame<V extends Variant>(saved: Fields, options: LoadOptions<V>): Game<V> {
  try {
    return gameFromJSON(saved, options);
  } catch (cause) {
    if (!(cause instanceof DraughtsError) || cause.code !== CODE) throw cause;
    throw new DraughtsError(CODE, cause.message.replace(/^saved\./, 'saved.game.'), { cause });
  }
}

function loadTurns(clock: Clock, turns: unknown, plies: number, lastEndsGame: boolean): void {
  if (!Array.isArray(turns) || turns.length !== plies) {
    const wanted = `saved.turns must be an array of ${counted(plies, 'time')}, one for each move`;
    throw new DraughtsError(CODE, wanted);
  }
  for (let index = 0; index < plies; index++) {
    const elapsed: unknown = turns[index];
    const longest = clock.hasStarted ? clock.allowance - 1 : 0;
    if (!isWholeNumber(elapsed, 0) || elapsed > longest) {
      checkInteger(`saved.turns[${index}]`, elapsed, [0, longest], CODE);
    }
    clock.addTurn(elapsed as number, lastEndsGame && index === plies - 1);
  }
}

function loadInstants(clock: Clock, { turnStarted, changedAt }: Fields, isOver: boolean): void {
  // A time at which the clocks start is the earliest that can be.
  const earliest = clock.turnStarted;
  if (turnStarted !== undefined || clock.turns.length > 0 || clock.hasStarted) {
    clock.turnStarted = loadInstant('saved.turnStarted', turnStarted, earliest);
  }
  clock.changedAt =
    changedAt === undefined
      ? clock.turnStarted
      : loadInstant('saved.changedAt', changedAt, clock.turnStarted);
  // Only the flag's own fall changes a game at its deadline.
  if (clock.changedAt - clock.turnStarted > clock.allowance - (isOver ? 0 : 1)) {
    throw mustBe('saved.changedAt', 'before the flag fell', changedAt, CODE);
  }
}

function loadInstant(place: string, value: unknown, earliest: number): number {
  const instant = checkInstant(place, value, CODE);
  if (instant === value && instant >= earliest) return instant;
  const bound = earliest > -Infinity ? ` of ${earliest} or more` : '';
  throw mustBe(place, `a whole number${bound}`, value, CODE);
}

function loadOffer(state: LiveState, saved: unknown): Offer {
  const fields = checkObject('saved.offer', saved, CODE);
  const type = checkChoice('saved.offer.type', fields.type, OFFER_TYPES, CODE);
  const by = checkChoice('saved.offer.by', fields.by, COLORS, CODE);
  const fault = state.game.outcome ? 'game-over' : objectionToOffer(state, by, type)?.code;
  if (fault) throw new DraughtsError(CODE, `saved.offer cannot stand in this game (${fault})`);
  return Object.freeze({ type, by });
}

function loadGifts(saved: unknown, plies: number): Gifts {
  const gifts: Gifts = {};
  for (const [key, given] of Object.entries(checkObject('saved.gifts', saved, CODE))) {
    const turn = /^(?:0|[1-9]\d*)$/.test(key) ? Number(key) : key;
    const index = checkInteger('saved.gifts: each key', turn, [0, plies], CODE);
    gifts[index] = loadByColor(`saved.gifts.${key}`, given, MAX_TIME);
  }
  return gifts;
}

function loadByColor(place: string, saved: unknown, most: number): Partial<Record<Color, number>> {
  return Object.fromEntries(
    Object.entries(checkFields(place, saved, COLORS, CODE)).map(([color, value]) => [
      color,
      checkInteger(`${place}.${color}`, value, [0, most], CODE),
    ]),
  );
}
