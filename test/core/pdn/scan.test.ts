import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePdn } from 'draughtskit';
import { scanPdn } from 'draughtskit/archives';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkAsync } from '../../support/arbitraries.js';
import { fixture } from '../../support/helpers.js';

const gamesIn = (bytes, options) =>
  parsePdn(bytes, options).filter(({ problems }) =>
    problems.every(({ code }) => code !== 'no-game'),
  );

async function entriesOf(bytes, chunkLength = bytes.length, options = {}) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkLength) }, (_, index) =>
    bytes.subarray(index * chunkLength, (index + 1) * chunkLength),
  );
  const entries = [];
  for await (const entry of scanPdn(chunks, options)) entries.push(entry);
  return entries;
}

/** Holds the scan, and each game as loaded from its own bytes, against a full read. */
async function expectAsRead(bytes, chunkLength, loadEvery = 1, options = {}) {
  const games = gamesIn(bytes, options);
  const entries = await entriesOf(bytes, chunkLength, options);
  expect(entries.map(({ tags }) => tags)).toEqual(games.map(({ tags }) => tags));
  for (let index = 0; index < entries.length; index += loadEvery) {
    const { offset, length } = entries[index];
    const loaded = parsePdn(bytes.subarray(offset, offset + length), {
      ...options,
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

const MOVES = '1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14';

test.each([
  ['a tag in a % line', `[Event "a"]\n${MOVES} % [Event "b"]\n4. 41-37 *`, 1],
  [
    'a tag in a long comment',
    `[Event "a"] ${MOVES} {${'word '.repeat(20_000)}\n[Event "b"] 1-0} *`,
    1,
  ],
  ['a bare tag', `[Event "a"] ${MOVES} *\n[Empty][Event "b"] ${MOVES} *`, 2],
  ['moves after a draw', `[Event "a"] ${MOVES} ½-½\n${MOVES} ½-½[Event "c"]`, 3],
  ['games on one line', '32-28 * 33-29 19-23 * 31-26 1-1', 3],
  ['games with text and no moves', '[Event "a"]\nAdjourned\n\n'.repeat(15_000), 15_000],
])('%s is scanned as it is read', async (_, text, count) => {
  expect(await expectAsRead(Buffer.from(text), 5000, 1 + Math.floor(count / 10))).toBe(count);
});

test('a line that does not tell its code page follows the last that did', async () => {
  const text = `[White "\xc8\xe2\xe0\xed"]\n${MOVES} *\n[Round "\xc1"]\n${MOVES} *`;
  const entries = await entriesOf(Buffer.from(text, 'latin1'));
  expect(entries.map(({ tags }) => tags)).toEqual([{ White: 'Иван' }, { Round: 'Б' }]);
});

test('offsets hold where a wide character ends in the byte of a bracket', async () => {
  // In Shift JIS, these two bytes are ー.
  const game = `[Event "\x81[\x81["]\r\n${MOVES} {\x81[} *\r\n`;
  const entries = await entriesOf(Buffer.from(game.repeat(3), 'latin1'), 9, {
    encoding: 'shift_jis',
  });
  expect(entries).toEqual(
    [0, 1, 2].map((index) => ({
      tags: { Event: 'ーー' },
      offset: index * game.length,
      length: game.length,
    })),
  );
});

const PIECES = [
  ...Array(6).fill(MOVES),
  '4. 41-37 5-10 5. 46-41 1-1 6. 34-29',
  '1. c3-d4 f6-g5 2. g3-h4 g7-f6 3. h2-g3',
  ...[
    '[Event "a"]',
    '[Round "Б"]',
    '[White "Zoë"]',
    '[Empty]',
    '[Site "x',
    'Event "b"]',
    '[__proto__ "p"]',
  ],
  ...'* 1-0 ½-½ 1-1 2-0 0.5-0.5 1. 0. 2 1) 1... 32-28 19-23 x19 ( ) { } % ; - ! Title é'.split(' '),
  ...[
    '{[Event "c"] 1-0}',
    '% [Event "d"]',
    'W:W31,32:B19',
    '/FEN "W:W50:B1"/',
    'led 1-0 then',
    'Name:',
    'Alpha line. 11-15, 23-19',
    'Quieter is 1. 33-28 here.',
    'W:W31:B1,',
    '28x',
    '4. 41-37 5-10',
  ],
];
const texts = fc
  .array(
    fc.tuple(
      fc.constantFrom(...PIECES),
      fc.constantFrom('', ' ', ' ', '\n', '\n', '\r\n', '\r', '\n\n'),
    ),
    {
      maxLength: 60,
      size: 'max',
    },
  )
  .map((parts) => parts.flat().join(''));
const ENCODERS = {
  'utf-8': (text) => Buffer.from(text),
  'windows-1252': (text) => Buffer.from(text.replaceAll('Б', 'Á'), 'latin1'),
  'utf-16le': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'utf-16be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test('the scan and the reader agree on any text, and on where each game starts', async () => {
  let total = 0;
  const encodings = fc.constantFrom(...Object.keys(ENCODERS));
  await checkAsync(
    600,
    texts,
    encodings,
    fc.integer({ min: 1, max: 900 }),
    async (text, encoding, cut) => {
      const bytes = ENCODERS[encoding](text);
      const [games, entries] = [gamesIn(bytes), await entriesOf(bytes, cut)];
      expect(entries.map(({ tags }) => Object.entries(tags))).toEqual(
        games.map(({ tags }) => Object.entries(tags)),
      );
      const lineAt = (offset) =>
        new TextDecoder(encoding).decode(bytes.subarray(0, offset)).split(/\r\n?|\n/).length;
      entries.forEach(({ offset, length }, index) => {
        expect(offset + length).toBe(entries[index + 1]?.offset ?? bytes.length);
        // Comments above a game are its own, and may start on an earlier line.
        const { line, comments, unread } = games[index];
        if (comments.length === 0 && !unread) expect(lineAt(offset)).toBe(line);
        expect(line >= lineAt(offset) && line <= lineAt(offset + length)).toBe(true);
      });
      total += entries.length;
    },
  );
  expect(total).toBeGreaterThan(1000);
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
