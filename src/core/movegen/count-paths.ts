import type { Kernel, State } from './kernel.js';
import { MoveList } from './move-list.js';

/** The scratch space for one ply, and for those after it. */
interface Level {
  readonly list: MoveList;
  readonly next: State;
  readonly deeper: Level | undefined;
}

/** Perft. The last ply is counted, and not played. */
export function countPaths(kernel: Kernel, state: State, depth: number): number {
  let top: Level | undefined;
  for (let ply = 1; ply < depth; ply++) {
    top = { list: new MoveList(), next: kernel.createState(), deeper: top };
  }
  if (top) return countBelow(kernel, state, top);
  return depth === 0 ? 1 : kernel.countMoves(state);
}

function countBelow(kernel: Kernel, state: State, { list, next, deeper }: Level): number {
  kernel.generate(state, list);
  let paths = 0;
  for (let move = 0, { count } = list; move < count; move++) {
    kernel.apply(state, list, move, next);
    paths += deeper === undefined ? kernel.countMoves(next) : countBelow(kernel, next, deeper);
  }
  return paths;
}
