import { MAX_DEPTH } from '../common/arguments.js';
import { now } from '../plumbing/time.js';

/** One side's clock. */
export interface Clock {
  /** The time left. */
  readonly milliseconds: number;
  /** What is added after each move, in milliseconds. */
  readonly increment?: number | undefined;
  /** The moves until the next time control. */
  readonly moves?: number | undefined;
}

/** When a search stops: at the first of these that is reached. With none, it takes a second. */
export interface SearchLimits {
  /** In plies, from 1 to 100. Forced moves and captures are followed further. */
  readonly depth?: number | undefined;
  /** The most positions to visit. */
  readonly nodes?: number | undefined;
  /** The most time to take. */
  readonly milliseconds?: number | undefined;
  /** The mover's clock, from which the search takes its share. */
  readonly clock?: Clock | undefined;
  /** Stops the search, which then gives its best result so far. */
  readonly signal?:
    | {
        /** Whether to stop. It is read every so often. */
        readonly aborted: boolean;
      }
    | undefined;
}

const DEFAULT_MILLISECONDS = 1000;
/** The clock is read about this often, in milliseconds, however slow the evaluation is. */
const POLL_INTERVAL = 0.1;
const MAX_POLL_NODES = 256;
/** With no time control, a clock is shared out as if so many moves were left. */
export const MOVES_AHEAD = 30;
/** A depth is begun only within the first part of a move's share, and may run on to the second. */
const LAST_START = 0.6;
const LAST_END = 2.5;
const MOST_OF_CLOCK = 0.7;
/**
 * Some hosts stop their clock during a request, so there the nodes stand in for it. They are counted
 * at a fast machine's pace, so that a clock that is only coarse is not overtaken before it moves.
 */
const NODES_PER_MILLISECOND = 8000;
/** A clock that has moved is believed for so many more nodes: over 100 ms on any machine. */
const TRUSTED_NODES = 2_000_000;

/** The time limit, apart from any clock. */
export function timeLimitOf({ depth, nodes, milliseconds, clock }: SearchLimits): number {
  return milliseconds ?? ((depth ?? nodes ?? clock) ? Infinity : DEFAULT_MILLISECONDS);
}

/** Counts the nodes, and says when the limits are reached. */
export class Budget {
  nodes = 0;
  isSpent = false;
  readonly depth: number;
  private readonly startTime = now();
  private readonly maxNodes: number;
  private readonly milliseconds: number;
  private readonly lastStart: number;
  private nextPoll = 1;
  private pollNodes = 1;
  private lastPoll = this.startTime;
  /** Any nodes past this count as time, unless the clock moves. */
  private trustedUntil = 0;

  constructor(readonly limits: SearchLimits) {
    const { depth, nodes, clock } = limits;
    this.depth = depth ?? MAX_DEPTH;
    this.maxNodes = nodes ?? Infinity;
    const { milliseconds: left = Infinity, increment = 0, moves = MOVES_AHEAD } = clock ?? {};
    const share = left / Math.min(moves, MOVES_AHEAD) + increment;
    this.lastStart = LAST_START * share;
    this.milliseconds = Math.min(timeLimitOf(limits), LAST_END * share, MOST_OF_CLOCK * left);
  }

  /** Whether to start on another depth. With a clock, one that would not be finished is left out. */
  get allowsMore(): boolean {
    return !this.poll() && this.elapsed < this.lastStart;
  }

  /** The milliseconds up to the last poll. */
  private get elapsed(): number {
    const untimedNodes = Math.max(0, this.nodes - this.trustedUntil);
    return this.lastPoll - this.startTime + untimedNodes / NODES_PER_MILLISECOND;
  }

  /** Counts work that is worth so many nodes, and may have taken long. */
  charge(nodes: number): void {
    this.nodes = Math.min(this.maxNodes, this.nodes + nodes);
    this.nextPoll = 0;
  }

  /** Counts a node, unless the budget is spent. Returns whether it is. */
  spend(): boolean {
    if (this.nodes >= this.nextPoll && this.poll()) return true;
    this.nodes++;
    return false;
  }

  poll(): boolean {
    const time = now();
    const sinceLastPoll = time - this.lastPoll;
    this.lastPoll = time;
    if (sinceLastPoll > 0) this.trustedUntil = this.nodes + TRUSTED_NODES;
    this.isSpent ||=
      this.nodes >= this.maxNodes ||
      this.elapsed >= this.milliseconds ||
      this.limits.signal?.aborted === true;
    this.nextPoll = 0;
    if (this.isSpent) return true;
    const isQuick = sinceLastPoll < POLL_INTERVAL;
    this.pollNodes = isQuick
      ? Math.min(MAX_POLL_NODES, 2 * this.pollNodes)
      : Math.ceil(this.pollNodes / 4);
    this.nextPoll = Math.min(this.maxNodes, this.nodes + this.pollNodes);
    return false;
  }
}
