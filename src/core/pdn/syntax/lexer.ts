import { INVISIBLES } from '../../board/look-alikes.js';
import type { Source } from '../text/source.js';
import { CommentScanner } from './scan-comment.js';
import { LINE_BREAKS, scanBareFen, scanRemark } from './scan-line.js';
import { followsMove, isMoveText, PLAIN_MOVES, scanMovetext } from './scan-movetext.js';
import { goesOnAfterScore, openingAfter, scanName } from './scan-opening.js';
import { scanSemicolon } from './scan-semicolon.js';
import { scanTag } from './scan-tag.js';
import type { Splitter } from './splitter.js';
import type { Scan, Token } from './token.js';

/** Also control and invisible characters, and the `\r` that some exporters spell out. */
const ODD_SPACE = /* @__PURE__ */ new RegExp(`[\\s\x00-\x1f\x7f-\x9f${INVISIBLES}]|\\\\[rn]`, 'y');
/** A title ends with its line, or just before a tag or a numbered move on that line. */
const TITLE_END =
  /[\n\u0085\u2028\u2029]|[^](?=\[\w{1,60} ["“])|\s(?=\d{1,3}\.{1,3}\s?(?:[a-p]?\d{1,2}[-x:][a-p]?|[a-h]:?[a-h])\d)/g;
const NEXT_GAME = /(?:\s|\\r){0,100}(?:$|\[|\n\s{0,8}(?:0?1\.(?! ?\.)|[WB]:))/y;
const FIRST_NUMBER = /^0*1 ?[.)]$/;
const BYTE_ORDER_MARK = '\ufeff';

/** Cuts the source into tokens, and knows where in the file each one lies. */
export class Lexer {
  private readonly comments = new CommentScanner();
  private line = 1;
  private lineOffset = 0;
  private breaks = 1;
  private last: Token | undefined = undefined;
  /** The `{`, `%` or `;` of a comment that was cut off, and goes on. */
  private openComment: string | undefined = undefined;

  constructor(
    private readonly source: Source,
    private readonly splitter: Splitter,
  ) {}

  /**
   * Returns `undefined` when more text is needed, or at the end. Between games, or after a blank
   * line, a word takes the rest of its line with it, since a title may hold anything.
   */
  next(): Token | undefined {
    const { source } = this;
    if (this.openComment === undefined) this.skipSpace();
    if (source.isStarved || source.at >= source.text.length) return undefined;
    const scan = this.scan();
    return (source.isStarved as boolean) ? undefined : this.take(scan);
  }

  /**
   * For a reader that wants no moves: passes over plain ones, up to their last number, which leaves
   * the lexer as all would have. Lines are no longer counted right.
   */
  skipPlainMoves(): void {
    const { source } = this;
    if (this.last?.kind !== 'move' || source.isStarved) return;
    const last = source.match(PLAIN_MOVES, source.at);
    if (last >= 0 && !(source.isStarved as boolean)) source.at = last;
  }

  private skipSpace(): void {
    const { source } = this;
    const { text } = source;
    while (source.reach(source.at) < text.length && !source.isStarved) {
      const character = text[source.at]!;
      if (character === ' ') {
        source.at++;
      } else if (character >= '0' && character <= '9') {
        return;
      } else if (LINE_BREAKS.includes(character)) {
        this.startLine(++source.at);
      } else if (this.isStop(character)) {
        if (source.isStarved as boolean) return;
        if (this.last && this.breaks === 0) this.last.stop = character;
        source.at++;
      } else if (source.match(ODD_SPACE, source.at) < 0) {
        return;
      } else {
        if (character === BYTE_ORDER_MARK && source.base + source.at === 0) this.lineOffset = 1;
        source.at = ODD_SPACE.lastIndex;
      }
    }
  }

  /** Whether a character only parts two moves, or ends their sentence. */
  private isStop(character: string): boolean {
    if (character === ';') return !this.scanSemicolon();
    return character === ',' || (character === '.' && followsMove(this.source, this.last));
  }

  private startLine(index: number): void {
    this.line++;
    this.breaks++;
    this.lineOffset = this.source.base + index;
  }

  private scan(): Scan {
    const { source, splitter, openComment, last } = this;
    const { record } = splitter;
    const { text, at } = source;
    const first = openComment ?? text[at]!;
    if (first === '{' && openComment) return this.comments.scan(source, at);
    if (first === '%' || openComment) return scanRemark(source, openComment ? at : at + 1);
    const opensLine = this.breaks > 0;
    const entry = opensLine && first !== '[' && (scanBareFen(source) ?? scanName(source, splitter));
    if (entry) return entry;
    if (first === '{') return this.comments.scan(source, at + 1);
    if (first === ';') return this.scanSemicolon()!;
    const mayBeTag = first === '[' || (opensLine && first >= 'A' && first <= 'Z');
    const scan = (mayBeTag ? scanTag(source) : undefined) ?? scanMovetext(source, last, record);
    const { kind, end } = scan;
    if (opensLine && kind === 'number' && FIRST_NUMBER.test(text.slice(at, end))) {
      return { kind, end, opening: openingAfter(source, end, record.dueNumber) };
    }
    if (kind === 'result' && !record.isBetweenGames) {
      const isInProse = last?.kind === 'prose' && goesOnAfterScore(source, end, record.dueNumber);
      if (isInProse) return { kind: 'prose', end };
      const endsOnlyVariation = record.isInVariation && source.match(NEXT_GAME, end) < 0;
      if (endsOnlyVariation) return { kind: 'comment', end, value: text.slice(at, end) };
    }
    const isTitle = record.isBetweenGames
      ? opensTitle(kind, text.slice(at, end))
      : this.breaks > 1 && kind === 'prose';
    if (!isTitle) return scan;
    const stop = source.find(TITLE_END, at);
    return { kind: 'prose', end: LINE_BREAKS.includes(source.found(stop)) ? stop : stop + 1 };
  }

  private scanSemicolon(): Scan | undefined {
    const lastOnLine = this.breaks > 0 ? undefined : this.last;
    return scanSemicolon(this.source, lastOnLine, this.splitter.record);
  }

  private take({ kind, end, value = '', name = '', damage, opening, isCutOff }: Scan): Token {
    const { source, line } = this;
    const start = source.at;
    const text = source.text.slice(start, end);
    const token = {
      kind,
      text,
      value,
      name,
      damage,
      opening,
      stop: '',
      line,
      column: source.base + start - this.lineOffset + 1,
      endOffset: source.base + end,
      breaksBefore: this.breaks,
      closeIndex: -1,
      byteOffset: -1,
    };
    let index = kind === 'number' ? -1 : text.indexOf('\n');
    for (; index >= 0; index = text.indexOf('\n', index + 1)) this.startLine(start + index + 1);
    this.breaks = 0;
    this.openComment = isCutOff ? (this.openComment ?? text[0]) : undefined;
    source.at = end;
    return (this.last = token);
  }
}

function opensTitle(kind: Scan['kind'], text: string): boolean {
  if (kind === 'move') return !isMoveText(text) && !/^\d+$/.test(text);
  return ['prose', 'dash', 'open', 'close', 'glyph'].includes(kind);
}
