import { defineConfig, type Options } from 'tsup';

const shared: Options = {
  target: 'es2022',
  silent: true,
  // Bundling turns constants into variables, which V8 cannot fold. This inlines them again.
  minifySyntax: true,
};
const core = { index: 'src/core/index.ts' };

export default defineConfig([
  // For bundlers.
  { ...shared, entry: core, format: 'esm', sourcemap: true },
  // For Node.
  { ...shared, entry: core, format: 'cjs', dts: true },
  {
    ...shared,
    entry: { cli: 'src/cli/bin.ts' },
    format: 'esm',
    esbuildPlugins: [
      {
        name: 'leave-the-core-external',
        setup(build): void {
          build.onResolve({ filter: /\/core\/index\.js$/ }, () => ({
            path: './node.js',
            external: true,
          }));
        },
      },
    ],
  },
]);
