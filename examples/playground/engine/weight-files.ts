import { basename } from 'node:path';
import { getVariant, variants } from 'draughtskit';
import { weightsFor } from 'draughtskit/weights';
import type { Plugin } from 'esbuild';

/** Entry points for esbuild: a file of weights for each built-in variant. */
export const WEIGHT_FILES = variants.map(({ id }) => ({
  in: `${id}.weights`,
  out: `weights/${id}`,
}));

/** The development server builds again at every request. */
const made = new Map<string, Uint8Array>();

/** Makes their contents. */
export const weightsPlugin: Plugin = {
  name: 'weights',
  setup(bundler) {
    bundler.onResolve({ filter: /\.weights$/ }, ({ path }) => ({ path, namespace: 'weights' }));
    bundler.onLoad({ filter: /./, namespace: 'weights' }, ({ path }) => {
      const id = basename(path, '.weights');
      if (!made.has(id)) made.set(id, weightsFor(getVariant(id)).toBytes());
      return { contents: made.get(id)!, loader: 'copy' };
    });
  },
};
