import { Worker } from 'node:worker_threads';
import {
  defineVariant,
  english,
  Game,
  international,
  Position,
  sameMove,
  variantFromJSON,
} from 'draughtskit';
import { chooseMove, search, Searcher } from 'draughtskit/search';
import { afterAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { bundleScript, scratchFolder } from '../support/bundle.js';
import { played } from '../support/helpers.js';

const script = bundleScript(
  scratchFolder(),
  'worker',
  `import { parentPort } from 'node:worker_threads';
   import { defineVariant, english } from 'draughtskit';
   import { serveSearch } from 'draughtskit/search';
   serveSearch(parentPort, { variants: [defineVariant({ ...english, id: 'known', layout: { rows: 1 } })] });`,
);
const searcher = new Searcher(() => new Worker(script));
afterAll(() => searcher.close());
const start = Position.initial(international);

test('it answers as the search does, one job after another', async () => {
  const game = played(english, 'W:WK29,K30,K31:BK4', '29-25 4-8 25-29 8-4 29-25 4-8 25-29');
  const expected = [
    search(game, { depth: 4 }),
    search(start, { nodes: 999, lines: 2 }),
    chooseMove(start, { level: 5, random: seededRandom(77_777) }),
  ];
  const depths = [];
  const answers = Promise.all([
    searcher.search(game, { depth: 4, onProgress: ({ depth }) => depths.push(depth) }),
    searcher.search(start, { nodes: 999, lines: 2 }),
    searcher.chooseMove(start, { level: 5, random: seededRandom(77_777) }),
  ]);
  game.undo();
  expect([await answers, depths]).toEqual([expected, [1, 2, 3, 4]]);
});

test('a signal stops an endless search, and spares the next', async () => {
  const controller = new AbortController();
  const onProgress = ({ depth }) => depth === 3 && controller.abort();
  const [stopped, next] = await Promise.all([
    searcher.search(start, { depth: 100, signal: controller.signal, onProgress }),
    searcher.search(start, { depth: 2 }),
  ]);
  expect([stopped, next]).toEqual(
    [search(start, { depth: 3 }), search(start, { depth: 2 })].map(({ move, depth }) =>
      expect.objectContaining({ move, depth }),
    ),
  );
});

test('closing settles every job with a legal move', async () => {
  const jobs = [
    searcher.search(start, { depth: 100 }).then(({ move }) => move),
    searcher.chooseMove(start, { level: 8 }),
  ];
  searcher.close();
  for (const move of await Promise.all(jobs)) {
    expect(start.legalMoves().some((legal) => sameMove(legal, move))).toBe(true);
  }
});

test('a variant that is data is sent to the worker, and never mistaken for its namesake', async () => {
  for (const rows of [1, 2]) {
    // The worker has a variant with this id, and a function in it.
    const house = variantFromJSON({ id: 'known', extends: 'english', layout: { rows } });
    const game = new Game(house);
    expect(await searcher.search(game, { depth: 3 })).toEqual(search(game, { depth: 3 }));
  }
});

test("a variant with a function of the user's own must be known to the worker", async () => {
  const wins = [() => null];
  const startOf = (id) =>
    Position.initial(defineVariant({ ...english, id, layout: { rows: 1 }, wins }));
  await expect(searcher.search(startOf('other'))).rejects.toMatchObject({
    code: 'unknown-variant',
  });
  expect((await searcher.search(startOf('known'), { depth: 1 })).move.from).toBeLessThanOrEqual(4);
});

test.each([
  ['throw new Error("broken")', 'broken'],
  ['process.exit(3)', 'it ended'],
])('a worker that runs %s fails the job', async (code, message) => {
  const failing = new Searcher(() => new Worker(code, { eval: true }));
  await expect(failing.search(start)).rejects.toMatchObject({
    code: 'worker-failed',
    message: expect.stringContaining(message),
  });
});
