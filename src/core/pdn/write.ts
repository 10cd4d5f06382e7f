import { checkTags, isRecord } from '../checks.js';
import { mustBe } from '../errors.js';
import type { Position } from '../position/position.js';
import { writeFen } from '../position/setup.js';
import { formatComment } from './escapes.js';
import { scoreOf } from './results.js';
import { tagFor } from './tag-names.js';
import type { PdnGame, PdnMove } from './types.js';
import { checkPdnFormat, formatStep, layOutGame, opensPair, type PdnFormat } from './write-game.js';
import { type Facts, fenFact, variantFacts } from './write-tags.js';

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

function formatGame(game: PdnGame, options: PdnFormat): string {
  const tags = checkTags('tags', game.tags);
  const setupOf = (position: Position): string => `/FEN "${writeFen(position, options.squares)}"/`;
  const words = game.comments.map(formatComment);

  /** A bracket is written close to what it encloses. */
  function addWord(word: string): void {
    words.push(words.at(-1) === '(' || word === ')' ? (words.pop() ?? '') + word : word);
  }

  function addLine(moves: readonly PdnMove[], start: Position, firstNumber: number): void {
    let position = start;
    let number = firstNumber;
    let needsNumber = true;
    for (const step of moves) {
      const { before, commentsBefore, comments, glyphs, variations } = step;
      if (!before.equals(position)) addWord(setupOf(before));
      const label = opensPair(step) ? `${number}.` : `${number}...`;
      const text = formatStep(step, options) + formatGlyphs(glyphs);
      if (commentsBefore.length > 0) {
        addWord(label);
        for (const comment of commentsBefore) addWord(formatComment(comment));
        addWord(text);
      } else {
        addWord(opensPair(step) || needsNumber ? `${label} ${text}` : text);
      }
      for (const comment of comments) addWord(formatComment(comment));
      for (const variation of variations.filter(({ length }) => length > 0)) {
        addWord('(');
        addLine(variation, before, number);
        addWord(')');
      }
      needsNumber = comments.length + variations.length > 0;
      if (!opensPair(step)) number++;
      position = step.after;
    }
  }

  if (game.start) addLine(game.moves, game.start, game.moveNumber);
  if (game.finalSetup) addWord(setupOf(game.finalSetup));
  // Spaces within a comment or a set-up are kept, so those are single words.
  for (const [word] of game.unread.matchAll(/(?:\{[^}]*\}|\/[^"/]*"[^"]*"\/|\S)+/g)) {
    addWord(word);
  }
  return layOutGame(tags, factsOf(game, options), words, options);
}

/** What is not known of a game, such as its variant, is left as its tags have it. */
function factsOf(game: PdnGame, { squares }: PdnFormat): Facts {
  const { tags, variant, start, result, winner } = game;
  const score =
    variant && (result !== undefined || winner !== undefined)
      ? scoreOf(variant, winner, result)
      : result;
  const statesScore =
    score !== undefined && (score !== '*' || tagFor(tags, 'result') !== undefined);
  return {
    ...(statesScore && { Result: score }),
    ...(variant && variantFacts(variant, tags)),
    ...(start && { FEN: fenFact({ ...game, position: start }, tags, squares) }),
  };
}

/** A move may carry one strength, written straight after it. */
function formatGlyphs(glyphs: readonly string[]): string {
  return glyphs
    .map((glyph, index) => {
      if (!/^(?:[!?]{1,16}|\$\d{1,4})$/.test(glyph)) {
        throw mustBe('A glyph', 'like "!?" or "$7"', glyph);
      }
      return index === 0 && !glyph.startsWith('$') ? glyph : ` ${glyph}`;
    })
    .join('');
}
