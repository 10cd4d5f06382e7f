import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import {
  antidraughts,
  english,
  formatLine,
  formatMove,
  frisian,
  frysk,
  Game,
  international,
  parseFen,
  Position,
} from 'draughtskit';
import { serveHub, startHubEngine } from 'draughtskit/engines';
import { reviewGame } from 'draughtskit/review';
import { search } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { describe, expect, test, vi } from 'vitest';
import { bundleScript, scratchFolder } from '../support/bundle.js';
import { HUB_TRANSCRIPT, isRunning, launch, linesOf, standIn } from '../support/engines.js';
import { played } from '../support/helpers.js';

const folder = scratchFolder();
const start = Position.initial(international);
const START = `W${'b'.repeat(20)}${'e'.repeat(10)}${'w'.repeat(20)}`;

/** What Scan answered, after the client's line that is the `count`th to start so and before its next. */
function scansAnswer(command, count = 1) {
  const { lines } = HUB_TRANSCRIPT;
  const at = [...lines.keys()].filter(
    (index) => lines[index].from === 'client' && lines[index].text.startsWith(command),
  )[count - 1];
  const end = lines.findIndex(({ from }, index) => index > at && from === 'client');
  return lines.slice(at + 1, end).map(({ text }) => text);
}
const scan = (answers) =>
  standIn(folder, { hub: scansAnswer('hub'), init: scansAnswer('init'), ...answers });

describe("Scan's recorded answers", () => {
  test('give its name and parameters', async () => {
    const { file, program } = scan();
    const engine = await launch({
      ...program,
      variant: frysk,
      parameters: { book: false, 'tt-size': 18 },
    });
    expect(engine.id).toEqual({
      name: 'Scan',
      version: '3.1',
      author: 'Fabien Letouzey',
      country: 'France',
    });
    expect(engine.parameters['tt-size']).toEqual({ type: 'int', value: '18', min: 16, max: 30 });
    expect(linesOf(file, 'log')).toEqual([
      'hub',
      'set-param name=book value=false',
      'set-param name=tt-size value=18',
      'set-param name=variant value=frisian',
      'init',
    ]);
  });

  test.each([
    [
      1,
      undefined,
      '32-28 19-23 28x19 14x23',
      { depth: 4, nodes: 431, score: 0 },
      '1. 31-27 10-14 2. 33-29 5-10',
    ],
    [2, undefined, '32-28 19-23', { depth: 0, score: 0 }, '1. 28x19'],
    [
      3,
      undefined,
      '33-29 19-23 35-30 20-25 40-35 14-20',
      { nodes: 169 },
      '1. 31-27 10-14 2. 36-31',
    ],
    [4, 'W:W32:B1,17,18,27,28', '', { winIn: undefined }, '1. 32x32'],
    [5, 'W:W32,45:B3,19,28', '32x14', { score: -100 }, '1... 3-8 2. 14-10'],
    [6, 'W:W28,33:B18', '', { winIn: 3, score: 99_997 }, '1. 33-29 18-22 2. 28x17'],
    [7, 'B:W32,33,34,35,K46:B18', '', { winIn: -6, score: -99_994 }, '1... 18-22 2. 32-28'],
  ])('to search %i give a result', async (count, fen, moves, expected, line) => {
    const game = played(international, fen, moves);
    const result = await (
      await launch(scan({ go: scansAnswer('go', count) }).program)
    ).search(game, { depth: 4 });
    expect([result, formatLine(game.position, result.line)]).toMatchObject([
      { ...expected, move: result.line[0] },
      line,
    ]);
    expect(Object.keys(result).sort()).toEqual(Object.keys(search(game, { depth: 1 })).sort());
  });

  test.each([
    [{ 'tt-size': 99 }, 'a whole number from 16 to 30'],
    [{ book: 'yes' }, 'true or false'],
    [{ variant: 'normal\nquit' }, 'normal or killer'],
    [{ 'book\nquit': true }, "one of the engine's"],
  ])('let %j be refused before it is sent', async (parameters, message) => {
    const { file, program } = scan();
    await expect(launch({ ...program, parameters })).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(message),
    });
    expect(linesOf(file, 'log')).toEqual(['hub', 'quit']);
  });
});

