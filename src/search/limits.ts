/** When a search stops: at the first of these that is reached. With none, it takes a second. */
export interface SearchLimits {
  /** In plies, from 1 to 100. Forced moves and captures are followed further. */
  readonly depth?: number | undefined;
  /** The most positions to visit. */
  readonly nodes?: number | undefined;
  /** The most time to take. */
  readonly milliseconds?: number | undefined;
  /** Stops the search, which then gives its best result so far. */
  readonly signal?:
    | {
        /** Whether to stop. It is read every so often. */
        readonly aborted: boolean;
      }
    | undefined;
}

export const MAX_DEPTH = 100;
const DEFAULT_MILLISECONDS = 1000;
/** The clock is read about this often, in milliseconds, however slow the evaluation is. */
const POLL_INTERVAL = 0.1;
const MAX_POLL_NODES = 256;

/** Counts the nodes, and says when the limits are reached. */
export class Budget {
  nodes = 0;
  isSpent = false;
  readonly depth: number;
  readonly startTime = performance.now();
  private readonly maxNodes: number;
  private readonly milliseconds: number;
  private nextPoll = 1;
  private pollNodes = 1;
  private lastPoll = this.startTime;

  constructor(private readonly limits: SearchLimits) {
    const { depth, nodes, milliseconds } = limits;
    this.depth = depth ?? MAX_DEPTH;
    this.maxNodes = nodes ?? Infinity;
    this.milliseconds = milliseconds ?? ((depth ?? nodes) ? Infinity : DEFAULT_MILLISECONDS);
  }

  /** For a transposition table that suits the limits: from 16 kB to 64 MB. */
  get tableBits(): number {
    const expected = Math.min(this.maxNodes, 2000 * this.milliseconds, 32 * 2.5 ** this.depth);
    return Math.min(22, Math.max(10, Math.ceil(Math.log2(expected / 4))));
  }

  /** Counts a node, unless the budget is spent. Returns whether it is. */
  spend(): boolean {
    if (this.nodes >= this.nextPoll && this.poll()) return true;
    this.nodes++;
    return false;
  }

  poll(): boolean {
    const now = performance.now();
    this.isSpent ||=
      this.nodes >= this.maxNodes ||
      now - this.startTime >= this.milliseconds ||
      this.limits.signal?.aborted === true;
    this.nextPoll = 0;
    if (this.isSpent) return true;
    const isQuick = now - this.lastPoll < POLL_INTERVAL;
    this.pollNodes = isQuick
      ? Math.min(MAX_POLL_NODES, 2 * this.pollNodes)
      : Math.ceil(this.pollNodes / 4);
    this.lastPoll = now;
    this.nextPoll = Math.min(this.maxNodes, this.nodes + this.pollNodes);
    return false;
  }
}
