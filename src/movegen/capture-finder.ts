import type { PrecedenceRule } from '../rules/precedence.js';
import { toggle } from './bits.js';
import { KeySet } from './key-set.js';
import { fromOf, MoveList, promotesOf, quietCode, toOf, victimCountOf } from './move-list.js';
import { Route } from './route.js';
import { type RouteListener, RouteWalker, tooComplex } from './route-walker.js';
import type { State } from './state.js';
import type { Tables } from './tables.js';

/** The most routes of equal rank that one position may have before it is `too-complex`. */
const ROUTE_BUDGET = 250_000;

/** The first rule that tells two routes apart. */
export function decidingRule(tables: Tables, a: Route, b: Route): PrecedenceRule | undefined {
  return tables.precedence.find((rule) => rule.compare(a, b) !== 0);
}

/** Turns routes into legal captures: keeps those of the highest rank, then merges equivalents. */
export class CaptureFinder implements RouteListener {
  private readonly walker: RouteWalker;
  private readonly best: Route;
  private readonly victims: Int32Array;
  private readonly listed: KeySet;
  private list = new MoveList(0);

  constructor(private readonly tables: Tables) {
    this.walker = new RouteWalker(tables, this);
    this.best = new Route(tables);
    this.victims = new Int32Array(tables.wordCount);
    this.listed = new KeySet(tables.wordCount);
  }

  /** Fills the list with the captures. The state's `takeOffs` must have been marked. */
  find(state: State, list: MoveList): void {
    this.list = list;
    list.clear();
    this.walker.walkJumpers(state);
    if (list.count > 1 && mayHoldEquivalents(list)) this.mergeEquivalents(list);
  }

  landed(route: Route, finished: boolean): void {
    if (!finished) return;
    const { list } = this;
    const lead = list.count > 0 ? this.leadOverBest(route) : 0;
    if (lead < 0) return;
    if (lead > 0) list.clear();
    if (list.count === ROUTE_BUDGET) throw tooComplex(`${ROUTE_BUDGET} routes to list`);
    list.addCapture(route.code, route.hops);
  }

  private leadOverBest(route: Route): number {
    const { precedence } = this.tables;
    if (precedence.length > 0 && this.list.count === 1) this.best.load(this.list, 0);
    let lead = 0;
    for (let index = 0; index < precedence.length && lead === 0; index++) {
      lead = precedence[index]!.compare(route, this.best);
    }
    return lead;
  }

  private mergeEquivalents(list: MoveList): void {
    const { victims, listed } = this;
    listed.clear();
    for (let move = 0; move < list.count; move++) {
      const code = list.codes[move]!;
      for (let word = 0; word < victims.length; word++) victims[word] = 0;
      for (let jump = 0; jump < victimCountOf(code); jump++) {
        toggle(victims, list.victim(move, jump));
      }
      const { size } = listed;
      const place = listed.add(quietCode(fromOf(code), toOf(code), 0), victims);
      // Under mixed house rules, only one of two equivalent routes may crown. That one is kept.
      if (place === size || (promotesOf(code) && !promotesOf(list.codes[place]!))) {
        list.copyCapture(move, place);
      }
    }
    list.count = listed.size;
  }
}

/** Only a piece with several routes, one of them a multiple jump, can have equivalent ones. */
function mayHoldEquivalents({ codes, count }: MoveList): boolean {
  for (let move = 1; move < count; move++) {
    const code = codes[move]!;
    if (victimCountOf(code) > 1 && fromOf(code) === fromOf(codes[move - 1]!)) return true;
  }
  return false;
}
