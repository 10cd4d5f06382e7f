import type { Source } from '../text/source.js';
import type { Scan } from './token.js';

// Tokens that run to the end of their line.

/** Besides `\n`, which stands for the usual endings. */
export const OTHER_LINE_BREAKS = '\u0085\u2028\u2029';
const LINE_BREAK = /[\n\u0085\u2028\u2029]/g;

const FEN_OPENING = /["“]?[WB?] ?: ?[WB:]/iy;
/** A space belongs to a FEN only beside a colon, or between a comma and a square. */
const FEN =
  /^["“]?([WB?](?: ?: ?(?:[WB](?: (?=K?[a-p]?\d))?)?(?:[^\s:;,{%"”]|, (?=K?[a-p]?\d)|,(?! ))*){2,6})["”]?/i;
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
  if (source.match(FEN_OPENING, at) < 0) return undefined;
  const lineEnd = Math.min(source.find(LINE_BREAK, at), at + MAX_FEN_LINE);
  const [written, value] = FEN.exec(text.slice(at, lineEnd)) ?? [];
  if (!written) return undefined;
  const end = at + written.length;
  const rest = text.slice(end, lineEnd);
  if (MOVETEXT.test(rest)) return { kind: 'bare-fen', end, value };
  return { kind: 'bare-fen', end: lineEnd, value, name: rest.replace(/^[\s,;#/–—-]+/, '').trim() };
}
