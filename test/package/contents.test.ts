import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { createProject, ROOT, withVersion } from './project.js';

const SOURCES = [
  'CHANGELOG.md',
  'LICENSE',
  'README.md',
  'docs/guides',
  'docs/reference',
  'examples/playground',
  'examples/server',
  'examples/variants',
  'package.json',
  'variant.schema.json',
];

const linesOf = (command, ...args) =>
  execFileSync(command, args, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
const files = linesOf('tar', '-tzf', inject('tarball')).map((path) => path.replace('package/', ''));
const project = createProject();
const installed = (path) => join(project.folder, 'node_modules/draughtskit', path);

beforeAll(() => void project.install(inject('tarball')));
afterAll(() => project.remove());

test('the tarball holds the builds, the manual and the examples to copy, and nothing else', () => {
  const isBuild = (path) => /^dist\/.*\.(c?js|d\.c?ts)$/.test(path);
  expect(files.filter((path) => !isBuild(path)).sort()).toEqual(
    linesOf('git', 'ls-files', '--cached', '--others', '--exclude-standard', ...SOURCES).sort(),
  );
});

test('it is at most 5.5 MB unpacked', () => {
  const bytes = files.reduce((sum, path) => sum + statSync(installed(path)).size, 0);
  console.log(`${files.length} files: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(5_500_000);
});

test('its pages link only to files that it holds', () => {
  const links = files
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(installed(page), 'utf8').matchAll(/\]\((?!\w+:)([^#)\s]+)/g)].map(
        ([, target]) => [page, target],
      ),
    );
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(([page, target]) => !existsSync(installed(join(dirname(page), target)))),
  ).toEqual([]);
});

/** A new project with a copy of an example, and the packages that its guide says to install. */
function projectWith(name, guide) {
  const copy = createProject();
  onTestFinished(copy.remove);
  cpSync(installed(`examples/${name}`), join(copy.folder, name), { recursive: true });
  const page = readFileSync(installed(`docs/guides/${guide}.md`), 'utf8');
  const packages = [...page.matchAll(/^npm install ([^#\n]+)/gm)]
    .flatMap(([, names]) => names.trim().split(/ +/))
    .filter((word) => word !== 'draughtskit' && !word.startsWith('-'));
  copy.install(inject('tarball'), ...packages.map(withVersion));
  return copy;
}

test('a copy of the playground builds', () => {
  const { folder, run } = projectWith('playground', 'playground');
  run('npx', '--no', 'tsx', 'playground/bundle.ts', 'public');
  for (const file of ['index.html', 'main.js', 'worker.js']) {
    expect(existsSync(join(folder, 'public', file))).toBe(true);
  }
});

test('a copy of the server serves its page', async () => {
  const { folder } = projectWith('server', 'example-server');
  const server = spawn(process.execPath, ['--import', 'tsx', 'server/main.ts'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  const [greeting] = await Promise.race([once(server.stdout, 'data'), closed]);
  const [address] = /http:\/\/[\w.]+:\d+/.exec(greeting);
  expect(await (await fetch(`${address}/main.js`)).text()).toContain('draughts-board');
});
