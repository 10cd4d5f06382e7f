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

  scan(source: Source): Scan {
    const countsBraces = source.base + source.at >= this.unbalancedUntil;
    let depth = 1;
    let firstClose = -1;
    let stop = source.at;
    for (;;) {
      stop = source.find(BRACE_OR_HEADER, stop + 1);
      if (/\s/.test(source.found(stop)) && firstClose < 0) {
        // Tags with a `}` next after them are only quoted in the comment.
        const brace = source.find(BRACE, stop);
        if (source.found(brace) === '}') stop = brace;
      }
      const mark = source.found(stop);
      if (mark === '{') depth++;
      else if (mark !== '}') break;
      else if (--depth === 0 || !countsBraces) return comment(source, stop, false);
      else if (firstClose < 0) firstClose = stop;
    }
    if (firstClose < 0) return comment(source, stop, true);
    if (!source.isStarved) this.unbalancedUntil = source.base + stop;
    return comment(source, firstClose, false);
  }
}

function comment({ text, at }: Source, stop: number, isUnclosed: boolean): Scan {
  const written = text.slice(at + 1, stop);
  const value = decodeReferences(written).trim();
  if (isUnclosed) return { kind: 'comment', end: stop, value, damage: 'unclosed' };
  const beforeOpenBrace = written.includes('}')
    ? ''
    : written.slice(0, written.lastIndexOf('{') + 1);
  const runsOn = TAG.test(written) || MOVE.test(beforeOpenBrace);
  return { kind: 'comment', end: stop + 1, value, damage: runsOn ? 'runs-on' : undefined };
}
