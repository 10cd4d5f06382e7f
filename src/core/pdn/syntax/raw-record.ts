import { lastOf } from '../../../plumbing/lists.js';
import { show } from '../../../plumbing/text.js';
import { formatComment } from '../escapes.js';
import { Problems } from '../problems.js';
import { isMoveText, moveNumberOf, plyOf } from './scan-movetext.js';
import type { Token } from './token.js';

export interface Limits {
  readonly maxGameLength: number;
  readonly maxVariationDepth: number;
}

/** The tokens of one game, or of the text between two, before any rules are applied. */
export class RawRecord {
  /** Set by the splitter, before anything is added. */
  first!: Token;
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
  /** The index of each one's bracket. */
  private readonly openVariations: number[] = [];
  /** How far past the limit variations are nested just now. */
  private excessDepth = 0;
  private nextNumber = 1;
  private lastOffset = -1;
  /** Its move numbers are written as `1)`. */
  numbersByBracket = false;
  /** The work spent so far on telling its moves from those of its remarks. */
  sifted = 0;

  constructor(private readonly limits: Limits) {}

  get isEmpty(): boolean {
    return this.lastOffset < 0;
  }

  get isBetweenGames(): boolean {
    return !!this.terminator || (!this.hasMovetext && (this.tags.length === 0 || this.isBareFen));
  }

  get isInVariation(): boolean {
    return this.openVariations.length > 0;
  }

  /** The move number that should come next in the line being read. */
  get dueNumber(): number {
    if (this.isTooLarge || this.terminator) return 1;
    return this.isInVariation ? this.nextNumber : this.lastNumber + 1;
  }

  /** A header goes on past junk, but not past moves. */
  get takesTags(): boolean {
    const isPastHeader = this.tags.length > 0 ? this.hasPlay : this.hasMovetext;
    return !isPastHeader && !this.terminator && !this.isTooLarge && !this.isBareFen;
  }

  startAt(token: Token): void {
    this.first = token;
    this.lastOffset = token.endOffset - token.text.length + this.limits.maxGameLength;
  }

  addTag(tag: Token): void {
    // Without its first tag, a game that is too large would pass for stray text.
    if (!this.fits(tag) && this.tags.length > 0) return;
    if (tag.damage) {
      this.problems.warn('damaged-tag', tag, `The tag ${show(tag.name)} has no closing quote`);
    }
    if (this.tags.length === 0) this.first = tag;
    if (this.hasMovetext) {
      // Junk between two tags is no move text after all.
      this.problems.skip(this.tokens[0] ?? this.first, this.sourceOf(0, this.tokens.length));
      this.tokens.length = this.openVariations.length = this.excessDepth = 0;
      this.hasMovetext = false;
    }
    this.tags.push(tag);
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
    if (this.isInVariation && this.startsNextLine(token)) {
      this.addMovetext({ ...token, kind: 'close', text: ')' });
      this.addMovetext({ ...token, kind: 'open', text: '(' });
    }
    if (token.kind === 'number') {
      this.hasPlay = true;
      this.numbersByBracket ||= token.text.endsWith(')');
      this.nextNumber = moveNumberOf(token.text) + 1;
      if (!this.isInVariation) this.lastNumber = this.nextNumber - 1;
    } else if (token.kind === 'move') {
      if (this.firstMoves.length < 2 && isMoveText(token.text)) {
        this.hasPlay = true;
        if (!this.isInVariation) this.firstMoves.push(token.text);
      }
    } else if (token.kind === 'setup') {
      this.hasPlay = true;
      if (!this.isInVariation) this.firstMoves.length = 0;
    } else if (token.kind === 'open') {
      this.openVariations.push(this.tokens.length);
    } else if (token.kind === 'close') {
      const open = this.openVariations.pop();
      if (open === undefined) token.kind = 'prose';
      else this.tokens[open]!.closeIndex = this.tokens.length;
    }
    this.tokens.push(token);
  }

  close(): void {
    const { tokens, openVariations } = this;
    if (this.isInVariation && !this.isTooLarge) {
      const cause = 'This variation is never closed, so the main line stops here';
      this.problems.fail('unclosed-variation', tokens[openVariations[0]!]!, cause);
    }
    if (!this.terminator && lastOf(tokens)?.kind === 'dash') this.terminator = tokens.pop();
    for (const open of openVariations.splice(0)) tokens[open]!.closeIndex = tokens.length;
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

  /** Brackets may hold several lines. Each starts with the same number, or all with none. */
  private startsNextLine({ kind, text }: Token): boolean {
    const { tokens } = this;
    const first = tokens[lastOf(this.openVariations)! + 1];
    const [previous, last] = tokens.slice(-2) as [Token, Token];
    if (kind !== first?.kind) return false;
    if (kind === 'move') return last.stop === ';' && this.lastNumber > 0;
    const isPastMove = last.stop !== '' || (last.kind === 'move' && previous.kind === 'move');
    return kind === 'number' && isPastMove && plyOf(text) === plyOf(first.text);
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

  private fits(token: Token): boolean {
    if (token.endOffset > this.lastOffset && !this.isTooLarge) {
      this.isTooLarge = true;
      this.problems.failAsTooLarge(token, this.limits.maxGameLength);
    }
    return !this.isTooLarge;
  }

  private skipsAsTooDeep(token: Token): boolean {
    const { maxVariationDepth } = this.limits;
    const goesDeeper = token.kind === 'open' && this.openVariations.length >= maxVariationDepth;
    if (!goesDeeper && this.excessDepth === 0) return false;
    if (goesDeeper && this.excessDepth++ === 0) {
      this.problems.warn('too-deep', token, {
        cause: `Skipped a variation nested more than ${maxVariationDepth} deep`,
        advice: 'to read it, raise maxVariationDepth',
      });
    }
    if (token.kind === 'close') this.excessDepth--;
    return true;
  }
}
