import { checkStart, movesIn } from '../../common/arguments.js';
import {
  DraughtsError,
  Game,
  type Move,
  type Position,
  sameMove,
  type Variant,
} from '../../core/index.js';
import { checkFunction, checkOptions, nextRandom } from '../../plumbing/checks.js';
import { bookMove, LEVEL_OPTIONS, positionOf, SEARCH_OPTIONS } from '../options.js';
import { search } from '../search.js';
import type { EngineLevelOptions, EngineSearchOptions, SearchResult } from '../types.js';
import { Link, type WorkerLike } from './link.js';
import type { Answer, Work } from './messages.js';

/** An `AbortSignal`. */
export interface SignalLike {
  /** Whether it has been aborted. */
  readonly aborted: boolean;
  /** Starts to listen for that. */
  addEventListener(type: 'abort', listener: () => void): void;
  /** Stops listening. */
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** What {@link Searcher.search} takes, and so does any {@link SearcherLike}. */
export interface SearcherOptions extends Omit<EngineSearchOptions, 'signal'> {
  /** Stops the search, which then gives its best result so far. */
  readonly signal?: SignalLike | undefined;
  /**
   * Shares a table with the other searches that have asked for this since the last `clear()`. An
   * `Engine` and a Hub engine always remember.
   */
  readonly remember?: boolean | undefined;
}

/** An `Engine`, a `Searcher`, a Hub engine, or an object of your own that passes the call to one. */
export interface SearcherLike {
  /** Its rules, if it plays only one variant. */
  readonly variant?: Variant | undefined;
  /** Finds the best move. If the signal is aborted, it gives its best result so far. */
  search(start: Game | Position, options: SearcherOptions): SearchResult | Promise<SearchResult>;
}

interface Job {
  readonly start: Game | Position;
  readonly work: Work;
  readonly signal: SignalLike | undefined;
  readonly onProgress: (result: SearchResult) => void;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** What a job that was stopped answers. */
const STOPPED = Symbol();
/** For a job that was stopped before it had a result. It runs on this thread, so it must be short. */
const HASTY = { depth: 1, nodes: 300 };

/** Searches in a worker that calls {@link serveSearch}, one job after another. */
export class Searcher {
  private readonly link: Link;
  /** The first is being worked on. */
  private jobs: Job[] = [];
  private era = 0;

  /** Starts no worker until it is needed. */
  constructor(createWorker: () => WorkerLike) {
    checkFunction('createWorker', createWorker);
    this.link = new Link(createWorker);
  }

  /** As {@link search}, on the game as it stands at the call. A search by time uses the worker's {@link Engine}. */
  async search(start: Game | Position, options: SearcherOptions = {}): Promise<SearchResult> {
    checkStart(start);
    checkOptions('options', options, SEARCH_OPTIONS);
    const { signal, onProgress, fresh, remember = false, ...rest } = options;
    const limits = { ...rest, moves: movesIn(start, rest.moves) };
    if (fresh) this.clear();
    const copy = start instanceof Game ? start.clone() : start;
    const position = positionOf(start);
    let latest: SearchResult | undefined;
    const work = { era: this.era, job: 'search', options: limits, remember } as const;
    const answer = await this.run(copy, work, signal, (result) => {
      latest = withOwnMoves(position, result);
      onProgress?.(latest);
    });
    return answer === STOPPED
      ? (latest ?? search(copy, { ...HASTY, lines: limits.lines, moves: limits.moves }))
      : withOwnMoves(position, answer as SearchResult);
  }

  /** As {@link chooseMove}. If it is stopped, it gives a hasty move. */
  async chooseMove(
    start: Game | Position,
    options: Omit<EngineLevelOptions, 'signal'> & Pick<SearcherOptions, 'signal'> = {},
  ): Promise<Move | undefined> {
    checkStart(start);
    checkOptions('options', options, LEVEL_OPTIONS);
    const { level, random = Math.random, signal } = options;
    const known = bookMove(start, options);
    if (known) return known;
    const copy = start instanceof Game ? start.clone() : start;
    const draws = [nextRandom(random), nextRandom(random)];
    const work = { era: this.era, job: 'chooseMove', level, draws } as const;
    const answer = await this.run(copy, work, signal, () => undefined);
    if (answer === STOPPED) return search(copy, HASTY).move;
    return answer === undefined ? undefined : ownMove(positionOf(copy), answer as Move);
  }

  /** Makes the jobs that follow forget all those before. */
  clear(): void {
    this.era++;
  }

  /** Stops every job, and ends the worker. A search that asked to `remember` rejects. */
  close(): void {
    this.link.close();
    for (const { work, resolve, reject } of this.jobs.splice(0)) {
      // Such a search is one of a series, which would otherwise go on in a new worker.
      if (work.job === 'search' && work.remember) {
        reject(new DraughtsError('worker-failed', 'The searcher was closed'));
      } else {
        resolve(STOPPED);
      }
    }
  }

  private async run(
    start: Game | Position,
    work: Work,
    signal: SignalLike | undefined,
    onProgress: Job['onProgress'],
  ): Promise<unknown> {
    if (signal?.aborted) return STOPPED;
    // A signal that many jobs share takes the same listener only once.
    signal?.addEventListener('abort', this.dropAborted);
    try {
      return await new Promise((resolve, reject) => {
        if (this.jobs.push({ start, work, signal, onProgress, resolve, reject }) === 1) {
          this.startFirst();
        }
      });
    } finally {
      const isInUse = this.jobs.some((job) => job.signal === signal);
      if (!isInUse) signal?.removeEventListener('abort', this.dropAborted);
    }
  }

  private readonly dropAborted = (): void => {
    const aborted = this.jobs.filter(({ signal }) => signal?.aborted);
    for (const job of aborted) job.resolve(STOPPED);
    // The running job goes last, so that none of the others is started.
    for (const job of aborted.reverse()) this.stop(job);
  };

  private startFirst(): void {
    const [job] = this.jobs;
    if (!job) return;
    this.link.run({
      start: job.start,
      work: job.work,
      hear: (answer) => {
        this.hear(job, answer);
      },
      fail: (error) => {
        job.reject(error);
        this.remove(job);
      },
    });
  }

  private hear(job: Job, answer: Answer): void {
    if ('progress' in answer) {
      try {
        job.onProgress(answer.progress);
      } catch (error) {
        job.reject(error);
        this.stop(job);
      }
      return;
    }
    if ('error' in answer) job.reject(new DraughtsError(answer.error.code, answer.error.message));
    else job.resolve(answer.answer);
    this.remove(job);
  }

  private stop(job: Job): void {
    if (job === this.jobs[0]) this.link.stop();
    this.remove(job);
  }

  private remove(job: Job): void {
    const wasRunning = job === this.jobs[0];
    this.jobs = this.jobs.filter((other) => other !== job);
    if (wasRunning) this.startFirst();
  }
}

function ownMove(position: Position, copy: Move): Move {
  return position.legalMoves().find((move) => sameMove(move, copy))!;
}

/** Moves come from the worker as copies. */
function withOwnMoves(start: Position, result: SearchResult): SearchResult {
  const lines = result.lines.map((each) => {
    let position = start;
    const line = each.line.map((copy) => {
      const move = ownMove(position, copy);
      position = position.after(move);
      return move;
    });
    return { ...each, move: line[0]!, line };
  });
  return { ...result, ...lines[0], lines };
}
