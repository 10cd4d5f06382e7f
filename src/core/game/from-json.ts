import { checkBoolean, checkFields, checkInteger, mustBe } from '../../plumbing/checks.js';
import { readSave, within } from '../../plumbing/saves.js';
import { splitPlainNumbers } from '../notation/split-squares.js';
import type { Variant } from '../rules/variant.js';
import { Game } from './game.js';
import { type LoadOptions, loadRecord } from './loading.js';
import { checkDrawMode, checkOutcome } from './options.js';
import { optionsFor } from './record.js';
import { SAVE_FORMAT } from './saved-game.js';

const CODE = 'invalid-save';

/**
 * Restores a game from {@link Game.toJSON}, or from its JSON text, checking every move. Throws
 * `invalid-save`, `unsupported-format` or `unknown-variant`, saying where the fault is.
 */
export function gameFromJSON<V extends Variant = Variant>(
  saved: unknown,
  options: LoadOptions<V> = {},
): Game<V> {
  checkFields('options', options, ['variant']);
  const data = readSave('game', saved, SAVE_FORMAT);
  const { draws = 'automatic', moves, playedOn = 0, ending } = data;
  if (typeof moves !== 'string') throw mustBe('saved.moves', 'a string', moves, CODE);

  const countsEnding = checkBoolean('saved.countsEnding', data.countsEnding ?? false, CODE);
  const record = loadRecord(data, options.variant, !countsEnding);
  const settings = { ...optionsFor(record), draws: checkDrawMode('saved.draws', draws, CODE) };
  const game = within('saved.fen', () => new Game(record.start.position.variant, settings));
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
