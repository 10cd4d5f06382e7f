import { rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { ENTRIES, entryOf, nodeFileOf, PUBLIC_IMPORT, SHARED_IMPORT } from './scripts/entries.js';

function entries(fileIn: (folder: string) => string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(ENTRIES).map(([name, folder]) => [name, fileIn(folder)]),
  );
}

const importPaths = entries((folder) => `src/${folder}/index.ts`);

/** Each import path leaves the others external, so that an app holds one copy of each. */
function build(options: Options, fileOf: (entry: string) => string): Options {
  return {
    target: 'es2022',
    silent: true,
    splitting: false,
    removeNodeProtocol: false,
    // Bundling turns constants into variables, which V8 cannot fold. This inlines them again.
    minifySyntax: true,
    esbuildPlugins: [
      {
        name: 'leave-other-entries-external',
        setup(bundler): void {
          bundler.onResolve({ filter: PUBLIC_IMPORT }, ({ path }) => ({
            path: `./${fileOf(entryOf(PUBLIC_IMPORT.exec(path)![1]!))}`,
            external: true,
          }));
          if ('shared' in options.entry!) return;
          bundler.onResolve({ filter: SHARED_IMPORT }, () => ({
            path: `./${fileOf('shared')}`,
            external: true,
          }));
        },
      },
    ],
    ...options,
  };
}

// The builds below run side by side, so tsup's own `clean` would let one delete another's files.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  ...[{ shared: 'src/plumbing/shared.ts' }, importPaths].flatMap((part) => [
    // For bundlers.
    build({ entry: part, format: 'esm' }, (name) => `${name}.js`),
    // For Node.
    build({ entry: part, format: 'cjs' }, (name) => `${name}.cjs`),
  ]),
  build({ entry: { cli: 'src/cli/bin.ts' }, format: 'esm' }, (name) => `${nodeFileOf(name)}.js`),
  // For a script tag: the elements with the core inside.
  {
    entry: { draughtskit: 'src/ui/standalone.ts' },
    format: 'iife',
    globalName: 'draughtskit',
    outExtension: () => ({ js: '.min.js' }),
    platform: 'browser',
    target: 'es2022',
    minify: true,
    silent: true,
  },
  // Joins the declarations that tsc has emitted. Given the source, tsup compiles it for each entry.
  {
    entry: entries((folder) => `build/types/${folder}/index.d.ts`),
    format: 'cjs',
    dts: { only: true },
    external: [PUBLIC_IMPORT],
    silent: true,
  },
]);
