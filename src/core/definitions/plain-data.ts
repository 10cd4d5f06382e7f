import { mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';

const CODE = 'invalid-variant';
/** A full 16×16 board, written with one square to a line, takes a fifth of this. */
const MAX_LENGTH = 100_000;
const MAX_VALUES = 5000;
const MAX_DEPTH = 10;
const MAX_TEXT = 200;

/** A copy of a definition, or of what its text says, that is within the limits and only data. */
export function plainData(definition: unknown): unknown {
  let values = 0;

  function copy(place: string, value: unknown, depth: number): unknown {
    if (++values > MAX_VALUES) throw tooLarge(`it has more than ${MAX_VALUES} values`);
    if (depth > MAX_DEPTH) throw tooLarge(`${place} is nested more than ${MAX_DEPTH} deep`);
    if (typeof value === 'string' && value.length > MAX_TEXT) {
      throw mustBe(place, `at most ${MAX_TEXT} characters long`, value, CODE);
    }
    if (value === null || value === undefined || Number.isFinite(value)) return value;
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    // A getter is never run: it counts as the function that it is.
    function copyOf(key: string, at: string): unknown {
      const field = Object.getOwnPropertyDescriptor(value, key) as
        Record<string, unknown> | undefined;
      return copy(at, field?.get ?? field?.value, depth + 1);
    }
    if (Array.isArray(value)) {
      const { length } = value;
      if (length > MAX_VALUES) throw tooLarge(`${place} has more than ${MAX_VALUES} values`);
      return Array.from({ length }, (_, index) => copyOf(`${index}`, `${place}[${index}]`));
    }
    // JSON would write anything else, such as a `Map`, a function or NaN, as some other value.
    if (!/^\[object (?:Object|Module)\]$/.test(Object.prototype.toString.call(value))) {
      throw mustBe(place, 'JSON data', value, CODE);
    }
    const keys = Object.keys(value);
    if (keys.some((key) => key.length > MAX_TEXT)) {
      throw tooLarge(`${place} has a field whose name is over ${MAX_TEXT} characters long`);
    }
    const fields = keys.map((key) => [key, copyOf(key, depth === 0 ? key : `${place}.${key}`)]);
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
  }

  return copy('A variant', parsed(definition), 0);
}

/** What a definition's text says, or the definition itself if it is no text. */
export function parsed(text: unknown): unknown {
  if (typeof text !== 'string') return text;
  if (text.length > MAX_LENGTH) throw tooLarge(`it has more than ${MAX_LENGTH} characters`);
  try {
    // Some editors start a file with a byte order mark.
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (cause) {
    throw new DraughtsError(CODE, `The variant is not JSON: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function tooLarge(cause: string): DraughtsError {
  return new DraughtsError(CODE, `The variant is too large: ${cause}`);
}
