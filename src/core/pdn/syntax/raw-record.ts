import { show } from '../../../plumbing/text.js';
import { formatComment } from '../escapes.js';
import { Problems } from '../problems.js';
import { hasEllipsis, isMoveText, moveNumberOf } from './scan-movetext.js';
import type { Token } from './token.js';

export interface Limits {
  readonly maxGameLength: number;
  readonly maxVariationDepth: number;
}

const MAX_LABEL_WORDS = 12;

/** The tokens of one game, or of the text between two, before any rules are applied. */
export class RawRecord {
  readonly tags: Token[] = [];
  /** The move text, flat. Each `open` knows where its `close` is. */
  readonly tokens: Token[] = [];
  readonly problems = new Problems();
  terminator: Token | undefined = undefined;
  /** Whether anything but tags, comments and titles has come. */
  hasMovetext = false;
  /** Whether any of it is a move, a number or a set-up, and not just junk. */
  hasPlay = false;
  /** The last move number of the main line, or 0. */
  lastNumber = 0;
  /** The main line's first two moves as written, since its start or its last set-up. */
  readonly firstMoves: string[] = [];
  isTooLarge = false;
  /** It is an entry in a list of FENs, with no header of its own. */
  isBareFen = false;
  private readonly openVariations: Token[] = [];
  /** How far past the limit variations are nested just now. */
  private excessDepth = 0;
  private nextNumber = 1;
  /** A `1.` in mid-game, until the next move shows whether it numbers one. */
  private restart: Token | undefined = undefined;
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

  get dueNumber(): number {
    if (this.isTooLarge) return 1;
    return this.isInVariation ? this.nextNumber : this.lastNumber + 1;
  }

  /** A header goes on past junk, but not past moves. */
  get takesTags(): boolean {
    const isPastHeader = this.tags.length > 0 ? this.hasPlay : this.hasMovetext;
    return !isPastHeader && !this.terminator && !this.isTooLarge && !this.isBareFen;
  }

  addTag(tag: Token): void {
    // Without its first tag, a game that is too large would pass for stray text.
    if (!this.fits(tag) && this.tags.length > 0) return;
    if (tag.damage) {
      this.problems.warn('damaged-tag', tag, `The tag ${show(tag.name)} has no closing quote`);
    }
    if (this.tags.length === 0) this.first = tag;
    if (this.hasMovetext) this.skipMovetext();
    this.tags.push(tag);
  }

  addStray(token: Token): void {
    this.problems.skip(token, token.text);
  }