describe('the client sends', () => {
  async function sentFor(game, options, command) {
    const { file, program } = scan({ go: ['done'] });
    await (await launch(program)).search(game, options).catch(() => {});
    return linesOf(file, 'log').find((line) => line.startsWith(`${command} `));
  }

  test('the moves since the last capture or move by a man, or in Frisian all', async () => {
    const [fen, moves] = ['W:WK47,36:BK3,6', '47-42 6-11 42-48 3-8'];
    expect(await sentFor(played(international, fen, moves), {}, 'pos')).toMatch(
      /^pos pos=WeeBe{7}be{24}we{5}We{8} moves="42-48 3-8"$/,
    );
    expect(await sentFor(played(frisian, undefined, '32-28 19-23 28x19'), {}, 'pos')).toBe(
      `pos pos=${START} moves="32-28 19-23 28x19x23"`,
    );
  });

  test.each([
    [{}, 'level move-time=1'],
    [{ depth: 3, nodes: 50, milliseconds: 250 }, 'level depth=3 nodes=50 move-time=0.25'],
    [{ clock: { milliseconds: 60_000, increment: 2000 } }, 'level time=58 inc=2'],
    [{ clock: { milliseconds: 60_000, moves: 40 } }, 'level moves=40 time=60'],
    [{ clock: { milliseconds: 300, increment: 3000 } }, 'level time=-2.7 inc=3'],
    [{ clock: { milliseconds: 3000, increment: 3000 } }, 'level time=0 inc=3'],
    [{ clock: { milliseconds: Infinity, increment: 3000 } }, 'level infinite'],
    [{ depth: 3 }, 'level depth=3'],
    [{ milliseconds: Infinity }, 'level infinite'],
  ])('%j as %s', async (options, level) => {
    expect(await sentFor(start, options, 'level')).toBe(level);
  });

  test('no line that a text parameter smuggles in', async () => {
    const engine = await launch(
      standIn(folder, { hub: ['param name=path value="" type=string', 'wait'] }).program,
    );
    for (const value of ['a\nquit', 'a" b="c', 'a\rb']) {
      await expect(engine.setParameter('path', value)).rejects.toMatchObject({
        code: 'invalid-argument',
      });
    }
    await engine.setParameter('path', 'a b=c');
    expect(engine.parameters.path.value).toBe('a b=c');
  });
});

describe('an engine that misbehaves', () => {
  const flood = (text) => `setInterval(() => process.stdout.write(${text}), 1)`;

  async function expectToFail(answers, code, message, timeout) {
    const { file, program } = standIn(folder, answers);
    let engine;
    try {
      const attempt = async () => {
        engine = await startHubEngine({ ...program, timeout, initTimeout: timeout });
        await engine.search(start, { milliseconds: 10 });
      };
      await expect(attempt()).rejects.toMatchObject({
        name: 'DraughtsError',
        code,
        message: expect.stringMatching(message),
      });
      expect(linesOf(file, 'pids').filter(isRunning)).toEqual([]);
    } finally {
      await engine?.close();
    }
  }

  test.each([
    [
      'crashes at the start',
      { hub: 'console.error("no data"); process.exit(3)' },
      'engine-failed',
      /code 3; it wrote "no data"/,
    ],
    [
      'refuses the position',
      { pos: ['error message="bad position"'] },
      'engine-refused',
      /bad position/,
    ],
    [
      'crashes in a search',
      { go: 'process.kill(process.pid, "SIGKILL")' },
      'engine-failed',
      /SIGKILL/,
    ],
    [
      'plays an illegal move',
      { go: ['done move=32-21'] },
      'engine-protocol',
      /"32-21", which is not legal/,
    ],
    ['gives no move', { go: ['done'] }, 'engine-protocol', /gave no move/],
    [
      'sends an endless line',
      { go: flood('"x".repeat(60000)') },
      'engine-protocol',
      /over 100000 characters/,
    ],
  ])('and %s fails clearly, and is ended', (_, answers, code, message) =>
    expectToFail(answers, code, message),
  );

  // These mostly wait, so they wait together.
  test.concurrent.each([
    ['never greets', { hub: [] }, /No "wait" from the engine/],
    ['chatters without end', { init: flood('"init\\n".repeat(999)') }, /No "ready"/],
    [
      'hangs in a search',
      { go: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)' },
      /No answer/,
    ],
    ['ignores stop', { go: flood('"info depth=1\\n"'), quit: [] }, /No answer/],
  ])('and %s times out, and is ended', (_, answers, message) =>
    expectToFail(answers, 'engine-timeout', message, 1000),
  );

  test('or is missing is named', async () => {
    await expect(launch({ command: `${folder}/nothing; true` })).rejects.toMatchObject({
      code: 'engine-failed',
      message: expect.stringContaining('no such program'),
    });
  });

  test('or lies under a file is named too', async () => {
    await expect(launch({ command: `${process.execPath}/x` })).rejects.toMatchObject({
      code: 'engine-failed',
    });
  });

  test.skipIf(process.platform === 'win32')('is ended behind a script too', async () => {
    const { file } = standIn(folder, { quit: [] });
    await (
      await launch({ command: 'sh', args: ['-c', '"$0" "$1"; true', process.execPath, file] })
    ).close();
    await vi.waitUntil(() => !linesOf(file, 'pids').some(isRunning), 20_000);
  });

  test("lends no move another's score", async () => {
    const { program } = standIn(folder, { go: ['info score=99.97 pv=31-27', 'done move=32-28'] });
    expect(await (await launch(program)).search(start)).toMatchObject({
      score: 0,
      winIn: undefined,
    });
  });

  test('and dies of a setting is started without it', async () => {
    const engine = await launch(
      scan({ 'set-param': 'line.includes("threads") && process.exit(1)', go: ['done move=32-28'] })
        .program,
    );
    await expect(engine.setParameter('threads', 2)).rejects.toMatchObject({
      code: 'engine-failed',
    });
    expect([(await engine.search(start)).move.to, engine.parameters.threads.value]).toEqual([
      28,
      '1',
    ]);
  });

  test('keeps only the legal part of its line', async () => {
    const { program } = standIn(folder, {
      go: ['info depth=x score=0.5 pv="32-28 32-27"', 'done move=32-28 ponder=1-2'],
    });
    expect(await (await launch(program)).search(start)).toMatchObject({
      score: 50,
      depth: 0,
      line: [{ to: 28 }],
    });
  });

  test('is not blamed for our own busy thread', async () => {
    const { program } = standIn(folder, {
      ping: 'setTimeout(console.log, 100, "info\\npong")',
      go: ['done move=32-28'],
    });
    const searching = (await launch({ ...program, timeout: 1000 })).search(start);
    setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200), 20);
    expect((await searching).move.to).toBe(28);
  });

  test('is closed in mid-search', async () => {
    const engine = await launch(standIn(folder, {}).program);
    const searches = [1, 2].map(() =>
      expect(engine.search(start, { depth: 99 })).rejects.toMatchObject({ code: 'engine-failed' }),
    );
    await Promise.all([
      ...searches,
      new Promise((resolve) => setTimeout(resolve, 50)).then(() => engine.close()),
    ]);
  });
});

