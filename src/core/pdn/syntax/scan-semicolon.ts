import type { Source } from '../text/source.js';
import type { RawRecord } from './raw-record.js';
import { scanRemark } from './scan-line.js';
import { findNumberedMove } from './scan-movetext.js';
import type { Scan, Token } from './token.js';

// In PGN, and in programs modelled on it, a semicolon opens a remark that runs to the end of the
// line. Portuguese columns put one straight after a move, and French print puts a space before it.

/** So much of the line is looked at, and so much after it. */
const MOST_SEEN = 300;
const MOST_SEEN_AFTER = 150;
const WORD = /(?:^|\s)\p{L}{2,}(?![\p{L}\d]|:\S)/u;
const OPENS_WITH_MOVE = /^\s*[a-p]?\d{1,3}[-x:][a-p]?\d/;
const UP_TO_BRACKET = /^[^()]*(?=\))/;
const FINAL_RESULT = /\s(?:\*|[012]-[012]|½-½|1\/2-1\/2)\s*$/;
const GAME_BOUNDARY = /^\s*(?:$|\[)|^\n[^\S\n]*\n/;

/**
 * A remark, or a filler that carries a doubt; `undefined` where it plainly only parts two moves.
 * `last` is the token before it on its line.
 */
export function scanSemicolon(
  source: Source,
  last: Token | undefined,
  record: RawRecord,
): Scan | undefined {
  const { text } = source;
  const { dueNumber, isInVariation } = record;
  const isJoined = last?.endOffset === source.base + source.at;
  const start = source.at + 1;
  const line = text.slice(start, start + MOST_SEEN).split('\n', 1)[0]!;
  if (line.trim() === '' || (last?.kind === 'tag' && /^\s*\[/.test(line))) return undefined;
  if (!last) return scanRemark(source, start);

  const rest = (isInVariation ? UP_TO_BRACKET.exec(line)?.[0] : undefined) ?? line;
  const plain = rest.replace(/\{[^}]*\}?|%.*/g, '');
  const hasWords = WORD.test(plain);
  if (!hasWords && !/\d/.test(plain.replace(FINAL_RESULT, ''))) return undefined;

  const end = start + rest.length;
  const endsLine = text[end] === '\n' || end === text.length;
  const within = findNumberedMove(source, start, end)?.number;
  const below = endsLine ? findNumberedMove(source, end, end + MOST_SEEN_AFTER) : undefined;
  const endsGame = endsLine && GAME_BOUNDARY.test(text.slice(end, end + MOST_SEEN_AFTER));
  const result = endsGame ? FINAL_RESULT.exec(rest) : null;

  /** It leaves out the bracket that closes its variation, and the result that closes its game. */
  function remark(isAmbiguous: boolean): Scan {
    const kept = rest.slice(0, result?.index);
    const scan: Scan =
      kept === line
        ? scanRemark(source, start)
        : { kind: 'comment', end: start + kept.length, value: kept.trim() };
    return isAmbiguous ? { ...scan, damage: 'ambiguous' } : scan;
  }

  // The game goes on below with the number that this line has, which was then only quoted.
  if (hasWords && within !== undefined && within === below?.number) return remark(false);
  if (isJoined || (isInVariation && !hasWords && (within ?? Infinity) < dueNumber)) {
    return hasWords && within === undefined ? remark(OPENS_WITH_MOVE.test(rest)) : undefined;
  }
  const awaitsReply = record.tokens[record.tokens.length - 2]?.kind === 'number';
  const hasAnother = plain.includes(';');
  const isList =
    within === dueNumber
      ? hasAnother ||
        result !== null ||
        (hasWords ? (below?.number ?? 0) > within : below?.number !== within)
      : !hasWords &&
        (hasAnother || (awaitsReply && below?.at === end + 1 && below.number === dueNumber));
  return isList
    ? { kind: 'filler', end: start, damage: 'ambiguous' }
    : remark(within === dueNumber || !hasWords);
}
