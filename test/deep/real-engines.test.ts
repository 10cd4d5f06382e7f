import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  antidraughts,
  breakthrough,
  frisian,
  Game,
  international,
  killer,
  parseFen,
} from 'draughtskit';
import { listenDxp, startHubEngine } from 'draughtskit/engines';
import { chooseMove } from 'draughtskit/search';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';

// Both engines listen on every interface by default, so here they connect to us.

const { SCAN, MOBY_DAM } = process.env;
const ourMove = (game) => chooseMove(game, { level: 3 });

describe.skipIf(!SCAN)(
  'Scan over Hub (skipped unless SCAN is its path, beside scan.ini and data/)',
  () => {
    test('plays whole games in each of its variants, and can be stopped', async () => {
      const log = [];
      const scan = await startHubEngine({
        command: SCAN,
        args: ['hub'],
        cwd: dirname(SCAN),
        parameters: { book: false, 'tt-size': 18 },
        onLine: (line) => log.push(line),
      });
      onTestFinished(() => scan.close());
      for (const variant of [international, frisian, killer, breakthrough, antidraughts]) {
        const game = new Game(variant);
        await scan.newGame();
        while (!game.outcome && game.ply < 200) {
          game.play(
            game.turn === 'white' ? (await scan.search(game, { depth: 4 })).move : ourMove(game),
          );
        }
        expect(game.ply).toBeGreaterThan(10);
      }
      const controller = new AbortController();
      const onProgress = ({ depth }) => depth > 8 && controller.abort();
      const start = new Game(international);
      expect(
        (
          await scan.search(start, {
            milliseconds: Infinity,
            signal: controller.signal,
            onProgress,
          })
        ).depth,
      ).toBeGreaterThan(8);
      expect(
        (await scan.search(start, { clock: { milliseconds: 2000, increment: 50 } })).move,
      ).toBeDefined();
      await scan.search(start, { clock: { milliseconds: 300, increment: 3000 } });
      expect(log).toContain('level time=-2.7 inc=3');
      expect(
        (await scan.search(parseFen(international, 'W:W28,33:B18'), { nodes: 5000 })).winIn,
      ).toBe(3);
    });
  },
);

const folder = scratchFolder();

function startScan(port) {
  const settings = `dxp-server = false\ndxp-host = 127.0.0.1\ndxp-port = ${port}\ndxp-initiator = false\ntt-size = 18\nbb-size = 0`;
  writeFileSync(
    join(folder, 'scan.ini'),
    `${readFileSync(join(dirname(SCAN), 'scan.ini'), 'utf8')}\n${settings}\n`,
  );
  symlinkSync(join(dirname(SCAN), 'data'), join(folder, 'data'));
  return spawn(SCAN, ['dxp'], { cwd: folder });
}

function startMobyDam(port) {
  const child = spawn(MOBY_DAM, ['-c', '127.0.0.1', '-p', String(port), '-t', '20'], {
    cwd: folder,
  });
  child.stdin.write('depth 4\n');
  return child;
}

describe.each([
  ['SCAN', SCAN, startScan],
  ['MOBY_DAM', MOBY_DAM, startMobyDam],
])('DXP (skipped unless %s is its path)', (_, path, startEngine) => {
  test.skipIf(!path)(
    'a take-back, a resignation, and a game from a position to its end',
    async () => {
      const log = [];
      const onLine = (line, direction) => log.push(`${direction} ${line}`);
      const listener = await listenDxp({ port: 0, onLine });
      const child = startEngine(listener.port);
      child.stdout.resume();
      onTestFinished(() => void child.kill('SIGKILL'));
      const connection = await listener.accept();
      listener.close();

      const first = await connection.requestGame({ minutes: 1 });
      first.play('32-28');
      await first.next();
      connection.chat('One moment');
      expect([await first.takeBack(0), first.game.ply]).toEqual([true, 0]);
      first.play('33-28');
      await first.next();
      first.end({ winner: 'black', reason: 'resignation' });
      expect((await first.next()).type).toBe('end');

      const start = parseFen(international, 'B:W32,33:B6,7,8,9,10');
      const second = await connection.requestGame({
        start,
        color: 'white',
        minutes: 1,
        isLast: true,
      });
      expect((await second.playOut((game) => game.legalMoves()[0])).outcome.winner).toBe('black');
      expect(log.filter((line) => / E..$/.test(line))).toEqual([
        'sent E10',
        'received E00',
        'sent E11',
        'received E01',
      ]);
      await connection.close();
    },
  );
});
