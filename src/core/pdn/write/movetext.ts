import { mustBe } from '../../../plumbing/checks.js';
import { lastOf } from '../../../plumbing/lists.js';
import { byRoute } from '../../board/move.js';
import { formatFen } from '../../notation/fen.js';
import { numberAfter, numberLabel } from '../../notation/move-numbers.js';
import { moveText } from '../../notation/move-text.js';
import { enterMove } from '../../notation/moves.js';
import type { Position } from '../../position/position.js';
import { pdnRowOf } from '../../variants/built-in.js';
import { formatComment, toReference } from '../escapes.js';
import { leaderOf } from '../results.js';
import type { PdnFormat } from './options.js';
import type { WritableGame, WritableMove } from './writable.js';

/** By glyph number, from `$1`. */
export const STRENGTHS = ['!', '?', '!!', '??', '!?', '?!'];

/** The words of a game's move text, between which a line may break. */
export function movetextOf(game: WritableGame, options: PdnFormat): string[] {
  const { start, finalSetup, moveNumber = 1, comments = [], unread = '' } = game;
  const words = comments.map((comment) => formatComment(comment));

  /** A bracket is written close to what it encloses. */
  function addWord(word: string): void {
    words.push(lastOf(words) === '(' || word === ')' ? (words.pop() ?? '') + word : word);
  }

  function addSetup(position: Position): void {
    addWord(`/FEN "${formatFen(position, { squares: options.squares })}"/`);
  }

  function addLine(
    moves: readonly WritableMove[],
    from: Position,
    firstNumber: number,
    isVariation: boolean,
  ): void {
    let position = from;
    let number = firstNumber;
    let needsNumber = true;
    let followsBracket = isVariation;
    for (const step of moves) {
      const { before, commentsBefore = [] } = step;
      if (!before.equals(position)) {
        addSetup(before);
        number = step.moveNumber ?? number;
        needsNumber = true;
      }
      const marked = followsBracket ? -1 : commentsBefore.findIndex((comment) => comment !== '');
      commentsBefore.forEach((comment, index) => {
        addWord(formatComment(comment, index === marked));
      });
      const label = numberLabel(before, number, needsNumber || commentsBefore.length > 0);
      addWord(label + formatStep(step, options) + formatGlyphs(step.glyphs ?? []));

      const comments = game.commentsOf?.(step) ?? step.comments ?? [];
      for (const comment of comments) addWord(formatComment(comment));
      followsBracket = false;
      for (const variation of step.variations ?? []) {
        if (variation.length === 0) continue;
        addWord('(');
        addLine(variation, before, number, true);
        addWord(')');
        followsBracket = true;
      }
      needsNumber = followsBracket || comments.length > 0;
      number = numberAfter(before, number);
      position = step.after;
    }
  }

  if (start) addLine(game.moves, start, moveNumber, false);
  if (finalSetup) addSetup(finalSetup);
  // Spaces within a comment or a set-up are kept, so those are single words.
  for (const [word] of unread.matchAll(/(?:\{[^{}]*\}|\/[^"/]*"[^"]*"\/|\S)+/g)) {
    addWord(word.replace(/[^\P{Cc}\n\t]/gu, toReference));
  }
  return words;
}

function formatStep(step: WritableMove, options: PdnFormat): string {
  const { before } = step;
  const move = byRoute(step);
  // A step or single jump is one shared object, and is found sooner than it is entered afresh. Where
  // captures are optional, entering a step spares a search that could be too complex.
  const isOwn =
    before.variant.capture.compulsory && before.movesBetween(move.from, move.to).includes(move);
  const legal = isOwn ? move : byRoute(enterMove(before, move));
  const separator = options.captureSeparator === 'game-type' && pdnRowOf(before.variant)?.separator;
  if (!separator) return moveText(before, legal, options);
  const text = moveText(before, legal, options).replaceAll('x', separator);
  // A round trip from square 1 must not read as the score 1-1.
  return leaderOf(text) < 0 ? text : formatStep(step, { ...options, fullRoute: true });
}

/** A move may carry one strength, written straight after it. Any other becomes a numbered glyph. */
function formatGlyphs(glyphs: readonly string[]): string {
  let strength = '';
  let numbered = '';
  for (const glyph of glyphs) {
    checkGlyph('A glyph', glyph);
    if (glyph.startsWith('$')) numbered += ` ${glyph}`;
    else if (strength === '') strength = glyph;
    else numbered += glyph.replace(/..?/g, (marks) => ` $${STRENGTHS.indexOf(marks) + 1}`);
  }
  return strength + numbered;
}

export function checkGlyph(place: string, glyph: unknown): string {
  if (typeof glyph === 'string' && /^(?:[!?]{1,16}|\$\d{1,4})$/.test(glyph)) return glyph;
  throw mustBe(place, 'like "!?" or "$7"', glyph);
}
