import { lastOf } from '../../plumbing/lists.js';
import { Problems } from './problems.js';
import { RecordReader } from './record-reader.js';
import { Evidence } from './replay/evidence.js';
import { type Draft, emptyGame, interpret } from './replay/interpret.js';
import { type Survey, survey } from './replay/survey.js';
import type { RawRecord } from './syntax/raw-record.js';
import { slicesOf } from './text/chunks.js';
import type { PdnGame } from './types.js';

/** A game whose variant is in doubt waits for at most so many more records to settle it. */
const LOOK_AHEAD = 100;

/** A game that the stray text after it may still add to. */
interface Entry {
  readonly game: Draft;
  readonly problems: Problems;
  /** The line of its result, if it has one. */
  readonly lastLine?: number | undefined;
  hasLateMoves?: boolean;
}

/** Turns records into games. A record that is no game becomes a warning on the nearest one. */
export class GameReader extends RecordReader {
  private readonly evidence = new Evidence(this.options.preferredVariant);
  /** The records from the first whose variant is in doubt, with a survey of each that is a game. */
  private readonly waiting: [RawRecord, Survey | undefined][] = [];
  /** Stray text from before the first game. */
  private preamble: Entry | undefined = undefined;
  private last: Entry | undefined = undefined;
  private readonly ready: PdnGame[] = [];

  /** Yields the games that a chunk completes, each as soon as it is read. */
  *push(chunk: unknown): Generator<PdnGame> {
    for (const slice of slicesOf(chunk)) yield* this.read(slice);
  }

  *end(): Generator<PdnGame> {
    yield* this.read(undefined);
    this.splitter.end();
    while (this.waiting.length > 0) this.settleFirst();
    const { refusal } = this;
    if (refusal) this.preamble = { game: emptyGame(1), problems: new Problems() };
    if (this.preamble) {
      const { game, problems } = (this.last = this.preamble);
      const place = { line: game.line, column: 1 };
      problems.fail(refusal ? 'not-text' : 'no-game', place, refusal ?? 'The text holds no game');
    }
    this.release();
    yield* this.ready.splice(0);
  }

  protected take(record: RawRecord, isGame: boolean): void {
    const { evidence, waiting } = this;
    const surveyed = isGame ? survey(record, this.options, evidence) : undefined;
    if (surveyed) evidence.add(surveyed);
    waiting.push([record, surveyed]);
    while (waiting[0] && !this.mayWait(waiting[0][1], record)) this.settleFirst();
  }

  private *read(chunk: string | Uint8Array | undefined): Generator<PdnGame> {
    if (!this.append(chunk)) return;
    const { lexer, splitter, ready, waiting } = this;
    for (let token; (token = lexer.next());) {
      splitter.add(token);
      // What has tags cannot be a stray part of the game before it.
      if (this.last && splitter.record.tags.length > 0 && waiting.length === 0) this.release();
      if (ready.length > 0) yield* ready.splice(0);
    }
  }

  private mayWait(first: Survey | undefined, latest: RawRecord): boolean {
    return (
      first !== undefined &&
      !this.evidence.settles(first) &&
      this.waiting.length <= LOOK_AHEAD &&
      latest.first.endOffset - first.record.first.endOffset < this.maxGameLength
    );
  }

  private settleFirst(): void {
    const [record, surveyed] = this.waiting.shift()!;
    if (!surveyed) {
      this.addStray(record);
      return;
    }
    const game = surveyed.budget.cover(() => interpret(surveyed, this.evidence));
    this.release();
    if (this.preamble) record.problems.adopt(this.preamble.problems);
    this.preamble = undefined;
    this.last = { game, problems: record.problems, lastLine: record.terminator?.line };
  }

  private release(): void {
    if (!this.last) return;
    this.ready.push(Object.assign(this.last.game, { problems: this.last.problems.inFileOrder() }));
    this.last = undefined;
  }

  private addStray(record: RawRecord): void {
    const { tokens, terminator, first, hasPlay } = record;
    const source = record.sourceOf(0, tokens.length);
    const owner =
      this.last ??
      (this.preamble ??= {
        game: { ...emptyGame(first.line), unread: hasPlay ? source : '' },
        problems: new Problems(),
      });
    const { game, problems } = owner;
    problems.adopt(record.problems);
    if (!record.hasMovetext && !terminator && !record.isTooLarge) {
      // Comments at the end of a file go to the end of its last game.
      const end = lastOf(game.moves) ?? game;
      end.comments = [...end.comments, ...tokens.map(({ value }) => value)];
    } else if (!hasPlay || first.line !== owner.lastLine) {
      if (source || terminator) problems.skip(first, `${source} ${terminator?.text ?? ''}`.trim());
    } else if (game.unread.length <= this.maxGameLength) {
      const doubt = 'The moves go on after a result, which may be a slip';
      if (!owner.hasLateMoves) problems.fail('stray-text', first, doubt);
      owner.hasLateMoves = true;
      game.unread += game.unread ? ` ${source}` : source;
      if (game.unread.length > this.maxGameLength) {
        problems.failAsTooLarge(first, this.maxGameLength);
      }
    }
  }
}
