import { international, Position } from 'draughtskit';
import { search } from 'draughtskit/search';
import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../support/browser.js';
import { bundleScript, scratchFolder } from '../support/bundle.js';

const folder = scratchFolder();
bundleScript(
  folder,
  'worker',
  "import { serveSearch } from 'draughtskit/search'; serveSearch(self);",
);
bundleScript(
  folder,
  'page',
  `import { Game, international } from 'draughtskit';
     import { Searcher } from 'draughtskit/search';
     export async function run() {
       const searcherAt = (url) => new Searcher(() => new Worker(url, { type: 'module' }));
       const searcher = searcherAt('/worker.mjs');
       const game = new Game(international);
       const controller = new AbortController();
       const onProgress = ({ depth }) => depth === 5 && controller.abort();
       const stopped = await searcher.search(game, { depth: 100, signal: controller.signal, onProgress });
       const { move, score } = await searcher.search(game, { depth: 4 });
       const failure = await searcherAt('/missing.js').search(game).catch(({ code }) => code);
       return [stopped.depth, move, score, failure];
     }`,
);

describe.each(BROWSERS)('in %s', (name) => {
  const open = useBrowser(name, folder, { pages: new Map([['/', '<!doctype html>']]) });

  test('the search runs in a worker, and can be stopped', async () => {
    const tab = await open('/');
    const { move, score } = search(Position.initial(international), { depth: 4 });
    expect(await tab.run("import('/page.mjs').then(({ run }) => run())")).toEqual([
      5,
      move,
      score,
      'worker-failed',
    ]);
  });
});
