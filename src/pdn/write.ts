import { checkChoice, isRecord } from '../checks.js';
import { mustBe } from '../errors.js';
import { formatFen } from '../notation/fen.js';
import { checkMoveFormat, type MoveFormat, moveText } from '../notation/move-text.js';
import type { Position } from '../position/position.js';
import type { Step } from '../rules/views.js';
import { formatComment } from './escapes.js';
import { gameTypeOf } from './game-types.js';
import { leaderOf } from './results.js';
import type { PdnGame, PdnMove } from './types.js';
import { type HeaderFields, scoreOf, tagLines } from './write-tags.js';

/** How PDN is written. The defaults give standard PDN 3.0. */
export interface PdnFormat extends MoveFormat {
  /** `game-type` writes `:` for Russian and Spantsiretti and `-` for Thai. The default is `x`. */
  readonly captureSeparator?: 'x' | 'game-type' | undefined;
  /** `result` ends a game with its score, as older programs expect. The default is `*`. */
  readonly terminator?: '*' | 'result' | undefined;
}

type WritableMove = Step<Position> & Partial<PdnMove>;

interface WritableGame
  extends HeaderFields, Partial<Pick<PdnGame, 'comments' | 'finalSetup' | 'unread'>> {
  readonly moves: readonly WritableMove[];
}

const LINE_WIDTH = 79;

/**
 * Writes games as PDN 3.0, stating each one's variant. A game's `unread` text is written back as
 * it is, so that nothing is lost; set it to `''` to write only what was legal.
 */
export function formatPdn(games: PdnGame | readonly PdnGame[], options: PdnFormat = {}): string {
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

export function formatGame(game: WritableGame, options: PdnFormat): string {
  checkMoveFormat(options, ['captureSeparator', 'terminator']);
  const { captureSeparator = 'x', terminator = '*', squares } = options;
  checkChoice('options.captureSeparator', captureSeparator, ['x', 'game-type']);
  checkChoice('options.terminator', terminator, ['*', 'result']);
  const separator =
    (captureSeparator === 'game-type' &&
      game.variant &&
      gameTypeOf(game.variant)?.captureSeparator) ||
    'x';
  const words = (game.comments ?? []).map(formatComment);
  const addSetup = (position: Position): number =>
    words.push(`/FEN "${formatFen(position, { squares })}"/`);

  function addLine(moves: readonly WritableMove[], start: Position, firstNumber: number): void {
    let position = start;
    let number = firstNumber;
    let needsNumber = true;
    for (const {
      move,
      before,
      after,
      commentsBefore = [],
      comments = [],
      glyphs = [],
      variations = [],
    } of moves) {
      if (!before.equals(position)) addSetup(before);
      const opensPair = before.turn === before.variant.firstPlayer;
      const label = opensPair
        ? `${number}. `
        : needsNumber || commentsBefore.length > 0
          ? `${number}... `
          : '';
      const text =
        moveText(before, move, options).replaceAll('x', separator) + formatGlyphs(glyphs);
      if (commentsBefore.length > 0) words.push(label.trim());
      for (const comment of commentsBefore) words.push(formatComment(comment));
      words.push(commentsBefore.length > 0 ? text : label + text);
      for (const comment of comments) words.push(formatComment(comment));
      for (const variation of variations) {
        words.push('(');
        addLine(variation, before, number);
        words.push(')');
      }
      needsNumber = comments.length + variations.length > 0;
      if (!opensPair) number++;
      position = after;
    }
  }

  if (game.start) addLine(game.moves, game.start, game.moveNumber);
  if (game.finalSetup) addSetup(game.finalSetup);
  // Spaces within a comment or a set-up are kept, so those are single words.
  for (const [word] of (game.unread ?? '').matchAll(/(?:\{[^}]*\}|\/[^"/]*"[^"]*"\/|\S)+/g)) {
    words.push(word);
  }
  const score = terminator === 'result' ? scoreOf(game) : undefined;
  words.push(score !== undefined && leaderOf(score) ? score : '*');
  const header = tagLines(game, squares);
  return [...header, ...(header.length > 0 ? [''] : []), ...wrap(words), ''].join('\n');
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

/** Breaks lines between words only, so a comment is never reflowed. */
function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  let line = '';
  let previous = '(';
  for (const word of words) {
    const gap = previous === '(' || word === ')' ? '' : ' ';
    if (line !== '' && line.length + gap.length + word.length > LINE_WIDTH) {
      lines.push(line);
      line = word;
    } else {
      line += gap + word;
    }
    previous = word;
  }
  return [...lines, line];
}
