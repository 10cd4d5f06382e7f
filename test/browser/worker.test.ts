import { international, Position } from 'draughtskit';
import { search } from 'draughtskit/search';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { bundleScript, scratchFolder } from '../support/bundle.js';

const folder = scratchFolder();
const SCRIPTS = {
  '/worker.js': bundleScript(
    folder,
    'worker',
    "import { serveSearch } from 'draughtskit/search'; serveSearch(self);",
  ),
  '/page.js': bundleScript(
    folder,
    'page',
    `import { Game, international } from 'draughtskit';
     import { Searcher } from 'draughtskit/search';
     export async function run() {
       const searcherAt = (url) => new Searcher(() => new Worker(url, { type: 'module' }));
       const searcher = searcherAt('/worker.js');
       const game = new Game(international);
       const controller = new AbortController();
       const onProgress = ({ depth }) => depth === 5 && controller.abort();
       const stopped = await searcher.search(game, { depth: 100, signal: controller.signal, onProgress });
       const { move, score } = await searcher.search(game, { depth: 4 });
       const failure = await searcherAt('/missing.js').search(game).catch(({ code }) => code);
       return [stopped.depth, move, score, failure];
     }`,
  ),
};

test('the search runs in a browser worker, and can be stopped', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext();
  await context.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = SCRIPTS[pathname];
    return route.fulfill(
      path
        ? { path }
        : { status: pathname === '/' ? 200 : 404, contentType: 'text/html', body: '' },
    );
  });
  const page = await context.newPage();
  await page.goto('http://draughtskit.test/');
  const { move, score } = search(Position.initial(international), { depth: 4 });
  expect(await page.evaluate("import('/page.js').then(({ run }) => run())")).toEqual([
    5,
    move,
    score,
    'worker-failed',
  ]);
});
