import { mustBeText } from '../plumbing/checks.js';
import { UsageError } from './exit.js';

/** What follows a flag: its name in the help, and how its text is read. */
export interface Argument<Value = unknown> {
  readonly name: string;
  read(place: string, text: string): Value;
}

export interface Flag {
  readonly description: string;
  readonly short?: string;
  /** A flag without one is a switch. */
  readonly takes?: Argument;
  /** Every value counts, and not only the last. */
  readonly repeats?: true;
  /** As a user would type it. */
  readonly default?: string;
  /** The default lapses if one of these flags is given. */
  readonly unless?: readonly string[];
  /** It is refused without that flag. */
  readonly goesWith?: string;
}

/** By name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<Declared extends Flag> = Declared extends { takes: Argument<infer Value> }
  ? Declared extends { repeats: true }
    ? Value[]
    : Declared extends { default: string; unless?: undefined }
      ? Value
      : Value | undefined
  : boolean;

export type FlagValues<Declared extends Flags> = {
  readonly [Name in keyof Declared]: ValueOf<Declared[Name]>;
};

/** What the command line has for each flag: its texts, or `true` for a switch. */
export type GivenFlags = Readonly<Partial<Record<string, readonly (string | boolean)[]>>>;

export function readFlags<Declared extends Flags>(
  flags: Declared,
  given: GivenFlags,
): FlagValues<Declared> {
  const values = Object.entries(flags).map(([name, flag]) => [name, readFlag(name, flag, given)]);
  return Object.fromEntries(values) as FlagValues<Declared>;
}

function readFlag(name: string, flag: Flag, given: GivenFlags): unknown {
  const { takes, repeats, unless, goesWith } = flag;
  const texts = given[name]?.map(String);
  if (texts && goesWith && !given[goesWith]) {
    throw new UsageError(`--${name} goes with --${goesWith}`);
  }
  if (!takes) return texts !== undefined;
  const read = (text: string): unknown => takes.read(`--${name}`, text);
  if (repeats) return texts?.map(read) ?? [];
  const text = texts?.at(-1) ?? (unless?.some((other) => given[other]) ? undefined : flag.default);
  return text === undefined ? undefined : read(text);
}

export function anyText(name: string): Argument<string> {
  return { name, read: (_, text) => text };
}

export function wholeNumber(least: number = 1, most?: number): Argument<number> {
  return { name: 'N', read: (place, text) => wholeNumberOf(place, text, least, most) };
}

export function oneOf<const Choice extends string>(...choices: Choice[]): Argument<Choice> {
  return {
    name: choices.join('|'),
    read(place, text) {
      if (choices.includes(text as Choice)) return text as Choice;
      throw new UsageError(mustBeText(place, choices.join(' or '), text));
    },
  };
}

export function wholeNumberOf(
  place: string,
  text: string,
  least: number = 1,
  most?: number,
): number {
  const number = /^\d{1,15}$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= (most ?? Infinity)) return number;
  const range = most ? `from ${least} to ${most}` : `of ${least} or more`;
  throw new UsageError(mustBeText(place, `a whole number ${range}`, text));
}
