import type { Variant } from '../core/index.js';
import { type EndgameTables, loadTables } from '../endgames/index.js';
import { anyText, type Flags } from './flags.js';
import { loadFile, variantNamedIn } from './stored-files.js';

export const TABLES = {
  tables: { takes: anyText('FILE'), description: 'Use these endgame tables' },
} as const satisfies Flags;

/** With no variant, they are loaded for the one that their first line names, which may be `own`. */
export async function tablesIn(
  file: string | undefined,
  variant: Variant | undefined,
  own?: Variant,
): Promise<EndgameTables | undefined> {
  if (file === undefined) return undefined;
  return loadFile(file, (bytes) =>
    loadTables(variant ?? variantNamedIn(bytes, own), bytes, { maxBytes: Infinity }),
  );
}
