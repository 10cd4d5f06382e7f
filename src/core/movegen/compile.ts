import { DraughtsError } from '../../plumbing/errors.js';
import { checkVariant } from '../rules/check-variant.js';
import type { Stacking } from '../rules/move-rules.js';
import type { Restriction, Variant } from '../rules/variant.js';
import type { Kernel } from './kernel.js';
import { ManyWordKernel } from './many-word/kernel.js';
import { fitsTwoWords } from './two-word/fits.js';
import { TwoWordKernel } from './two-word/kernel.js';

/** It brings its own kernel, so that only an app that plays columns bundles one. */
export interface StackingKernel extends Stacking {
  /** `tops` plays the same rules without columns. */
  createKernel(tops: Kernel): Kernel;
}

/** Likewise, `defineVariant` gives each list of restrictions the means to make its kernel. */
export const restrictedKernels = /* @__PURE__ */ new WeakMap<
  readonly Restriction[],
  (variant: Variant) => Kernel
>();

const kernels = /* @__PURE__ */ new WeakMap<Variant, Kernel>();
/** Most calls ask for the same variant as the last, and this is faster than the map. */
let latest: { readonly variant: Variant; readonly kernel: Kernel } | undefined;

/** Checks and compiles a variant on first use. Its data alone chooses the kernel. */
export function kernelOf(variant: Variant): Kernel {
  if (latest === undefined || latest.variant !== variant) {
    latest = { variant, kernel: kernels.get(variant) ?? compile(variant) };
  }
  return latest.kernel;
}

function compile(variant: Variant): Kernel {
  checkVariant(variant);
  const { restrictions } = variant;
  const create = restrictions?.length ? restrictedKernels.get(restrictions) : unrestrictedKernel;
  if (!create) {
    throw new DraughtsError('invalid-variant', 'restrictions must go through defineVariant');
  }
  const kernel = create(variant);
  kernels.set(variant, kernel);
  return kernel;
}

export function unrestrictedKernel(variant: Variant): Kernel {
  const plain = fitsTwoWords(variant) ? new TwoWordKernel(variant) : new ManyWordKernel(variant);
  return (variant.stacking as StackingKernel | undefined)?.createKernel(plain) ?? plain;
}
