import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as draughtskit from 'draughtskit';

export type Library = typeof draughtskit;

/** The built package in a checkout, as Node loads it. */
export function loadBuild(folder: string): Library {
  return createRequire(resolve(folder, 'package.json'))('draughtskit') as Library;
}

/** Builds a commit under `build/bench/`, once, and returns its folder. */
export function buildCommit(commit: string): string {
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
