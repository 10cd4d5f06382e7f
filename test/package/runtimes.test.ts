import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { ADD_ONS } from '../../scripts/entries.js';
import { conformance } from '../support/helpers.js';
import { createProject, ROOT, tool } from './project.js';

const perftOf = (id) => conformance('perft').find(({ variant }) => variant === id).counts[4];
const { wins, draws, losses } = conformance('endgames').publishedSlice;

/** The counts are published ones, and the rest follows from the rules. */
const KNOWN = {
  perft: ['english', 'russian', 'international', 'frisian', 'canadian'].map(perftOf),
  playing: [
    ['capture-required', 'not-your-turn', 'malformed'],
    ['11-15', '22-18', '15x22'],
    'not-your-turn',
  ],
  fen: ['W:W31,32,33,K46:B18', 'invalid-fen'],
  pdn: ['russian', 'Иванов', ['c3-d4', 'f6-e5', 'd4xf6', 'g7xe5']],
  streams: [
    [2, true],
    [1, false],
  ],
  houseRules: Array(2).fill(['kitchen', 'black']),
  state: [2, 'capture-required', ['15x22']],
  live: { white: 180_000 - 10_000 + 2000, black: 180_000 - 3000, running: 'black' },
  search: Array(2).fill(['27-21', 3]),
  timedSearch: true,
  tables: { win: wins, draw: draws, loss: losses },
};

let project, inNode;

const installed = (path) => join(project.folder, 'node_modules', path);

function expectAnswers(output, { hasTextDecoder }) {
  const pdnBytes = hasTextDecoder ? 1 : 'invalid-argument';
  const { agreed } = JSON.parse(inNode);
  expect(output).toMatch(/^\{/);
  expect(JSON.parse(output)).toEqual({ known: KNOWN, agreed, pdnBytes });
}

beforeAll(() => {
  // No crash reports or checks for updates, and no cache outside the project.
  project = createProject({
    DO_NOT_TRACK: '1',
    BUN_RUNTIME_TRANSPILER_CACHE_PATH: '0',
    DENO_NO_UPDATE_CHECK: '1',
    DENO_DIR: '.deno',
  });
  cpSync(join(ROOT, 'test/package/runtimes'), project.folder, { recursive: true });
  // The install scripts would download any binary that the registry had not given.
  project.install('--ignore-scripts', inject('tarball'));

  const folder = join(ROOT, 'test/fixtures/pdn');
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.pdn'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  project.write('files.js', `export const FILES = ${JSON.stringify(files)};`);
  project.write('main.js', "import { run } from './program.js'; console.log(await run());");
  inNode = project.run('node', 'main.js');
});
afterAll(() => project.remove());

test('Node', () => {
  expectAnswers(inNode, { hasTextDecoder: true });
});

test('Bun', () => {
  const [build] = readdirSync(installed('@oven'));
  const output = project.run(installed(`@oven/${build}/bin/bun`), '--no-install', 'main.js');
  expectAnswers(output, { hasTextDecoder: true });
});

test('Deno, with no permissions', () => {
  const output = project.run(
    installed('.bin/deno'),
    'run',
    '--cached-only',
    '--no-lock',
    'main.js',
  );
  expectAnswers(output, { hasTextDecoder: true });
});

test('workerd, without its Node compatibility', () => {
  project.write(
    'worker.js',
    `import { run } from './program.js';
     export default { async test() { console.log(await run()); } };`,
  );
  const asWrangler = ['--format=esm', '--conditions=workerd,worker,browser'];
  project.run(tool('esbuild'), 'worker.js', '--bundle', ...asWrangler, '--outfile=bundled.js');
  // It has no socket, and its network allows no address.
  project.write(
    'workerd.capnp',
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (services = [
       (name = "internet", network = (allow = [])),
       (name = "main", worker = (
         compatibilityDate = "2025-01-01",
         modules = [(name = "worker", esModule = embed "bundled.js")],
       )),
     ]);`,
  );
  const output = project.run(installed('.bin/workerd'), 'test', 'workerd.capnp');
  expectAnswers(output, { hasTextDecoder: true });
});

test('Jest with jsdom', () => {
  for (const name of ['program', 'files']) {
    const source = readFileSync(join(project.folder, `${name}.js`), 'utf8');
    const { code } = transformSync(source, { format: 'cjs' });
    project.write(`${name}.cjs`, code.replace('./files.js', './files.cjs'));
  }
  project.write(
    'jsdom.test.cjs',
    `test('the program', async () => {
       process.stdout.write(await require('./program.cjs').run());
     }, 60_000);`,
  );
  const config = {
    testEnvironment: 'jsdom',
    transform: {},
    watchman: false,
    cacheDirectory: '.jest',
  };
  const output = project.run(installed('.bin/jest'), `--config=${JSON.stringify(config)}`);
  expectAnswers(output, { hasTextDecoder: false });
});

test.each([
  ['exports', 'production'],
  ['no-exports', 'development'],
])('React Native: Metro with %s, its preset for %s, and Hermes', (resolution, mode) => {
  const paths = [
    'draughtskit',
    ...ADD_ONS.filter((name) => !['engines', 'ui'].includes(name)).map(
      (name) => `draughtskit/${name}`,
    ),
  ];
  project.write(
    'app.js',
    `${paths.map((path, index) => `import * as imported${index} from '${path}';`).join('\n')}
     import { run } from './program.js';
     import required from './required.js';
     const imported = [${paths.map((_, index) => `imported${index}`)}];
     const doubled = required.flatMap((library, index) =>
       Object.keys(library).filter((name) => library[name] !== imported[index][name]));
     if (doubled.length > 0) print('There are two copies of ' + doubled);
     else run().then(print, (error) => print(error.stack));`,
  );
  project.write('required.js', `module.exports = [${paths.map((path) => `require('${path}')`)}];`);
  // Metro warns, and carries on, if it cannot follow the package's exports.
  expect(project.run('bash', '-c', `node metro.js native.js ${resolution} ${mode} 2>&1`)).toBe('');
  const build = process.platform === 'darwin' ? 'osx-bin' : 'linux64-bin';
  const output = project.run(installed(`hermes-engine-cli/${build}/hermes`), '-w', 'native.js');
  expectAnswers(output, { hasTextDecoder: false });
});
