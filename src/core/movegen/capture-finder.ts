import { lowestBit, toggle, withoutLowest } from './bits.js';
import { KeySet } from './key-set.js';
import {
  captureCode,
  fromOf,
  type MoveList,
  promotesOf,
  quietCode,
  toOf,
  victimCountOf,
} from './move-list.js';
import { Route } from './route.js';
import { JUMP_BUDGET, RouteWalker, tooComplex } from './route-walker.js';
import type { State } from './state.js';
import type { Tables } from './tables.js';

/** Fills a list with the legal captures. The state's `takeOffs` must have been marked. */
export type CaptureFinder = (state: State, list: MoveList) => void;

/** Turns routes into legal captures: keeps those of the highest rank, then merges equivalents. */
export function createCaptureFinder(tables: Tables): CaptureFinder {
  const { precedence, wordCount } = tables;
  const best = new Route(tables);
  const victims = new Int32Array(wordCount);
  const listed = new KeySet(wordCount);
  let list: MoveList;

  const walker = new RouteWalker(tables, (route, finished, promotes) => {
    if (!finished) return;
    const { hops, count } = route;
    let lead = 0;
    for (let index = 0; list.count > 0 && index < precedence.length && lead === 0; index++) {
      lead = precedence[index]!.compare(route, best.viewFirst(list));
    }
    if (lead < 0) return;
    if (lead > 0) list.clear();
    if (list.hopsUsed > 2 * JUMP_BUDGET) throw tooComplex();
    list.addCapture(captureCode(hops[0]!, hops[2 * count]!, promotes ? 1 : 0, count));
    for (let index = 0; index <= 2 * count; index++) list.addHop(hops[index]!);
  });

  function mergeEquivalents(): void {
    const { codes, starts } = list;
    listed.clear();
    for (let move = 0; move < list.count; move++) {
      const code = codes[move]!;
      for (let word = 0; word < victims.length; word++) victims[word] = 0;
      for (let jump = 0; jump < victimCountOf(code); jump++) {
        toggle(victims, list.victim(move, jump));
      }
      const { size } = listed;
      const place = listed.add(quietCode(fromOf(code), toOf(code), 0), victims);
      // Under mixed house rules, only one of two equivalent routes may crown. That one is kept.
      if (place === size || (promotesOf(code) && !promotesOf(codes[place]!))) {
        codes[place] = code;
        starts[place] = starts[move]!;
      }
    }
    list.count = listed.size;
  }

  return (state, target) => {
    list = target;
    list.clear();
    walker.begin(state);

    for (let index = 0; index < state.words.length; index++) {
      const { own, kings, takeOffs } = state.words[index]!;
      for (let rest = own & (kings | takeOffs); rest !== 0; rest = withoutLowest(rest)) {
        walker.walkFrom(32 * index + lowestBit(rest));
      }
    }
    if (mayHoldEquivalents(list)) mergeEquivalents();
  };
}

/** Only a piece with several routes, one of them a multiple jump, can have equivalent ones. */
function mayHoldEquivalents({ codes, count }: MoveList): boolean {
  for (let move = 1; move < count; move++) {
    const code = codes[move]!;
    if (victimCountOf(code) > 1 && fromOf(code) === fromOf(codes[move - 1]!)) return true;
  }
  return false;
}
