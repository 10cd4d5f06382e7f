import { lastOf } from '../../../plumbing/lists.js';
import { RawRecord, type Limits } from './raw-record.js';
import type { Token } from './token.js';

/** Whether, in one and the same variant, each of these moves could open a game. */
export type OpeningTest = (moves: readonly string[]) => boolean;

/** Decides where one game ends and the next begins, with or without tags and terminators. */
export class Splitter {
  /** The one being read. */
  record: RawRecord;
  /** Each name's first index among the current record's tags. */
  private readonly tagIndexes = new Map<string, number>();
  private lastBlankBeforeTag = 0;

  constructor(
    private readonly limits: Limits,
    private readonly areOpenings: OpeningTest,
    private readonly onRecord: (record: RawRecord) => void,
  ) {
    this.record = new RawRecord(limits);
  }

  /** In mid-game, the line is another game's only in a list: one of names, or of first numbers. */
  takesName(move: string, isNumbered: boolean, isSetOff: boolean): boolean {
    const { record } = this;
    if (!record.hasPlay || record.terminator) return this.areOpenings([move]);
    const { tags, tokens, lastNumber, firstMoves } = record;
    const isNamed = tokens[0]?.kind === 'comment' && tokens[0].opening !== undefined;
    const isInList = isNumbered
      ? isNamed || (isSetOff && tags.length === 0)
      : isNamed && !lastNumber;
    return isInList && !record.isInVariation && this.areOpenings([firstMoves[0] ?? move, move]);
  }

  add(token: Token): void {
    const { record } = this;
    if (record.isEmpty) record.startAt(token);
    if (token.kind === 'bare-tag') {
      token.kind =
        record.hasMovetext && !record.terminator && token.breaksBefore < 2 ? 'prose' : 'tag';
    }
    if (token.kind === 'tag') this.addTag(token);
    else if (token.kind === 'bare-fen') this.addBareFen(token);
    else if (token.kind === 'result') this.addResult(token);
    else this.addMovetext(token);
  }

  end(): void {
    if (this.record.isEmpty) return;
    this.record.close();
    this.onRecord(this.record);
  }

  private begin(token: Token): RawRecord {
    this.end();
    this.tagIndexes.clear();
    this.lastBlankBeforeTag = 0;
    this.record = new RawRecord(this.limits);
    this.record.startAt(token);
    return this.record;
  }

  private addTag(tag: Token): void {
    let { record } = this;
    // The tags past a game's size limit are skipped, and start no other game.
    const isInLongHeader = record.isTooLarge && !record.hasMovetext && !record.terminator;
    if (isInLongHeader && tag.breaksBefore < 2 && !this.tagIndexes.has(tag.name)) return;
    if (!record.takesTags) record = this.begin(tag);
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

  /** It joins a header that stands just above it, and otherwise starts a record. */
  private addBareFen(fen: Token): void {
    const joinsHeader =
      this.record.takesTags && this.record.tags.length > 0 && !this.tagIndexes.has('FEN');
    if (!joinsHeader && this.record.tags.length > 0) this.begin(fen);
    this.addTag({ ...fen, kind: 'tag', name: 'FEN' });
    const { record } = this;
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
    const { record } = this;
    const { terminator } = record;
    if (!terminator || (terminator.text === '*' && result.breaksBefore === 0)) {
      record.terminator = result;
    } else if (result.text !== '*') {
      record.problems.skip(result, result.text);
    }
  }

  private addMovetext(token: Token): void {
    const isTitle = token.kind === 'prose' && this.record.isBetweenGames;
    const record = this.startsAnother(this.record, token) ? this.begin(token) : this.record;
    if (isTitle) record.problems.skip(token, token.text);
    else if (!record.terminator || token.kind === 'comment') record.addMovetext(token);
  }

  private startsAnother(record: RawRecord, { kind, opening, breaksBefore }: Token): boolean {
    const { tags, tokens, firstMoves } = record;
    // Remarks on a result's own line belong to its game.
    if (record.terminator) {
      return breaksBefore > 0 || !['comment', 'prose', 'filler'].includes(kind);
    }
    if (opening === undefined || record.isInVariation || lastOf(tokens)?.kind === 'setup') {
      return false;
    }
    if (kind === 'comment' && record.hasPlay) return true;
    // A title that begins with digits may have stood above a game with no tags.
    if (record.lastNumber === 0) return record.hasMovetext && tags.length === 0;
    if (breaksBefore > 1) return true;
    if (firstMoves.length === 0 || opening === '') return false;
    // Some files number both sides' first moves, and under a header `1.` may be a slip for `11.`.
    if (firstMoves.length === 1) return this.areOpenings([...firstMoves, opening]);
    return tags.length === 0 || this.areOpenings([opening]);
  }
}
