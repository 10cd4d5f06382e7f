import { checkTags } from '../checks.js';
import { mustBe } from '../errors.js';
import { formatFen } from '../notation/fen.js';
import { checkMoveFormat, type MoveFormat, moveText } from '../notation/move-text.js';
import type { Position } from '../position/position.js';
import type { Step } from '../rules/variant.js';
import { pdnRowOf } from '../variants/built-in.js';
import { formatComment } from './escapes.js';
import { leaderOf, scoreOf } from './results.js';
import { tagFor } from './tag-names.js';
import type { PdnGame, PdnMove } from './types.js';
import { type Facts, fenFact, formatTags, type Tags, variantFacts } from './write-tags.js';

/** How PDN is written. The defaults give standard PDN 3.0. */
export interface PdnFormat extends MoveFormat {
  /** `game-type` writes `:` for Russian and Spantsiretti and `-` for Thai. The default is `x`. */
  readonly captureSeparator?: 'x' | 'game-type' | undefined;
  /** `result` ends a game with its score, as older programs expect. The default is `*`. */
  readonly terminator?: '*' | 'result' | undefined;
}

type Notes = 'comments' | 'finalSetup' | 'unread';

/** What the writer needs of a game, from a file or not. */
export interface WritableGame
  extends Omit<PdnGame, Notes | 'moves' | 'problems' | 'line'>, Partial<Pick<PdnGame, Notes>> {
  readonly moves: readonly (Step<Position> & Partial<PdnMove>)[];
  /** Writes a Result tag even if the game has no result yet. */
  readonly statesResult?: boolean;
}

const LINE_WIDTH = 79;

export function checkPdnFormat(options: PdnFormat): void {
  checkMoveFormat(options, { captureSeparator: ['x', 'game-type'], terminator: ['*', 'result'] });
}

export function formatGame(game: WritableGame, options: PdnFormat): string {
  const tags = checkTags('tags', game.tags);
  const setupOf = (position: Position): string =>
    `/FEN "${formatFen(position, { squares: options.squares })}"/`;
  const words = (game.comments ?? []).map(formatComment);

  /** A bracket is written close to what it encloses. */
  function addWord(word: string): void {
    words.push(words.at(-1) === '(' || word === ')' ? (words.pop() ?? '') + word : word);
  }

  function addLine(moves: WritableGame['moves'], start: Position, firstNumber: number): void {
    let position = start;
    let number = firstNumber;
    let needsNumber = true;
    for (const step of moves) {
      const { before, commentsBefore = [], comments = [], glyphs = [], variations = [] } = step;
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
  for (const [word] of (game.unread ?? '').matchAll(/(?:\{[^}]*\}|\/[^"/]*"[^"]*"\/|\S)+/g)) {
    addWord(word);
  }
  return layOutGame(tags, factsOf(game, options), words, options);
}

/** What is not known of a game, such as its variant, is left as its tags have it. */
function factsOf(game: WritableGame, { squares }: PdnFormat): Facts {
  const { tags, variant, start, result, winner } = game;
  const score =
    variant && (result !== undefined || winner !== undefined)
      ? scoreOf(variant, winner, result)
      : result;
  const statesScore =
    score !== undefined &&
    (score !== '*' || game.statesResult || tagFor(tags, 'result') !== undefined);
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

function opensPair({ before }: Step): boolean {
  return before.turn === before.variant.firstPlayer;
}

function formatStep({ before, move }: Step<Position>, options: PdnFormat): string {
  const separator = options.captureSeparator === 'game-type' && pdnRowOf(before.variant)?.separator;
  return moveText(before, move, options).replaceAll('x', separator || 'x');
}

/** Breaks lines between words only, so a comment is never reflowed. */
function layOutGame(
  tags: Tags,
  facts: Facts,
  words: readonly string[],
  { terminator }: PdnFormat,
): string {
  const { Result: score = '*' } = facts;
  const header = formatTags(tags, facts);
  let text = header && `${header}\n`;
  let line = '';
  for (const word of [...words, terminator === 'result' && leaderOf(score) >= 0 ? score : '*']) {
    if (line !== '' && line.length + word.length >= LINE_WIDTH) {
      text += `${line}\n`;
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return `${text}${line}\n`;
}
