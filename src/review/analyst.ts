import { MAX_DEPTH } from '../common/arguments.js';
import { movedOn } from '../common/scores.js';
import { Game, type Move, type Position, sameMove, type Variant } from '../core/index.js';
import { now } from '../plumbing/time.js';
import {
  chancesOf,
  Engine,
  Searcher,
  type SearchLine,
  type SearchResult,
} from '../search/index.js';
import type { ReviewOptions, SearcherLike } from './types.js';

/** A score for the side to move, and the play that leads to it: none, if the game is over. */
export type Finding = Pick<SearchLine, 'score' | 'line'>;

const DEFAULT_NODES = 30_000;
const PLAYED_OUT_PLIES = 10;
/** An engine on this thread lets timers and events run this often, in milliseconds. */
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
  const result = analyst.waitFor(earlier).then(async () => {
    await analyst.forget();
    return work(analyst);
  });
  queues.set(
    searcher,
    Promise.all([earlier, result.catch(() => undefined)]).then(() => undefined),
  );
  return result;
}

/** A position's score for the side that has just moved into it. */
export function forLastMover(score: number): number {
  return movedOn(0 - score, -1);
}

export function movesBut(start: Game | Position, left: readonly Move[]): Move[] {
  return start.legalMoves().filter((move) => !left.some((other) => sameMove(move, other)));
}

function after(start: Game | Position, move: Move): Game | Position {
  if (!(start instanceof Game)) return start.after(move);
  const game = start.clone();
  game.play(move);
  return game;
}

/** Asks any kind of searcher in one way. An `effort` is a multiple of the caller's limits. */
export class Analyst {
  private lastPause = now();

  constructor(
    private readonly searcher: SearcherLike & { clear?(): void; newGame?(): Promise<void> },
    private readonly variant: Variant,
    private readonly options: ReviewOptions,
  ) {}

  chancesOf(score: number): number {
    return chancesOf(score, this.variant);
  }

  /** The best of the `moves`, of which there must be one at least; by default, of all. */
  async best(start: Game | Position, effort: number, moves?: readonly Move[]): Promise<Finding> {
    const { searcher } = this;
    const limits = { ...this.limitsAt(effort), signal: this.options.signal };
    let result: SearchResult;
    if (searcher instanceof Engine) {
      result = searcher.search(start, { ...limits, moves });
    } else if (searcher instanceof Searcher) {
      result = await searcher.search(start, { ...limits, moves, remember: true });
    } else if (moves) {
      return this.bestOneByOne(start, effort, moves);
    } else {
      result = await searcher.search(start, limits);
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

  async forget(): Promise<void> {
    this.searcher.clear?.();
    await this.searcher.newGame?.();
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

  /** Hub cannot limit a search to some moves. Half the work goes on the one that looks best. */
  private async bestOneByOne(
    start: Game | Position,
    effort: number,
    moves: readonly Move[],
  ): Promise<Finding> {
    const findings: Finding[] = [];
    for (const move of moves) {
      findings.push(await this.lineFrom(start, move, effort / 2 / moves.length));
    }
    const [likeliest] = findings.sort((a, b) => b.score - a.score);
    return this.lineFrom(start, likeliest!.line[0]!, effort / 2);
  }

  private async lineFrom(start: Game | Position, move: Move, effort: number): Promise<Finding> {
    const { score, line } = await this.best(after(start, move), effort);
    return { score: forLastMover(score), line: [move, ...line] };
  }

  private limitsAt(effort: number): Pick<ReviewOptions, 'depth' | 'nodes' | 'milliseconds'> {
    const { depth, milliseconds } = this.options;
    const { nodes = (depth ?? milliseconds) ? undefined : DEFAULT_NODES } = this.options;
    return {
      // A ply about doubles the work.
      depth: depth && Math.max(1, Math.min(MAX_DEPTH, depth + Math.round(Math.log2(effort)))),
      nodes: nodes && Math.ceil(nodes * effort),
      milliseconds: milliseconds && milliseconds * effort,
    };
  }

  private async pause(): Promise<void> {
    if (this.searcher instanceof Searcher) return;
    if (now() - this.lastPause < PAUSE_INTERVAL) return;
    await new Promise((resolve) => setTimeout(resolve));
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
