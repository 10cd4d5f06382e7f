import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { describeRules } from '../common/rules.js';
import { international, type Variant, variants } from '../core/index.js';
import { type EndgameTables, loadTables } from '../endgames/index.js';
import { loadWeights, type Weights } from '../search/index.js';
import { UsageError } from './exit.js';
import { causeOf, namingFile } from './files.js';
import { anyText, type Flags } from './flags.js';

export const WEIGHTS = {
  weights: { takes: anyText('FILE'), description: 'Use these weights, not the built-in ones' },
} as const satisfies Flags;

export const TABLES = {
  tables: { takes: anyText('FILE'), description: 'Use these endgame tables' },
} as const satisfies Flags;

export function tablesFrom(variant: Variant, bytes: Uint8Array): EndgameTables {
  return loadTables(variant, bytes, { maxBytes: Infinity });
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

export async function weightsIn(
  file: string | undefined,
  variant: Variant,
): Promise<Weights | undefined> {
  return file === undefined ? undefined : loadFile(file, (bytes) => loadWeights(variant, bytes));
}

export async function tablesIn(
  file: string | undefined,
  variant: Variant,
): Promise<EndgameTables | undefined> {
  return file === undefined ? undefined : loadFile(file, (bytes) => tablesFrom(variant, bytes));
}

/** The line of JSON that opens tables and weights. */
function headerOf(bytes: Uint8Array): Record<string, unknown> {
  try {
    return {
      ...(JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(10)))) as object),
    };
  } catch {
    return {};
  }
}

/** Whether tables or weights were made for these rules, and not just for their id. */
export function isFor(bytes: Uint8Array, variant: Variant): boolean {
  const { variant: id, rules } = headerOf(bytes);
  return id === variant.id && isDeepStrictEqual(rules, describeRules(variant));
}

type Load = (variant: Variant, bytes: Uint8Array) => unknown;

const KINDS = {
  weights: { format: 'draughtskit-weights', load: loadWeights },
  tables: { format: 'draughtskit-endgames', load: tablesFrom },
};

/** The file of `--weights` or `--tables`, for a command whose games bring their own rules. */
export class StoredFile {
  private isChecked = false;

  private constructor(
    private readonly flag: keyof typeof KINDS,
    private readonly file: string,
    readonly bytes: Uint8Array,
    private readonly load: Load,
  ) {}

  /**
   * It is checked at once, unless it is for house rules that only a game can give. The check loads
   * it, so a caller that wants the result gives a `load` that keeps it.
   */
  static async read(
    flag: keyof typeof KINDS,
    file: string | undefined,
    given?: Variant,
    load: Load = KINDS[flag].load,
  ): Promise<StoredFile | undefined> {
    if (file === undefined) return undefined;
    const stored = await loadFile(file, (bytes) => new StoredFile(flag, file, bytes, load));
    const { format, variant: id } = headerOf(stored.bytes);
    if (format !== KINDS[flag].format) stored.check(international);
    const known =
      given?.id === id ? given : variants.find((variant) => isFor(stored.bytes, variant));
    if (known) stored.check(known);
    return stored;
  }

  /** Why it is not used for a variant, or `undefined` if it is. Throws if it proves damaged. */
  misfitFor(variant: Variant): string | undefined {
    if (isFor(this.bytes, variant)) {
      this.check(variant);
      return undefined;
    }
    const id = String(headerOf(this.bytes).variant);
    const theirs = id === variant.id ? `other rules with the id ${id}` : `${id} alone`;
    return `--${this.flag} is for ${theirs}, so it is not used`;
  }

  private check(variant: Variant): void {
    if (!this.isChecked) namingFile(this.file, () => this.load(variant, this.bytes));
    this.isChecked = true;
  }
}
