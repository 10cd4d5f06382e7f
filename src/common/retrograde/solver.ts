import { Cursor, Position } from '../../core/index.js';
import type { Catalog } from './catalog.js';
import { Graph } from './graph.js';
import { reachOf } from './material.js';
import { type Group, stagesOf } from './stages.js';
import { Steps } from './steps.js';
import { kingSymmetriesOf } from './symmetries.js';
import { betterOf, finalValueOf, valueBefore } from './values.js';

/** The entries that are listed between two yields. */
const BATCH = 256;

/** Retrograde analysis that lists only forward moves, so that it needs to know no rule. */
export class Solver {
  private readonly cursor: Cursor;
  private readonly graph = new Graph();
  /** Roughly how many quiet moves a position has. */
  private readonly movesEach: number;
  /** By slice. */
  private readonly steps: readonly Steps[];
  /** By slice and block: one more than the graph's number for its first entry, or 0 if it is not there. */
  private readonly places: readonly Int32Array[];

  /**
   * With `toProgress`, distances run only as far as the next capture or advance of a man, which
   * is what restarts most draw counts. `finalOf` tells where a game ends: by default, by the win rules.
   */
  constructor(
    private readonly catalog: Catalog,
    readonly values: Int16Array = new Int16Array(catalog.size),
    private readonly toProgress: boolean = false,
    private readonly finalOf: typeof finalValueOf = finalValueOf,
  ) {
    const { slices, variant } = catalog;
    const symmetries = kingSymmetriesOf(variant);
    this.movesEach = Math.ceil((catalog.scope.pieces * reachOf(variant)) / 2);
    this.cursor = new Cursor(Position.initial(variant));
    this.steps = slices.map((slice) => new Steps(catalog, slice, symmetries));
    this.places = slices.map(({ blockCount }) => new Int32Array(blockCount));
  }

  /** All the work, in order. */
  stages(): Generator<Group[], undefined> {
    return stagesOf(this.catalog.variant, this.steps);
  }

  /** Fills in a group's values. Yields every so often, so that it can be broken off. */
  *solve({ blocks }: Group): Generator<undefined, void> {
    const { catalog, graph, places, steps } = this;
    const forEachBlock = (visit: (index: number, block: number) => void): void => {
      for (let at = 0; at < blocks.length; at += 2) visit(blocks[at]!, blocks[at + 1]!);
    };
    let size = 0;
    forEachBlock((index, block) => {
      if (steps[index]!.mirrorOf(block)) return;
      places[index]![block] = size + 1;
      size += catalog.slices[index]!.blockSize;
    });
    graph.clear(size, this.movesEach * size);
    for (let at = 0; at < blocks.length; at += 2) {
      const index = blocks[at]!;
      const block = blocks[at + 1]!;
      const first = places[index]![block]! - 1;
      const { blockSize } = catalog.slices[index]!;
      for (let within = 0; first >= 0 && within < blockSize; within++) {
        this.list(steps[index]!, block * blockSize + within, first + within);
        if ((first + within) % BATCH === 0) yield;
      }
    }
    yield* graph.settle();
    forEachBlock((index, block) => {
      this.store(index, block);
    });
    forEachBlock((index, block) => (places[index]![block] = 0));
  }

  /** Adds an entry of a slice to the graph, as `position`. */
  private list(steps: Steps, entry: number, position: number): void {
    const { catalog, cursor, graph, values } = this;
    if (!steps.slice.visit(entry, cursor)) return;
    const count = cursor.generate();
    const final = this.finalOf(cursor);
    if (final !== undefined) {
      graph.addPosition(position, final);
      return;
    }
    const { blockSize, offset } = steps.reply;
    steps.begin(this.steps[steps.replyIndex]!);
    let best = -1;
    // Most moves lead to the same block as the last.
    let start = -blockSize;
    let place = 0;
    for (let move = 0; move < count; move++) {
      let child: number;
      if (cursor.isCapture(move) || cursor.promotes(move)) {
        child = catalog.entryAfter(cursor, move);
      } else {
        child = steps.entryAfter(cursor.from(move), cursor.to(move));
        if (child < start || child >= start + blockSize) {
          const block = (child / blockSize) | 0;
          start = block * blockSize;
          place = this.places[steps.replyIndex]![block]!;
        }
        if (place > 0) {
          graph.addMove(position, place - 1 + child - start);
          continue;
        }
        child += offset;
      }
      const value = values[child]!;
      best = betterOf(best, valueBefore(this.toProgress ? Math.sign(value) : value));
    }
    graph.addPosition(position, best);
  }

  private store(index: number, block: number): void {
    const { slice } = this.steps[index]!;
    const mirror = this.steps[index]!.mirrorOf(block);
    const first = slice.offset + block * slice.blockSize;
    const place = this.places[index]![mirror ? mirror[0][block]! : block]! - 1;
    for (let within = 0; within < slice.blockSize; within++) {
      this.values[first + within] = this.graph.valueOf(
        place + (mirror ? mirror[1][within]! : within),
      );
    }
  }
}

export function solveAtOnce(solver: Solver, group: Group): void {
  for (const work = solver.solve(group); !work.next().done;);
}
