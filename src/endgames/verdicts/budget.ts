import { DEFAULT_MAX_BYTES, MOST_BYTES } from '../../common/retrograde/memory.js';
import { isTooComplex } from '../../plumbing/too-complex.js';
import type { EndgameTables } from '../tables.js';

/** How far {@link solve} has come. */
export interface SolveProgress {
  /** The nodes spent so far. */
  readonly done: number;
  /** The nodes allowed. It stops sooner if all is proved. */
  readonly total: number;
}

/** What {@link solve} takes. At any limit it gives up, and leaves what it has not proved `unknown`. */
export interface SolveOptions {
  /** Tables for the same variant. They save work; the draw rules count all the same. */
  readonly tables?: EndgameTables | undefined;
  /** The work to allow, in positions visited. The default, 1,500,000, takes about a second. */
  readonly nodes?: number | undefined;
  /** The memory to allow, up to 4 GB. The default is 1 GB. */
  readonly maxBytes?: number | undefined;
  /** Stops the work. What is proved by then is returned. */
  readonly signal?:
    | {
        /** Whether to stop. It is read at the start, and after every 50,000 nodes or so. */
        readonly aborted: boolean;
      }
    | undefined;
  /** Called at the start, and after every 50,000 nodes or so. If it throws, so does `solve`. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
}

/** Looking at an edge that is already in a graph counts as this part of a node. */
export const EDGE_NODES = 0.125;

const DEFAULT_NODES = 1_500_000;
/** What it costs to find that a position has too many captures to list. */
const TOO_COMPLEX_NODES = 100_000;
const POLL_NODES = 50_000;

/** Counts work and memory, and hands the work out in turns. */
export class Budget {
  nodes = 0;
  bytesLeft: number;
  readonly total: number;
  private isCancelled = false;
  private turnEnd = 0;
  private nextPoll = 0;

  constructor(private readonly limits: SolveOptions) {
    this.total = limits.nodes ?? DEFAULT_NODES;
    this.bytesLeft = Math.min(limits.maxBytes ?? DEFAULT_MAX_BYTES, MOST_BYTES);
  }

  get isSpent(): boolean {
    if (this.nodes >= this.total) return true;
    if (this.nodes >= this.nextPoll && !this.isCancelled) {
      this.nextPoll = this.nodes + POLL_NODES;
      this.limits.onProgress?.({ done: Math.floor(this.nodes), total: this.total });
      this.isCancelled = this.limits.signal?.aborted === true;
    }
    return this.isCancelled || this.bytesLeft < 0;
  }

  get isTurnOver(): boolean {
    return this.isSpent || this.nodes >= this.turnEnd;
  }

  startTurn(nodes: number): void {
    this.turnEnd = this.nodes + nodes;
  }

  /** Returns whether the work was done, which it is not if it meets a `too-complex` position. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!isTooComplex(error)) throw error;
      this.nodes += TOO_COMPLEX_NODES;
      return false;
    }
  }

  allocate(bytes: number): void {
    this.bytesLeft -= bytes;
  }

  free(bytes: number): void {
    this.bytesLeft += bytes;
  }
}
