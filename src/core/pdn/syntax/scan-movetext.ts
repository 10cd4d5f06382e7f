import { CYRILLIC_FILES, INVISIBLES } from '../../board/look-alikes.js';
import { SEPARATORS } from '../../notation/split-squares.js';
import { leaderOf } from '../results.js';
import type { Source } from '../text/source.js';
import { scanSetup } from './scan-tag.js';
import type { Scan, Token } from './token.js';

/** Most tokens are like `12. ` or `32-28 1`, and need none of the slower patterns. */
const USUAL_TOKEN =
  /\d\d?\.(?= \w)|(?![0-2]-[0-2]\s)[a-h]?\d\d?(?:[-x][a-h]?\d\d?){1,20}(?= ?\n| [a-h]?\d)/y;
const NUMBER = /\d{1,9}(?: ?[.…]){1,8}(?!5\s?-\s?0\.5)/y;
const ANY_NUMBER = /\b\d{1,3}(?: ?[.…]+|\))/g;
const BRACKET_NUMBER = /\d{1,9}\)/y;
const MOVE = /* @__PURE__ */ movePattern();

function movePattern(): RegExp {
  /** What may stand, unseen, between any two characters. */
  const gap = `[${INVISIBLES}]{0,4}`;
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
const LABEL = /\d{0,9}:(?=[^\S\n]{1,8}0?1\.)/y;
const BEFORE_MOVE = /[^\S\n]{0,8}(?:\*[^\S\n]{0,8})?/y;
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
  let end = source.match(USUAL_TOKEN, at);
  if (end >= 0) return { kind: text[end - 1] === '.' ? 'number' : 'move', end };
  if ((end = source.match(UNEVEN_DRAW, at)) >= 0) return { kind: 'result', end };
  if ((end = source.match(NUMBER, at)) >= 0) return { kind: 'number', end };
  end = game.numbersByBracket || !game.isInVariation ? source.match(BRACKET_NUMBER, at) : -1;
  if (end >= 0 && leadsToMove(source, end)) return { kind: 'number', end };
  if ((end = source.match(LABEL, at)) >= 0) return { kind: 'prose', end };
  if ((end = source.match(MOVE, at)) >= 0) {
    return { kind: isScore(text.slice(at, end)) ? 'result' : 'move', end };
  }
  if ((end = source.match(HALVES, at)) >= 0) return { kind: 'result', end };
  end = source.match(DESTINATION, at);
  if (end >= 0 && source.match(MORE_OF_WORD, end) < 0) return { kind: 'move', end };
  if ((end = source.match(GLYPH, at)) >= 0) {
    return { kind: 'glyph', end, value: text.slice(at, end).replace(/[()]/g, '') };
  }

  if (text[at] === '(') return { kind: 'open', end: at + 1 };
  if (text[at] === ')') return { kind: 'close', end: at + 1 };
  if (text[at] === '*') return scanStar(source, last, game);
  if ((end = source.match(ELLIPSIS, at)) >= 0) return { kind: 'filler', end };
  if ((end = source.match(DASH, at)) >= 0) return { kind: 'dash', end };
  end = source.match(WORD, at);
  return scanSetup(source) ?? { kind: /\d/.test(text.slice(at, end)) ? 'move' : 'prose', end };
}

/** The move that starts at an index, or `''`. */
export function moveAt(source: Source, at: number): string {
  const end = source.match(MOVE, at);
  const move = end < 0 ? '' : source.text.slice(at, end);
  return isScore(move) ? '' : move;
}

/** Whether a move comes next on this line, with or without a star. */
function leadsToMove(source: Source, from: number): boolean {
  return moveAt(source, source.match(BEFORE_MOVE, from)) !== '';
}

/** The first move number with a move after it, of those that start in a short range. */
export function findNumberedMove(
  source: Source,
  from: number,
  to: number,
): { at: number; number: number } | undefined {
  for (const { index, 0: label } of source.text.slice(from, to).matchAll(ANY_NUMBER)) {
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

function isScore(move: string): boolean {
  return /^[0-2]\D+[0-2]$/.test(move) && leaderOf(move) >= 0;
}

/** Counts half moves from 2: `12.` is 24, and `12...`, the second player's, is 25. */
export function plyOf(number: string): number {
  return 2 * moveNumberOf(number) + (/\. ?\.|…/.test(number) ? 1 : 0);
}

/** The value of a move number such as `12.`, for which `parseInt` is several times slower. */
export function moveNumberOf(text: string): number {
  let number = 0;
  for (let index = 0; index < text.length && text[index]! >= '0' && text[index]! <= '9'; index++) {
    number = 10 * number + text.charCodeAt(index) - 0x30;
  }
  return number;
}

/** Whether a token is shaped like a move, as a word that merely has digits in it is not. */
export function isMoveText(text: string): boolean {
  MOVE.lastIndex = 0;
  return MOVE.test(text) && MOVE.lastIndex === text.length;
}
