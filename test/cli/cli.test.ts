import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { cli } from '../support/cli.js';

const sample = (name) => fileURLToPath(new URL(`../fixtures/pdn/${name}.pdn`, import.meta.url));

afterEach(() => void vi.restoreAllMocks());

test.each([
  ['moves english', '', '9-13\n9-14\n10-14\n10-15\n11-15\n11-16\n12-16\n'],
  ['moves english 11-15 22-18', '', '15x22\n'],
  ['moves --variant english -', '1. 11-15, 22-18\n', '15x22\n'],
  ['moves international --fen - --full-route', 'W:W32:B17,27\n', '32x21x12\n'],
  ['perft english 5', '', '7361\n'],
  ['perft english 0', '', '1\n'],
  ['perft english 2 11-15 22-18 --divide', '', '15x22 2\ntotal 2\n'],
  ['perft english 2 --json', '', '{"depth":2,"count":49}\n'],
  ['--version', '', `${manifest.version}\n`],
  ['check -', '[GameType "20"] 32-28', '1 game, 0 errors, 0 warnings\n'],
  ['convert - -v english', '11-15 1-0', '[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 *\n\n'],
])('%s', async (args, input, out) => {
  expect(await cli(args, input)).toEqual({ code: 0, out, err: '' });
});

test('moves gives JSON, and says when there are none', async () => {
  expect(JSON.parse((await cli('moves international --fen W:W28:B23 --json')).out)).toEqual({
    variant: 'international',
    fen: 'W:W28:B23',
    turn: 'white',
    outcome: null,
    moves: [{ text: '28x19', from: 28, to: 19, path: [28, 19], captures: [23], promotes: false }],
  });
  expect(await cli('moves international --fen W:W28:B23 28x19')).toEqual({
    code: 0,
    out: '',
    err: 'No moves: white wins (no-pieces)\n',
  });
});

test('a FEN in place of a move is pointed to --fen', async () => {
  expect(await cli('moves english W:W22,K30:B18')).toEqual({
    code: 1,
    out: '',
    err: 'draughtskit: ply 1: a FEN is not a move; give it with --fen\n',
  });
});

test('show draws text or SVG', async () => {
  expect((await cli('show russian --fen W:Wa1:Bh8 --flip')).out).toMatch(
    /^1 {4}\. {3}\. {3}\. {3}w\n[^]*W:Wa1:Bh8\nwhite to move\n$/,
  );
  expect((await cli('show english 11-15 --svg')).out).toMatch(/^<svg.*polyline/);
});

test('variants lists all 31', async () => {
  expect((await cli('variants')).out.trim().split('\n')).toHaveLength(31);
  expect(JSON.parse((await cli('variants --json')).out)[0]).toEqual({
    id: 'english',
    name: 'English draughts',
    width: 8,
    height: 8,
    firstPlayer: 'black',
  });
});

test('check prints each problem at its place', async () => {
  const { code, out } = await cli(['check', sample('annotated'), sample('damaged')]);
  expect(code).toBe(1);
  expect(out).toContain(`${sample('damaged')}:16:19: error: Illegal move "33-29"`);
  expect(out).toMatch(/\n6 games, 2 errors, 4 warnings\n$/);
  const lines = (await cli('check - --json', '[GameType "20"] 1-6')).out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { file: '<stdin>', line: 1, column: 17, code: 'illegal-move' },
    { games: 1, errors: 1, warnings: 0 },
  ]);
});

test('convert writes JSON Lines, with problems on standard error', async () => {
  const { code, out, err } = await cli(
    'convert - --json',
    '[GameType "20"] [FEN "W:W28:B23,1"] 28x19 1-2',
  );
  expect(JSON.parse(out)).toMatchObject({
    variant: 'international',
    fen: 'W:W28:B1,23',
    moves: [{ move: '28x19', fen: 'B:W19:B1' }],
    unread: '1-2',
  });
  expect([code, err]).toEqual([1, expect.stringMatching(/^<stdin>:1:43: error/)]);
});

test('a missing file costs no other', async () => {
  const { code, out, err } = await cli(['check', 'missing.pdn', sample('annotated')]);
  expect([code, out, err]).toEqual([
    2,
    '3 games, 0 errors, 0 warnings\n',
    'draughtskit: cannot read missing.pdn: no such file\n',
  ]);
});

test.each([
  ['moves english 11-15 9-13', 1, /ply 2: 9-13 is not allowed/],
  ['moves english --fen B:W40:B1', 1, /Invalid FEN at character 4/],
  ['', 2, /name a command/],
  ['play', 2, /unknown command "play"/],
  ['moves', 2, /name a variant/],
  ['moves chess', 2, /Unknown variant "chess"/],
  ['moves english --bogus', 2, /--bogus/],
  ['moves english --fen', 2, /--fen/],
  ['moves english --svg', 2, /moves does not take --svg/],
  ['perft english deep', 2, /DEPTH/],
  ['variants extra', 2, /"extra"/],
  [`variants ${'x'.repeat(500)}`, 2, /"x{40}…"/],
  ['check', 2, /name a PDN file/],
  ['check - --encoding klingon', 2, /encoding/],
])('%j exits with %i', async (args, code, message) => {
  expect(await cli(args)).toEqual({ code, out: '', err: expect.stringMatching(message) });
});

