import { international, Position } from 'draughtskit';
import { listenDxp, serveHub } from 'draughtskit/engines';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { againstRawPeer, kept, launch, rawClient, standIn } from '../support/engines.js';

const folder = scratchFolder();
const start = Position.initial(international);

function recorder() {
  const log = [];
  return { log, onLine: (line, direction) => log.push(`${direction} ${line}`) };
}

test('a Hub client logs every line, from the first to the last', async () => {
  const { log, onLine } = recorder();
  const { program } = standIn(folder, { init: ['init eval\r', 'ready'] });
  await (await launch({ ...program, onLine })).close();
  expect(log).toEqual([
    'sent hub',
    'received id name=StandIn',
    'received wait',
    'sent init',
    'received init eval',
    'received ready',
    'sent quit',
  ]);
});

test('a Hub server logs each line on its own', async () => {
  const { log, onLine } = recorder();
  const input = ['hub\r\nu', 'ci\nquit\n'];
  await serveHub({ input, output: { write() {} }, searcher: { search() {} }, onLine });
  expect(log).toEqual([
    'received hub',
    'sent id name=draughtskit',
    expect.stringMatching(/^sent param name=variant .*"$/),
    'sent wait',
    'received uci',
    'received quit',
  ]);
});

test('a DXP connection logs its messages, and the one that breaks it', async () => {
  const { log, onLine } = recorder();
  const { peer, remote } = await againstRawPeer({ minutes: 1 }, { onLine });
  peer.send('junk');
  await expect(remote.next()).rejects.toThrow('not DXP');
  expect(log).toEqual([
    `sent R01${'draughtskit'.padEnd(32)}Z001000A`,
    `received A${'Raw'.padEnd(32)}0`,
    'received junk',
  ]);
});

test("a listener's connections log too", async () => {
  const { log, onLine } = recorder();
  const listener = kept(await listenDxp({ port: 0, onLine }));
  const peer = rawClient(listener.port);
  kept(await listener.accept()).chat('Hello');
  peer.send('CHi');
  await vi.waitUntil(() => log.length === 2);
  expect(log).toEqual(['sent CHello', 'received CHi']);
});

test.each([
  [
    'throws',
    () => {
      throw new Error('disk full');
    },
  ],
  ['rejects', () => Promise.reject(new Error('disk full'))],
])('a hook that %s warns once for each engine, and play goes on', async (_, onLine) => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const engine = await launch({ ...standIn(folder, { go: ['done move=32-28'] }).program, onLine });
  expect((await engine.search(start)).move.to).toBe(28);
  const { peer, remote } = await againstRawPeer({ color: 'black' }, { onLine });
  peer.send('M0000322800');
  expect((await remote.next()).move.to).toBe(28);
  expect(warn.mock.calls.map(([warning]) => String(warning))).toEqual(
    Array(2).fill('DraughtsWarning: options.onLine threw: disk full'),
  );
});
