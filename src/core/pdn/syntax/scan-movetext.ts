import { CYRILLIC_FILES, INVISIBLES, withoutInvisibles } from '../../board/look-alikes.js';
import { SEPARATORS } from '../../notation/split-squares.js';
import { leaderOf } from '../results.js';
import type { Source } from '../text/source.js';
import type { Scan } from './token.js';

const MAX_NUMBER_DIGITS = 9;
const NUMBER_END = / ?[.…]{1,8}(?!5\s?-\s?0\.5)/y;
const MOVE = /* @__PURE__ */ movePattern('');
const MOVE_WITH_INVISIBLES = /* @__PURE__ */ movePattern(`[${INVISIBLES}]{0,4}`);

/** `gap` is what may stand, unseen, between any two characters. */
function movePattern(gap: string): RegExp {
  const file = `[a-pA-P${CYRILLIC_FILES}]${gap}`;
  const digits = (most: number): string => `\\d(?:${gap}\\d){0,${most - 1}}`;
  const name = file + digits(2);
  const square = `(?:${digits(3)}|${name})`;
  const hop = (separators: string): string =>
    `${gap}(?:[^\\S\\n]{0,4}[${separators}]${gap}\\s{0,4}${square}|${name})`;
  // In short notation, the first square is only a file.
  const firstHop = `(?:${square}${hop(SEPARATORS)}|${file}(?:[${SEPARATORS}]${gap})?${name})`;
  // Past the first hop, a dash between spaces parts two moves.
  const laterHop = `(?:${gap}[${SEPARATORS}]${gap}${square}|${hop('xX:×')})`;
  const crowning = `(?:${gap}K\\b)?`;
  // MindSports writes a capture with dashes and a final x, which must not join it to the next move.
  const markedCapture = `${name}(?:-${name}){1,255}x(?!\\w)`;
  return new RegExp(`${markedCapture}|${firstHop}${laterHop}{0,255}(?!${gap}\\d)${crowning}`, 'y');
}

/** Solutions to Russian problems give a move by its last square alone. */
const DESTINATION = /* @__PURE__ */ new RegExp(
  `[x:×]?[a-p${CYRILLIC_FILES}]\\d\\d?(?![\\p{L}\\d-])`,
  'uy',
);
const HALVES = /(?:1\/2|½|0[.,]5)(?: ?[-:\u2010-\u2015\u2212] ?(?:1 ?)?(?:1\/2|½|0[.,]5))?(?!\d)/y;
/** The scores of the other result formats: `1+ - 1-`, `1 1/2 - 1/2` and `1.01-0.99`. */
const UNEVEN_DRAW =
  /(?:1\+ ?[-–] ?1[-–]|1[-–] ?[-–] ?1\+|1(?: 1\/2| ?½) ?[-–] ?(?:1\/2|½)|[01]\.\d\d ?[-–] ?[01]\.\d\d)(?!\d)/y;