test('progress shows on a terminal only', async () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  expect(await cli('perft english 2', '', true)).toMatchObject({
    out: '49\n',
    err: expect.stringContaining('6 of 7 first moves'),
  });
  expect((await cli('perft english 2')).err).toBe('');
});

const GAME = '[GameType "20"] 1. 32-28 *\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['gzip', gzipSync(GAME)],
  ['gzip that comes a byte at a time', Array.from(gzipSync(GAME), (byte) => [byte])],
  ['UTF-16', Buffer.from(GAME, 'utf16le')],
  ['UTF-16 with a BOM', utf16(`\ufeff${GAME}`)],
  ['UTF-16 padded with zeros', Buffer.concat([utf16(GAME), Buffer.alloc(2000)])],
  ['UTF-16 that starts in Cyrillic', utf16(`{${'ПАРТИЯ'.repeat(200)}} ${GAME}`)],
  ['UTF-16 that starts in Chinese', utf16(`\ufeff[Event "${'国际跳棋'.repeat(200)}"] ${GAME}`)],
  ['gzipped UTF-16', gzipSync(Buffer.from(GAME, 'utf16le').swap16())],
  ['text padded with zeros', Buffer.concat([Buffer.from(GAME), Buffer.alloc(2000)])],
])('reads %s', async (_, bytes) => {
  expect(await cli('check -', bytes)).toEqual({
    code: 0,
    out: '1 game, 0 errors, 0 warnings\n',
    err: '',
  });
});

test.each([
  [Buffer.from(`PK\x03\x04${GAME}`), 'not text, but a zip archive'],
  [Buffer.from(`%PDF-1.7\n${GAME}`), 'not text, but a PDF'],
  [Buffer.alloc(3000), 'not text, but a binary file'],
  [gzipSync(`${'a'.padEnd(257, '\0')}ustar`), 'not text, but a binary file'],
])('names a file that is not text, in one line: %#', async (bytes, cause) => {
  const err = expect.stringMatching(new RegExp(`^draughtskit: cannot read -: .*${cause}.*\n$`));
  expect(await cli('convert -', bytes)).toEqual({ code: 2, out: '', err });
});

test('a gzipped file that is cut short is reported, and gives the games that it has', async () => {
  expect(await cli('convert -', gzipSync(GAME).subarray(0, -4))).toEqual({
    code: 2,
    out: expect.stringContaining('1. 32-28'),
    err: 'draughtskit: cannot read -: the gzip data is cut short\n',
  });
});

test('UTF-16 prose is text without a game, and no binary file', async () => {
  expect(
    await cli('check -', utf16('Dear reader, there is no game here.\n'.repeat(50))),
  ).toMatchObject({
    code: 1,
    out: expect.stringContaining('holds no game'),
  });
});

test('checks and converts a list of FENs', async () => {
  const list = 'W:W31,32:B19,20 easy\nW:W31,55:B19\n';
  expect((await cli('check - -v international', list)).out).toMatch(
    /^<stdin>:2:1: error: .*\n2 games, 1 error/,
  );
  expect((await cli('convert - -v international', list)).out).toMatch(
    /^\[FEN "W:W31,32:B19,20"\]\n\[GameType "20"\]\n\n\{easy\} \*/,
  );
});

test('groups the repeats of a warning, but not in JSON', async () => {
  const games = '1. 11-15 *\n'.repeat(500);
  const lines = (await cli('check -', games)).out.trim().split('\n');
  expect(lines.slice(3)).toEqual([
    expect.stringMatching(/^<stdin>:500:1: warning: Read as english.*500 times in all/),
    '500 games, 0 errors, 500 warnings',
  ]);
  expect((await cli('convert -', games)).err.trim().split('\n')).toHaveLength(4);
  expect((await cli('check - --json', games)).out.trim().split('\n')).toHaveLength(501);
});

test.each(['check -', 'check - --json', 'convert -', 'convert - --json'])(
  '%s lets no control character through',
  async (args) => {
    const { out, err } = await cli(
      args,
      `Title \u009b31m\n[Event "\u009b"] [A\u009b "b"] ${GAME.slice(0, -2)} {\u001b[1m} 9\u009b9 a\u001bb`,
    );
    expect(out + err).toContain('9');
    expect(out + err).not.toMatch(/[^\P{Cc}\n]/u);
  },
);

test.each(['32x21x12x23x32', '32x23x12x21x32'])(
  'convert --json keeps the route %s',
  async (route) => {
    const pdn = `[GameType "20"] [FEN "W:W32,45:B17,18,27,28,1"] 1. ${route} *`;
    const { out } = await cli('convert - --json --full-route', pdn);
    expect(JSON.parse(out).moves[0].move).toBe(route);
  },
);

test('a list of FENs may have bare carriage returns', async () => {
  const { code, out } = await cli('moves english --fen - --batch', 'W:W22:B18\rB:W22:B18\r');
  expect([code, out]).toEqual([0, '22x15\n\n18x25\n\n']);
});
