import { Catalog } from '../../common/retrograde/catalog.js';
import { type Scope, scopeOf } from '../../common/retrograde/material.js';
import { estimateOf } from '../../common/retrograde/memory.js';
import { Solution } from '../../common/retrograde/solution.js';
import { solveAtOnce, Solver } from '../../common/retrograde/solver.js';
import type { Position, Variant } from '../../core/index.js';
import { type EndgameTables, SolvedTables } from '../tables.js';
import type { Budget } from './budget.js';

// Tables settle a position in about a tenth of the time that a search takes over it, so where a
// short search has not been enough, a part of the budget goes on building some.

export type Tables = Pick<EndgameTables, 'probe'>;

/** Tables that could be built, and what that would cost. */
export interface Plan {
  readonly scope: Scope;
  readonly nodes: number;
}

const NODES_PER_ENTRY = 0.4;
/** Tables are built if they cost no more than this part of the budget. */
const MOST_OF_BUDGET = 0.9;
/** Before any are built, the search is tried with this part of their cost. */
export const TRIAL = 0.05;
/** No budget pays for the tables of more pieces. */
const MOST_PIECES = 6;

/**
 * The tables to build within a budget, in order: all endings of three pieces, of four and so
 * on, and in the end those of the position's own material, which leave nothing else to want.
 */
export function plansFor(
  position: Position,
  given: EndgameTables | undefined,
  { total: nodes, bytesLeft }: Budget,
): Plan[] {
  const { variant } = position;
  if (variant.stacking || given?.probe(position)) return [];
  const own = scopeOf([
    position.count('white', 'man'),
    position.count('black', 'man'),
    position.count('white', 'king'),
    position.count('black', 'king'),
  ]);
  function planOf(scope: Scope): Plan {
    if (scope.pieces > MOST_PIECES) return { scope, nodes: Infinity };
    const { entries, toBuild } = estimateOf(variant, scope);
    return { scope, nodes: toBuild > bytesLeft ? Infinity : NODES_PER_ENTRY * entries };
  }
  const last = planOf(own);
  const isAffordable = last.nodes <= MOST_OF_BUDGET * nodes;
  let left = isAffordable ? TRIAL * last.nodes : MOST_OF_BUDGET * nodes;
  const covered = given instanceof SolvedTables && !given.isComplete ? 0 : (given?.pieces ?? 0);
  const plans: Plan[] = [];
  for (let pieces = Math.max(3, covered + 1); pieces < own.pieces; pieces++) {
    const plan = planOf({ pieces });
    left -= (1 + TRIAL) * plan.nodes;
    if (left < 0) break;
    plans.push(plan);
  }
  return isAffordable ? [...plans, last] : plans;
}

/** Gives nothing if the work is cancelled. */
export function build(variant: Variant, { scope }: Plan, budget: Budget): Tables | undefined {
  const catalog = new Catalog(variant, scope);
  const solver = new Solver(catalog);
  for (const stage of solver.stages()) {
    for (const group of stage) {
      if (budget.isSpent) return undefined;
      solveAtOnce(solver, group);
      budget.nodes += NODES_PER_ENTRY * group.size;
    }
  }
  budget.allocate(solver.values.byteLength);
  return new Solution(catalog, solver.values);
}
