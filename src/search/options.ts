import { checkSameVariant, checkTables, MAX_DEPTH } from '../common/arguments.js';
import { Game, type Move, type Position } from '../core/index.js';
import {
  checkBoolean,
  checkFunction,
  checkOptions,
  checkPositive,
  checkSignal,
  meets,
  type OptionChecks,
  wholeNumber,
  withMethods,
} from '../plumbing/checks.js';
import { LEVELS } from './levels.js';
import type { Clock } from './limits.js';
import type { EngineLevelOptions } from './types.js';

export const ENGINE_OPTIONS: OptionChecks = {
  weights: null,
  evaluate: checkFunction,
  tables: checkTables,
};

export const SEARCH_OPTIONS: OptionChecks = {
  depth: /* @__PURE__ */ wholeNumber(1, MAX_DEPTH),
  nodes: /* @__PURE__ */ wholeNumber(1),
  milliseconds: checkPositive,
  clock: checkClock,
  lines: /* @__PURE__ */ wholeNumber(1),
  moves: null,
  fresh: checkBoolean,
  remember: checkBoolean,
  signal: checkSignal,
  onProgress: checkFunction,
};

export const LEVEL_OPTIONS: OptionChecks = {
  level: /* @__PURE__ */ wholeNumber(1, LEVELS.length),
  random: checkFunction,
  book: /* @__PURE__ */ withMethods('an OpeningBook', 'pick'),
  signal: checkSignal,
};

function checkClock(place: string, clock: unknown): void {
  const checkTime = meets('a number of 0 or more', (time) => typeof time === 'number' && time >= 0);
  checkOptions(place, clock, { milliseconds: null, increment: checkTime, moves: wholeNumber(1) });
  checkTime(`${place}.milliseconds`, (clock as Clock).milliseconds);
}

export function positionOf(start: Game | Position): Position {
  return start instanceof Game ? start.position : start;
}

/** The move that a level's options take from their book, if it has one. */
export function bookMove(
  start: Game | Position,
  { book, random }: Pick<EngineLevelOptions, 'book' | 'random'>,
): Move | undefined {
  if (book) checkSameVariant(start.variant, 'options.book', book.variant);
  return start.legalMoves().length > 0 ? book?.pick(positionOf(start), { random }) : undefined;
}
