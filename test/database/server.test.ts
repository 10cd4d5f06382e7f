import { once } from 'node:events';
import { connect } from 'node:net';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../bench/live/processes.js';
import { openEvents } from '../support/http.js';
import { expectToSurvive, startServer } from '../support/servers.js';

const { POSTGRES_BIN } = process.env;

/** A game in which Black's flag falls a second from now. */
async function hurriedGame({ request }) {
  const settings = { variant: 'international', timeControl: '1', clocksStart: 'first-move' };
  const { id } = await request('/games', settings);
  await request(`/games/${id}/moves`, { move: '32-28', ply: 0, player: 'white' });
  return id;
}

if (!POSTGRES_BIN) {
  console.warn('The PostgreSQL server is skipped: POSTGRES_BIN does not name its programs.');
}

describe.skipIf(!POSTGRES_BIN)('on a PostgreSQL server', () => {
  let postgres, DATABASE_URL, owner;

  beforeAll(async () => {
    postgres = startPostgres(POSTGRES_BIN);
    DATABASE_URL = postgres.url;
    owner = new pg.Client(DATABASE_URL);
    await owner.connect();
  });
  afterAll(async () => {
    await owner.end();
    postgres.stop();
  });

  /** Asks the database, so that no request makes the flag fall. */
  function expectFlagToFall(id) {
    const ending = async () => {
      const { rows } = await owner.query('SELECT json FROM games WHERE id = $1', [id]);
      return JSON.parse(rows[0].json).game.ending;
    };
    return expect.poll(ending, { timeout: 20_000 }).toEqual({ winner: 'white', reason: 'timeout' });
  }

  test('a role that may only use the table of the release af300df has timed games', async () => {
    await owner.query(`CREATE SCHEMA site;
      CREATE TABLE site.games (id text PRIMARY KEY, json text NOT NULL, version integer NOT NULL);
      CREATE ROLE player LOGIN;
      ALTER ROLE player SET search_path = site;
      GRANT USAGE ON SCHEMA site TO player;
      GRANT SELECT, INSERT, UPDATE ON site.games TO player;
      SET search_path = site`);
    try {
      const server = await startServer({
        DATABASE_URL: DATABASE_URL.replace('draughts@', 'player@'),
      });
      await expectFlagToFall(await hurriedGame(server));
      const { errors } = await server.stop('SIGTERM');
      await owner.query(/CREATE INDEX.*/.exec(errors)[0]);
    } finally {
      await owner.query('RESET search_path');
    }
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

  test('games survive a restart, and a flag falls after it with nobody connected', async () => {
    const first = await startServer({ DATABASE_URL });
    const id = await hurriedGame(first);
    await first.stop('SIGKILL');
    await expectToSurvive({ DATABASE_URL }, 'SIGKILL');
    await expectFlagToFall(id);
  });

  test('news reaches another process, also when its listener was cut off', async () => {
    const [{ request }, { url }] = await Promise.all(
      [0, 1].map(() => startServer({ DATABASE_URL })),
    );
    const { id } = await request('/games', { variant: 'international' });
    const stream = await openEvents(`${url}/games/${id}/events`);
    await stream.next();
    await request(`/games/${id}/moves`, { move: '32-28', ply: 0, player: 'white' });
    expect((await stream.next()).moves).toEqual(['32-28']);

    // A change of which no news is sent, as if it were made during the break.
    const played = "json = replace(json, '32-28', '32-28 18-23'), version = version + 1";
    await owner.query(`UPDATE games SET ${played} WHERE id = $1`, [id]);
    await owner.query(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'",
    );
    expect((await stream.next()).moves).toEqual(['32-28', '18-23']);
    await request(`/games/${id}/resign`, { player: 'white' });
    expect((await stream.next()).outcome.winner).toBe('black');
  });

  test('a listener that goes silent is replaced, and its news is caught up', async () => {
    const first = await startServer({ DATABASE_URL: `${DATABASE_URL}?application_name=deaf` });
    const { id } = await first.request('/games', { variant: 'international' });
    const stream = await openEvents(`${first.url}/games/${id}/events`);
    await stream.next();
    const { rows } = await owner.query(
      "SELECT pid FROM pg_stat_activity WHERE application_name = 'deaf' AND query LIKE 'LISTEN%'",
    );
    process.kill(rows[0].pid, 'SIGSTOP');
    onTestFinished(() => process.kill(rows[0].pid, 'SIGCONT'));
    const played = `json = replace(json, '"moves":""', '"moves":"32-28"'), version = version + 1`;
    await owner.query(`UPDATE games SET ${played} WHERE id = $1`, [id]);
    expect((await stream.next()).moves).toEqual(['32-28']);
  });

  test('a query that waits for ever is a 503, and is not left waiting', async () => {
    const server = await startServer({ DATABASE_URL });
    const id = await hurriedGame(server);
    const locker = new pg.Client(DATABASE_URL);
    await locker.connect();
    await locker.query('BEGIN; LOCK TABLE games');
    expect((await server.request(`/games/${id}`)).status).toBe(503);
    const waitingLong = `SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query_start < $1`;
    const answeredAt = new Date();
    const countWaiting = async () =>
      (await owner.query(waitingLong, [new Date(answeredAt - 4500)])).rowCount;
    await expect.poll(countWaiting, { timeout: 20_000 }).toBe(0);
    await locker.end();
    await expectFlagToFall(id);
    expect((await server.stop('SIGTERM')).errors).toContain(`The database did not load ${id}`);
  });

  test('two signals stop it once, whatever its clients keep open', async () => {
    const { request, url, stop } = await startServer({ DATABASE_URL });
    const { id } = await request('/games', { variant: 'international' });
    const stream = await openEvents(`${url}/games/${id}/events`);
    await stream.next();
    // One client says nothing, and one never sends the body that it promises.
    const sockets = [0, 1].map(() => connect(new URL(url).port, '127.0.0.1').on('error', () => {}));
    sockets[1].write(
      'POST /games HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n',
    );
    await once(sockets[1], 'data');

    expect(await stop('SIGINT', 'SIGTERM')).toEqual({ code: 0, errors: '' });
    expect(await stream.next()).toBeUndefined();
  });
});
