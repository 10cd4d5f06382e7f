import type { Source } from '../text/source.js';
import type { Scan } from './token.js';

// Tokens that run to the end of their line.

export const LINE_BREAKS = '\n\u0085\u2028\u2029';
const LINE_BREAK = /[\n\u0085\u2028\u2029]/g;

/** Also that of one whose side to move is wrong or missing, so that it is reported. */
const FEN_OPENING =
  /["“]?(?:[WB?]\s{0,8}:\s{0,8}(?::|[WB]K?[a-p]?(?![.a-zß-ž]))|(?:\w?:)?(?:W[\w,-]{0,400}:B|B[\w,-]{0,400}:W)K?[a-p]?\d)/iy;
const FEN_WORD = /[^\s;{%"”]{0,20000}/y;
/** From the last two characters of a word of a FEN: the space before another. */
const FEN_GAP = /* @__PURE__ */ fenGap();
/** What the other scanners read, and so is no plain remark. */
const MOVETEXT = /^[^\S\n]*(?:$|[{%*[]|\d{1,3}\.{1,3} ?[a-p]?\d)/;
const MAX_FEN_LINE = 20_000;

/** `start` is the index of the remark's text, or of the rest of one that was cut off. */
export function scanRemark(source: Source, start: number): Scan {
  const end = source.find(LINE_BREAK, start);
  const value = source.text.slice(start, end).trim();
  return { kind: 'comment', end, value, isCutOff: source.isCutOff(end) };
}

/** Scans a FEN with no tag around it. Its `name` is the remark after it, if there is one. */
export function scanBareFen(source: Source): Scan | undefined {
  const { text, at } = source;
  let end = at;
  let next = source.match(FEN_OPENING, at);
  if (next < 0) return undefined;
  for (; next > end && end < at + MAX_FEN_LINE; next = source.match(FEN_GAP, end - 2)) {
    end = source.match(FEN_WORD, next);
  }
  const value = text
    .slice(at, end)
    .replace(/^["“]|,$/g, '')
    .replaceAll('\n', ' ');
  if (/["”]/.test(text.charAt(end))) end++;
  const rest = text.slice(end, Math.min(source.find(LINE_BREAK, end), end + MAX_FEN_LINE));
  const remark = MOVETEXT.test(rest) ? '' : rest;
  const name = remark.replace(/^[\s,;#/–—-]+/, '').trim();
  return { kind: 'bare-fen', end: end + remark.length, value, name };
}

/** A function, so that a bundle without the reader drops it. */
function fenGap(): RegExp {
  return new RegExp(
    [
      // One of the two is plainly unfinished.
      /[^][,:=A-Za-z-]\s{1,100}(?=[WBKHFwbk=+-]{0,3}[a-pA-P]?\d|[WBKwbk]\b|[a-p]\n)/,
      /[^][^.]\s{1,100}(?=[,:])/,
      /[^]\d ?\n\s{0,8}(?=[-=]\w|K?[a-p]?\d{1,3}(?:,|:[WBHF+]))/,
      // A number may be broken. Since the rest could be a heading too, the FEN will be refused.
      /\D\d ?\n {0,8}(?=\d(?![\dx…]|\.\.|[-:][a-p]?\d| ?[.…)][.… ]*(?:[*({]|[a-p:]{0,3}\d)))/,
      // So may a range's first square, as in `B1` and `2-20`. No man moves so far.
      /\D\d ?\n {0,8}(?=[0-4]-1[1-5]|\d-(?:1[6-9]|[2-9]\d))/,
    ]
      .map(({ source }) => `${source}(?![WB]:[WB][^:\\s]*:|\\d{1,3}\\.{1,3} ?[a-p]?\\d)`)
      .join('|'),
    'y',
  );
}
