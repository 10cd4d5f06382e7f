import { checkPdnGame } from '../check-game.js';
import { NO_COMMANDS, withEditedCommands } from '../commands.js';
import type { PdnGame } from '../types.js';
import { formatGame } from './game.js';
import { checkPdnFormat, type PdnFormat } from './options.js';
import type { WritableMove } from './writable.js';

/**
 * Writes games as PDN 3.0, stating each one's variant unless it is a guess. A game's `unread` text
 * is written back as it is, so that nothing is lost; set it to `''` to write only what was legal.
 */
export function formatPdn(games: PdnGame | readonly PdnGame[], options: PdnFormat = {}): string {
  checkPdnFormat(options);
  const list: readonly unknown[] = Array.isArray(games) ? games : [games];
  return Array.from(list, (game, index) =>
    formatGame({ ...checkPdnGame(`games[${index}]`, game), commentsOf }, options),
  ).join('\n');
}

function commentsOf({ comments = [], commands = NO_COMMANDS }: WritableMove): readonly string[] {
  return withEditedCommands(comments, commands);
}
