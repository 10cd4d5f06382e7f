import { type Variant, variants, variantToJSON } from 'draughtskit';
import type { Rules } from '../work/work.js';
import { describes, variantOf } from './rules.js';

/** A variant's JSON while it is being edited, so any part of it may be wrong. */
export type Definition = Readonly<Record<string, unknown>>;

/** What a field means where a variant's JSON leaves it out. */
const UNWRITTEN: Definition = { 'movement.linear': false };

/** The parts whose fields are inherited one by one. */
const MERGED = ['board', 'movement', 'capture', 'promotion'];
/** A variant's JSON may leave these out, and then must not inherit them. */
const OPTIONAL = ['stacking', 'movement.kingMoveLimit', 'movement.linear'];

function isObject(value: unknown): value is Definition {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseDefinition(json: string): Definition | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Directions may come in any order, and `null` stands for a field that is left out. */
export function isSame(one: unknown, other: unknown): boolean {
  const [a, b] = [one, other].map((value) => {
    const isDirections =
      Array.isArray(value) && /^(forward|back|left|right)/.test(String(value[0]));
    return JSON.stringify(isDirections ? value.map(String).sort() : (value ?? null));
  });
  return a === b;
}

export function ownValue(definition: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((part, name) => (isObject(part) ? part[name] : undefined), definition);
}

export function inheritedValue(definition: Definition, path: string): unknown {
  const parent = variants.find(({ id }) => id === definition.extends);
  if (path === 'name') return undefined;
  return ownValue(parent && variantToJSON(parent), path) ?? UNWRITTEN[path];
}

export function valueAt(definition: Definition, path: string): unknown {
  const own = ownValue(definition, path);
  return own === undefined ? inheritedValue(definition, path) : own;
}

/** Keeps only what differs from the variant that is extended. `undefined` takes the field away. */
export function withValue(definition: Definition, path: string, value: unknown): Definition {
  const [name, inner] = path.split('.') as [string, string?];
  if (name === 'layout' && inner && value !== undefined) {
    // A layout does not merge with the parent's, and its rows cannot go with lists of squares.
    const emptyBackRows = ownValue(valueAt(definition, name), 'emptyBackRows');
    return withValue(definition, name, { [inner]: value, emptyBackRows });
  }
  const own = isSame(value, inheritedValue(definition, path)) ? undefined : value;
  if (!inner) return { ...definition, [name]: own };
  const siblings = definition[name];
  const part = { ...(isObject(siblings) && siblings), [inner]: own };
  return { ...definition, [name]: JSON.stringify(part) === '{}' ? undefined : part };
}

/** A file's rules extend nothing, so they become what differs from the nearest built-in variant. */
export function definitionOf(house: Rules): Definition {
  const written = parseDefinition(house)!;
  if (written.extends) return written;
  const variant = variantOf(house);
  const whole: Definition = { ...variantToJSON(variant) };
  const paths = Object.entries(whole).flatMap(([name, part]) =>
    MERGED.includes(name) ? Object.keys(part as object).map((inner) => `${name}.${inner}`) : name,
  );
  const basedOn = ({ id }: Variant): Definition =>
    [...paths, ...OPTIONAL].reduce<Definition>(
      (short, path) => withValue(short, path, valueAt(whole, path) ?? null),
      { extends: id },
    );
  const shortest = variants
    .map((base) => JSON.stringify(basedOn(base)))
    .sort((a, b) => a.length - b.length)
    .find((rules) => describes(rules, variant));
  return parseDefinition(shortest ?? house)!;
}
