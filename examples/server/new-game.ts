import { DraughtsError, Game, type GameOptions, getVariant, variantFromJSON } from 'draughtskit';
import { LiveGame, type LiveOptions } from 'draughtskit/live';
import { Refused } from './refused.js';

export type Body = Record<string, unknown>;

const LIVE_OPTIONS: readonly (keyof LiveOptions)[] = [
  'timeControl',
  'delay',
  'lag',
  'clocksStart',
  'flagFall',
  'offers',
  'pliesBetweenOffers',
  'drawOffersFrom',
];
export const GAME_FIELDS = ['variant', 'private', 'invite', 'draws', 'tags', ...LIVE_OPTIONS];

/** The game that a request asks for. The library checks every value. */
export function newGame(body: Body): LiveGame {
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
    game.tags = withDefaults(game.tags);
    const options = Object.fromEntries(LIVE_OPTIONS.map((name) => [name, body[name]]));
    return new LiveGame(game, options);
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    // The library's options are the body's own fields.
    throw new Refused(400, error.code, error.message.replace(/^options\./, ''));
  }
}

function withDefaults(tags: Game['tags']): Game['tags'] {
  const given = Object.keys(tags).map((name) => name.toLowerCase());
  const today = new Date().toISOString().slice(0, 10).replaceAll('-', '.');
  return {
    ...(!given.includes('event') && { Event: 'Casual game' }),
    ...(!given.includes('date') && { Date: today }),
    ...tags,
  };
}
