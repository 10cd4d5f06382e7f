import type { InternalNames } from './internal-names.js';

/** The letters that minified code has most of, and that therefore compress best, come first. */
const LETTERS = 'etnrisoalucfhdpmgbvywkxjqzABCDEFGHIJKLMNOPQRSTUVWXYZ$_';

/** Gives each name the first letter that is not taken by one which may share an object with it. */
export function shorten({ names, neighbors }: InternalNames): Record<string, string> {
  const short = new Map<string, string>();
  for (const name of names) {
    const taken = neighbors(name).map((other) => short.get(other));
    short.set(name, Array.from(LETTERS).find((letter) => !taken.includes(letter)) ?? name);
  }
  return Object.fromEntries(short);
}
