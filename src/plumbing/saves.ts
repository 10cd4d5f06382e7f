import { checkInteger, checkObject } from './checks.js';
import { DraughtsError } from './errors.js';
import { show } from './text.js';

const CODE = 'invalid-save';

/** The fields of a save, given as an object or as its JSON text, in a format up to `latest`. */
export function readSave(
  what: string,
  saved: unknown,
  latest: number,
  place: string = 'saved',
): Record<string, unknown> {
  const parsed =
    typeof saved === 'string'
      ? within(`The saved ${what} is not JSON`, (): unknown => JSON.parse(saved))
      : saved;
  const data = checkObject(`A saved ${what}`, parsed, CODE);
  if (checkInteger(`${place}.format`, data.format, [1, Infinity], CODE) > latest) {
    const cause = `The saved ${what} has format ${show(data.format)}, and this release reads up to ${latest}`;
    throw new DraughtsError('unsupported-format', `${cause}; upgrade draughtskit`);
  }
  return data;
}

/** Runs a part of the loading, and says where the save is damaged. */
export function within<Result>(place: string | (() => string), part: () => Result): Result {
  try {
    return part();
  } catch (cause) {
    if (!(cause instanceof DraughtsError || cause instanceof SyntaxError)) throw cause;
    if ('code' in cause && cause.code === 'unsupported-format') throw cause;
    throw new DraughtsError(
      CODE,
      `${typeof place === 'string' ? place : place()}: ${cause.message}`,
      { cause },
    );
  }
}
