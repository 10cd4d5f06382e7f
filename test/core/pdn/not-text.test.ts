import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { english, formatFen, gameFromPdn, parsePdn, treeFromPdn } from 'draughtskit';
import { scanPdn } from 'draughtskit/archives';
import { expect, test } from 'vitest';
import { expectError } from '../../support/helpers.js';
import { chunked, collect } from '../../support/pdn.js';

const GAME = '[GameType "20"]\r\n1. 32-28 *\r\n';
const raw = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const noise = (seed) =>
  createHash('shake128', { outputLength: 2000 }).update(String(seed)).digest();

async function readingsOf(bytes) {
  return [parsePdn(bytes), await collect(chunked(bytes, [1])), await collect(chunked(bytes, [99]))];
}

async function entriesOf(chunks) {
  const entries = [];
  for await (const entry of scanPdn(chunks)) entries.push(entry);
  return entries;
}

test.each([
  ['a picture', readFileSync('docs/guides/board.png'), 'a binary file'],
  ['a tiny picture', raw('GIF89a\x01\0\x01\0\x80\0\0,\x02;'), 'a binary file'],
  ['a zip archive', raw(`PK\x03\x04${GAME}`), 'a zip archive'],
  ['a PDF', raw(`%PDF-1.7\n${GAME}`), 'a PDF document'],
  ['rich text', raw(`{\\rtf1\\ansi ${GAME}}`), 'a word-processor file'],
  ['gzip', gzipSync(GAME, { level: 0 }), 'a binary file'],
  ['a database', raw(`SQLite format 3${'\0'.repeat(80)}${GAME}`), 'a binary file'],
  ['zeros', Buffer.alloc(3000), 'a binary file'],
  ['noise that starts like UTF-16', Buffer.concat([raw('\xff\xfe'), noise(0)]), 'a binary file'],
])('%s is not text, however it is cut', async (_, bytes, kind) => {
  const message = expect.stringContaining(`This is not text, but ${kind}`);
  const problems = [{ severity: 'error', code: 'not-text', message }];
  for (const games of await readingsOf(bytes)) {
    expect(games).toMatchObject([{ tags: {}, moves: [], unread: '', problems }]);
  }
  expect(await entriesOf(bytes)).toEqual([]);
  for (const load of [gameFromPdn, treeFromPdn]) {
    expectError(() => load(bytes), 'invalid-pdn', kind);
  }
});

test('no noise is text, as bytes or as a string', () => {
  for (let seed = 0; seed < 300; seed++) {
    for (const pdn of [noise(seed), noise(seed).toString()]) {
      expect(parsePdn(pdn)).toMatchObject([{ problems: [{ code: 'not-text' }] }]);
    }
  }
});

test('an endless stream of it is given up', async () => {
  function* endless() {
    for (let seed = 0; ; seed++) yield noise(seed);
  }
  expect(await collect(endless())).toHaveLength(1);
  expect(await entriesOf(endless())).toEqual([]);
});

test.each([
  ['stray controls', raw(`\x1b{a\x07}\f\0${GAME}\x1a`), 1],
  ['zeros after it', raw(`{a}${GAME}${'\0'.repeat(2000)}`), 1],
  ['Ctrl-Zs after it', raw(`{a}${GAME}${'\x1a'.repeat(100)}`), 1],
  ['padding between games', raw(`${GAME}${'\0'.repeat(300)}`.repeat(3)), 3],
  ['padded UTF-16', utf16(`{a}${GAME}${'\0'.repeat(999)}`), 1],
  ['Chinese in UTF-16', utf16(`\ufeff{${'国际跳棋'.repeat(200)}} ${GAME}`), 1],
  ['Cyrillic that was decoded wrongly', Buffer.from(`{${'Ñ\x81\ufffd'.repeat(200)}} ${GAME}`), 1],
])('text with %s is read', async (_, bytes, count) => {
  for (const games of await readingsOf(bytes)) {
    expect(games).toMatchObject(Array(count).fill({ moves: [{}], problems: [] }));
  }
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16BE with no mark', (text) => utf16(text).swap16()],
])('bare FENs are read from %s', (_, encode) => {
  for (const fens of [['W:W22:B9'], ['W:W22:B9', 'B:WK1:B5,6']]) {
    const games = parsePdn(encode(fens.join('\r\n')), { variant: english });
    expect(games.map(({ start }) => formatFen(start))).toEqual(fens);
  }
});
