import { MoveGenerator } from '../movegen/generator.js';
import { MoveList } from '../movegen/move-list.js';
import { State } from '../movegen/state.js';
import { Tables } from '../movegen/tables.js';
import type { Variant } from '../rules/variant.js';
import { MoveFactory } from './move-factory.js';

/** What all positions of a variant share: compiled tables and scratch space, but no game's state. */
export class Engine {
  readonly tables: Tables;
  readonly generator: MoveGenerator;
  readonly moves: MoveFactory;
  readonly list: MoveList;
  /** The position that `state` holds just now, so that it is not unpacked again. */
  loaded: object | undefined = undefined;
  state: State;
  /** The one before, since a search comes back to a position after each of its moves. */
  loadedBefore: object | undefined = undefined;
  stateBefore: State;
  /** The position whose moves are in `list`. */
  listed: object | undefined = undefined;

  constructor(readonly variant: Variant) {
    this.tables = new Tables(variant);
    this.generator = new MoveGenerator(this.tables);
    this.moves = new MoveFactory(this.tables);
    this.list = new MoveList(this.tables.maxQuietMoves);
    this.state = new State(this.tables.wordCount);
    this.stateBefore = new State(this.tables.wordCount);
  }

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
