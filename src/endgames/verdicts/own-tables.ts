import {
  materialsOf,
  type Scope,
  scopeOf,
  sizeOf,
  squaresForMen,
} from '../../common/retrograde/material.js';
import { catalogWithin } from '../../common/retrograde/memory.js';
import { Solution } from '../../common/retrograde/solution.js';
import { Solver } from '../../common/retrograde/solver.js';
import { DraughtsError, type Position, type Variant } from '../../core/index.js';
import type { EndgameTables } from '../tables.js';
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
 * The tables to build within so many nodes, in order: all endings of three pieces, of four and so
 * on, and in the end those of the position's own material, which leave nothing else to want.
 */
export function plansFor(
  position: Position,
  given: EndgameTables | undefined,
  nodes: number,
): Plan[] {
  const { variant } = position;
  if (variant.stacking || given?.probe(position)) return [];
  const own = scopeOf([
    position.count('white', 'man'),
    position.count('black', 'man'),
    position.count('white', 'king'),
    position.count('black', 'king'),
  ]);
  const planOf = (scope: Scope): Plan => ({
    scope,
    nodes: scope.pieces > MOST_PIECES ? Infinity : NODES_PER_ENTRY * entriesOf(variant, scope),
  });
  const last = planOf(own);
  const isAffordable = last.nodes <= MOST_OF_BUDGET * nodes;
  let left = isAffordable ? TRIAL * last.nodes : MOST_OF_BUDGET * nodes;
  const plans: Plan[] = [];
  for (let pieces = Math.max(3, (given?.pieces ?? 0) + 1); pieces < own.pieces; pieces++) {
    const plan = planOf({ pieces });
    left -= (1 + TRIAL) * plan.nodes;
    if (left < 0) break;
    plans.push(plan);
  }
  return isAffordable ? [...plans, last] : plans;
}

/** Gives nothing if the work is cancelled, or the tables prove too large or too complex. */
export function build(variant: Variant, { scope }: Plan, budget: Budget): Tables | undefined {
  try {
    const catalog = catalogWithin(variant, scope, budget.bytesLeft / 2);
    const solver = new Solver(catalog);
    for (const stage of solver.stages()) {
      for (const group of stage) {
        if (budget.isSpent) return undefined;
        solver.solveAtOnce(group);
        budget.nodes += NODES_PER_ENTRY * group.size;
      }
    }
    budget.allocate(solver.values.byteLength);
    return new Solution(catalog, solver.values);
  } catch (error) {
    if (error instanceof DraughtsError && ['too-large', 'too-complex'].includes(error.code)) {
      return undefined;
    }
    throw error;
  }
}

function entriesOf(variant: Variant, scope: Scope): number {
  const forMen = squaresForMen(variant, 'white').length;
  return materialsOf(variant, scope).reduce(
    (sum, { counts }) => sum + sizeOf(variant, counts, forMen),
    0,
  );
}