  addMovetext(token: Token): void {
    if (token.kind !== 'comment') {
      if (!this.hasMovetext && this.tags.length === 0) this.first = token;
      this.hasMovetext = true;
    }
    if (!this.fits(token) || this.skipsAsTooDeep(token)) return;
    if (token.damage) this.reportDamage(token);
    if (token.kind === 'filler') return;
    if (token.kind === 'move' && token.text.length < 4 && Number(token.text) === this.nextNumber) {
      token.kind = 'number';
    }
    this.hasPlay ||=
      token.kind === 'number' ||
      token.kind === 'setup' ||
      (token.kind === 'move' && isMoveText(token.text));
    if (token.kind === 'number') {
      this.nextNumber = moveNumberOf(token.text) + 1;
      if (!this.isInVariation) this.noteNumber(token);
    } else if (token.kind === 'move') {
      if (!this.isInVariation) this.noteMove(token);
    } else if (token.kind === 'setup') {
      if (!this.isInVariation) this.firstMoves.length = 0;
    } else if (token.kind === 'open') {
      this.openVariations.push(token);
    } else if (token.kind === 'close') {
      const open = this.openVariations.pop();
      if (open) open.closeIndex = this.tokens.length;
      else token.kind = 'prose';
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
    if (!this.terminator && this.tokens.at(-1)?.kind === 'dash') {
      this.terminator = this.tokens.pop();
    }
    for (const open of this.openVariations.splice(0)) open.closeIndex = this.tokens.length;
  }

  /** The index of the name that opens the last line, such as `French:` or a comment; or -1. */
  findLabel(): number {
    const { tokens } = this;
    const last = tokens.at(-1);
    if (last?.kind !== 'comment' && !last?.text.endsWith(':')) return -1;
    for (
      let index = tokens.length - 1;
      index >= 0 && index >= tokens.length - MAX_LABEL_WORDS;
      index--
    ) {
      const { kind, text, breaksBefore } = tokens[index]!;
      if (kind !== 'comment' && kind !== 'prose' && (kind !== 'move' || isMoveText(text))) break;
      if (breaksBefore > 0) return index;
    }
    return -1;
  }

  /** Each tag's first value, in file order. */
  tagValues(): Record<string, string> {
    let values: Record<string, string> = {};
    for (const { name, value } of this.tags) {
      if (Object.hasOwn(values, name)) continue;
      // Assigning to this one name would set the prototype.
      if (name === '__proto__') values = { ...values, [name]: value };
      else values[name] = value;
    }
    return values;
  }

  /** The tokens in a range as PDN source. */
  sourceOf(start: number, end: number): string {
    return this.tokens
      .slice(start, end)
      .map((token) => (token.kind === 'comment' ? formatComment(token.value) : token.text.trim()))
      .join(' ');
  }

  private noteNumber(token: Token): void {
    const isPastFirst = this.lastNumber > 0 && this.firstMoves.length > 1;
    this.lastNumber = this.nextNumber - 1;
    if (isPastFirst && this.lastNumber === 1 && !hasEllipsis(token.text)) this.restart = token;
  }

  private noteMove({ text }: Token): void {
    const { firstMoves, restart } = this;
    this.restart = undefined;
    if ((firstMoves.length > 1 && !restart) || !isMoveText(text)) return;
    if (firstMoves.length < 2) firstMoves.push(text);
    if (!restart || restart !== this.tokens.at(-1)) return;
    this.problems.warn(
      'ambiguous-text',
      restart,
      'The move numbers start again, which may be a slip or another game; it is read as one game',
    );
  }

  private reportDamage(token: Token): void {
    const { problems } = this;
    if (token.damage === 'ambiguous') {
      const taken = token.kind === 'comment' ? 'a comment' : 'moves';
      const doubt = 'A semicolon may open a remark or only part two moves';
      problems.warn('ambiguous-text', token, `${doubt}; the rest of this line is read as ${taken}`);
    } else if (token.damage === 'runs-on') {
      const cause = 'This comment may lack its }: the moves or tags in it are not read';
      problems.warn('unclosed-comment', token, cause);
    } else {
      const isInGame = !this.terminator && (this.hasPlay || this.tags.length > 0);
      const cause = 'This comment is never closed, so any moves in it are not read';
      problems.add(isInGame ? 'error' : 'warning', 'unclosed-comment', token, cause);
    }
  }

  /** Junk between two tags is no move text after all. */
  private skipMovetext(): void {
    this.problems.skip(this.tokens[0] ?? this.first, this.sourceOf(0, this.tokens.length));
    this.tokens.length = 0;
    this.openVariations.length = 0;
    this.excessDepth = 0;
    this.hasMovetext = false;
  }

  private fits(token: Token): boolean {
    if (token.endOffset > this.lastOffset && !this.isTooLarge) {
      this.isTooLarge = true;
      this.problems.failAsTooLarge(token, this.limits.maxGameLength);
    }
    return !this.isTooLarge;
  }

  private skipsAsTooDeep(token: Token): boolean {
    const { maxVariationDepth } = this.limits;
    if (token.kind === 'open' && this.openVariations.length >= maxVariationDepth) {
      if (this.excessDepth++ === 0) {
        this.problems.warn('too-deep', token, {
          cause: `Skipped a variation nested more than ${maxVariationDepth} deep`,
          advice: 'to read it, raise maxVariationDepth',
        });
      }
      return true;
    }
    if (this.excessDepth === 0) return false;
    if (token.kind === 'close') this.excessDepth--;
    return true;
  }
}
