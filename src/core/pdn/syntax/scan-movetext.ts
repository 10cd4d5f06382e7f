import { CYRILLIC_FILES, INVISIBLES, withoutInvisibles } from '../../board/look-alikes.js';
import { SEPARATORS } from '../../notation/split-squares.js';
import { leaderOf } from '../results.js';
import type { Source } from '../text/source.js';
import { scanSetup } from './scan-tag.js';
import type { Scan, Token } from './token.js';

const MAX_NUMBER_DIGITS = 9;
const NUMBER_END = /(?: ?[.…]){1,8}(?!5\s?-\s?0\.5)/y;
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
  // Brazilian columns leave out where a capture ends. A square that stands alone after it is that.
  const opensMore = `${square}(?:[${SEPARATORS}a-p]|[.…)]+ ?\\*?\\w{1,3}[${SEPARATORS}a-p])`;
  const openCapture = `(?:\\d\\d?[x×]|${name}[x:×])(?:(?=\\s{1,4}${opensMore})|(?!\\w|${gap}\\s{0,4}${square}))`;
  return new RegExp(
    `${markedCapture}|${openCapture}|${firstHop}${laterHop}{0,255}(?!${gap}\\d)${crowning}`,
    'y',
  );
}

/** Solutions to Russian problems give a move by its last square alone. */
const DESTINATION = /* @__PURE__ */ new RegExp(`[x:×]?[a-p${CYRILLIC_FILES}]\\d\\d?`, 'y');
const MORE_OF_WORD = /[\p{L}\d-]/uy;
const HALVES = /(?:1\/2|½|0[.,]5)(?: ?[-:\u2010-\u2015\u2212] ?(?:1 ?)?(?:1\/2|½|0[.,]5))?(?!\d)/y;
/** The scores of the other result formats: `1+ - 1-`, `1 1/2 - 1/2` and `1.01-0.99`. */
const UNEVEN_DRAW =
  /(?:1\+ ?[-–] ?1[-–]|1[-–] ?[-–] ?1\+|1(?: 1\/2| ?½) ?[-–] ?(?:1\/2|½)|[01]\.\d\d ?[-–] ?[01]\.\d\d)(?!\d)/y;
/** In a list of openings, `12: 1. 32-28` holds no capture from 12 to 1. */
const LABEL_END = /:[^\S\n]{1,8}0?1\./y;
const SPACES = /[^\S\n]{0,8}/y;
const GLYPH = /\$\d{1,4}|[!?]{1,16}|\([!?]{1,16}\)/y;
const ELLIPSIS = /\.{2,8}|…/y;
const DASH = /[-\u2010-\u2015\u2212]{1,2}(?=[\s{)*]|\\r|$)/y;
const WORD = /[^\s{}()[\]]{1,1000}|[[\]]{1,1000}|\}{1,1000}/y;
/** What follows the last move of a game. */
const GAME_BOUNDARY = /(?:\s|\\r){0,100}(?:$|\[|1\.|\n[ \t]{0,8}\n)/y;

/**
 * A run of plain, numbered moves, up to its last number. Each would be scanned as just that,
 * whatever the context. The run holds no score, no number below 2 and no blank line.
 */
export const PLAIN_MOVES = /* @__PURE__ */ plainMovesPattern();

function plainMovesPattern(): RegExp {
  const move =
    '(?![12]-[12]\\s)(?:[1-9]\\d?(?:[-x:][1-9]\\d?){1,20}|[a-h][1-8](?:[-x:][a-h][1-8]){1,20})';
  const gap = '(?: {1,4}\\n?|\\n)';
  const numbered = `(?:[2-9]|[1-9]\\d\\d?)\\.${gap}?${move}${gap}`;
  return new RegExp(`${gap}(?:${numbered}(?:${move}${gap})?){1,400}(?=${numbered})`, 'y');
}

interface Numbering {
  readonly lastNumber: number;
  readonly numbersByBracket: boolean;
  readonly isInVariation: boolean;
  readonly isBetweenGames: boolean;
}

/** Scans anything but a tag or a comment. What has gone before decides what some characters mean. */
export function scanMovetext(source: Source, last: Token | undefined, game: Numbering): Scan {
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
    const mayBeNumber = next === ')' && (game.numbersByBracket || !game.isInVariation);
    if (mayBeNumber && leadsToMove(source, end + 1)) return { kind: 'number', end: end + 1 };
  }
  if (next === ':' && source.match(LABEL_END, end) >= 0) return { kind: 'prose', end: end + 1 };
  if ((end = matchMove(source, at)) >= 0) {
    return { kind: isScore(text, at, end) ? 'result' : 'move', end };
  }
  if ((end = source.match(HALVES, at)) >= 0) return { kind: 'result', end };
  end = source.match(DESTINATION, at);
  if (end >= 0 && source.match(MORE_OF_WORD, end) < 0) return { kind: 'move', end };
  if ((end = source.match(GLYPH, at)) >= 0) {
    return { kind: 'glyph', end, value: text.slice(at, end).replace(/[()]/g, '') };
  }

  end = at + 1;
  if (text[at] === '(') return { kind: 'open', end };
  if (text[at] === ')') return { kind: 'close', end };
  if (text[at] === '*') return scanStar(source, last, game);
  if ((end = source.match(ELLIPSIS, at)) >= 0) return { kind: 'filler', end };
  if ((end = source.match(DASH, at)) >= 0) return { kind: 'dash', end };
  end = source.match(WORD, at);
  return scanSetup(source) ?? { kind: /\d/.test(text.slice(at, end)) ? 'move' : 'prose', end };
}

