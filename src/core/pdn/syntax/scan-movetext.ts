import { SEPARATORS } from '../../notation/move-text.js';
import { leaderOf } from '../results.js';
import type { Source } from '../text/source.js';
import type { Scan } from './token.js';

const MAX_NUMBER_DIGITS = 9;
const NUMBER_END = / ?[.…]{1,8}(?!5\s?-\s?0\.5)/y;
const MOVE = /* @__PURE__ */ movePattern();

function movePattern(): RegExp {
  const name = '[a-pA-P]\\d{1,2}';
  const square = `(?:\\d{1,3}|${name})`;
  const hop = (separators: string): string =>
    `(?:[^\\S\\n]{0,4}[${separators}]\\s{0,4}${square}|${name})`;
  // Past the first hop, a dash between spaces parts two moves.
  const laterHop = `(?:[${SEPARATORS}]${square}|${hop('xX:×')})`;
  return new RegExp(`${square}${hop(SEPARATORS)}${laterHop}{0,255}(?!\\d)`, 'y');
}

const HALVES = /(?:1\/2|½|0[.,]5)(?: ?[-:\u2010-\u2015\u2212] ?(?:1\/2|½|0[.,]5))?(?!\d)/y;
const GLYPH = /\$\d{1,4}|[!?]{1,16}|\([!?]{1,16}\)/y;
const SETUP_OPENING = /\/\s{0,4}(?:FEN\s{0,4})?"/iy;
const SETUP_CLOSING = /"\s{0,4}\//y;
const QUOTE_OR_BREAK = /["\n]/g;
const ELLIPSIS = /\.{2,8}|…/y;
const DASH = /[-\u2010-\u2015\u2212]{1,2}(?=[\s{)*]|\\r|$)/y;
const WORD = /[^\s{}()[\]]{1,1000}|[[\]]{1,1000}|\}{1,1000}/y;
/** What follows the last move of a game. */
const GAME_BOUNDARY = /(?:\s|\\r){0,100}(?:$|\[|1\.|\n[ \t]{0,8}\n)/y;

/** Scans anything but a tag or a comment. */
export function scanMovetext(source: Source, followsMove: boolean): Scan {
  const { text, at } = source;
  let end = at;
  while (end < at + MAX_NUMBER_DIGITS && isDigit(text, end)) end++;
  const isNumber =
    end > at &&
    text[end] !== '-' &&
    text[end] !== 'x' &&
    (end = source.match(NUMBER_END, end)) >= 0;
  if (isNumber) return { kind: 'number', end };
  if ((end = source.match(MOVE, at)) >= 0) {
    return { kind: isScore(text, at, end) ? 'result' : 'move', end };
  }
  if ((end = source.match(HALVES, at)) >= 0) return { kind: 'result', end };
  if ((end = source.match(GLYPH, at)) >= 0) {
    return { kind: 'glyph', end, value: text.slice(at, end).replace(/[()]/g, '') };
  }

  end = at + 1;
  if (text[at] === '(') return { kind: 'open', end };
  if (text[at] === ')') return { kind: 'close', end };
  if (text[at] === '*') {
    // Books star the only move that holds; PDN's glyph for a forced move is $7.
    const isStrength = followsMove && source.match(GAME_BOUNDARY, end) < 0;
    return isStrength ? { kind: 'glyph', end, value: '$7' } : { kind: 'result', end };
  }
  if (text[at] === '.' && followsMove) return { kind: 'filler', end };
  if ((end = source.match(ELLIPSIS, at)) >= 0) return { kind: 'filler', end };
  if ((end = source.match(DASH, at)) >= 0) return { kind: 'dash', end };
  return scanSetup(source) ?? scanWord(source);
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
  MOVE.lastIndex = 0;
  return MOVE.test(text) && MOVE.lastIndex === text.length;
}
