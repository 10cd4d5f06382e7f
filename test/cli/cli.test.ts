import { fileURLToPath } from 'node:url';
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

test('show draws text or SVG', async () => {
  expect((await cli('show russian --fen W:Wa1:Bh8 --flip')).out).toMatch(
    /^1 {4}\. {3}\. {3}\. {3}w\n[^]*W:Wa1:Bh8\nwhite to move\n$/,
  );
  expect((await cli('show english 11-15 --svg')).out).toMatch(/^<svg.*polyline/);
});

test('variants lists all 18', async () => {
  expect((await cli('variants')).out.trim().split('\n')).toHaveLength(18);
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
  ['check', 2, /name a PDN file/],
  ['check - --encoding klingon', 2, /encoding/],
])('%j exits with %i', async (args, code, message) => {
  expect(await cli(args)).toEqual({ code, out: '', err: expect.stringMatching(message) });
});

test('help has examples, for all commands or for one', async () => {
  expect((await cli('--help')).out).toMatch(/draughtskit moves english[^]*draughtskit convert/);
  expect((await cli('perft --help')).out).not.toContain('--svg');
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
