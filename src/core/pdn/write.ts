import { isRecord } from '../checks.js';
import { mustBe } from '../errors.js';
import type { PdnGame } from './types.js';
import { checkPdnFormat, formatGame, type PdnFormat } from './write-game.js';

/**
 * Writes games as PDN 3.0, stating each one's variant. A game's `unread` text is written back as
 * it is, so that nothing is lost; set it to `''` to write only what was legal.
 */
export function formatPdn(games: PdnGame | readonly PdnGame[], options: PdnFormat = {}): string {
  checkPdnFormat(options);
  const list: readonly unknown[] = Array.isArray(games) ? games : [games];
  return list
    .map((game, index) => {
      if (isRecord(game) && isRecord(game.tags) && Array.isArray(game.moves)) {
        return formatGame(game as unknown as PdnGame, options);
      }
      throw mustBe(`games[${index}]`, 'a game from parsePdn or readPdn (a Game has toPdn)', game);
    })
    .join('\n');
}
