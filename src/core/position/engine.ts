import { MoveGenerator } from '../movegen/generator.js';
import { MoveList } from '../movegen/move-list.js';
import { State } from '../movegen/state.js';
import type { Variant } from '../rules/variant.js';
import type { Move } from '../rules/views.js';

/** What all positions of a variant share: compiled tables and scratch space, but no game's state. */
export class Engine extends MoveGenerator {
  /** See `moveAt`. */
  readonly sharedMoves = new Array<Move | undefined>(4 * this.squareOf.length ** 2).fill(undefined);
  readonly list = new MoveList();
  /** The position whose moves are in `list`. */
  listed: object | undefined = undefined;
  /** The position that `state` holds just now, so that it is not unpacked again. */
  loaded: object | undefined = undefined;
  state = new State(this.wordCount);
  /** The one before, since a search comes back to a position after each of its moves. */
  loadedBefore: object | undefined = undefined;
  stateBefore = new State(this.wordCount);

  /** Makes the current state the one before, and takes over the other for `position`. */
  swap(position: object): void {
    const { state } = this;
    this.state = this.stateBefore;
    this.stateBefore = state;
    this.loadedBefore = this.loaded;
    this.loaded = position;
  }
}

const engines = /* @__PURE__ */ new WeakMap<Variant, Engine>();
let latest: Engine | undefined;

/** Compiles a variant on first use. */
export function engineOf(variant: Variant): Engine {
  if (latest?.variant === variant) return latest;
  latest = engines.get(variant) ?? new Engine(variant);
  engines.set(variant, latest);
  return latest;
}
