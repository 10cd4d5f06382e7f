import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'draughtskit-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Bundles a script with the library's source, for another thread or process, and returns its path. */
export function bundleScript(folder, name, contents) {
  const outfile = join(folder, `${name}.mjs`);
  const tsconfig = join(ROOT, 'tsconfig.tools.json');
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    platform: 'node',
    ignoreAnnotations: true,
    tsconfig,
    outfile,
  });
  return outfile;
}
