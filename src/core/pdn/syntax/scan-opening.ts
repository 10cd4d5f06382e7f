import { decodeReferences } from '../escapes.js';
import type { Source } from '../text/source.js';
import { findNumberedMove, moveAt, plyOf } from './scan-movetext.js';
import type { Splitter } from './splitter.js';
import type { Scan } from './token.js';

// Lists of openings have a game to a line, perhaps after its name, with no result and no blank line.

/** So much of a line, and of what follows it, is looked at. */
const MOST_SEEN = 400;
/** A comment, or words up to the first move. */
const NAME =
  /(?!\d+[-x.)] ?[a-p]?\d)(?:\{([^{}\n]{0,100})\}|((?:\([^()\n\d]{1,30}\)|(?!\d[-x:][a-p]?\d)[^\n{}()[\]%;*]){1,80}?))([ \t]{1,40})(0?1[.)] ?)?(?=(?:[a-p]?\d\d?[-x:]|[a-h])[a-p]?\d)/y;
const BEFORE_MOVE = /\s{0,8}(?:\*|\{[^}]{0,300}\})?\s{0,8}/y;
const NUMBER_AFTER_SENTENCE =
  /(?:\p{L}|[-x:][a-p]?\d\d?)[.!?]\s+(?:\w+[-x:]\w+\s+)?(\d{1,3}[.…][.\s]*)\w/u;

/** Scans the name that opens a line, if a game starts with it. */
export function scanName(source: Source, splitter: Splitter): Scan | undefined {
  const { text, at } = source;
  if (source.match(NAME, at) < 0) return undefined;
  NAME.lastIndex = at;
  const [whole, comment, words = '', gap, number] = NAME.exec(text)!;
  const start = source.reach(at + whole.length);
  const [line, below = ''] = text.slice(start, start + MOST_SEEN).split(/\n\s*/, 2);
  const isSetOff = gap !== ' ' || !/[^-–—.:]$/.test(words);
  const isListed = /^(?:[^\p{L}]|[a-px]\d|\(\w\))+$/u.test(line!) && /\s\w/.test(line!);
  // With no number of its own, it may be the title of a game, a remark in one, or a match's score.
  const isRemark = number
    ? goesOnAfter(source, start, splitter.record.dueNumber)
    : /^(?:\[|1\.)/.test(below) || (splitter.record.terminator && !/\s\S/.test(line!));
  const opening = moveAt(source, start);
  if (isRemark || !(isSetOff || isListed) || !/\p{L}|\d:$|^$/u.test(words)) return undefined;
  if (!splitter.takesName(opening, number !== undefined, isSetOff)) return undefined;
  const end = start - gap!.length - (number?.length ?? 0);
  return { kind: 'comment', end, value: decodeReferences(comment ?? words).trim(), opening };
}

/** The move after a `1.` that opens a line, or `''`; `undefined` if it is a remark's. */
export function openingAfter(source: Source, end: number, due: number): string | undefined {
  return goesOnAfter(source, end, due) ? undefined : moveAt(source, source.match(BEFORE_MOVE, end));
}

/** Whether the game above takes up its own numbers again when the sentence here ends. */
function goesOnAfter(source: Source, index: number, due: number): boolean {
  if (due === 1) return false;
  const ahead = source.text.slice(source.reach(index), index + MOST_SEEN);
  const found = NUMBER_AFTER_SENTENCE.exec(ahead.split(/\[|\n0?1\.[^.]/, 1)[0]!);
  if (!found) return false;
  // Numbers that lead up to it, and then a sentence of their own, are another game's.
  const [, after = ''] = ahead
    .slice(0, found.index)
    .replaceAll('\n', ' ')
    .split(` ${due - 1}.`);
  if (/\p{Lu}/u.test(after)) return false;
  return [2 * due - 1, 2 * due].includes(plyOf(found[1]!));
}

/** Whether the move that is due comes later on this line, or opens the next that has any text. */
export function goesOnAfterScore(source: Source, end: number, due: number): boolean {
  const next = findNumberedMove(source, end, end + MOST_SEEN);
  if (next?.number !== due || due === 1) return false;
  return /^[^\n[{(]*\s*$/.test(source.text.slice(end, next.at));
}
