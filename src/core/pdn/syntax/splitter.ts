import { RawRecord, type Limits } from './raw-record.js';
import { hasEllipsis, moveNumberOf } from './scan-movetext.js';
import type { Token } from './token.js';

/** Whether, in one and the same variant, each of these moves could open a game. */
export type OpeningTest = (moves: readonly string[]) => boolean;

/** Decides where one game ends and the next begins, with or without tags and terminators. */
export class Splitter {
  private record: RawRecord | undefined = undefined;
  /** Each name's first index among the current record's tags. */
  private readonly tagIndexes = new Map<string, number>();
  private lastBlankBeforeTag = 0;
  /** A result within a variation: it ends the game only if another game comes next. */
  private heldResult: Token | undefined = undefined;
  /** A `1.` that opens a line in mid-game: the token after it tells whether another game starts. */
  private heldNumber: Token | undefined = undefined;

  constructor(
    private readonly limits: Limits,
    private readonly areOpenings: OpeningTest,
    private readonly onRecord: (record: RawRecord) => void,
  ) {}

  get isBetweenGames(): boolean {
    const { record } = this;
    return (
      !record ||
      record.terminator !== undefined ||
      (!record.hasMovetext && (record.tags.length === 0 || record.isBareFen))
    );
  }

  get isInVariation(): boolean {
    return this.record?.isInVariation ?? false;
  }

  get dueNumber(): number {
    return this.record?.dueNumber ?? 1;
  }

  get awaitsReply(): boolean {
    const { record } = this;
    return record !== undefined && !record.isTooLarge && record.tokens.at(-2)?.kind === 'number';
  }

  /** Whether what is being read has tags, and so cannot be a stray part of the game before it. */
  get isInTaggedGame(): boolean {
    return this.record !== undefined && this.record.tags.length > 0;
  }

  /** Whether further plain moves and numbers could not change where this game ends. */
  get isAmidMoves(): boolean {
    const { record } = this;
    if (!record || record.terminator || this.heldResult || this.heldNumber) return false;
    return record.lastNumber > 0 && record.firstMoves.length > 1;
  }

  add(token: Token): void {
    if (this.heldNumber) this.releaseNumber(token);
    if (this.heldResult) {
      this.releaseResult(token.kind !== 'tag' && token.kind !== 'bare-fen' && !opensMoves(token));
    }
    if (token.kind === 'bare-tag') {
      const isAside = this.record?.hasMovetext && !this.record.terminator && token.breaksBefore < 2;
      token.kind = isAside ? 'prose' : 'tag';
    }
    if (token.kind === 'tag') this.addTag(token);
    else if (token.kind === 'bare-fen') this.addBareFen(token);
    else if (token.kind === 'result') this.addResult(token);
    else if (this.mayRestart(token)) this.heldNumber = token;
    else this.addMovetext(token);
  }

  end(): void {
    if (this.heldNumber) this.releaseNumber(undefined);
    if (this.heldResult) this.releaseResult(false);
    if (!this.record) return;
    this.record.close();
    this.onRecord(this.record);
    this.record = undefined;
  }

  private begin(token: Token): RawRecord {
    this.end();
    this.tagIndexes.clear();
    this.lastBlankBeforeTag = 0;
    return (this.record = new RawRecord(token, this.limits));
  }

  private addTag(tag: Token): void {
    let { record } = this;
    if (record && this.isRestOfLongHeader(record, tag)) return;
    if (!record?.takesTags) record = this.begin(tag);
    const index = record.tags.length;
    if (tag.breaksBefore > 1) this.lastBlankBeforeTag = index;
    const earlier = this.tagIndexes.get(tag.name);
    const start = earlier === undefined ? 0 : this.findSecondHeader(record, earlier);
    if (start > 0) {
      const moved = [...record.tags.splice(start), tag];
      this.begin(moved[0]!);
      for (const movedTag of moved) this.addTag(movedTag);
      return;
    }
    if (earlier === undefined) this.tagIndexes.set(tag.name, index);
    record.addTag(tag);
  }

  /** The tags past a game's size limit are skipped, and start no other game. */
  private isRestOfLongHeader(
    { isTooLarge, hasMovetext, terminator }: RawRecord,
    tag: Token,
  ): boolean {
    return (
      isTooLarge &&
      !hasMovetext &&
      !terminator &&
      tag.breaksBefore < 2 &&
      !this.tagIndexes.has(tag.name)
    );
  }

