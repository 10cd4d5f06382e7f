import { INVISIBLES } from '../../board/look-alikes.js';
import type { Source } from '../text/source.js';
import { CommentScanner } from './scan-comment.js';
import { OTHER_LINE_BREAKS, scanBareFen, scanRemark } from './scan-line.js';
import {
  type Context,
  findNumberedMove,
  isDigit,
  isMoveText,
  lastOfPlainMoves,
  scanMovetext,
} from './scan-movetext.js';
import { scanSemicolon } from './scan-semicolon.js';
import { scanTag } from './scan-tag.js';
import type { Scan, Surroundings, Token, TokenKind } from './token.js';

/** Also control and invisible characters, commas, and the `\r` that some exporters spell out. */
const ODD_SPACE = /* @__PURE__ */ new RegExp(`[\\s\\p{Cc}${INVISIBLES},]|\\\\[rn]`, 'uy');
/** A title ends with its line, or just before a tag or a numbered move on that line. */
const TITLE_END =
  /[\n\u0085\u2028\u2029]|[^](?=\[\w{1,60} ["“])|\s(?=\d{1,3}\.{1,3} ?(?:[a-p]?\d{1,2}[-x:][a-p]?|[a-h]:?[a-h])\d)/g;
/** How far past a score in prose the game's next move is looked for. */
const MAX_SENTENCE = 300;
const BYTE_ORDER_MARK = '\ufeff';

/** Cuts the source into tokens, and knows where in the file each one lies. */
export class Lexer {
  private readonly comments = new CommentScanner();
  private line = 1;
  private lineOffset = 0;
  private breaks = 1;
  private lastKind: TokenKind | undefined = undefined;
  private lastEnd = -1;
  private readonly context: { -readonly [Field in keyof Context]: boolean } = {
    followsMove: false,
    followsNumber: false,
    isNumbered: false,
    mayNumberByBracket: false,
  };
  private numbersByBracket = false;
  /** The `{`, `%` or `;` of a comment that was cut off, and goes on. */
  private openComment: string | undefined = undefined;

  constructor(private readonly source: Source) {}

  /**
   * Returns `undefined` when more text is needed, or at the end. Between games, or after a blank
   * line, a word takes the rest of its line with it, since a title may hold anything.
   */
  next(surroundings: Surroundings): Token | undefined {
    const { source } = this;
    if (this.openComment === undefined) this.skipSpace(surroundings);
    if (source.isStarved || source.at >= source.text.length) return undefined;
    const scan = this.scan(surroundings);
    return (source.isStarved as boolean) ? undefined : this.take(scan);
  }

  /**
   * For a reader that wants no moves: passes over plain ones, up to their last number, which leaves
   * the lexer as all would have. Lines are no longer counted right.
   */
  skipPlainMoves(): void {
    const { source } = this;
    if (this.lastKind !== 'move' || source.isStarved) return;
    const last = lastOfPlainMoves(source);
    if (last >= 0 && !(source.isStarved as boolean)) source.at = last;
  }

  private skipSpace(surroundings: Surroundings): void {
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
      } else if (OTHER_LINE_BREAKS.includes(character)) {
        this.startLine(++source.at);
      } else if (character === ';') {
        if (this.scanSemicolon(surroundings) ?? (source.isStarved as boolean)) return;
        source.at++;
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

  private scan(surroundings: Surroundings): Scan {
    const { isBetweenGames, isInVariation } = surroundings;
    const { source, context, openComment } = this;
    const { text, at } = source;
    const first = openComment ?? text[at]!;
    if (first === '{') return this.comments.scan(source, openComment ? at : at + 1);
    if (first === '%' || openComment) return scanRemark(source, openComment ? at : at + 1);
    if (first === ';') return this.scanSemicolon(surroundings)!;
    const opensLine = this.breaks > 0 && !isDigit(text, at);
    const mayBeTag = first === '[' || (opensLine && first >= 'A' && first <= 'Z');
    const { lastKind } = this;
    context.followsMove =
      source.base + at === this.lastEnd &&
      (lastKind === 'move' || lastKind === 'result' || lastKind === 'glyph');
    context.mayNumberByBracket = this.numbersByBracket || !isInVariation;
    const scan =
      (opensLine ? scanBareFen(source) : undefined) ??
      (mayBeTag ? scanTag(source) : undefined) ??
      scanMovetext(source, context);
    if (scan.kind === 'result' && lastKind === 'prose' && !isBetweenGames) {
      if (this.goesOnAfter(scan.end, surroundings)) return { kind: 'prose', end: scan.end };
    }
    const isTitle = isBetweenGames
      ? opensTitle(scan, text.slice(at, scan.end))
      : this.breaks > 1 && scan.kind === 'prose';
    if (!isTitle) return scan;
    const stop = source.find(TITLE_END, at);
    return {
      kind: 'prose',
      end: `\n${OTHER_LINE_BREAKS}`.includes(source.found(stop)) ? stop : stop + 1,
    };
  }

  private scanSemicolon(surroundings: Surroundings): Scan | undefined {
    const { source } = this;
    const isJoined = source.base + source.at === this.lastEnd;
    const joined = this.lastKind === 'tag' ? 'after-tag' : 'after-token';
    const place = this.breaks > 0 ? 'line-start' : isJoined ? joined : 'after-space';
    return scanSemicolon(source, place, surroundings);
  }

  /** Whether the move that is due comes later on this line, or opens the next that has any text. */
  private goesOnAfter(index: number, { dueNumber }: Surroundings): boolean {
    const { source } = this;
    const next = findNumberedMove(source, index, index + MAX_SENTENCE);
    if (next?.number !== dueNumber || dueNumber === 1) return false;
    return /^[^\n[{(]*\s*$/.test(source.text.slice(index, next.at));
  }

  private take({ kind, end, value = '', name = '', damage, isCutOff }: Scan): Token {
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
      byteOffset: -1,
    };
    for (
      let index = kind === 'number' ? -1 : text.indexOf('\n');
      index >= 0;
      index = text.indexOf('\n', index + 1)
    ) {
      this.startLine(start + index + 1);
    }
    this.breaks = 0;
    this.lastKind = kind;
    this.lastEnd = endOffset;
    this.openComment = isCutOff ? (this.openComment ?? text[0]) : undefined;
    this.noteNumbering(token);
    source.at = end;
    return token;
  }

  private noteNumbering({ kind, text }: Token): void {
    const { context } = this;
    context.followsNumber = kind === 'number';
    if (kind === 'number') {
      context.isNumbered = true;
      this.numbersByBracket ||= text.endsWith(')');
    } else if (kind === 'tag' || kind === 'result') {
      context.isNumbered = this.numbersByBracket = false;
    }
  }
}

function opensTitle({ kind }: Scan, text: string): boolean {
  if (kind === 'move') return !isMoveText(text) && !/^\d+$/.test(text);
  return (
    kind === 'prose' || kind === 'dash' || kind === 'open' || kind === 'close' || kind === 'glyph'
  );
}
