import { DraughtsError, Game, Position, type Variant } from '../core/index.js';

// The add-ons' checks on their arguments.

/** What a value must be, in words, and the test of that. */
export type Demand = readonly [wanted: string, isMet: (value: unknown) => boolean];

export const FUNCTION: Demand = ['a function', (value) => typeof value === 'function'];
export const POSITIVE: Demand = [
  'a number above 0',
  (value) => typeof value === 'number' && value > 0,
];
export const TEXT: Demand = ['a string', (value) => typeof value === 'string'];
export const BOOLEAN: Demand = ['true or false', (value) => typeof value === 'boolean'];
export const OBJECT: Demand = ['an object', (value) => typeof value === 'object' && value !== null];
export const SIGNAL: Demand = ['an AbortSignal', (value) => 'aborted' in Object(value)];

export function wholeNumber(least: number, most: number = Infinity): Demand {
  return [
    `a whole number ${most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  ];
}

export function badArgument(place: string, wanted: string, value: unknown): DraughtsError {
  const found =
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, 40))
      : Object(value) === value
        ? `this ${Array.isArray(value) ? 'array' : typeof value}`
        : String(value);
  return new DraughtsError('invalid-argument', `${place} must be ${wanted}, not ${found}`);
}

export function check(place: string, value: unknown, [wanted, isMet]: Demand): void {
  if (!isMet(value)) throw badArgument(place, wanted, value);
}

/** Refuses unknown options too, since a misspelt one would be ignored in silence. */
export function checkOptions(
  options: unknown,
  demands: Readonly<Record<string, Demand>>,
  place: string = 'options',
): void {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw badArgument(place, 'a plain object', options);
  }
  for (const [name, value] of Object.entries(options as object)) {
    if (!Object.hasOwn(demands, name)) {
      throw badArgument('Each option', `one of ${Object.keys(demands).join(', ')}`, name);
    }
    if (value !== undefined) check(`${place}.${name}`, value, demands[name]!);
  }
}

/** Throws the core's own error for anything that is not a playable variant. */
export function checkVariant(variant: Variant): void {
  Position.initial(variant);
}

export function checkStart(start: unknown): void {
  if (start instanceof Game || start instanceof Position) return;
  throw badArgument('The start', 'a Game or a Position', start);
}

/** Calls a user's stand-in for `Math.random`. */
export function draw(random: () => number): number {
  const number = random();
  if (number >= 0 && number < 1) return number;
  throw badArgument('The result of options.random', 'at least 0 and below 1', number);
}

export function checkPosition(variant: Variant, position: unknown): void {
  if (!(position instanceof Position)) throw badArgument('The position', 'a Position', position);
  checkSameVariant(variant, 'The position', (position as Position).variant);
}

export function checkSameVariant(variant: Variant, subject: string, found: Variant): void {
  if (found === variant) return;
  const other = found.name === variant.name ? 'another variant of that name' : found.name;
  throw new DraughtsError(
    'invalid-argument',
    `${subject} must be in ${variant.name}, not ${other}`,
  );
}
