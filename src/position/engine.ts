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
  readonly state: State;
  /** The position that `state` holds just now, so that it is not unpacked again. */
  loaded: object | undefined = undefined;
  /** Likewise, the position whose moves are in `list`. */
  listed: object | undefined = undefined;

  constructor(readonly variant: Variant) {
    this.tables = new Tables(variant);
    this.generator = new MoveGenerator(this.tables);
    this.moves = new MoveFactory(this.tables);
    this.list = new MoveList(this.tables.maxQuietMoves);
    this.state = new State(this.tables.wordCount);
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
