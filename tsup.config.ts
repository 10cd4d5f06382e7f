import { defineConfig, type Options } from 'tsup';
import { findInternalNames } from './scripts/internal-names.js';
import { shorten } from './scripts/short-names.js';

const shared: Options = {
  target: 'es2022',
  silent: true,
  // Bundling turns constants into variables, which V8 cannot fold. This inlines them again.
  minifySyntax: true,
};

export default defineConfig([
  // For bundlers, with the savings that their minifiers cannot safely make for themselves.
  {
    ...shared,
    entry: ['src/index.ts'],
    format: 'esm',
    sourcemap: true,
    esbuildOptions(options): void {
      const shortNames = shorten(findInternalNames('src/index.ts'));
      options.mangleProps = new RegExp(`^(${Object.keys(shortNames).join('|')})$`);
      options.mangleCache = shortNames;
    },
    minify: 'terser',
    terserOptions: {
      ecma: 2020,
      // Moving a function into its one caller would make a closure on every call.
      // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the enum is not exported
      compress: { passes: 3, hoist_funs: true, inline: 1, reduce_funcs: false, comparisons: false },
      mangle: false,
      sourceMap: true,
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Terser honours it
      format: { beautify: true, preserve_annotations: true },
    },
  },
  // For Node.
  { ...shared, entry: ['src/index.ts'], format: 'cjs', dts: true },
  {
    ...shared,
    entry: { cli: 'src/cli/bin.ts' },
    format: 'esm',
    esbuildPlugins: [
      {
        name: 'use-the-built-library',
        setup(build): void {
          build.onResolve({ filter: /^\.\.\/index\.js$/ }, () => ({
            path: './node.js',
            external: true,
          }));
        },
      },
    ],
  },
]);
