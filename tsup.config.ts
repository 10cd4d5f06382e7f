import { defineConfig, type Options } from 'tsup';

const shared: Options = {
  target: 'es2022',
  silent: true,
  // Bundling turns constants into variables, which V8 cannot fold. This inlines them again.
  minifySyntax: true,
};

export default defineConfig([
  { ...shared, entry: ['src/index.ts'], format: 'esm' },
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
