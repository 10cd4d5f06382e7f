import { variants, variantToJSON } from 'draughtskit';

/** A variant's JSON while it is being edited, so any part of it may be wrong. */
export type Definition = Readonly<Record<string, unknown>>;

/** What a field means where a variant's JSON leaves it out. */
const UNWRITTEN: Definition = { 'movement.linear': false };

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

function ownValue(definition: unknown, path: string): unknown {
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
