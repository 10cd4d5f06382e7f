import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** An empty project outside the checkout. */
export function createProject(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'draughtskit-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);

  function run(command, ...args) {
    try {
      return execFileSync(command, args, {
        cwd: folder,
        env: { ...process.env, ...env },
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: 1e8,
      });
    } catch (cause) {
      throw new Error(`${command} ${args.join(' ')}\n${cause.stdout}${cause.stderr}`, { cause });
    }
  }

  function typeCheck(files, module, moduleResolution) {
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'es2022',
      strict: true,
      noUncheckedIndexedAccess: true,
      noEmit: true,
      types: ['node'],
      typeRoots: [join(ROOT, 'node_modules/@types')],
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
    return run(tool('tsc'));
  }

  write('package.json', '{ "private": true, "type": "module" }');
  return {
    folder,
    write,
    run,
    typeCheck,
    install: (...args) => run('npm', 'install', '--no-audit', '--no-fund', ...args),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