/** Most tokens are like `12. ` or `32-28 1`, and telling those by hand is far faster. */
function scanCommonForm(text: string, at: number, digitsEnd: number): Scan | undefined {
  if (text[digitsEnd] === '.') {
    const isPlain =
      text[digitsEnd + 1] === ' ' && text[digitsEnd + 2]! > '.' && text[digitsEnd + 2] !== '…';
    return isPlain ? { kind: 'number', end: digitsEnd + 1 } : undefined;
  }
  let end = digitsEnd;
  while ((text[end] === '-' || text[end] === 'x') && isDigit(text, end + 1) && end < at + 60) {
    end += isDigit(text, end + 2) ? 3 : 2;
  }
  const next = text[end] === ' ' ? end + 1 : end;
  const isWhole = end > digitsEnd && (text[next] === '\n' || (next > end && isDigit(text, next)));
  return isWhole && !isScore(text, at, end) ? { kind: 'move', end } : undefined;
}

function matchMove(source: Source, from: number): number {
  return source.match(source.hasInvisibles ? MOVE_WITH_INVISIBLES : MOVE, from);
}

/** The move that starts at an index, or `''`. */
export function moveAt(source: Source, at: number): string {
  const end = matchMove(source, at);
  return end < 0 || isScore(source.text, at, end) ? '' : source.text.slice(at, end);
}

/** Whether a move comes next on this line, with or without a star. */
function leadsToMove(source: Source, from: number): boolean {
  const at = source.match(SPACES, from);
  return moveAt(source, source.text[at] === '*' ? source.match(SPACES, at + 1) : at) !== '';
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

/** Whether a move, a glyph or a result ends just here. */
export function followsMove({ base, at }: Source, last: Token | undefined): boolean {
  return last?.endOffset === base + at && ['move', 'result', 'glyph'].includes(last.kind);
}

function scanStar(source: Source, last: Token | undefined, game: Numbering): Scan {
  const end = source.at + 1;
  // Books star the only move that holds; PDN's glyph for a forced move is $7.
  if (followsMove(source, last)) {
    return { kind: source.match(GAME_BOUNDARY, end) < 0 ? 'glyph' : 'result', end, value: '$7' };
  }
  // Portuguese columns put a star before a move. In a numbered game, no other starts without one.
  const isNumbered = game.lastNumber > 0 && !game.isBetweenGames;
  const marksMove =
    last?.kind === 'number' ? leadsToMove(source, end) : isNumbered && moveAt(source, end);
  return { kind: marksMove ? 'filler' : 'result', end };
}

/** Most moves are ruled out by their digits, which is faster. */
function isScore(text: string, start: number, end: number): boolean {
  if (isDigit(text, start + 1) || isDigit(text, end - 2) || text[start]! > '2') return false;
  return text[end - 1]! <= '2' && leaderOf(text.slice(start, end)) >= 0;
}

export function isDigit(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code >= 0x30 && code <= 0x39;
}

/** Counts half moves from 2: `12.` is 24, and `12...`, the second player's, is 25. */
export function plyOf(number: string): number {
  return 2 * moveNumberOf(number) + (/\. ?\.|…/.test(number) ? 1 : 0);
}

/** The value of a move number such as `12.`, for which `parseInt` is several times slower. */
export function moveNumberOf(text: string): number {
  let number = 0;
  for (let index = 0; index < text.length && isDigit(text, index); index++) {
    number = 10 * number + text.charCodeAt(index) - 0x30;
  }
  return number;
}

/** Whether a token is shaped like a move, as a word that merely has digits in it is not. */
export function isMoveText(text: string): boolean {
  const visible = /[^ -~]/.test(text) ? withoutInvisibles(text) : text;
  MOVE.lastIndex = 0;
  return MOVE.test(visible) && MOVE.lastIndex === visible.length;
}
