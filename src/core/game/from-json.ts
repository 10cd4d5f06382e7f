import {
  checkBoolean,
  checkFields,
  checkInteger,
  checkTags,
  checkText,
  isRecord,
} from '../checks.js';
import { DraughtsError, mustBe, show } from '../errors.js';
import { splitPlainNumbers } from '../notation/split-squares.js';
import { checkVariant } from '../rules/check-variant.js';
import type { Variant } from '../rules/variant.js';
import { isBuiltIn } from '../variants/built-in.js';
import { getVariant } from '../variants/lookup.js';
import { Game } from './game.js';
import { checkDrawMode, checkOutcome } from './options.js';
import { SAVE_FORMAT } from './saved-game.js';

const CODE = 'invalid-save';

/** How a saved game is loaded. */
export interface LoadOptions<V extends Variant = Variant> {
  /** The variant that the game was saved in. A user's own variant must be given. */
  readonly variant?: V | undefined;
}

/**
 * Restores a game from {@link Game.toJSON}, or from its JSON text, checking every move. Throws
 * `invalid-save`, `unsupported-format` or `unknown-variant`, saying where the fault is.
 */
export function gameFromJSON<V extends Variant = Variant>(
  saved: unknown,
  options: LoadOptions<V> = {},
): Game<V> {
  checkFields('options', options, ['variant']);
  const data =
    typeof saved === 'string'
      ? within('The saved game is not JSON', (): unknown => JSON.parse(saved))
      : saved;
  if (!isRecord(data)) throw mustBe('A saved game', 'an object', data, CODE);
  const { format, fen, draws = 'automatic', tags = {}, moves, playedOn = 0, ending } = data;
  if (checkInteger('saved.format', format, [1, Infinity], CODE) > SAVE_FORMAT) {
    const cause = `The saved game has format ${show(format)}, and this release reads up to ${SAVE_FORMAT}`;
    throw new DraughtsError('unsupported-format', `${cause}; upgrade draughtskit`);
  }
  if (typeof moves !== 'string') throw mustBe('saved.moves', 'a string', moves, CODE);

  const variant = variantOf(data, options.variant) as V;
  const settings = {
    fen: fen === undefined ? undefined : checkText('saved.fen', fen, CODE),
    draws: checkDrawMode('saved.draws', draws, CODE),
    tags: checkTags('saved.tags', tags, CODE),
  };
  const game = within('saved.fen', () => new Game(variant, settings));
  if (!checkBoolean('saved.countsEnding', data.countsEnding ?? false, CODE) && fen !== undefined) {
    game.ignoreEndingsInFen();
  }
  game.playedOn = checkInteger('saved.playedOn', playedOn, [0, Infinity], CODE);
  within(
    () => `saved.moves, ply ${game.ply + 1}`,
    () => {
      // Cut as it goes, so that a huge, bad list costs only its first move.
      for (let start = 0, end; start < moves.length; start = end + 1) {
        end = moves.indexOf(' ', start);
        if (end < 0) end = moves.length;
        const text = moves.slice(start, end);
        const path = splitPlainNumbers(text);
        game.play(path ? { path } : text);
      }
    },
  );
  checkInteger('saved.playedOn', playedOn, [0, game.ply + 1], CODE);
  if (ending !== undefined) {
    const outcome = checkOutcome('saved.ending', ending, CODE);
    within('saved.ending', () => {
      game.end(outcome);
    });
  }
  return game;
}

/** Runs a part of the loading, and says where it failed. */
function within<Result>(place: string | (() => string), part: () => Result): Result {
  try {
    return part();
  } catch (cause) {
    if (!(cause instanceof DraughtsError || cause instanceof SyntaxError)) throw cause;
    throw new DraughtsError(
      CODE,
      `${typeof place === 'string' ? place : place()}: ${cause.message}`,
      { cause },
    );
  }
}

function variantOf(
  { variant, custom = false }: Record<string, unknown>,
  given: Variant | undefined,
): Variant {
  const id = checkText('saved.variant', variant, CODE);
  const isCustom = checkBoolean('saved.custom', custom, CODE);
  if (given === undefined && !isCustom) return getVariant(id);
  if (given !== undefined) checkVariant(given);
  if (given?.id === id && isBuiltIn(given) !== isCustom) return given;
  const describe = (name: string, isOwn: boolean): string =>
    `the ${isOwn ? 'custom' : 'built-in'} variant ${show(name)}`;
  const remedy = given
    ? `, not ${describe(given.id, !isBuiltIn(given))}`
    : '; pass that as the variant option';
  throw new DraughtsError(
    'unknown-variant',
    `The game was saved in ${describe(id, isCustom)}${remedy}`,
  );
}