/** In a list of openings, `12: 1. 32-28` holds no capture from 12 to 1. */
const LABEL_END = /:[^\S\n]{1,8}0?1\./y;
const SPACES = /[^\S\n]{0,8}/y;
const GLYPH = /\$\d{1,4}|[!?]{1,16}|\([!?]{1,16}\)/y;
const SETUP_OPENING = /\/\s{0,4}(?:FEN\s{0,4})?"/iy;
const SETUP_CLOSING = /"\s{0,4}\//y;
const QUOTE_OR_BREAK = /["\n]/g;
const ELLIPSIS = /\.{2,8}|…/y;
const DASH = /[-\u2010-\u2015\u2212]{1,2}(?=[\s{)*]|\\r|$)/y;
const WORD = /[^\s{}()[\]]{1,1000}|[[\]]{1,1000}|\}{1,1000}/y;
/** What follows the last move of a game. */
const GAME_BOUNDARY = /(?:\s|\\r){0,100}(?:$|\[|1\.|\n[ \t]{0,8}\n)/y;

const PLAIN_MOVES = /* @__PURE__ */ plainMovesPattern();

function plainMovesPattern(): RegExp {
  const move =
    '(?![12]-[12]\\s)(?:[1-9]\\d?(?:[-x:][1-9]\\d?){1,20}|[a-h][1-8](?:[-x:][a-h][1-8]){1,20})';
  const gap = '(?: {1,4}\\n?|\\n)';
  const numbered = `(?:[2-9]|[1-9]\\d\\d?)\\.${gap}?${move}${gap}`;
  return new RegExp(`${gap}(?:${numbered}(?:${move}${gap})?){1,400}(?=${numbered})`, 'y');
}

/** What has gone before, where that decides what a character means. */
export interface Context {
  /** A move, a glyph or a result ends just here. */
  readonly followsMove: boolean;
  readonly followsNumber: boolean;
  /** The game has move numbers, so another would not start without one. */
  readonly isNumbered: boolean;
  /** `1)` may be a move number, and not the end of a variation. */
  readonly mayNumberByBracket: boolean;
}

/** Scans anything but a tag or a comment. */
export function scanMovetext(source: Source, context: Context): Scan {
  const { text, at } = source;
  let end = at;
  while (end < at + MAX_NUMBER_DIGITS && isDigit(text, end)) end++;
  const next = text[end];
  const common = end > at && end <= at + 2 ? scanCommonForm(text, at, end) : undefined;
  if (common) return common;
  if (end === at + 1 && text[at]! <= '1' && source.match(UNEVEN_DRAW, at) >= 0) {
    return { kind: 'result', end: UNEVEN_DRAW.lastIndex };
  }
  if (end > at && next !== '-' && next !== 'x') {
    if (source.match(NUMBER_END, end) >= 0) return { kind: 'number', end: NUMBER_END.lastIndex };
    if (next === ')' && context.mayNumberByBracket && leadsToMove(source, end + 1)) {
      return { kind: 'number', end: end + 1 };
    }
  }
  if (next === ':' && source.match(LABEL_END, end) >= 0) return { kind: 'prose', end: end + 1 };
  if ((end = matchMove(source, at)) >= 0) {
    return { kind: isScore(text, at, end) ? 'result' : 'move', end };
  }
  if ((end = source.match(HALVES, at)) >= 0) return { kind: 'result', end };
  if ((end = source.match(DESTINATION, at)) >= 0) return { kind: 'move', end };
  if ((end = source.match(GLYPH, at)) >= 0) {
    return { kind: 'glyph', end, value: text.slice(at, end).replace(/[()]/g, '') };
  }

  end = at + 1;
  if (text[at] === '(') return { kind: 'open', end };
  if (text[at] === ')') return { kind: 'close', end };
  if (text[at] === '*') return scanStar(source, context);
  if (text[at] === '.' && context.followsMove) return { kind: 'filler', end };
  if ((end = source.match(ELLIPSIS, at)) >= 0) return { kind: 'filler', end };
  if ((end = source.match(DASH, at)) >= 0) return { kind: 'dash', end };
  return scanSetup(source) ?? scanWord(source);
}

/**
 * The start of the last number in a run of plain, numbered moves, or -1. Each would be scanned as
 * just that, whatever the context. The run holds no score, no number below 2 and no blank line.
 */
export function lastOfPlainMoves(source: Source): number {
  return source.match(PLAIN_MOVES, source.at);
}

/** Most tokens are like `12. ` or `32-28 1`, and telling those by hand is far faster. */
function scanCommonForm(text: string, at: number, digitsEnd: number): Scan | undefined {
  const mark = text[digitsEnd];
  if (mark === '.') {
    return text[digitsEnd + 1] === ' ' ? { kind: 'number', end: digitsEnd + 1 } : undefined;
  }
  if ((mark !== '-' && mark !== 'x') || !isDigit(text, digitsEnd + 1)) return undefined;
  const end = digitsEnd + (isDigit(text, digitsEnd + 2) ? 3 : 2);
  const isWhole = text[end] === ' ' && isDigit(text, end + 1);
  return isWhole && !isScore(text, at, end) ? { kind: 'move', end } : undefined;
}

function matchMove(source: Source, from: number): number {
  return source.match(source.hasInvisibles ? MOVE_WITH_INVISIBLES : MOVE, from);
}

function startsMove(source: Source, at: number): boolean {
  const end = matchMove(source, at);
  return end >= 0 && !isScore(source.text, at, end);
}

/** Whether a move comes next on this line, with or without a star. */
function leadsToMove(source: Source, from: number): boolean {
  const at = source.match(SPACES, from);
  return startsMove(source, source.text[at] === '*' ? source.match(SPACES, at + 1) : at);
}

/** The first move number with a move after it, of those that start in a short range. */
export function findNumberedMove(
  source: Source,
  from: number,
  to: number,
): { at: number; number: number } | undefined {
  for (const { index, 0: label } of source.text
    .slice(from, to)
    .matchAll(/\b\d{1,3}(?: ?[.…]+|\))/g)) {
    const at = from + index;
    if (leadsToMove(source, at + label.length)) return { at, number: moveNumberOf(label) };
  }
  return undefined;
}

function scanStar(source: Source, { followsMove, followsNumber, isNumbered }: Context): Scan {
  const end = source.at + 1;
  // Books star the only move that holds; PDN's glyph for a forced move is $7.
  if (followsMove) {
    return source.match(GAME_BOUNDARY, end) < 0
      ? { kind: 'glyph', end, value: '$7' }
      : { kind: 'result', end };
  }
  // Portuguese columns put a star before a move.
  const marksMove = followsNumber
    ? leadsToMove(source, end)
    : isNumbered && startsMove(source, end);
  return { kind: marksMove ? 'filler' : 'result', end };
}

function isScore(text: string, start: number, end: number): boolean {
  const hasSingleDigits = !isDigit(text, start + 1) && !isDigit(text, end - 2);
  return (
    hasSingleDigits &&
    text.charAt(start) <= '2' &&
    text.charAt(end - 1) <= '2' &&
    leaderOf(text.slice(start, end)) >= 0
  );
}

export function isDigit(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code >= 0x30 && code <= 0x39;
}

/** Whether a move number is that of the second player's move, as `12...` is. */
export function hasEllipsis(text: string): boolean {
  return /\.\.|…/.test(text);
}

/** The value of a move number such as `12.`, for which `parseInt` is several times slower. */
export function moveNumberOf(text: string): number {
  let number = 0;
  for (let index = 0; index < text.length && isDigit(text, index); index++) {
    number = 10 * number + text.charCodeAt(index) - 0x30;
  }
  return number;
}

function scanSetup(source: Source): Scan | undefined {
  const start = source.match(SETUP_OPENING, source.at);
  if (start < 0) return undefined;
  const stop = source.find(QUOTE_OR_BREAK, start);
  return {
    kind: 'setup',
    end: Math.max(stop, source.match(SETUP_CLOSING, stop)),
    value: source.text.slice(start, stop),
  };
}

function scanWord(source: Source): Scan {
  const end = source.match(WORD, source.at);
  return { kind: /\d/.test(source.text.slice(source.at, end)) ? 'move' : 'prose', end };
}

/** Whether a token is shaped like a move, as a word that merely has digits in it is not. */
export function isMoveText(text: string): boolean {
  return isWholeMove(text) || isWholeMove(withoutInvisibles(text));
}

function isWholeMove(text: string): boolean {
  MOVE.lastIndex = 0;
  return MOVE.test(text) && MOVE.lastIndex === text.length;
}
