import { international, Position } from 'draughtskit';
import { connectDxp, listenDxp, serveHub, startHubEngine } from 'draughtskit/engines';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { againstRawPeer, kept, launch, standIn, toRawPeer } from '../support/engines.js';

const folder = scratchFolder();
const start = Position.initial(international);
/** Wrong for every argument and option. */
const JUNK = [null, NaN, Symbol('junk'), 1n, new Map([[1, 2]]), [null], { junk: null }];

async function expectRefusal(name, call, values = JUNK) {
  for (const value of values) {
    await expect((async () => call(value))(), `${name}: ${typeof value}`).rejects.toMatchObject({
      code: expect.stringMatching(/^(invalid-argument|malformed)$/),
      message: expect.stringMatching(new RegExp(name, 'i')),
    });
  }
}

/** Spoils the options as a whole, and then each in turn. */
async function expectOptionRefusals(call, names, valid = {}) {
  await expectRefusal('options', call);
  for (const name of names.split(' ')) {
    await expectRefusal(name.replace(/s$/, ''), (value) => call({ ...valid, [name]: value }));
  }
}

test('a Hub client names a wrong argument', async () => {
  const { program } = standIn(folder, { hub: ['param name=book type=bool', 'wait'] });
  await expectOptionRefusals(
    startHubEngine,
    'command args cwd variant parameters timeout initTimeout onLine',
    program,
  );
  const engine = await launch(program);
  const search = (options) => engine.search(start, options);
  await expectRefusal('start', (value) => engine.search(value));
  await expectOptionRefusals(
    search,
    'depth nodes lines moves fresh remember milliseconds clock signal onProgress',
  );
  await expectOptionRefusals((clock) => search({ clock }), 'milliseconds increment moves', {
    milliseconds: 1,
  });
  await expectRefusal('signal', (signal) => search({ signal }), [{ aborted: false }]);
  await expectRefusal(
    'increment',
    (increment) => search({ clock: { milliseconds: 1, increment } }),
    [-1, Infinity],
  );
  await expectRefusal('name', (name) => engine.setParameter(name, true));
  await expectRefusal('book', (value) => engine.setParameter('book', value));
});

test('a Hub server names a wrong argument', async () => {
  const valid = { input: [], output: { write() {} }, searcher: { search() {} } };
  await expectOptionRefusals(serveHub, 'input output searcher name version onLine', valid);
  await expectRefusal('options.name', (name) => serveHub({ ...valid, name }), ['a"b', 'a\nb']);
});

test.each([
  ['throws at once', () => JSON.parse('')],
  ['returns nothing', () => {}],
  ['resolves with no result', async () => ({})],
])('a searcher that %s gives the client an error', async (_, search) => {
  let written = '';
  const output = { write: (text) => (written += text) };
  await serveHub({ input: ['go think\n'], output, searcher: { search } });
  expect(written).toBe('error message="the search failed"\ndone\n');
});

test('DXP names a wrong argument', async () => {
  const listener = kept(await listenDxp({ port: 0 }));
  for (const open of [connectDxp, listenDxp]) {
    await expectOptionRefusals(open, 'host port name variant timeout onChat onLine', {
      port: listener.port,
    });
  }
  await expectOptionRefusals((options) => listener.accept(options), 'timeout');

  const [connection, peer] = await toRawPeer();
  await expectOptionRefusals(
    (options) => connection.requestGame(options),
    'start color minutes moves isLast onTakeBack',
  );
  await expectOptionRefusals((options) => connection.nextRequest(options), 'timeout');
  await expectRefusal('text', (text) => connection.chat(text));
  peer.send(`R01${'Raw'.padEnd(32)}Z001000A`);
  await expectOptionRefusals((await connection.nextRequest()).accept, 'isLast onTakeBack');

  const { remote } = await againstRawPeer();
  await expectRefusal('move|from', (move) => remote.play(move));
  await expectRefusal('outcome', (outcome) => remote.end(outcome));
  await expectRefusal('ply', (ply) => remote.takeBack(ply));
  await expectRefusal('player', (player) => remote.playOut(player));
});
