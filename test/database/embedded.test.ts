import { networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { expectToSurvive, startServer } from '../support/servers.js';

const DATA_DIR = scratchFolder();

test('games survive a restart', () => expectToSurvive({ DATA_DIR }, 'SIGTERM'));

test('a second start is refused, and games survive that and a kill', () =>
  expectToSurvive({ DATA_DIR }, 'SIGKILL', ({ url }) =>
    expect(startServer({ DATA_DIR, PORT: new URL(url).port })).rejects.toThrow(
      /^Exit code 1: Cannot open .*Another server is using this folder/,
    ),
  ));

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
