import { DraughtsError, type ErrorCode, mustBe, show } from './errors.js';

// Each check returns its value, typed, or throws an error that names `place`.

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

/** By option: the values that it may have, or `null` where the caller checks it. */
export type OptionChoices = Record<string, readonly unknown[] | null>;

/** Refuses unknown options, and those given a value that is not among their choices. */
export function checkOptions(
  place: string,
  value: unknown,
  choices: OptionChoices,
  code?: ErrorCode,
): void {
  const options = checkFields(place, value, Object.keys(choices), code);
  for (const [name, allowed] of Object.entries(choices)) {
    if (allowed && options[name] !== undefined) {
      checkChoice(`${place}.${name}`, options[name], allowed, code);
    }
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

export function checkInteger(
  place: string,
  value: unknown,
  [least, most]: readonly [number, number],
  code?: ErrorCode,
): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw mustBe(place, `a whole number ${range}`, value, code);
}

export function checkText(place: string, value: unknown, code?: ErrorCode): string {
  if (typeof value === 'string' && value !== '') return value;
  throw mustBe(place, 'a non-empty string', value, code);
}

export function checkFunction(place: string, value: unknown, code?: ErrorCode): void {
  if (typeof value !== 'function') throw mustBe(place, 'a function', value, code);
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

export function checkString(place: string, value: unknown, code?: ErrorCode): string {
  if (typeof value === 'string') return value;
  throw mustBe(place, 'a string', value, code);
}
