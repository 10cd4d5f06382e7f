import { after, limitsAt, searchOneByOne } from '../common/effort.js';
import { type Game, type Move, type Position, sameMove, type Variant } from '../core/index.js';
import { nextTask, now } from '../plumbing/time.js';
import { chancesOf, Engine, type SearcherLike, type SearchLine } from '../search/index.js';
import type { ReviewOptions } from './types.js';

/** A score for the side to move, and the play that leads to it: none, if the game is over. */
export type Finding = Pick<SearchLine, 'score' | 'line'>;

const DEFAULT_NODES = 30_000;
const PLAYED_OUT_PLIES = 10;
/** The searcher may be on this thread, so timers and events get a turn this often, in milliseconds. */
const PAUSE_INTERVAL = 50;

/** By searcher: the end of the last work that it was given. */
const queues = /* @__PURE__ */ new WeakMap<SearcherLike, Promise<unknown>>();

/** Work on one searcher takes its turn, since each needs the table to itself to be repeatable. */
export async function withAnalyst<Result>(
  variant: Variant,
  options: ReviewOptions,
  work: (analyst: Analyst) => Promise<Result>,
): Promise<Result> {
  const { searcher = new Engine(variant) } = options;
  const analyst = new Analyst(searcher, variant, options);
  const earlier = queues.get(searcher);
  const result = analyst.waitFor(earlier).then(() => work(analyst));
  queues.set(
    searcher,
    Promise.all([earlier, result.catch(() => undefined)]).then(() => undefined),
  );
  return result;
}

export function movesBut(start: Game | Position, left: readonly Move[]): Move[] {
  return start.legalMoves().filter((move) => !left.some((other) => sameMove(move, other)));
}

/** Runs a series of searches that share one table. An `effort` is a multiple of the caller's limits. */
export class Analyst {
  private lastPause = now();
  private isFresh = true;

  constructor(
    private readonly searcher: SearcherLike,
    private readonly variant: Variant,
    private readonly options: ReviewOptions,
  ) {}

  chancesOf(score: number): number {
    return chancesOf(score, this.variant);
  }

  /** The best of the `moves`, of which there must be one at least; by default, of all. */
  async best(start: Game | Position, effort: number, moves?: readonly Move[]): Promise<Finding> {
    const { searcher, isFresh } = this;
    const { depth, milliseconds, signal } = this.options;
    const { nodes = (depth ?? milliseconds) ? undefined : DEFAULT_NODES } = this.options;
    const limits = { ...limitsAt(effort, { depth, nodes, milliseconds }), signal };
    this.isFresh = false;
    let result = await searcher.search(start, { ...limits, moves, fresh: isFresh, remember: true });
    // A searcher of the caller's own may be unable to keep to the moves.
    if (moves?.some((move) => sameMove(move, result.line[0]!)) === false) {
      result = await searchOneByOne(searcher, start, moves, limits);
    }
    await this.pause();
    this.throwIfAborted();
    return result;
  }

  /** Plays on from a move and comes back, which leaves in the table where it leads. */
  async playOut(start: Game | Position, move: Move): Promise<void> {
    const passed: (Game | Position)[] = [];
    for (let ply = 0, place = after(start, move); ply < PLAYED_OUT_PLIES; ply++) {
      const moves = place.legalMoves();
      const [next] = moves.length > 1 ? (await this.best(place, 1)).line : moves;
      if (!next) break;
      if (moves.length > 1) passed.push(place);
      place = after(place, next);
    }
    for (const place of passed.reverse().slice(1)) await this.best(place, 1 / 2);
  }

  report(done: number, total: number): void {
    this.options.onProgress?.({ done, total });
    this.throwIfAborted();
  }

  /** An abort ends the wait. */
  async waitFor(earlier: Promise<unknown> | undefined): Promise<void> {
    const { signal } = this.options;
    this.throwIfAborted();
    let wake!: () => void;
    await new Promise<void>((resolve) => {
      signal?.addEventListener('abort', (wake = resolve));
      void Promise.resolve(earlier).then(() => {
        resolve();
      });
    });
    signal?.removeEventListener('abort', wake);
    this.throwIfAborted();
  }

  private async pause(): Promise<void> {
    if (now() - this.lastPause < PAUSE_INTERVAL) return;
    await nextTask();
    this.lastPause = now();
  }

  private throwIfAborted(): void {
    const { signal } = this.options;
    if (!signal?.aborted) return;
    // React Native's signals have no reason.
    const { reason = Object.assign(new Error('The work was aborted'), { name: 'AbortError' }) } =
      signal as { reason?: unknown };
    throw reason;
  }
}
