import { readFile } from 'node:fs/promises';
import { getVariant, type Variant, variants } from '../core/index.js';
import { UsageError } from './exit.js';
import { causeOf, namingFile } from './files.js';

/** The variant for which some tables or weights were made: `own`, or a built-in one. */
export function variantNamedIn(bytes: Uint8Array, own: Variant | undefined): Variant {
  const id = /"variant":"([\w-]+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[1];
  if (own && own.id === id) return own;
  if (id !== undefined && !variants.some((variant) => variant.id === id)) {
    throw new UsageError(`the file is for your own variant ${id}, which needs --variant FILE`);
  }
  return getVariant(id ?? 'international');
}

/** Loads tables, weights or a book. */
export async function loadFile<Loaded>(
  file: string,
  load: (bytes: Uint8Array) => Loaded,
): Promise<Loaded> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  });
  return namingFile(file, () => load(bytes));
}
