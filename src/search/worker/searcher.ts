import { checkStart } from '../../common/arguments.js';
import { definitionText } from '../../common/definitions.js';
import { DraughtsError, Game, type Move, type Position } from '../../core/index.js';
import { checkFunction, checkOptions, mustBe, nextRandom } from '../../plumbing/checks.js';
import { chooseMove, LEVEL_OPTIONS, type LevelOptions } from '../levels.js';
import { REMOTE_OPTIONS, search } from '../search.js';
import type { SearchOptions, SearchResult } from '../types.js';
import { isPort, listen, type MessagePortLike, type Reply, type Request } from './messages.js';

/** A browser's `Worker`, or Node's. */
export interface WorkerLike extends MessagePortLike {
  /** Ends the worker. */
  terminate(): unknown;
}

/** An `AbortSignal`. */
export interface SignalLike {
  /** Whether it has been aborted. */
  readonly aborted: boolean;
  /** Starts to listen for that. */
  addEventListener(type: 'abort', listener: () => void): void;
  /** Stops listening. */
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** The options of a search that runs elsewhere. */
export interface RemoteSearchOptions extends Omit<SearchOptions, 'evaluate' | 'tables' | 'signal'> {
  /** Stops the search, which then gives its best result so far. */
  readonly signal?: SignalLike | undefined;
}

interface Job {
  readonly request: Request;
  readonly onProgress: (result: SearchResult) => void;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** What a job that was stopped answers. */
const STOPPED = Symbol();

/**
 * Searches in a worker that calls {@link serveSearch}, one job after another. Stopping a job ends
 * the worker, and the next job starts a new one.
 */
export class Searcher {
  private worker: WorkerLike | undefined = undefined;
  /** The first is being worked on. */
  private jobs: Job[] = [];

  /** Starts no worker until it is needed. */
  constructor(private readonly createWorker: () => WorkerLike) {
    checkFunction('createWorker', createWorker);
  }

  /** As {@link search}, on the game as it stands at the call. */
  async search(start: Game | Position, options: RemoteSearchOptions = {}): Promise<SearchResult> {
    checkStart(start);
    checkOptions('options', options, REMOTE_OPTIONS);
    const { signal, onProgress, ...limits } = options;
    const copy = start instanceof Game ? start.clone() : start;
    let latest: SearchResult | undefined;
    const request = { ...carry(start), job: 'search', options: limits } as const;
    const answer = await this.run(request, signal, (result) => {
      latest = result;
      onProgress?.(result);
    });
    return answer === STOPPED
      ? (latest ?? search(copy, { depth: 1, lines: limits.lines }))
      : (answer as SearchResult);
  }

  /** As {@link chooseMove}. If it is stopped, it gives a hasty move. */
  async chooseMove(
    start: Game | Position,
    options: Omit<LevelOptions, 'tables' | 'signal'> & Pick<RemoteSearchOptions, 'signal'> = {},
  ): Promise<Move | undefined> {
    checkStart(start);
    checkOptions('options', options, LEVEL_OPTIONS);
    const { level, random = Math.random, signal } = options;
    const copy = start instanceof Game ? start.clone() : start;
    const draws = [nextRandom(random), nextRandom(random)];
    const answer = await this.run(
      { ...carry(start), job: 'chooseMove', level, draws },
      signal,
      () => undefined,
    );
    return answer === STOPPED
      ? chooseMove(copy, { level: Math.min(level ?? 3, 3), random })
      : (answer as Move | undefined);
  }

  /** Stops every job, and ends the worker so that a Node program can exit. */
  close(): void {
    this.endWorker();
    for (const job of this.jobs.splice(0)) job.resolve(STOPPED);
  }

  private async run(
    request: Request,
    signal: SignalLike | undefined,
    onProgress: Job['onProgress'],
  ): Promise<unknown> {
    if (signal?.aborted) return STOPPED;
    let job: Job;
    const stop = (): void => {
      this.drop(job);
      job.resolve(STOPPED);
    };
    signal?.addEventListener('abort', stop);
    try {
      return await new Promise((resolve, reject) => {
        job = { request, onProgress, resolve, reject };
        if (this.jobs.push(job) === 1) this.startNext();
      });
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  private startNext(): void {
    const [job] = this.jobs;
    try {
      if (job) (this.worker ??= this.startWorker()).postMessage(job.request);
    } catch (error) {
      this.fail(error);
    }
  }

  private startWorker(): WorkerLike {
    const worker = this.createWorker();
    if (!isPort(worker)) throw mustBe('The result of createWorker', 'a Worker', worker);
    listen(worker, 'message', (reply) => {
      if (worker === this.worker) this.hear(reply as Reply);
    });
    for (const type of ['error', 'exit']) {
      listen(worker, type, (cause) => {
        const detail =
          cause instanceof Error
            ? cause.message
            : typeof cause === 'string'
              ? cause
              : 'it ended or could not be loaded';
        if (worker === this.worker) {
          this.fail(new DraughtsError('worker-failed', `The worker failed: ${detail}`, { cause }));
        }
      });
    }
    return worker;
  }

  private hear(reply: Reply): void {
    const [job] = this.jobs;
    if (!job) return;
    if ('progress' in reply) {
      try {
        job.onProgress(reply.progress);
      } catch (error) {
        this.fail(error);
      }
      return;
    }
    if ('error' in reply) job.reject(new DraughtsError(reply.error.code, reply.error.message));
    else if ('answer' in reply) job.resolve(reply.answer);
    else return;
    this.jobs.shift();
    this.startNext();
  }

  private fail(error: unknown): void {
    const [job] = this.jobs;
    this.endWorker();
    job?.reject(error);
    if (job) this.drop(job);
  }

  private drop(job: Job): void {
    const isRunning = job === this.jobs[0];
    this.jobs = this.jobs.filter((other) => other !== job);
    if (!isRunning) return;
    this.endWorker();
    this.startNext();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

function carry(start: Game | Position): Pick<Request, 'game' | 'definition' | 'isPosition'> {
  const isPosition = !(start instanceof Game);
  const game = start instanceof Game ? start : new Game(start.variant, { position: start });
  const saved = game.toJSON();
  return { game: saved, definition: saved.custom && definitionText(game.variant), isPosition };
}
