import type { Square } from '../board/board.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import { addSlidesFrom } from './by-rays.js';
import { decidingRule } from './capture-finder.js';

import { MoveList, toOf } from './move-list.js';

import { Route } from './route.js';
import { RouteWalker } from './route-walker.js';
import { copyState, isKing, type State } from './state.js';
import type { Tables } from './tables.js';

// Questions about one piece, legal or not, for following routes and explaining refusals.

/** A legal route, one that must go on, or the rule by which a finished route is outranked. */
export type Verdict = 'legal' | 'unfinished' | PrecedenceRule;

/**
 * Visits the capture routes, and parts of routes, that start with all of `prefix`, whose first
 * square holds a piece of the side to move. Past `distinctJumps`, equivalent routes are skipped.
 */
export function inspectRoutes(
  tables: Tables,
  state: State,
  legal: MoveList,
  prefix: readonly Square[],
  distinctJumps: number,
  visit: (route: Route, verdict: Verdict) => void,
): void {
  const best = new Route(tables);
  if (legal.count > 0) best.load(legal, 0);

  const bits = prefix.map((square) => tables.bitOf[square]!);
  const walker = new RouteWalker(tables, {
    landed(route: Route, finished: boolean): void {
      // The walker has checked every square but the last.
      const { count } = route;
      if (
        count < bits.length - 1 ||
        (count < bits.length && route.bitAfter(count) !== bits[count])
      ) {
        return;
      }
      visit(route, finished ? (decidingRule(tables, route, best) ?? 'legal') : 'unfinished');
    },
  });
  walker.walkPrefix(state, bits, distinctJumps);
}

/** Whether the piece could make this quiet move, were there no capture and no limit on kings. */
export function canStep(tables: Tables, state: State, from: Square, to: Square): boolean {
  const list = new MoveList(tables.maxQuietMoves);
  const bit = tables.bitOf[from]!;
  copyState(state, tables.workspace);
  addSlidesFrom((isKing(state, bit) ? tables.kings : tables.men)[state.side]!, bit, list);
  return list.codes.subarray(0, list.count).some((code) => toOf(code) === tables.bitOf[to]);
}