  /** It joins a header that stands just above it, and otherwise starts a record. */
  private addBareFen(fen: Token): void {
    const joinsHeader =
      this.record?.takesTags && this.record.tags.length > 0 && !this.tagIndexes.has('FEN');
    if (!joinsHeader && this.record?.tags.length) this.end();
    this.addTag({ ...fen, kind: 'tag', name: 'FEN' });
    const record = this.record!;
    record.isBareFen = !joinsHeader;
    if (fen.name !== '') {
      record.addMovetext({ ...fen, kind: 'comment', value: fen.name, text: fen.name });
    }
  }

  /**
   * A repeated name may be a slip, or the header of the next game after one with no moves. It is
   * the latter across a blank line, or when two names in a row repeat. Returns 0 for a slip.
   */
  private findSecondHeader({ tags }: RawRecord, earlier: number): number {
    if (this.lastBlankBeforeTag > earlier) return this.lastBlankBeforeTag;
    const last = tags.length - 1;
    return earlier < last && this.tagIndexes.get(tags[last]!.name)! < earlier ? last : 0;
  }

  private addResult(result: Token): void {
    const record = this.record ?? this.begin(result);
    if (record.isInVariation) {
      this.heldResult = result;
    } else if (
      !record.terminator ||
      (record.terminator.text === '*' && result.breaksBefore === 0)
    ) {
      record.terminator = result;
    } else if (result.text !== '*') {
      record.addStray(result);
    }
  }

  private releaseResult(staysInVariation: boolean): void {
    const result = this.heldResult!;
    this.heldResult = undefined;
    if (staysInVariation) {
      this.record!.addMovetext({ ...result, kind: 'comment', value: result.text });
    } else {
      this.record!.terminator = result;
    }
  }

  /** Lists of openings have a game to a line, perhaps after its name, with no result and no blank line. */
  private mayRestart(token: Token): boolean {
    const { record } = this;
    if (!record || !isFirstNumber(token) || record.terminator || record.isInVariation) return false;
    const opensLine =
      token.breaksBefore === 0
        ? record.tags.length === 0 && record.findLabel() >= 0
        : token.breaksBefore === 1;
    return opensLine && record.lastNumber > 0 && record.firstMoves.length > 0;
  }

  private releaseNumber(next: Token | undefined): void {
    const number = this.heldNumber!;
    this.heldNumber = undefined;
    if (next && this.isFirstMove(next)) {
      const above = this.record!;
      const label = number.breaksBefore === 0 ? above.tokens.splice(above.findLabel()) : [];
      const record = this.begin(label[0] ?? number);
      const value = label
        .map((word) => (word.kind === 'comment' ? word.value : word.text))
        .join(' ');
      if (label[0]) record.addMovetext({ ...label[0], kind: 'comment', value, damage: undefined });
    }
    this.record!.addMovetext(number);
  }

  /** Some files number both sides' first moves, and under a header `1.` may be a slip for `11.`. */
  private isFirstMove({ kind, text }: Token): boolean {
    const { firstMoves, tags } = this.record!;
    if (firstMoves.length === 1) return kind === 'move' && this.areOpenings([...firstMoves, text]);
    if (kind === 'comment' || text === '*') return tags.length === 0;
    return kind === 'move' && (tags.length === 0 || this.areOpenings([text]));
  }

  private addMovetext(token: Token): void {
    const isTitle = token.kind === 'prose' && this.isBetweenGames;
    let { record } = this;
    if (!record || startsAnother(record, token)) record = this.begin(token);
    if (isTitle) record.addStray(token);
    else if (!record.terminator || token.kind === 'comment') record.addMovetext(token);
  }
}

function startsAnother(record: RawRecord, token: Token): boolean {
  // Remarks on a result's own line belong to its game.
  if (record.terminator) {
    return token.breaksBefore > 0 || !['comment', 'prose', 'filler'].includes(token.kind);
  }
  if (!opensMoves(token) || record.isInVariation || record.tokens.at(-1)?.kind === 'setup') {
    return false;
  }
  // The numbers start again, or else a title that begins with digits stood above a game with no tags.
  return record.lastNumber > 0
    ? token.breaksBefore > 1
    : record.hasMovetext && record.tags.length === 0;
}

function opensMoves(token: Token): boolean {
  return token.breaksBefore > 0 && isFirstNumber(token);
}

function isFirstNumber({ kind, text }: Token): boolean {
  return kind === 'number' && moveNumberOf(text) === 1 && !hasEllipsis(text);
}
