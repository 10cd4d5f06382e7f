import { leaderOf } from '../results.js';
import { movetextOf } from './movetext.js';
import type { PdnFormat } from './options.js';
import { factsOf, formatTags } from './tags.js';
import type { WritableGame } from './writable.js';

const LINE_WIDTH = 79;

/** Breaks lines between words only, so a comment is never reflowed. */
export function formatGame(game: WritableGame, format: PdnFormat): string {
  const options = { ...format, squares: format.squares ?? game.guessedFrom };
  const facts = factsOf(game, options.squares);
  const { Result: score = '*' } = facts;
  // Without a tag or a legal move, the text would not be taken for a game.
  const header =
    formatTags(game.tags, facts) ||
    (game.moves.length > 0 ? '' : formatTags({}, { Result: score }));
  const terminator = options.terminator === 'result' && leaderOf(score) >= 0 ? score : '*';

  let text = header && `${header}\n`;
  let line = '';
  for (const word of [...movetextOf(game, options), terminator]) {
    if (line !== '' && line.length + word.length >= LINE_WIDTH) {
      text += `${line}\n`;
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return `${text}${line}\n`;
}
