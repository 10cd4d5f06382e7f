import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parsePdn } from 'draughtskit';
import { listenDxp } from 'draughtskit/engines';
import { chooseMove } from 'draughtskit/search';
import { expect, test, vi } from 'vitest';
import { formatScore } from '../../src/cli/match/score.js';
import { bundleScript, scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';
import { isRunning, standIn } from '../support/engines.js';

const folder = scratchFolder();
const command = bundleScript(folder, 'cli', "import './src/cli/bin.ts';");
const hub = (args) => `hub:${process.execPath},args=${args}`;

test.each([
  [{ wins: 30, draws: 40, losses: 30 }, '+30 =40 -30, 50.0%, Elo +0 ± 53'],
  [{ wins: 25, draws: 0, losses: 75 }, '+25 =0 -75, 25.0%, Elo -191 ± 81'],
  [{ wins: 2, draws: 0, losses: 0 }, '+2 =0 -0, 100.0%, Elo +inf ± inf'],
])('%j is %s', (score, text) => {
  expect(formatScore(score)).toBe(text);
});

test('each opening of a deck is played from both sides, and the score is that of the games', async () => {
  const { code, out, err } = await cli('match depth:4 level:1 --deck two-move --games 4');
  const games = parsePdn(out);
  expect([code, games.map(({ tags }) => `${tags.Opening} ${tags.Black}`)]).toEqual([
    0,
    [
      'two-move 1 draughtskit depth:4',
      'two-move 1 draughtskit level:1',
      'two-move 2 draughtskit depth:4',
      'two-move 2 draughtskit level:1',
    ],
  ]);
  const wins = games.filter(
    ({ winner }, index) => winner === (index % 2 ? 'white' : 'black'),
  ).length;
  expect([games.flatMap(({ problems }) => problems), err]).toEqual([
    [],
    expect.stringContaining(`depth:4 against draughtskit level:1: +${wins} =`),
  ]);
});

test('a Hub program plays a DXP program', async () => {
  const listener = await listenDxp({ port: 0, name: 'Follower' });
  const followed = listener.accept().then(async (connection) => {
    const winners = [];
    for (let request; (request = await connection.nextRequest());) {
      winners.push(
        (await request.accept().playOut((game) => chooseMove(game, { level: 1 }))).outcome.winner,
      );
    }
    return winners;
  });
  const { code, out } = await cli([
    'match',
    `${hub(`${command} hub`)},depth=2`,
    `dxp:${listener.port}`,
  ]);
  listener.close();
  const games = parsePdn(out);
  expect([code, games.map(({ winner }) => winner), games[0].tags.Black]).toEqual([
    0,
    await followed,
    'Follower',
  ]);
});

test('when an engine fails, the games so far are kept', async () => {
  const file = join(folder, 'games.pdn');
  writeFileSync(file, '[Event "Earlier"] [GameType "20"] * ; No end of line');
  const { code, out, err } = await cli([
    'match',
    'level:1',
    hub(standIn(folder, { go: ['done move=1-2'] }).file),
    '--out',
    file,
  ]);
  expect([code, out, err]).toEqual([
    1,
    expect.stringContaining('1 unfinished game not counted'),
    expect.stringContaining('not legal'),
  ]);
  expect(parsePdn(readFileSync(file)).map(({ moves }) => moves.length)).toEqual([0, 5]);
  writeFileSync(file, gzipSync('1. 32-28 *'));
  expect(await cli(['match', 'level:1', 'level:1', '--out', file])).toMatchObject({
    code: 2,
    err: expect.stringContaining('plain PDN'),
  });
});

test('a signal leaves no engine behind', async () => {
  const { file } = standIn(folder, { quit: [] });
  const match = spawn(process.execPath, [command, 'match', 'level:1', hub(file)]);
  await vi.waitUntil(
    () => existsSync(`${file}.log`) && readFileSync(`${file}.log`, 'utf8').includes('go '),
    20_000,
  );
  match.kill('SIGTERM');
  expect((await once(match, 'exit'))[0]).toBe(143);
  await vi.waitUntil(() => !isRunning(readFileSync(`${file}.pids`, 'utf8')), 20_000);
});

test('Ctrl-C ends a match in the middle of a long search', async () => {
  const { file } = standIn(folder, {});
  const match = spawn(process.execPath, [command, 'match', 'depth:40', hub(file)]);
  await vi.waitUntil(
    () => existsSync(`${file}.log`) && readFileSync(`${file}.log`, 'utf8').includes('new-game'),
    20_000,
  );
  match.kill('SIGINT');
  expect((await once(match, 'exit'))[0]).toBe(130);
});

test.each([
  ['match level:1', 'name two players'],
  ['match level:9 level:1', 'level must be a whole number from 1 to 8'],
  ['match level:1 scan', '"scan" is no player'],
  ['match level:1 dxp:x', 'a port must be'],
  ['match level:1 level:1 --deck two-move --variant russian', 'is for english'],
  ['match level:1 level:1 --out nowhere/games.pdn', 'cannot write'],
])('%s is bad usage', async (args, message) => {
  expect(await cli(args)).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});
