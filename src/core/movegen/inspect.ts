import type { Square } from '../board/board.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import { addSlidesFrom } from './by-rays.js';
import { MoveList, toOf } from './move-list.js';
import { Route } from './route.js';
import { RouteWalker } from './route-walker.js';
import { copyState, isKing, type State } from './state.js';
import { gaitOf, type Tables } from './tables.js';

// Questions about one piece, legal or not, for following routes and explaining refusals.

/**
 * Hears of a route, which is reused: whether it may end there and, if so, the rule that outranks
 * it. A finished route that none outranks is legal.
 */
export type RouteVisitor = (route: Route, finished: boolean, outrankedBy?: PrecedenceRule) => void;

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
  visit: RouteVisitor,
): void {
  const best = new Route(tables).viewFirst(legal);
  const bits = prefix.map((square) => tables.bitOf[square]!);
  const last = bits.length - 1;
  const landed = (route: Route, finished: boolean): void => {
    // The walker has checked every square but the last.
    if (route.count < last || route.hops[2 * last] !== bits[last]) return;
    visit(
      route,
      finished,
      finished ? tables.precedence.find((rule) => rule.compare(route, best)) : undefined,
    );
  };
  const walker = new RouteWalker(tables, landed, bits, distinctJumps);
  walker.begin(state);
  walker.walkFrom(bits[0]!);
}

/** Whether the piece could make this quiet move, were there no capture and no limit on kings. */
export function canStep(tables: Tables, state: State, [from, to]: readonly Square[]): boolean {
  const list = new MoveList();
  const bit = tables.bitOf[from!]!;
  copyState(state, tables.workspace);
  addSlidesFrom(gaitOf(tables, isKing(state, bit)), bit, list);
  return list.codes.some((code) => toOf(code) === tables.bitOf[to!]);
}
