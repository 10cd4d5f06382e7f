import { basename } from 'node:path';
import { getVariant, variants } from 'draughtskit';
import { familyOf, weightsFor } from 'draughtskit/weights';
import type { Plugin } from 'esbuild';

/** Entry points for esbuild: a file of weights for each family of variants. */
export const WEIGHT_FILES = [...new Set(variants.map(familyOf))].map((family) => ({
  in: `${family}.weights`,
  out: `weights/${family}`,
}));

/** The development server builds again at every request. */
const made = new Map<string, Uint8Array>();

/** Makes their contents. */
export const weightsPlugin: Plugin = {
  name: 'weights',
  setup(bundler) {
    bundler.onResolve({ filter: /\.weights$/ }, ({ path }) => ({ path, namespace: 'weights' }));
    bundler.onLoad({ filter: /./, namespace: 'weights' }, ({ path }) => {
      const family = basename(path, '.weights');
      if (!made.has(family)) made.set(family, weightsFor(getVariant(family)).toBytes());
      return { contents: made.get(family)!, loader: 'copy' };
    });
  },
};
