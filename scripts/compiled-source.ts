import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Plugin } from 'vitest/config';

/** With forward slashes, as Vite gives its paths. */
const portable = (path: string): string => path.replaceAll(sep, posix.sep);

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = portable(join(ROOT, 'src/'));

/** Matches the compiled files, which Vitest must leave to Node. */
export const COMPILED = /\/build\/compiled-\w+\//;

/** Compiles `src/` into a folder that lasts as long as this process, and returns its path. */
function compile(): string {
  mkdirSync(join(ROOT, 'build'), { recursive: true });
  const outdir = mkdtempSync(join(ROOT, 'build/compiled-'));
  process.on('exit', () => {
    rmSync(outdir, { recursive: true, force: true });
  });
  // Every file is an entry, and they share their chunks, so a test may import any of them and
  // still meet one copy of each class.
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['./src/**/*.ts'],
    bundle: true,
    splitting: true,
    ignoreAnnotations: true,
    format: 'esm',
    platform: 'node',
    target: 'es2022',
    sourcemap: true,
    outdir,
  });
  return portable(outdir);
}

/**
 * Gives tests the source as plain ES modules, compiled afresh for each run. Vitest's own transform
 * makes every use of an import a call to a getter, which slows the hot loops several times over.
 */
export function compiledSource(): Plugin {
  let folder: string | undefined;
  let followsSource = false;
  return {
    name: 'compiled-source',
    enforce: 'pre',
    configureVitest({ vitest: { config } }): void {
      // For these, Vitest has to see the source files itself.
      followsSource = Boolean(
        config.watch || config.coverage.enabled || config.changed || config.related,
      );
    },
    async resolveId(path, importer): Promise<string | undefined> {
      if (followsSource) return undefined;
      const file = (await this.resolve(path, importer))?.id;
      if (!file?.startsWith(SOURCE) || !file.endsWith('.ts')) return undefined;
      folder ??= compile();
      return `${folder}/${file.slice(SOURCE.length, -'.ts'.length)}.js`;
    },
  };
}
