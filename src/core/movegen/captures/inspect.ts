import type { Square } from '../../board/board.js';
import type { Move } from '../../board/move.js';
import type { PrecedenceRule } from '../../rules/precedence.js';
import type { Restriction } from '../../rules/variant.js';
import type { Kernel, State } from '../kernel.js';
import { MoveList } from '../move-list.js';
import { listOnly } from '../move-objects.js';
import { Route } from './route.js';
import { CaptureSearch } from './search.js';

/** Which of one piece's capture routes to visit. */
export interface RouteFilter {
  /** The squares that they start with, the first holding a piece of the side to move. */
  readonly prefix: readonly Square[];
  /** Past so many jumps, equivalent routes are skipped. */
  readonly distinctJumps: number;
}

/**
 * Called with a route, which is reused: whether it may end there and, if so, the rule that forbids
 * or outranks it. A finished route that none bars is legal.
 */
export type RouteVisitor = (
  route: Route,
  isFinished: boolean,
  barredBy?: Restriction | PrecedenceRule,
) => void;

/** Visits routes and parts of routes, legal or not. `legal` is any one legal capture, if there is one. */
export function inspectRoutes(
  kernel: Kernel,
  state: State,
  legal: Move | undefined,
  { prefix, distinctJumps }: RouteFilter,
  visit: RouteVisitor,
): void {
  const { tables } = kernel;
  const workspace = kernel.workspaces.borrow();
  kernel.unpack(state, workspace);
  const best = new Route(tables.squareOf, workspace);
  if (legal) {
    const list = new MoveList();
    listOnly(tables, legal, list);
    best.copy({ start: tables.cellOf[legal.from]!, count: list.jumpCount, jumps: list.jumps });
  }

  const wanted = prefix.map((square) => tables.cellOf[square]!);
  const last = wanted.length - 1;
  function landed(route: Route, isFinished: boolean): void {
    // The search has checked every square but the last.
    if (route.count < last || route.cellAfter(last) !== wanted[last]) return;
    const barredBy = isFinished
      ? (kernel.restrictionOnRoute?.(state, route) ??
        tables.precedence.find((rule) => legal && rule.compare(route, best)))
      : undefined;
    visit(route, isFinished, barredBy);
  }
  new CaptureSearch(tables, workspace, { landed }, wanted, distinctJumps).searchFrom(wanted[0]!);
  kernel.workspaces.giveBack(workspace);
}
