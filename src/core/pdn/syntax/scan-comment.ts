import { decodeReferences } from '../escapes.js';
import type { Source } from '../text/source.js';
import type { Scan } from './token.js';

const BRACE = /[{}]/g;
const BRACE_OR_HEADER = /[{}]|\s(?=\[\w{1,60}[ \t]{1,30}["“])/g;
const TAG = /\s\[\w{1,60}[ \t]{1,30}["“]/;
const MOVE = /\d[-x:][a-p]?\d/;

/**
 * Scans comments in braces. Nested braces count if they balance within the game; otherwise the
 * first `}` closes, as the standard says. A comment that is never closed ends at the next header.
 */
export class CommentScanner {
  /** Braces were found not to balance up to this offset, so they are not counted again. */
  private unbalancedUntil = 0;

  /** `start` is the index of the comment's text, or of the rest of one that was cut off. */
  scan(source: Source, start: number): Scan {
    const countsBraces = source.base + source.at >= this.unbalancedUntil;
    let depth = 1;
    let firstClose = -1;
    let stop = start - 1;
    for (;;) {
      stop = source.find(BRACE_OR_HEADER, stop + 1);
      if (/\s/.test(source.found(stop)) && firstClose < 0) stop = endOfQuotedTags(source, stop);
      const mark = source.found(stop);
      if (mark === '{') depth++;
      else if (mark !== '}') break;
      else if (--depth === 0 || !countsBraces) return comment(source, start, stop, false);
      else if (firstClose < 0) firstClose = stop;
    }
    if (firstClose < 0 && source.isCutOff(stop)) {
      return { kind: 'comment', end: stop, isCutOff: true };
    }
    if (firstClose < 0) return comment(source, start, stop, true);
    if (!source.isStarved) this.unbalancedUntil = source.base + stop;
    return comment(source, start, firstClose, false);
  }
}

/** Where to go on from, given a tag at `index`: further on if it is only quoted in the comment. */
function endOfQuotedTags(source: Source, index: number): number {
  const brace = source.find(BRACE, index);
  if (source.found(brace) === '}') return brace;
  // With no brace in sight, real games would go on having tags, and a long comment would not.
  const isLongComment =
    source.isCutOff(brace) && !TAG.test(source.text.slice((index + brace) / 2, brace));
  return isLongComment ? brace : index;
}

function comment({ text }: Source, start: number, stop: number, isUnclosed: boolean): Scan {
  const written = text.slice(start, stop);
  const value = decodeReferences(written).trim();
  if (isUnclosed) return { kind: 'comment', end: stop, value, damage: 'unclosed' };
  const beforeOpenBrace = written.includes('}')
    ? ''
    : written.slice(0, written.lastIndexOf('{') + 1);
  const runsOn = TAG.test(written) || MOVE.test(beforeOpenBrace);
  return { kind: 'comment', end: stop + 1, value, damage: runsOn ? 'runs-on' : undefined };
}
