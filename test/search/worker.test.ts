import { fork, spawnSync } from 'node:child_process';
import { MessageChannel, Worker } from 'node:worker_threads';
import {
  defineVariant,
  english,
  Game,
  GameTree,
  international,
  noProgress,
  Position,
  sameMove,
  variantFromJSON,
} from 'draughtskit';
import { chooseMove, search, Searcher, serveSearch } from 'draughtskit/search';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { bundleScript, scratchFolder } from '../support/bundle.js';
import { played } from '../support/helpers.js';

const folder = scratchFolder();
const script = bundleScript(
  folder,
  'worker',
  `import { parentPort } from 'node:worker_threads';
   import { defineVariant, english } from 'draughtskit';
   import { serveSearch } from 'draughtskit/search';
   for (const stray of [null, 'ready', { answer: 1 }]) parentPort.postMessage(stray);
   serveSearch(parentPort, { variants: [defineVariant({ ...english, id: 'known', layout: { rows: 1 }, wins: [() => null] })] });`,
);
let workers = 0;
const searcher = new Searcher(() => (workers++, new Worker(script)));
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

test('it follows a game that goes back and forth, past draws too', async () => {
  const random = seededRandom(5);
  // The count ends the game with no claim, and these players go on past it.
  const draws = [{ ...noProgress({ plies: 6 }), immediate: true }];
  const variant = defineVariant({ ...english, id: 'brief', draws });
  const { port1, port2 } = new MessageChannel();
  serveSearch(port2, { variants: [variant] });
  const own = new Searcher(() => Object.assign(port1, { terminate: () => port1.close() }));
  onTestFinished(() => own.close());
  const tree = new GameTree(variant, { fen: 'W:WK29,K30,K31,28:BK2,K3,K4,5' });
  const pick = (list) => list[Math.floor(random() * list.length)];
  let game = tree.root.toGame();
  let over = 0;
  for (let step = 0, node = tree.root; step < 150; step++) {
    if (step % 15 === 0) {
      for (node = tree.root; node.ply < 14;) node = node.play(pick(node.position.legalMoves()));
      game = node.toGame();
    } else if (game.outcome || random() < 0.6) {
      game.undo();
    } else {
      game.play(pick(game.legalMoves()));
    }
    over += Number(game.outcome !== null);
    expect(await own.search(game, { depth: 3 })).toEqual(search(game, { depth: 3 }));
  }
  expect(over).toBeGreaterThan(5);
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

test("tables serve any object with their variant's definition", async () => {
  const twins = scriptOf(
    'twins',
    `import { defineVariant, english } from 'draughtskit';
     import { buildTables } from 'draughtskit/endgames';
     const club = () => defineVariant({ ...english, id: 'club' });
     serveSearch(parentPort, { variants: [club()], tables: [buildTables(club(), { pieces: 2 })] });`,
  );
  const own = new Searcher(() => new Worker(twins));
  onTestFinished(() => own.close());
  const game = new Game(defineVariant({ ...english, id: 'club' }), { fen: 'W:WK14:B4' });
  const { winIn } = search(game, { depth: 12 });
  expect(winIn).toBeGreaterThan(3);
  expect(await own.search(game, { depth: 1 })).toMatchObject({ winIn });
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

test("the moves that come back are the position's own", async () => {
  const { move, lines } = await searcher.search(start, { depth: 3, moves: ['32-28'] });
  expect(start.legalMoves()).toContain(await searcher.chooseMove(start));
  expect(start.legalMoves().find(({ from, to }) => from === 32 && to === 28)).toBe(move);
  expect(start.after(move).legalMoves()).toContain(lines[0].line[1]);
});

test('stopping fifty jobs keeps the worker, and what it has learnt', async () => {
  const timed = { depth: 9, milliseconds: Infinity };
  const first = await searcher.search(start, { ...timed, fresh: true });
  const before = workers;
  const controller = new AbortController();
  const options = {
    milliseconds: Infinity,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  };
  await Promise.all(Array.from({ length: 50 }, () => searcher.search(start, options)));
  // An empty table would give the same count again. How much is saved depends on when the stop arrived.
  expect((await searcher.search(start, timed)).nodes).toBeLessThan(first.nodes);
  expect(workers).toBe(before);
});

test("an error in a job's onProgress rejects that job alone, even once it is stopped", async () => {
  function onProgress() {
    throw new Error('mine');
  }
  const jobs = await Promise.allSettled([
    searcher.search(start, { depth: 100, onProgress }),
    searcher.search(start, { depth: 2 }),
  ]);
  expect(jobs.map(({ reason, value }) => reason?.message ?? value.depth)).toEqual(['mine', 2]);
  const own = new AbortController();
  const stopping = () => (own.abort(), onProgress());
  const [, next] = await Promise.all([
    searcher.search(start, { depth: 100, signal: own.signal, onProgress: stopping }),
    searcher.search(start, { depth: 2 }),
  ]);
  expect(next.depth).toBe(2);
});

/** Stops an endless search, and returns the depth of the next one, and how many workers it took. */
async function afterStopping(createWorker, stopsAtOnce) {
  let started = 0;
  const own = new Searcher(() => createWorker(started++));
  const controller = new AbortController();
  const { signal } = controller;
  const endless = { milliseconds: 1e9, signal, onProgress: () => controller.abort() };
  const jobs = [own.search(start, endless), own.search(start, { depth: 2 })];
  if (stopsAtOnce) controller.abort();
  const [, { depth }] = await Promise.all(jobs);
  own.close();
  return { depth, started };
}

const scriptOf = (name, body) =>
  bundleScript(
    folder,
    name,
    `import { parentPort } from 'node:worker_threads';
     import { serveSearch } from 'draughtskit/search';
     const sleep = (time) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);
     ${body}`,
  );

test('a worker that is stuck in a stopped job is replaced', async () => {
  const stuck = scriptOf('stuck', 'serveSearch(parentPort, { evaluate: () => sleep(1e9) });');
  const create = (index) => new Worker(index === 0 ? stuck : script);
  expect(await afterStopping(create, true)).toEqual({ depth: 2, started: 2 });
});

test('a worker that is slow to start is not', async () => {
  const slow = scriptOf('slow', 'sleep(1200); serveSearch(parentPort);');
  expect(await afterStopping(() => new Worker(slow), true)).toEqual({ depth: 2, started: 1 });
});

test.each([true, false])(
  'another process can serve, and is ended to stop it (%s)',
  async (atOnce) => {
    const program = scriptOf(
      'child',
      'serveSearch({ postMessage: (reply) => process.send(reply), on: process.on.bind(process) });',
    );
    function create() {
      const child = fork(program, { execArgv: [] });
      const [postMessage, on] = [child.send.bind(child), child.on.bind(child)];
      return { postMessage, on, terminate: () => child.kill() };
    }
    expect(await afterStopping(create, atOnce)).toEqual({ depth: 2, started: 2 });
  },
);

test('a Node program waits for its jobs, and then ends with no call to close', () => {
  const program = bundleScript(
    folder,
    'program',
    `import { Worker } from 'node:worker_threads';
     import { english, Game } from 'draughtskit';
     import { Searcher } from 'draughtskit/search';
     const searcher = new Searcher(() => new Worker(${JSON.stringify(script)}));
     for (const depth of [2, 3]) console.log('depth ' + (await searcher.search(new Game(english), { depth })).depth);`,
  );
  const { status, stdout } = spawnSync(process.execPath, [program], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect([status, stdout]).toEqual([0, 'depth 2\ndepth 3\n']);
});
