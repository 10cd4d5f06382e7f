import { DraughtsError, type ErrorCode } from './errors.js';
import { show } from './text.js';

/** Returns its value, typed, or throws an error that names `place`. */
export type Check<Value = unknown> = (place: string, value: unknown, code?: ErrorCode) => Value;

export function mustBeText(place: string, wanted: string, value: unknown): string {
  return `${place} must be ${wanted}, not ${show(value)}`;
}

export function mustBe(
  place: string,
  wanted: string,
  value: unknown,
  code: ErrorCode = 'invalid-argument',
): DraughtsError {
  return new DraughtsError(code, mustBeText(place, wanted, value));
}

/** For a value that is no position, but may hold one, as a game or a tree's node does. */
export function mustBePosition(place: string, wanted: string, value: unknown): DraughtsError {
  const hint = isRecord(value) && 'position' in value ? '; pass its .position' : '';
  return new DraughtsError('invalid-argument', mustBeText(place, wanted, value) + hint);
}

/** A check of the caller's own: what a value must be, in words, and the test of that. */
export function meets(wanted: string, isMet: (value: unknown) => boolean): Check {
  return (place, value, code) => {
    if (isMet(value)) return value;
    throw mustBe(place, wanted, value, code);
  };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkObject(
  place: string,
  value: unknown,
  code?: ErrorCode,
): Record<string, unknown> {
  if (isRecord(value)) return value;
  throw mustBe(place, 'an object', value, code);
}

/** Not a promise, a `Map` or the like, which has no fields and so would pass for empty options. */
function holdsFields(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value) || typeof value.then === 'function') return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return (
    prototype === Object.prototype ||
    /^\[object (?:Object|Module)\]$/.test(Object.prototype.toString.call(value))
  );
}

/** Refuses unknown fields, since a misspelt option would otherwise be ignored in silence. */
export function checkFields(
  place: string,
  value: unknown,
  fields: readonly string[],
  code: ErrorCode = 'invalid-argument',
): Record<string, unknown> {
  if (!holdsFields(value)) throw mustBe(place, 'a plain object', value, code);
  for (const field of Object.keys(value)) {
    if (!fields.includes(field)) {
      throw new DraughtsError(
        code,
        `${place} has no field ${show(field)}; it takes ${fields.join(', ')}`,
      );
    }
  }
  return value;
}

/** By option: its check, or the values that it may have, or `null` where the caller checks it. */
export type OptionChecks = Readonly<Record<string, Check | readonly unknown[] | null>>;

/** Refuses unknown options, and checks each that is not `undefined`. */
export function checkOptions(
  place: string,
  value: unknown,
  checks: OptionChecks,
  code?: ErrorCode,
): void {
  const options = checkFields(place, value, Object.keys(checks), code);
  for (const [name, check] of Object.entries(checks)) {
    if (!check || options[name] === undefined) continue;
    if (typeof check === 'function') check(`${place}.${name}`, options[name], code);
    else checkChoice(`${place}.${name}`, options[name], check, code);
  }
}

export function checkChoice<const Choice>(
  place: string,
  value: unknown,
  choices: readonly Choice[],
  code?: ErrorCode,
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw mustChoose(place, value, choices, code);
}

export function mustChoose(
  place: string,
  value: unknown,
  choices: readonly unknown[],
  code?: ErrorCode,
): DraughtsError {
  return mustBe(place, choices.map((choice) => show(choice)).join(' or '), value, code);
}

export function checkBoolean(place: string, value: unknown, code?: ErrorCode): boolean {
  return checkChoice(place, value, [true, false], code);
}

export function isWholeNumber(value: unknown, least: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least;
}

export function checkInteger(
  place: string,
  value: unknown,
  [least, most]: readonly [number, number],
  code?: ErrorCode,
): number {
  if (isWholeNumber(value, least) && value <= most) return value;
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw mustBe(place, `a whole number ${range}`, value, code);
}

export function wholeNumber(least: number, most: number = Infinity): Check<number> {
  return (place, value, code) => checkInteger(place, value, [least, most], code);
}

export function checkPositive(place: string, value: unknown, code?: ErrorCode): number {
  if (typeof value === 'number' && value > 0) return value;
  throw mustBe(place, 'a number above 0', value, code);
}

export function checkString(place: string, value: unknown, code?: ErrorCode): string {
  if (typeof value === 'string') return value;
  throw mustBe(place, 'a string', value, code);
}

export function checkText(place: string, value: unknown, code?: ErrorCode): string {
  if (typeof value === 'string' && value !== '') return value;
  throw mustBe(place, 'a non-empty string', value, code);
}

export function checkFunction(place: string, value: unknown, code?: ErrorCode): void {
  if (typeof value !== 'function') throw mustBe(place, 'a function', value, code);
}

/** A check for an object that must offer these methods, as one from another realm or library may. */
export function withMethods(wanted: string, ...methods: (string | symbol)[]): Check {
  return meets(wanted, (value) => methods.every((method) => hasMethod(value, method)));
}

export function hasMethod(value: unknown, method: string | symbol): boolean {
  return typeof (Object(value) as Record<string | symbol, unknown>)[method] === 'function';
}

/** Whether `for await` can read it. Hermes has no `Symbol.asyncIterator`, so Babel uses a string. */
export function isStream(value: unknown): value is AsyncIterable<unknown> | Iterable<unknown> {
  return [Symbol.asyncIterator, '@@asyncIterator', Symbol.iterator].some((key) =>
    hasMethod(value, key),
  );
}

export function checkSignal(place: string, value: unknown): void {
  if (!('aborted' in Object(value))) throw mustBe(place, 'an AbortSignal', value);
}

/** Calls a user's stand-in for `Math.random`. */
export function nextRandom(random: () => number, place: string = 'options.random'): number {
  const number: unknown = random();
  if (typeof number === 'number' && number >= 0 && number < 1) return number;
  throw mustBe(`The result of ${place}`, 'at least 0 and below 1', number);
}

/** Returns a frozen copy of an array, with each item checked under its own place. */
export function checkList<Item>(
  place: string,
  value: unknown,
  checkItem: (place: string, item: unknown) => Item,
  code?: ErrorCode,
): readonly Item[] {
  if (!Array.isArray(value)) throw mustBe(place, 'an array', value, code);
  return Object.freeze(Array.from(value, (item, index) => checkItem(`${place}[${index}]`, item)));
}

/** Returns a frozen copy. */
export function checkTags(
  place: string,
  tags: unknown,
  code?: ErrorCode,
): Readonly<Record<string, string>> {
  if (!holdsFields(tags) || Symbol.iterator in tags) {
    throw mustBe(place, 'a plain object of strings', tags, code);
  }
  const entries = Object.entries(tags);
  for (const [name, value] of entries) {
    if (typeof value !== 'string') throw mustBe(`${place}[${show(name)}]`, 'a string', value, code);
  }
  return Object.freeze(Object.fromEntries(entries) as Record<string, string>);
}

/** The bytes of a buffer or a view, also one from another realm, as under Jest. */
export function bytesIn(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

export function checkBytes(place: string, value: unknown): Uint8Array {
  const bytes = bytesIn(value);
  if (!bytes) throw mustBe(place, 'a Uint8Array or an ArrayBuffer', value);
  return bytes;
}
