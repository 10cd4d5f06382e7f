import { DRAW } from './values.js';

/**
 * Positions, numbered from 0, and the moves among them. It works back from those whose value is
 * known, nearest the end first, and so follows each move once. Its memory is reused.
 */
export class Graph {
  /** By position: the best that is known. A loss holds only once no move is `open`. */
  private values = new Int16Array(0);
  /** By position: its moves that are not yet known to lose. */
  private open = new Uint16Array(0);
  /** By position: how many moves it has in `children`. */
  private degrees = new Uint16Array(0);
  /** By position: where the moves that lead to it start in `parents`. */
  private starts = new Int32Array(1);
  private children = new Int32Array(1024);
  private parents = new Int32Array(0);
  private size = 0;
  private moves = 0;
  /** By distance: the positions that have been given it, though a quicker win may have followed. */
  private queue: (number[] | undefined)[] = [];

  /** Starts afresh. Positions are then added in their order, and any that is left out is a draw. */
  clear(size: number, likelyMoves: number): void {
    if (likelyMoves > this.children.length) this.children = new Int32Array(likelyMoves);
    if (size > this.values.length) {
      this.values = new Int16Array(size);
      this.open = new Uint16Array(size);
      this.degrees = new Uint16Array(size);
      this.starts = new Int32Array(size + 1);
    }
    for (const list of [this.values, this.degrees, this.starts]) list.fill(0, 0, size + 1);
    this.size = size;
    this.moves = 0;
    this.queue = [];
  }

  addMove(position: number, child: number): void {
    if (this.moves === this.children.length) {
      const children = new Int32Array(Math.ceil(1.5 * this.moves));
      children.set(this.children);
      this.children = children;
    }
    this.children[this.moves++] = child;
    this.degrees[position]!++;
  }

  /** Call after its moves. `value` is its best by any that leave the graph, or -1 if none does. */
  addPosition(position: number, value: number): void {
    const degree = this.degrees[position]!;
    this.open[position] = value < 0 ? degree : degree + 1;
    this.values[position] = value;
    if (value > 0 || (value < 0 && degree === 0)) this.give(position, value);
  }

  /** Yields after each distance. */
  *settle(): Generator<undefined, void> {
    this.reverse();
    for (let distance = 1; distance < this.queue.length; distance++) {
      this.spread(this.queue[distance] ?? [], distance);
      yield;
    }
  }

  valueOf(position: number): number {
    const value = this.values[position]!;
    return value < 0 && this.open[position]! > 0 ? DRAW : value;
  }

  private give(position: number, value: number): void {
    this.values[position] = value;
    (this.queue[Math.abs(value)] ??= []).push(position);
  }

  /** Sorts the moves by where they lead. */
  private reverse(): void {
    if (this.moves > this.parents.length) this.parents = new Int32Array(this.children.length);
    const { children, degrees, moves, parents, size, starts } = this;
    // In a loop of its own, the processor waits for many of these far reads at once.
    for (let move = 0; move < moves; move++) starts[children[move]!]!++;
    for (let position = 0; position < size; position++) starts[position + 1]! += starts[position]!;
    for (let position = 0, move = 0; position < size; position++) {
      for (let left = degrees[position]!; left > 0; left--) {
        parents[--starts[children[move++]!]!] = position;
      }
    }
  }

  private spread(positions: readonly number[], distance: number): void {
    const { open, parents, starts, values } = this;
    for (const position of positions) {
      const value = values[position]!;
      if (Math.abs(value) !== distance) continue;
      for (let move = starts[position]!, end = starts[position + 1]!; move < end; move++) {
        const parent = parents[move]!;
        if (value > 0) {
          if (--open[parent]! === 0) this.give(parent, Math.min(values[parent]!, -distance - 1));
        } else if (values[parent]! <= 0 || values[parent]! > distance + 1) {
          this.give(parent, distance + 1);
        }
      }
    }
  }
}
