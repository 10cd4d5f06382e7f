import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { client } from '../support/http.js';

const { POSTGRES_BIN } = process.env;
const running = new Set();
const newFolder = () => mkdtempSync(join(tmpdir(), 'draughtskit-'));

/** The example, in a process of its own. */
async function startServer(env) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'examples/server/main.ts'], {
    env: { ...process.env, DATABASE_URL: '', PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = (signal) => (running.delete(stop), child.kill(signal), exited);
  running.add(stop);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  return { request: client(/http\S+/.exec(line)[0]), stop };
}

afterEach(() => Promise.all([...running].map((stop) => stop('SIGKILL'))));

async function expectToSurvive(env, signal) {
  const first = await startServer(env);
  const { id, tokens } = await first.request('/games', { variant: 'english', private: true });
  await first.request(`/games/${id}/moves`, { move: '11-15', ply: 0 }, tokens.black);
  await first.request(`/games/${id}/draw`, {}, tokens.black);
  await first.stop(signal);

  const { request } = await startServer(env);
  expect(await request(`/games/${id}`, undefined, tokens.white)).toMatchObject({
    ply: 1,
    drawOffer: 'black',
  });
  expect((await request(`/games/${id}/moves`, { move: '22-18', ply: 1 }, tokens.white)).ply).toBe(
    2,
  );
}

test.each(['SIGTERM', 'SIGKILL'])('embedded games survive a restart after %s', async (signal) => {
  const DATA_DIR = newFolder();
  await expectToSurvive({ DATA_DIR }, signal);
  await Promise.all([...running].map((stop) => stop('SIGKILL')));
  rmSync(DATA_DIR, { recursive: true });
});

if (!POSTGRES_BIN) {
  console.warn('The PostgreSQL server is skipped: POSTGRES_BIN does not name its programs.');
}

describe.skipIf(!POSTGRES_BIN)('on a PostgreSQL server', () => {
  let folder, DATABASE_URL, user;
  const postgres = (program, ...args) =>
    execFileSync(join(POSTGRES_BIN, program), ['-D', join(folder, 'data'), ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...user,
    });

  beforeAll(() => {
    folder = newFolder();
    // PostgreSQL refuses to run as root.
    if (process.getuid?.() === 0) {
      const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
      chownSync(folder, uid, gid);
      user = { uid, gid };
    }
    postgres('initdb', '-A', 'trust', '-U', 'draughts');
    postgres('pg_ctl', 'start', '-w', '-o', `-p 5432 -k ${folder} -c listen_addresses=`);
    DATABASE_URL = `postgresql://draughts@${encodeURIComponent(folder)}:5432/postgres`;
  });
  afterAll(() => {
    postgres('pg_ctl', 'stop', '-m', 'immediate');
    rmSync(folder, { recursive: true });
  });

  test('two processes that race for one ply store exactly one move', async () => {
    const servers = await Promise.all([0, 1].map(() => startServer({ DATABASE_URL })));
    const [locker, watcher] = [new pg.Client(DATABASE_URL), new pg.Client(DATABASE_URL)];
    await Promise.all([locker.connect(), watcher.connect()]);
    const waiting = async () =>
      (await watcher.query("SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"))
        .rowCount;

    for (let round = 0; round < 5; round++) {
      const { id, tokens } = await servers[0].request('/games', {
        variant: 'international',
        private: true,
      });
      // While the row is locked, both load the same version, and then wait to write.
      await locker.query('BEGIN');
      await locker.query('SELECT 1 FROM games WHERE id = $1 FOR UPDATE', [id]);
      const moves = ['32-28', '33-29'];
      const racing = Promise.all(
        servers.map(({ request }, index) =>
          request(`/games/${id}/moves`, { move: moves[index], ply: 0 }, tokens.white),
        ),
      );
      await expect.poll(waiting, { timeout: 20_000 }).toBe(2);
      await locker.query('COMMIT');

      const statuses = (await racing).map(({ status }) => status);
      expect(statuses.toSorted()).toEqual([200, 409]);
      const [{ json, version }] = (await watcher.query('SELECT * FROM games WHERE id = $1', [id]))
        .rows;
      expect([JSON.parse(json).game.moves, version]).toEqual([moves[statuses.indexOf(200)], 2]);
      expect(json).not.toContain(tokens.white);
    }
    await Promise.all([locker.end(), watcher.end()]);
  });

  test('games survive a restart', () => expectToSurvive({ DATABASE_URL }, 'SIGKILL'));
});
