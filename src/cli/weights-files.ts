import type { Variant } from '../core/index.js';
import { loadWeights, type Weights } from '../search/index.js';
import { anyText, type Flags } from './flags.js';
import { loadFile, variantNamedIn } from './stored-files.js';

export const WEIGHTS = {
  weights: { takes: anyText('FILE'), description: 'Use these weights, not the built-in ones' },
} as const satisfies Flags;

/** With no variant, they are loaded for the one that their first line names, which may be `own`. */
export async function weightsIn(
  file: string | undefined,
  variant: Variant | undefined,
  own?: Variant,
): Promise<Weights | undefined> {
  if (file === undefined) return undefined;
  return loadFile(file, (bytes) => loadWeights(variant ?? variantNamedIn(bytes, own), bytes));
}

export function misfitOf(weights: Weights, variant: Variant): string {
  return `--weights is for ${weights.variant.id} alone, so ${variant.id} uses the built-in weights`;
}
