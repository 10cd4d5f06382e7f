import { Cursor, Position } from '../core/index.js';
import type { Catalog } from './catalog.js';
import type { Slice } from './slice.js';
import { bestOf, finalValueOf } from './values.js';

/** How far a build has come. */
export interface TableProgress {
  /** The entries solved so far. */
  readonly done: number;
  /** The entries in all. */
  readonly total: number;
}

/** A growing list of whole numbers. */
class Numbers {
  items = new Int32Array(1024);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const items = new Int32Array(Math.ceil(1.5 * this.length));
      items.set(this.items);
      this.items = items;
    }
    this.items[this.length++] = item;
  }
}

/**
 * Retrograde analysis that only ever moves forwards, so that it needs to know no rule. Positions
 * are solved in layers, of one material and one advance of the men. A move either stays in its
 * layer or leads to one that is done, so only one layer's moves are held at a time.
 */
export class Solver {
  private readonly values: Int16Array;
  private readonly cursor: Cursor;
  /** The open positions of the layer, three numbers each: its entry, and its range in `children`. */
  private readonly open = new Numbers();
  private readonly children = new Numbers();

  constructor(private readonly catalog: Catalog) {
    this.values = new Int16Array(catalog.size);
    this.cursor = new Cursor(Position.initial(catalog.variant));
  }

  solve(onProgress?: (progress: TableProgress) => void): Int16Array {
    const { catalog } = this;
    let done = 0;
    for (const slice of catalog.slices) {
      const reply = catalog.replyTo(slice.material);
      // Such a pair was solved when its first slice came up.
      if (catalog.slices.indexOf(reply) < catalog.slices.indexOf(slice)) continue;
      for (const layer of layersOf(new Set([slice, reply]))) {
        this.open.length = this.children.length = 0;
        for (const [owner, block] of layer) {
          this.listBlock(owner, block);
          done += owner.blockSize;
        }
        this.settle();
        onProgress?.({ done, total: catalog.size });
      }
    }
    return this.values;
  }

  private listBlock(slice: Slice, block: number): void {
    const { catalog, cursor, open, children } = this;
    for (let entry = block * slice.blockSize; entry < (block + 1) * slice.blockSize; entry++) {
      if (!slice.visit(entry, cursor)) continue;
      const count = cursor.generate();
      const value = finalValueOf(cursor);
      if (value !== undefined) {
        this.values[slice.offset + entry] = value;
        continue;
      }
      open.push(slice.offset + entry);
      open.push(children.length);
      for (let move = 0; move < count; move++) {
        cursor.make(move);
        children.push(catalog.entryOf(cursor));
        cursor.unmake();
      }
      open.push(children.length);
    }
  }

  /** Settles the open positions in order of distance. Those that are left are draws. */
  private settle(): void {
    const { values, open } = this;
    const { items } = open;
    for (let distance = 2; distance < Infinity;) {
      let next = Infinity;
      let kept = 0;
      for (let at = 0; at < open.length; at += 3) {
        const value = bestOf(values, this.children.items, items[at + 1]!, items[at + 2]!);
        if (value !== 0) next = Math.min(next, Math.max(Math.abs(value), distance + 1));
        if (Math.abs(value) === distance) values[items[at]!] = value;
        else for (let field = 0; field < 3; field++) items[kept++] = items[at + field]!;
      }
      open.length = kept;
      distance = next;
    }
  }
}

/** The blocks of these slices, grouped by the advance of their men, the furthest first. */
function layersOf(slices: Iterable<Slice>): [Slice, number][][] {
  const layers: [Slice, number][][] = [];
  for (const slice of slices) {
    for (let block = 0; block * slice.blockSize < slice.size; block++) {
      (layers[slice.advanceOf(block)] ??= []).push([slice, block]);
    }
  }
  return Object.values(layers).reverse();
}
