import { show } from '../../errors.js';
import { formatComment } from '../escapes.js';
import { Problems } from '../problems.js';
import type { Token } from './token.js';

export interface Limits {
  readonly maxGameLength: number;
  readonly maxVariationDepth: number;
}

/** The tokens of one game, or of the text between two, before any rules are applied. */
export class GameRecord {
  readonly tags: Token[] = [];
  /** The move text, flat. Each `open` knows where its `close` is. */
  readonly tokens: Token[] = [];
  readonly problems = new Problems();
  terminator: Token | undefined = undefined;
  /** Whether anything but tags, comments and titles has come. */
  hasMovetext = false;
  hasMoveNumbers = false;
  isTooLarge = false;
  private readonly openVariations: Token[] = [];
  /** How far past the limit variations are nested just now. */
  private excessDepth = 0;
  private nextNumber = 1;
  private readonly lastOffset: number;

  constructor(
    public first: Token,
    private readonly limits: Limits,
  ) {
    this.lastOffset = first.endOffset - first.text.length + limits.maxGameLength;
  }

  get isInVariation(): boolean {
    return this.openVariations.length > 0;
  }

  addTag(tag: Token): void {
    if (!this.fits(tag)) return;
    if (tag.isUnclosed) {
      this.problems.warn('damaged-tag', tag, `The tag ${show(tag.name)} has no closing quote`);
    }
    if (this.tags.length === 0) this.first = tag;
    this.tags.push(tag);
  }

  addStray(token: Token): void {
    this.problems.warn(
      'stray-text',
      token,
      `Skipped ${show(token.text)}, which is no part of a game`,
    );
  }

  addMovetext(token: Token): void {
    if (token.kind !== 'comment') {
      if (!this.hasMovetext && this.tags.length === 0) this.first = token;
      this.hasMovetext = true;
    }
    if (!this.fits(token) || token.kind === 'filler' || this.skipsAsTooDeep(token)) return;
    if (token.kind === 'move' && token.text.length < 4 && Number(token.text) === this.nextNumber) {
      token.kind = 'number';
    }
    if (token.kind === 'number') {
      this.hasMoveNumbers = true;
      this.nextNumber = parseInt(token.text, 10) + 1;
    } else if (token.kind === 'open') {
      this.openVariations.push(token);
    } else if (token.kind === 'close') {
      const open = this.openVariations.pop();
      if (open) open.closeIndex = this.tokens.length;
      else token.kind = 'prose';
    } else if (token.isUnclosed) {
      const severity = this.terminator ? 'warning' : 'error';
      this.problems.add(
        severity,
        'unclosed-comment',
        token,
        'This comment is never closed, so any moves in it are not read',
      );
    }
    this.tokens.push(token);
  }

  close(): void {
    const [outermost] = this.openVariations;
    if (outermost && !this.isTooLarge) {
      this.problems.fail(
        'unclosed-variation',
        outermost,
        'This variation is never closed, so the main line stops here',
      );
    }
    for (const open of this.openVariations.splice(0)) open.closeIndex = this.tokens.length;
    const last = this.tokens.at(-1);
    if (!this.terminator && last?.kind === 'dash') this.terminator = this.tokens.pop();
  }

  /** The tokens in a range as PDN source. */
  sourceOf(start: number, end: number): string {
    return this.tokens
      .slice(start, end)
      .map((token) => (token.kind === 'comment' ? formatComment(token.value) : token.text))
      .join(' ');
  }

  private fits(token: Token): boolean {
    if (token.endOffset > this.lastOffset && !this.isTooLarge) {
      this.isTooLarge = true;
      const limit = `${this.limits.maxGameLength} characters (maxGameLength)`;
      this.problems.fail(
        'too-large',
        token,
        `The game is longer than ${limit}; the rest of it is skipped`,
      );
    }
    return !this.isTooLarge;
  }

  private skipsAsTooDeep(token: Token): boolean {
    const { maxVariationDepth } = this.limits;
    if (token.kind === 'open' && this.openVariations.length >= maxVariationDepth) {
      if (this.excessDepth++ === 0) {
        this.problems.warn(
          'too-deep',
          token,
          `Skipped a variation nested more than ${maxVariationDepth} deep (maxVariationDepth)`,
        );
      }
      return true;
    }
    if (this.excessDepth === 0) return false;
    if (token.kind === 'close') this.excessDepth--;
    return true;
  }
}
