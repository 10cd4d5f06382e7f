import { checkVariant } from '../common/arguments.js';
import {
  DraughtsError,
  getVariant,
  type PdnChunk,
  type Variant,
  variantFromJSON,
} from '../core/index.js';
import {
  bytesIn,
  type Check,
  checkFunction,
  checkInteger,
  checkOptions,
  checkString,
  hasMethod,
  isRecord,
  mustBe,
} from '../plumbing/checks.js';

/** Makes a setting of an attribute or a property, or throws. `undefined` gives the default. */
export type Reader<Value> = (given: unknown, name: string) => Value;

export type Readers<Values> = { readonly [Name in keyof Values]: Reader<Values[Name]> };

/** The message of one of the library's errors. Any other is thrown on. */
export function messageOf(error: unknown): string {
  if (error instanceof DraughtsError) return error.message;
  throw error;
}

/**
 * An element's settings. A bad value becomes the default and a message, and never an error:
 * frameworks set properties in place of attributes, and an error there would take down the page.
 */
export class Settings<Values extends object> {
  readonly values = {} as Values;
  readonly problems = new Map<keyof Values, string>();

  constructor(private readonly readers: Readers<Values>) {
    for (const name of Object.keys(readers)) this.set(name as keyof Values & string, undefined);
  }

  set(name: keyof Values & string, given: unknown): void {
    const read = this.readers[name];
    this.problems.delete(name);
    try {
      this.values[name] = read(given, name);
    } catch (error) {
      this.problems.set(name, messageOf(error));
      this.values[name] = read(undefined, name);
    }
  }
}

/** Frameworks clear a property with any of these. */
export function isUnset(given: unknown): given is undefined | null | '' {
  return given === undefined || given === null || given === '';
}

export function optional<Value>(check: Check): Reader<Value | undefined> {
  return (given, name) => {
    if (isUnset(given)) return undefined;
    check(name, given);
    return given as Value;
  };
}

/** The first is the default. */
export function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return (given, name) => {
    const wanted = typeof given === 'string' ? given.trim().toLowerCase() : given;
    const choice = isUnset(wanted) ? choices[0] : choices.find((each) => each === wanted);
    if (!choice) throw mustBe(name, `one of ${choices.join(', ')}`, given);
    return choice;
  };
}

/** An attribute's presence is true, unless it says `false`, as templates often write. */
export function flag(given: unknown): boolean {
  return given === '' || (Boolean(given) && given !== 'false');
}

export function readPdn(given: unknown, name: string): PdnChunk | undefined {
  if (isUnset(given)) return undefined;
  if (typeof given === 'string' || bytesIn(given)) return given as PdnChunk;
  throw mustBe(name, 'text or bytes', given);
}

/** A whole number, or an attribute's digits. */
export function wholeNumberOr(usual: number, range: readonly [number, number]): Reader<number> {
  return (given, name) => {
    // Vue clears a number with 0.
    if (isUnset(given) || given === 0) return usual;
    const number = typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : given;
    return checkInteger(name, number, range);
  };
}

export const readGameNumber = /* @__PURE__ */ wholeNumberOr(1, [1, Infinity]);

/** A variant, a built-in one's name, or a definition as an object or as text. */
export function readVariant(given: unknown): Variant | undefined {
  if (isUnset(given)) return undefined;
  if (typeof given === 'string') {
    return given.includes('{') ? variantFromJSON(given) : getVariant(given);
  }
  // A definition holds no function.
  if (isRecord(given) && !hasMethod(given.board, 'parse')) return variantFromJSON(given);
  checkVariant(given as Variant);
  return given as Variant;
}

/** Each word that is given replaces the default of its name, and must be of its type. */
export function wordsOver<Words extends object>(defaults: Words): Reader<Words> {
  const checks = Object.fromEntries(
    Object.entries(defaults).map(([key, word]) => [
      key,
      typeof word === 'string' ? checkString : checkFunction,
    ]),
  );
  return (given, name) => {
    if (isUnset(given)) return defaults;
    checkOptions(name, given, checks);
    const replaced = Object.entries(given).filter(([, word]) => word !== undefined);
    return { ...defaults, ...Object.fromEntries(replaced) };
  };
}
