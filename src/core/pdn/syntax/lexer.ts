import type { Source } from '../text/source.js';
import { CommentScanner } from './scan-comment.js';
import { isDigit, isMoveText, scanMovetext } from './scan-movetext.js';
import { scanTag } from './scan-tag.js';
import type { Scan, Token } from './token.js';

/** Also control characters, list punctuation, and the `\r` that some exporters spell out. */
const ODD_SPACE = /[\s\p{Cc}\u200b,;]|\\[rn]/uy;
const LINE_BREAK = /\n/g;
/** A title ends with its line, or just before a tag or a numbered move on that line. */
const TITLE_END = /\n|[^](?=\[\w{1,60} ["“])|\s(?=\d{1,3}\.{1,3} ?[a-p]?\d{1,2}[-x:][a-p]?\d)/g;
const BYTE_ORDER_MARK = '\ufeff';

/** Cuts the source into tokens, and knows where in the file each one lies. */
export class Lexer {
  private readonly comments = new CommentScanner();
  private line = 1;
  private lineOffset = 0;
  private breaks = 1;
  private lastMoveEnd = -1;

  constructor(private readonly source: Source) {}

  /**
   * Returns `undefined` when more text is needed, or at the end. Between games, or after a blank
   * line, a word takes the rest of its line with it, since a title may hold anything.
   */
  next(isBetweenGames: boolean): Token | undefined {
    const { source } = this;
    this.skipSpace();
    if (source.isStarved || source.at >= source.text.length) return undefined;
    const scan = this.scan(isBetweenGames);
    return (source.isStarved as boolean) ? undefined : this.take(scan);
  }

  private skipSpace(): void {
    const { source } = this;
    const { text } = source;
    while (source.reach(source.at) < text.length && !source.isStarved) {
      const character = text[source.at]!;
      if (character === ' ') {
        source.at++;
      } else if (character === '\n') {
        this.startLine(++source.at);
      } else if (isDigit(text, source.at)) {
        return;
      } else if (source.match(ODD_SPACE, source.at) < 0) {
        return;
      } else {
        if (character === BYTE_ORDER_MARK && source.base + source.at === 0) this.lineOffset = 1;
        source.at = ODD_SPACE.lastIndex;
      }
    }
  }

  private startLine(index: number): void {
    this.line++;
    this.breaks++;
    this.lineOffset = this.source.base + index;
  }

  private scan(isBetweenGames: boolean): Scan {
    const { source } = this;
    const { text, at } = source;
    const first = text[at]!;
    if (first === '{') return this.comments.scan(source);
    if (first === '%') {
      const end = source.find(LINE_BREAK, at);
      return { kind: 'comment', end, value: text.slice(at + 1, end).trim() };
    }
    const mayBeTag = first === '[' || (this.breaks > 0 && first >= 'A' && first <= 'Z');
    const scan =
      (mayBeTag ? scanTag(source) : undefined) ??
      scanMovetext(source, source.base + at === this.lastMoveEnd);
    const isTitle = isBetweenGames
      ? opensTitle(scan, text.slice(at, scan.end))
      : this.breaks > 1 && scan.kind === 'prose';
    if (!isTitle) return scan;
    const stop = source.find(TITLE_END, at);
    return { kind: 'prose', end: ['\n', ''].includes(source.found(stop)) ? stop : stop + 1 };
  }

  private take({ kind, end, value = '', name = '', damage }: Scan): Token {
    const { source, line } = this;
    const start = source.at;
    const text = source.text.slice(start, end);
    const column = source.base + start - this.lineOffset + 1;
    const endOffset = source.base + end;
    const token = {
      kind,
      text,
      value,
      name,
      damage,
      line,
      column,
      endOffset,
      breaksBefore: this.breaks,
      closeIndex: -1,
    };
    for (
      let index = kind === 'number' ? -1 : text.indexOf('\n');
      index >= 0;
      index = text.indexOf('\n', index + 1)
    ) {
      this.startLine(start + index + 1);
    }
    this.breaks = 0;
    if (kind === 'move' || kind === 'result' || kind === 'glyph') this.lastMoveEnd = endOffset;
    source.at = end;
    return token;
  }
}

function opensTitle({ kind }: Scan, text: string): boolean {
  if (kind === 'move') return !isMoveText(text) && !/^\d+$/.test(text);
  return (
    kind === 'prose' || kind === 'dash' || kind === 'open' || kind === 'close' || kind === 'glyph'
  );
}
