import { mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { gameFromPdn } from 'draughtskit';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { fixture } from '../support/helpers.js';
import { released } from '../support/released.js';
import { expectToSurvive, startServer } from '../support/servers.js';

const DATA_DIR = scratchFolder();

test('games survive a restart', () => expectToSurvive({ DATA_DIR }, 'SIGTERM'));

test('a second start is refused, and games survive that and a kill', () =>
  expectToSurvive({ DATA_DIR }, 'SIGKILL', ({ url }) =>
    expect(startServer({ DATA_DIR, PORT: new URL(url).port })).rejects.toThrow(
      /^Exit code 1: Cannot open .*Another server is using this folder/,
    ),
  ));

test('a PGlite folder opens whole, after a conversion that was cut short', async () => {
  const folder = join(DATA_DIR, 'pglite');
  const rows = released('cf6efd2/server-rows');
  const database = await PGlite.create(folder);
  await database.exec(
    'CREATE TABLE games (id text PRIMARY KEY, json text NOT NULL, version integer NOT NULL)',
  );
  for (const { id, json } of rows) {
    await database.query('INSERT INTO games VALUES ($1, $2, 8)', [id, json]);
  }
  await database.close();
  mkdirSync(join(folder, 'games.draft'));
  writeFileSync(join(folder, 'games.draft', `${rows[0].id}.game`), '8\n{"dead');

  const first = await startServer({ DATA_DIR: folder });
  for (const { id, token, state } of rows) {
    const { moves, fen, revision } = await first.request(`/games/${id}`, undefined, token);
    expect([moves, fen, revision >= 8]).toEqual([state.moves, state.fen, true]);
  }
  const { id, token } = rows.find(({ state }) => state.deadline === null);
  await first.request(`/games/${id}/resign`, {}, token);
  await first.stop('SIGKILL');
  const { request } = await startServer({ DATA_DIR: folder });
  expect((await request(`/games/${id}`, undefined, token)).outcome.reason).toBe('resignation');
});

test('a heavy game is played through the child process', async () => {
  const { slowToRestore } = JSON.parse(fixture('conformance/heavy-games.json'));
  const { request, url, stop } = await startServer({ DATA_DIR });
  const { id } = await request('/games', { variant: slowToRestore.variant });
  const move = { move: slowToRestore.cycle.split(' ')[0], version: 0, player: 'white' };
  expect((await request(`/games/${id}/moves`, move)).ply).toBe(1);
  expect(gameFromPdn(await (await fetch(`${url}/games/${id}/pdn`)).text()).ply).toBe(1);
  expect((await request('/games', { variant: 'chess' })).error.code).toBe('unknown-variant');
  expect(await stop('SIGTERM')).toEqual({ code: 0, errors: '' });
});

const hasIPv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

test.skipIf(!hasIPv6)('an IPv6 address is printed as a link', async () => {
  const { url } = await startServer({ DATA_DIR, BIND_ADDRESS: '::1' });
  expect(url).toMatch(/^http:\/\/\[::1\]:\d+$/);
});

test.each([
  [{ MAX_STREAMS: 'many' }, 'MAX_STREAMS must be a whole number of 1 or more, not "many"'],
  [{ CLIENT_HEADER: 'two words' }, 'Cannot use CLIENT_HEADER'],
])('the setting %j is refused at the start', (env, message) =>
  expect(startServer({ DATA_DIR, ...env })).rejects.toThrow(message),
);
