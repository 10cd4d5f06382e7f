import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** A package's name, with the version that the checkout has. */
export function withVersion(name) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json')));
  return `${name}@${version}`;
}

/** The TypeScript samples of a page. */
export const samplesIn = (text) =>
  [...text.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code);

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

  /** Throws unless each `expression; // => value` in the sample holds. */
  function runSample(name, code) {
    const asserting = code.replace(/^ *(.+); \/\/ => (.+)$/gm, 'assert.deepStrictEqual($1, $2);');
    if (asserting.includes('// =>')) {
      throw new Error(`${name} shows a value that cannot be checked`);
    }
    write(
      `${name}.js`,
      `import assert from 'node:assert';\n${transformSync(asserting, { loader: 'ts' }).code}`,
    );
    run('node', `${name}.js`);
  }

  write('package.json', '{ "private": true, "type": "module" }');
  return {
    folder,
    write,
    run,
    runSample,
    typeCheck,
    install: (...args) => run('npm', 'install', '--no-audit', '--no-fund', ...args),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
