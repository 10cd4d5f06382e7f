import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, tool } from '../package/project.js';
import { BROWSERS, useBrowser } from '../support/browser.js';
import { scratchFolder } from '../support/bundle.js';
import { sampleIn } from '../support/helpers.js';

// The apps import the package by name, and so get its build and its published types.
const APPS = [
  ['react', 'tsc', 'tsx'],
  ['vue', 'vue-tsc', 'vue'],
];
const folder = scratchFolder();
const rootOf = (app) => join(ROOT, 'test/browser/apps', app);

function expectTypesToHold(checker, root) {
  const { stdout, status } = spawnSync(tool(checker), ['-p', root], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
}

/** Within the checkout, where the packages are found. */
function writeSample(name, files) {
  const root = join(ROOT, 'build/samples', name);
  mkdirSync(root, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  return root;
}

beforeAll(async () => {
  const manual = writeSample('manual', {
    'index.html': readFileSync(join(rootOf('react'), 'index.html')),
    'tsconfig.json': JSON.stringify({
      extends: join(rootOf('react'), 'tsconfig.json'),
      include: ['*.tsx'],
    }),
    'sample.tsx': sampleIn('frameworks', 'tsx'),
    'main.tsx': `import { createRoot } from 'react-dom/client';
      import { Checkers } from './sample.js';
      createRoot(document.getElementById('app')!).render(<div style={{ width: 400 }}><Checkers /></div>);`,
  });
  const recipe = writeSample('recipe', {
    'index.html': `<!doctype html>${sampleIn('recipes', 'html')}`,
    'search-worker.js': sampleIn('recipes', 'js'),
    'main.js': sampleIn('recipes', 'js', 1),
  });
  const roots = { manual, recipe, react: rootOf('react'), vue: rootOf('vue') };
  const isCustomElement = (tag) => tag.startsWith('draughts-');
  for (const [app, root] of Object.entries(roots)) {
    await build({
      root,
      base: './',
      logLevel: 'error',
      plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
      build: { outDir: join(folder, app) },
    });
  }
});

test.each(APPS)('the %s app type-checks, and its mistakes are found', (app, checker) => {
  expectTypesToHold(checker, rootOf(app));
});

test.each(APPS)("the manual's %s sample type-checks", (app, checker, language) => {
  const config = { extends: join(rootOf(app), 'tsconfig.json'), include: [`sample.${language}`] };
  const root = writeSample(app, {
    [`sample.${language}`]: sampleIn('frameworks', language),
    'tsconfig.json': JSON.stringify(config),
  });
  expectTypesToHold(checker, root);
});

describe.each(BROWSERS)('in %s', (name) => {
  const open = useBrowser(name, folder);

  test.each(APPS)('the elements work in a %s app', async (app) => {
    const tab = await open(`/${app}/`);
    await tab.expectText('#state').toBe('0 black');
    expect(await tab.label(11)).toBe('11, black man, free');
    await tab.drag(11, 15);
    await tab.expectText('#state').toBe('1 white');
    await tab.click(22, 18);
    await tab.expectText('#state').toBe('2 black');
    await tab.tap(9, 13);
    await tab.expectText('#state').toBe('2 black capture-required');
    expect([await tab.label(18), await tab.text('.move[aria-current]')]).toEqual([
      '18, white man, last move',
      '22-18',
    ]);
    await tab.click('#new');
    await tab.expectText('.move').toBe('');
    expect(await tab.label(18)).toBe('18, empty');

    expect(await tab.texts('#restored >> .last')).toHaveLength(2);
    // Each mistake renders the app again, with a new list of the same puzzle.
    const inPuzzle = (square) => `#puzzle >> [data-square="${square}"]`;
    await tab.click(...[11, 15, 12, 16].map(inPuzzle));
    await tab.expectText('#mistakes').toBe('2');
  });

  test("the manual's React board can be played", async () => {
    const tab = await open('/manual/');
    // React renders in its own time, and until then the other side cannot move.
    const arrival = (square, color) =>
      expect.poll(() => tab.label(square)).toContain(`${square}, ${color} man`);
    await tab.drag(11, 15);
    await arrival(15, 'black');
    await tab.click(22, 18);
    await arrival(18, 'white');
    await tab.click(15, 22);
    await expect.poll(() => tab.label(22)).toBe('22, black man, last move');
    expect(await tab.label(18)).toBe('18, empty');
  });

  test("the recipe's computer replies, its game is kept, and a move is taken back", async () => {
    const tab = await open('/recipe/');
    const plies = () => tab.run("JSON.parse(localStorage.getItem('game')).moves.split(' ').length");
    await tab.click(11, 15);
    await expect.poll(plies).toBe(2);
    const again = await open('/recipe/');
    expect(await again.label(15)).toContain('15, black man');
    await again.click('body > button');
    await expect.poll(() => again.label(11)).toContain('11, black man');
  });

  test('in Vue, a tree that is edited in place shows', async () => {
    const tab = await open('/vue/');
    await tab.click('#edit');
    await tab.expectText('#study >> .move').toContain('10-14');
  });
});