describe('our own engine', () => {
  const program = {
    command: process.execPath,
    args: [bundleScript(folder, 'cli', "import './src/cli/bin.ts';"), 'hub'],
  };

  test('gives the results of our search, in any variant that Hub has', async () => {
    const engine = await launch(program);
    for (const game of [
      played(international, undefined, '32-28 18-23'),
      played(international, 'W:W26,27,32,38:B16,17'),
      new Game(antidraughts),
    ]) {
      const depths = [];
      const result = await engine.search(game, {
        depth: 4,
        onProgress: ({ depth }) => depths.push(depth),
      });
      expect([result, depths]).toEqual([
        search(new Game(game.variant, { position: game.position }), {
          depth: 4,
          weights: weightsFor(game.variant),
        }),
        [1, 2, 3, 4],
      ]);
    }
    await expect(engine.search(new Game(english))).rejects.toMatchObject({
      code: 'unknown-variant',
    });
    expect((await engine.search(parseFen(international, 'W:W:B1'))).move).toBeUndefined();
  });

  test('stops when it is told to, and keeps to a clock', async () => {
    const engine = await launch(program);
    const controller = new AbortController();
    const onProgress = ({ depth }) => depth === 3 && controller.abort();
    const results = await Promise.all([
      engine.search(start, { milliseconds: Infinity, signal: controller.signal, onProgress }),
      engine.search(start, { clock: { milliseconds: 900 } }),
    ]);
    for (const { move } of results) expect(formatMove(start, move)).toMatch(/^3\d-\d\d$/);
  });

  test('forgets its earlier searches at new-game, and only then', async () => {
    const engine = await launch(program);
    const nodesWith = async (options) =>
      (await engine.search(start, { depth: 7, milliseconds: 1e6, ...options })).nodes;
    const first = await nodesWith();
    expect(await nodesWith()).toBeLessThan(first / 2);
    await engine.newGame();
    expect(await nodesWith()).toBe(first);
    expect(await nodesWith()).toBeLessThan(first / 2);
    expect(await nodesWith({ fresh: true })).toBe(first);
  });

  test('is kept to some moves, though Hub has no word for that', async () => {
    const engine = await launch(program);
    const game = played(international, 'W:W26,27,32,38:B16,17');
    const among = (moves) => engine.search(game, { moves, depth: 7, lines: 2 });
    const [shot, quiet] = await Promise.all([among(['38-33', '27-21']), among(['38-33'])]);
    expect(shot).toMatchObject({ winIn: 3, lines: [{ move: { to: 21 } }, { move: { to: 33 } }] });
    expect(formatLine(game.position, shot.line)).toMatch(/^1. 27-21 16x27 2. 32x12$/);
    expect([quiet.move.to, quiet.score < shot.score]).toEqual([33, true]);
    await expect(among(['1-2'])).rejects.toThrow('1-2 is not allowed');
  });

  test('reviews a game, and is told the same when it is wrapped', async () => {
    const sent = [];
    const onLine = (line, direction) => direction === 'sent' && sent.push(line);
    const engine = await launch({ ...program, onLine });
    const game = played(international, undefined, '32-28 18-23 37-32');
    async function reviewWith(searcher) {
      sent.length = 0;
      const { moves } = await reviewGame(game, { searcher, nodes: 3000 });
      return [moves[2].verdict, ...sent];
    }
    const direct = await reviewWith(engine);
    expect(direct.slice(0, 2)).toEqual(['blunder', 'new-game']);
    expect(await reviewWith({ search: (...args) => engine.search(...args) })).toEqual(direct);
  });

  /** The options of each search, and the last line. An endless search gets to depth 9, and any other to `depth`. */
  async function served(lines, depth = 1) {
    const [calls, written] = [[], []];
    async function search(game, options) {
      const isEndless = calls.push(options) && options.milliseconds === Infinity;
      if (isEndless) await once(options.signal, 'abort');
      return { depth: isEndless ? 9 : depth, line: [game.legalMoves()[isEndless ? 0 : 1]] };
    }
    async function* input() {
      for (const line of lines) yield setImmediate(`${line}\n`);
      await setImmediate();
    }
    const output = { write: (line) => written.push(line) };
    await serveHub({ input: input(), output, searcher: { search } });
    return { calls, written };
  }

  test.each([
    ['time=60', { milliseconds: 60_000, increment: 0 }],
    ['time=-2.7 inc=3', { milliseconds: 300, increment: 3000 }],
    ['inc=3\nlevel time=-2.7 moves=1', { milliseconds: 300, increment: 3000, moves: 1 }],
    ['time=0 inc=3 moves=0', { milliseconds: 3000, increment: 3000 }],
    ['time=-3 inc=3', { milliseconds: 1, increment: 3000 }],
    ['time=-1', { milliseconds: 1, increment: 0 }],
    ['time=1 move-time=2', { milliseconds: 1000, increment: 0 }, 2000],
    ['move-time=0', undefined, 1],
    ['depth=3', undefined],
    ['infinite', undefined, Infinity],
  ])('given %j, leaves the search to share out the time', async (level, clock, milliseconds) => {
    const { calls } = await served([`level ${level}`, 'go think']);
    expect(calls.map((call) => [call.clock, call.milliseconds])).toEqual([[clock, milliseconds]]);
  });

  test.each([
    ['ponder-hit', 10, [undefined, 5000], 1],
    ['ponder-hit', 8, [undefined, 5000], 0],
    ['stop', 10, [undefined], 0],
    ['new-game', 10, [undefined], 0],
  ])(
    'ponders off the clock until %s, and plays the deeper move',
    async (line, depth, clocks, index) => {
      const { calls, written } = await served(['level time=5', 'go ponder', line, 'ping'], depth);
      expect(calls.map(({ clock }) => clock?.milliseconds)).toEqual(clocks);
      expect(written).toEqual([
        `done move=${formatMove(start, start.legalMoves()[index])}\n`,
        'pong\n',
      ]);
    },
  );

  test("answers the lines that Scan's client sent", async () => {
    const input = HUB_TRANSCRIPT.lines
      .filter(({ from }) => from === 'client')
      .map((line) => `${line.text}\r\n`);
    const output = new PassThrough();
    const searcher = {
      search: async (game, options) =>
        search(game, { ...options, depth: Math.min(options.depth, 4) }),
    };
    await serveHub({ input, output, searcher });
    const lines = (await text(output.end())).split('\n');
    const countOf = (texts, command) =>
      texts.filter((line) => line.split(' ')[0] === command).length;
    const scans = HUB_TRANSCRIPT.lines.map((line) => line.text);
    for (const command of ['wait', 'ready', 'pong', 'done']) {
      expect(countOf(lines, command)).toBe(countOf(scans, command));
    }
    expect(lines).toEqual(
      expect.arrayContaining(
        ['done move=32x32x17x18x27x28', 'error message="bad position"', 'done$'].map((line) =>
          expect.stringMatching(`^${line}`),
        ),
      ),
    );
    expect(countOf(lines, 'error')).toBe(3);
  });
});
