import { DraughtsError, Game, type GameOptions, getVariant, variantFromJSON } from 'draughtskit';
import { LiveGame, type LiveOptions } from 'draughtskit/live';
import { Refused } from './refused.js';
import type { Row } from './row.js';

const LIVE_OPTIONS: readonly (keyof LiveOptions)[] = [
  'timeControl',
  'delay',
  'lag',
  'clocksStart',
  'flagFall',
  'offers',
  'pliesBetweenOffers',
];
const FIELDS = ['variant', 'private', 'draws', 'tags', ...LIVE_OPTIONS];

/** Not a refusal, since clients may always have sent fields of their own. */
export function warningFor(body: object): { code: string; message: string } | undefined {
  const unknown = Object.keys(body).filter((name) => !FIELDS.includes(name));
  if (unknown.length === 0) return undefined;
  const names = unknown.map((name) => JSON.stringify(name)).join(', ');
  const message = `The game was made without ${names}; the fields are ${FIELDS.join(', ')}`;
  return { code: 'unknown-field', message };
}

/** The game that a request asks for. The library checks every value. */
export function newGame(body: Record<string, unknown>): Row {
  const { variant, clocksStart } = body;
  const { draws, tags } = body as GameOptions;
  // A client's time could be anything, and so end a game before its players have seen it.
  if (clocksStart !== undefined && clocksStart !== 'both-moved' && clocksStart !== 'first-move') {
    throw new Refused(400, 'invalid-argument', 'clocksStart must be "both-moved" or "first-move"');
  }
  try {
    const isHouse = typeof variant === 'object' && variant !== null && !Array.isArray(variant);
    const rules = isHouse ? variantFromJSON(variant) : getVariant(variant as string);
    const game = new Game(rules, { draws, tags });
    const options = Object.fromEntries(LIVE_OPTIONS.map((name) => [name, body[name]]));
    return { live: new LiveGame(game, options) };
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    // The library's options are the body's own fields.
    throw new Refused(400, error.code, error.message.replace(/^options\./, ''));
  }
}
