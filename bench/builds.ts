import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as draughtskit from 'draughtskit';
import type * as search from 'draughtskit/search';
import type * as weights from 'draughtskit/weights';

export type Library = typeof draughtskit;

interface Entries {
  draughtskit: Library;
  'draughtskit/search': typeof search;
  'draughtskit/weights': typeof weights;
}

/** An entry of the built package in a checkout, as Node loads it. */
export function loadBuild<Entry extends keyof Entries = 'draughtskit'>(
  folder: string,
  entry?: Entry,
): Entries[Entry] {
  return createRequire(resolve(folder, 'package.json'))(entry ?? 'draughtskit') as Entries[Entry];
}

/** Builds a commit under `build/bench/`, once, and returns its folder. A built folder stands for itself. */
export function buildCommit(commit: string): string {
  if (existsSync(resolve(commit, 'dist/node.js'))) return resolve(commit);
  const git = (...args: string[]): Buffer => execFileSync('git', args, { maxBuffer: Infinity });
  const id = git('rev-parse', '--verify', `${commit}^{commit}`).toString().trim();
  const cwd = resolve('build/bench', id);
  if (!existsSync(resolve(cwd, 'dist/node.js'))) {
    console.error(`Building ${commit}…`);
    mkdirSync(cwd, { recursive: true });
    execFileSync('tar', ['-x'], { cwd, input: git('archive', id) });
    // Installing also builds.
    execFileSync('npm', ['ci'], { cwd, stdio: 'pipe' });
  }
  return cwd;
}
