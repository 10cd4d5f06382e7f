import { Problems } from './problems.js';
import { Evidence } from './replay/evidence.js';
import { interpret, type ReplayedGame } from './replay/interpret.js';
import { type Survey, survey, type VariantOptions } from './replay/survey.js';
import type { RawRecord } from './syntax/raw-record.js';
import type { PdnGame } from './types.js';

/** A game whose variant is in doubt waits for at most so many more records to settle it. */
const LOOK_AHEAD = 100;

interface Pending {
  readonly surveyed: Survey;
  readonly isGame: boolean;
}

/** A game, and what the stray text after it adds. */
class Entry {
  readonly closingComments: string[] = [];
  readonly unread: string[] = [];
  unreadLength = 0;

  constructor(
    readonly game: ReplayedGame,
    readonly problems: Problems,
    /** The line of its result, if it has one. */
    readonly lastLine?: number,
  ) {}

  finish(): PdnGame {
    const { closingComments, unread, problems } = this;
    const game =
      closingComments.length > 0 ? withClosingComments(this.game, closingComments) : this.game;
    const more = unread.length > 0 && { unread: [game.unread, ...unread].join(' ').trim() };
    return Object.assign(game, more, { problems: problems.inFileOrder() });
  }
}

/** Turns records into games. A record that is no game becomes a warning on the nearest one. */
export class Collector {
  /** Finished games, for the caller to take. */
  readonly ready: PdnGame[] = [];
  private readonly evidence: Evidence;
  /** The records from the first whose variant is in doubt. */
  private readonly waiting: Pending[] = [];
  /** The last game read, held back while stray text after it may still add to its problems. */
  private held: Entry | undefined = undefined;
  /** Stray text from before the first game. */
  private preamble: Entry | undefined = undefined;

  constructor(
    private readonly options: VariantOptions,
    private readonly maxGameLength: number,
  ) {
    this.evidence = new Evidence(options.preferredVariant);
  }

  add(record: RawRecord, isGame: boolean): void {
    const { evidence, waiting } = this;
    const surveyed = survey(record, this.options, (notation) => evidence.votesIn(notation).keys());
    if (isGame) evidence.add(surveyed);
    waiting.push({ surveyed, isGame });
    while (waiting.length > 0 && !this.mayWait(waiting[0]!, record)) this.settle(waiting.shift()!);
  }

  /** Lets the last game go, now that a game with tags has begun after it. */
  releaseLast(): void {
    if (this.waiting.length === 0) this.release();
  }

  /** `refusal` says why the input was not read at all. */
  end(refusal: string | undefined): void {
    for (const waiting of this.waiting.splice(0)) this.settle(waiting);
    if (refusal) this.preamble = new Entry(noGame(1), new Problems());
    if (this.preamble) {
      const { game, problems } = (this.held = this.preamble);
      const place = { line: game.line, column: 1 };
      problems.fail(refusal ? 'not-text' : 'no-game', place, refusal ?? 'The text holds no game');
    }
    this.release();
  }

  private mayWait({ surveyed: first, isGame }: Pending, latest: RawRecord): boolean {
    return (
      isGame &&
      !this.evidence.settles(first) &&
      this.waiting.length <= LOOK_AHEAD &&
      latest.first.endOffset - first.record.first.endOffset < this.maxGameLength
    );
  }

  private settle({ surveyed, isGame }: Pending): void {
    const { record, budget, syntaxProblems } = surveyed;
    const game = budget.cover(() => interpret(surveyed, this.evidence));
    if (!isGame) {
      // What the rules make of it is beside the point.
      this.addStray(record, game, syntaxProblems);
      return;
    }
    this.release();
    if (this.preamble) record.problems.adopt(this.preamble.problems);
    this.preamble = undefined;
    this.held = new Entry(game, record.problems, record.terminator?.line);
  }

  private release(): void {
    if (this.held) this.ready.push(this.held.finish());
    this.held = undefined;
  }

  private addStray(record: RawRecord, game: ReplayedGame, problems: Problems): void {
    const { tokens, terminator, first } = record;
    const owner =
      this.held ??
      (this.preamble ??= new Entry({ ...noGame(first.line), unread: game.unread }, new Problems()));
    const source = record.sourceOf(0, tokens.length);
    owner.problems.adopt(problems);
    if (!record.hasMovetext && !terminator && !record.isTooLarge) {
      for (const comment of game.comments) owner.closingComments.push(comment);
    } else if (record.hasPlay && first.line === owner.lastLine) {
      this.addLateMoves(owner, record, source);
    } else if (source !== '' || terminator) {
      owner.problems.skip(first, `${source} ${terminator?.text ?? ''}`.trim());
    }
  }

  private addLateMoves(owner: Entry, { first }: RawRecord, source: string): void {
    const { problems, unread } = owner;
    if (owner.unreadLength > this.maxGameLength) return;
    if (unread.length === 0) {
      problems.fail('stray-text', first, 'The moves go on after a result, which may be a slip');
    }
    unread.push(source);
    owner.unreadLength += source.length + 1;
    if (owner.unreadLength > this.maxGameLength) problems.failAsTooLarge(first, this.maxGameLength);
  }
}

function noGame(line: number): ReplayedGame {
  return {
    tags: {},
    variant: undefined,
    start: undefined,
    moveNumber: 1,
    quietPlies: 0,
    comments: [],
    moves: [],
    finalSetup: undefined,
    unread: '',
    result: undefined,
    winner: undefined,
    line,
  };
}

/** Comments at the end of a file go to the end of its last game. */
function withClosingComments(game: ReplayedGame, comments: readonly string[]): ReplayedGame {
  const last = game.moves.at(-1);
  if (!last) return { ...game, comments: [...game.comments, ...comments] };
  return {
    ...game,
    moves: [...game.moves.slice(0, -1), { ...last, comments: [...last.comments, ...comments] }],
  };
}
