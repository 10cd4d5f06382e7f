import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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

const bundles = new Map();

function bundle(contents) {
  return buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    platform: 'node',
    ignoreAnnotations: true,
    tsconfig: join(ROOT, 'tsconfig.tools.json'),
    write: false,
  }).outputFiles[0].contents;
}

/** Bundles a script with the library's source, for another thread or process, and returns its path. */
export function bundleScript(folder, name, contents) {
  if (!bundles.has(contents)) bundles.set(contents, bundle(contents));
  const path = join(folder, `${name}.mjs`);
  writeFileSync(path, bundles.get(contents));
  return path;
}
