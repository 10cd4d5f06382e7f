import {
  getVariant,
  type Variant,
  type VariantDefinition,
  variantFromJSON,
} from '../core/index.js';
import { namingFile, readText } from './files.js';

/** Past the most that `variantFromJSON` takes in any script, so that a huge file is never read. */
const MAX_BYTES = 1_000_000;

export function isVariantFile(name: string): boolean {
  return /\.json$/i.test(name);
}

/** A built-in variant, or the one that a `.json` file defines. */
export function variantNamed(name: string): Variant {
  if (!isVariantFile(name)) return getVariant(name);
  const text = readText(name, MAX_BYTES, 'a variant');
  return namingFile(name, () => variantFromJSON(text));
}

/** Indented JSON, with each list of names on one line. */
export function formatDefinition(definition: VariantDefinition): string {
  return JSON.stringify(definition, undefined, 2).replace(
    /\[\n[\w\s",-]*\]/g,
    (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  );
}
