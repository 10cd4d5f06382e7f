import type { Source } from '../text/source.js';
import { scanRemark } from './scan-line.js';
import { NUMBERED_MOVE } from './scan-movetext.js';
import type { Scan } from './token.js';

// In PGN, and in programs modelled on it, a semicolon opens a remark that runs to the end of the
// line. Portuguese columns put one straight after a move, and French print puts a space before it.

/** So much of the line is looked at. */
const MOST_SEEN = 300;
const WORD = /(?:^|\s)\p{L}{2,}(?![\p{L}\d]|:\S)/u;
const NUMBERED = /* @__PURE__ */ new RegExp(NUMBERED_MOVE);
const OPENS_WITH_MOVE = /^[a-p]?\d{1,3}[-x:][a-p]?\d/;
/** A move number, the end of the game or of a variation, or a further semicolon. */
const LIST_GOES_ON = /^(?:\d{1,3}[.)](?!\.)|\*|\)|[012]-[012]\b|½|1\/2)|;/;

/** What stands before a semicolon on its line. */
export type SemicolonPlace = 'line-start' | 'after-token' | 'after-space';

/** A remark, or a filler that carries a doubt; `undefined` where it plainly only parts two moves. */
export function scanSemicolon(source: Source, place: SemicolonPlace): Scan | undefined {
  const start = source.at + 1;
  const rest = source.text
    .slice(start, start + MOST_SEEN)
    .split('\n', 1)[0]!
    .trim();
  const remark = (isAmbiguous: boolean): Scan => ({
    ...scanRemark(source, start),
    damage: isAmbiguous ? 'ambiguous' : undefined,
  });

  if (rest === '') return undefined;
  if (place === 'line-start') return remark(false);
  if (/^(?:[{%]|\[\w+ ")/.test(rest)) return undefined;
  const hasWords = WORD.test(rest.replace(/\{[^}]*\}?/g, ''));
  if (place === 'after-token') {
    return hasWords && !NUMBERED.test(rest) ? remark(OPENS_WITH_MOVE.test(rest)) : undefined;
  }
  if (hasWords) return remark(false);
  return LIST_GOES_ON.test(rest)
    ? { kind: 'filler', end: start, damage: 'ambiguous' }
    : remark(/\d[-x:]\w/.test(rest));
}
