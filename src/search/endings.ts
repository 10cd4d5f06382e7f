import { isSameVariant } from '../common/arguments.js';
import { Catalog } from '../common/retrograde/catalog.js';
import {
  type Counts,
  materialsOf,
  reachOf,
  scopeOf,
  sizeOf,
  squaresForMen,
  swapSides,
} from '../common/retrograde/material.js';
import { Solution } from '../common/retrograde/solution.js';
import { Solver } from '../common/retrograde/solver.js';
import { kingSymmetriesOf } from '../common/retrograde/symmetries.js';
import { DRAW, finalValueOf } from '../common/retrograde/values.js';
import { type Cursor, Game, GameCursor, type Position, type Variant } from '../core/index.js';
import { now } from '../plumbing/time.js';
import { MOST_ROOM } from './levels.js';
import { MOVES_AHEAD, type SearchLimits, timeLimitOf } from './limits.js';
import type { Knowledge } from './line.js';
import { positionOf } from './options.js';

type Tables = Knowledge['tables'];
type DrawTest = (cursor: Cursor) => boolean;

/** How much may be spent on solving an ending. */
export interface Room extends Pick<SearchLimits, 'signal'> {
  /**
   * The most that it may cost, in positions with short kings. It holds for an ending that is
   * already solved too, so that no result depends on what is cached.
   */
  readonly cost: number;
  /** When to break off. The next call goes on from there. */
  readonly deadline?: number;
}

interface Ending {
  readonly variant: Variant;
  readonly key: string;
  readonly cost: number;
  solution?: Solution | undefined;
  work?: Generator<undefined, Solution> | undefined;
}

/** With more, only a toy board's ending could be solved. */
const MOST_PIECES = 6;
/** For all variants together, so that a server with many does not fill up. */
const KEPT_ENDINGS = 32;
/** A search may spend this share of its time on an ending, and tries those that a usual machine solves in it. */
const SHARE_OF_TIME = 0.4;
const COST_PER_MILLISECOND = 500;
/** Starting a solver cannot be interrupted. */
const SETUP_MILLISECONDS = 100;
/** More than one, since the searches that follow share the result. */
const COST_PER_NODE = 10;
const COST_AT_NO_DEPTH = 250;
/** The work for a position besides its moves, on the scale of `reachOf`. */
const OVERHEAD = 12;
const SHORT_REACH = 4;
/** A restriction is asked about every move. */
const RESTRICTION_FACTOR = 10;

/** The latest used is first. */
let kept: readonly Ending[] = [];

export function roomIn(limits: SearchLimits): Room {
  const { depth, nodes, clock, signal } = limits;
  const time = Math.min(timeLimitOf(limits), (clock?.milliseconds ?? Infinity) / MOVES_AHEAD);
  const cost = Math.min(
    MOST_ROOM,
    COST_AT_NO_DEPTH * 2 ** (depth ?? Infinity),
    COST_PER_NODE * (nodes ?? Infinity),
    COST_PER_MILLISECOND * (time - SETUP_MILLISECONDS),
  );
  return { cost, deadline: now() + SHARE_OF_TIME * time, signal };
}

/** The first of the given tables that covers the start, or else those that there is room to build. */
export function endingAt(start: Game | Position, room: Room, ...given: Tables[]): Tables {
  const position = positionOf(start);
  if (start.legalMoves().length === 0) return undefined;
  const tables = given.find((each) => each?.probe(position)) ?? solveEnding(start, room);
  return tables?.probe(position) && tables;
}

/** Tables for the start's material and what it leads to. See `Solver` for `toProgress`. */
export function solveEnding(
  start: Game | Position,
  { cost, deadline = Infinity, signal }: Room,
  toProgress: boolean = false,
): Solution | undefined {
  const position = positionOf(start);
  const { variant } = position;
  const pieces = position.count('white') + position.count('black');
  if (pieces > MOST_PIECES || variant.stacking || cost <= 0) return undefined;
  const counts = (['man', 'king'] as const).flatMap((kind) => [
    position.count('white', kind),
    position.count('black', kind),
  ]) as unknown as Counts;
  const draws = drawsAtOnce(start);
  const key = String([[counts, swapSides(counts)].sort()[0], toProgress, draws.length]);
  const known = kept.find((each) => each.key === key && isSameVariant(each.variant, variant));
  const ending = known ?? { variant, key, cost: costOf(variant, counts) };
  if (ending.cost > cost) return undefined;
  kept = [ending, ...kept.filter((each) => each !== ending)].slice(0, KEPT_ENDINGS);
  // Work is kept only if it is broken off here, and not if a user's rule throws.
  const { work = solve(variant, counts, toProgress, draws) } = ending;
  ending.work = undefined;
  while (!ending.solution) {
    if (signal?.aborted || now() > deadline) {
      ending.work = work;
      break;
    }
    const step = work.next();
    if (step.done) ending.solution = step.value;
  }
  return ending.solution;
}

/**
 * A game's draw rules that go by the position alone. Without them, tables would take an exchange
 * down to one piece each for a way to win.
 */
function drawsAtOnce(start: Game | Position): DrawTest[] {
  const shortcuts = start instanceof Game ? new GameCursor(start).line.shortcuts : [];
  return shortcuts.flatMap((shortcut, index) => {
    if (shortcut?.kind !== 'position') return [];
    const rule = start.variant.draws[index]!;
    return (cursor: Cursor) =>
      shortcut.mayBeMet(cursor) &&
      (!!rule.overridesWins || !cursor.outcome()) &&
      rule.isMet(null, cursor.toPosition());
  });
}

function* solve(
  variant: Variant,
  counts: Counts,
  toProgress: boolean,
  draws: readonly DrawTest[],
): Generator<undefined, Solution> {
  const catalog = new Catalog(variant, scopeOf(counts));
  const solver = new Solver(catalog, undefined, toProgress, (cursor) =>
    draws.some((isDrawn) => isDrawn(cursor)) ? DRAW : finalValueOf(cursor),
  );
  for (const stage of solver.stages()) for (const group of stage) yield* solver.solve(group);
  return new Solution(catalog, solver.values);
}

function costOf(variant: Variant, counts: Counts): number {
  const scope = scopeOf(counts);
  const forMen = squaresForMen(variant, 'white').length;
  const images = 1 + kingSymmetriesOf(variant).length;
  const positions = materialsOf(variant, scope).reduce(
    (sum, { counts: each }) =>
      sum + sizeOf(variant, each, forMen) / (each[0] + each[1] ? 1 : images),
    0,
  );
  const factor = variant.restrictions?.length ? RESTRICTION_FACTOR : 1;
  return (positions * factor * (OVERHEAD + reachOf(variant))) / (OVERHEAD + SHORT_REACH);
}
