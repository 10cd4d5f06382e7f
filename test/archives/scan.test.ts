import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePdn } from 'draughtskit';
import { scanPdn } from 'draughtskit/archives';
import { describe, expect, test } from 'vitest';
import { fixture } from '../support/helpers.js';

async function entriesOf(bytes, chunkLength = bytes.length) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkLength) }, (_, index) =>
    bytes.subarray(index * chunkLength, (index + 1) * chunkLength),
  );
  const entries = [];
  for await (const entry of scanPdn(chunks)) entries.push(entry);
  return entries;
}

/** Holds the scan, and each game as loaded from its own bytes, against a full read. */
async function expectAsRead(bytes, chunkLength, loadEvery = 1) {
  const games = parsePdn(bytes);
  const entries = await entriesOf(bytes, chunkLength);
  expect(entries.map(({ tags }) => tags)).toEqual(games.map(({ tags }) => tags));
  for (let index = 0; index < entries.length; index += loadEvery) {
    const { offset, length } = entries[index];
    const loaded = parsePdn(bytes.subarray(offset, offset + length), {
      variant: games[index].variant,
    });
    expect(
      loaded.map(({ moves }) => moves.length),
      `game ${index}`,
    ).toEqual([games[index].moves.length]);
  }
  return games.length;
}

const AWKWARD = `A title
[Event "Één"]
[White "A \\"B\\""]

1. 32-28 {A remark
[Event "in a comment"] goes on} 19-23 (1... 18-23) 2-0

[Event "No moves"]

[Event "Next"]
{Between 2-3 tags}
% 1-0
[Round "2"]
1. 33-28 * [Event "Same line"]
1. 34-30 20-25
2. 32-28 1-1[Event "Joined"]
1. 34-30 *

1. 31-27 19-23 *
W:W31,32:B19,20
[Event "Unclosed"]
1. 32-28 {never closed

[Event "Last"] [Round "9"]
1. 35-30`;

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['CRLF with a mark', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
])('an awkward file in %s is scanned as it is read', async (_, encode) => {
  expect(await expectAsRead(encode(AWKWARD), 7)).toBeGreaterThanOrEqual(7);
  const plain = Array.from(
    { length: 2500 },
    (_, round) => `[Round "${round}"]\n[White "Zoë"]\n1. 32-28 *\n`,
  ).join('\n');
  expect(await expectAsRead(encode(plain), 9999, 97)).toBe(2500);
});

test.each(['annotated', 'damaged'])('%s.pdn is scanned as it is read', async (name) => {
  expect(await expectAsRead(fixture(`pdn/${name}.pdn`))).toBeGreaterThan(1);
});

test('text is refused, since it has no byte offsets', async () => {
  await expect(scanPdn(['1. 32-28 *']).next()).rejects.toMatchObject({ code: 'invalid-argument' });
  expect(await entriesOf(Buffer.from('Nothing here'))).toEqual([]);
});

const { PDN_CORPUS } = process.env;

describe.skipIf(!PDN_CORPUS)('real files (skipped unless PDN_CORPUS is set)', () => {
  const names = PDN_CORPUS
    ? readdirSync(PDN_CORPUS, { recursive: true }).filter((name) => name.endsWith('.pdn'))
    : [];

  test('are scanned as they are read', async () => {
    for (const name of names) await expectAsRead(readFileSync(join(PDN_CORPUS, name)), 50_000, 25);
    expect(names.length).toBeGreaterThan(0);
  });
});
