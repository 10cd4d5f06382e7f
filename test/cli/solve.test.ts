import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { english } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { afterAll, expect, test } from 'vitest';
import { cli } from '../support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'draughtskit-'));
afterAll(() => rmSync(folder, { recursive: true }));

const game = (fen, text, tags = '') => `[GameType "21"]${tags}[FEN "${fen}"]\n${text}\n\n`;
const lastLines = async (pdn, flags = '') => {
  const { code, out } = await cli(`solve - ${flags}`, pdn);
  return [code, ...out.trimEnd().split('\n').slice(-3, -1)];
};

test('a position gets a ruling, with its counts and each move', async () => {
  const { code, out } = await cli('solve english --fen W:WK29:BK4:H78');
  expect([code, ...out.split('\n')]).toEqual([
    0,
    'white to move: draw',
    '  count: 2 left of 80 plies without a capture or a move by a man',
    '  draw: 29-25',
    '  line: 1... 29-25 2. 4-8',
    '',
  ]);
});

test('what the budget does not settle is not guessed', async () => {
  const { out } = await cli('solve english 11-15 --nodes 100');
  expect(out).toMatch(/^white to move: could not tell\n.*\n {2}unknown: (\S+ ?){7}\n$/);
});

test('an adjourned game is ruled on at its last position, with its repetitions', async () => {
  const pdn = game('W:WK29:BK4', '1... 29-25 2. 4-8 25-29 3. 8-4 29-25 4. 4-8 25-29 *');
  const { code, out } = await cli('solve - --adjourned --json', pdn);
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    file: '<stdin>',
    fen: expect.stringContaining('B:WK29:BK8:H7'),
    drawCounts: [{ pliesLeft: 73 }],
    result: 'draw',
  });
  const whole = await cli('solve - --nodes 100', '[GameType "21"][Result "1-0"] 1. 11-15 1-0');
  expect(whole.out).toMatch(/^<stdin>:1: English draughts: white to move: could not tell\n/);
});

// A king on the edge is lost to one that stands two squares in front of it.
const EDGE = 'W:WK15:BK2';

test.each([
  ['W:WK11:BK2', '1... 11-7 *', 1, '  1... 11-7 does not win'],
  [EDGE, '1... 15-10 *', 0, '  1... 15-10 wins'],
])('%s with %s', async (fen, text, code, verdict) => {
  const subject = code ? 'does not win' : 'wins, and there is no other way';
  expect(await lastLines(game(fen, text))).toEqual([
    code,
    verdict,
    `  the given solution ${subject}`,
  ]);
});

test('a second solution is named', async () => {
  expect(await lastLines(game('W:W22,23:B18', '1... 22x15 *'))).toEqual([
    0,
    '  1... 22x15 wins; other moves that win: 23x14',
    '  the given solution wins, and there is another way',
  ]);
});

test('a man that should be a king is pointed out', async () => {
  const { out } = await cli('solve - --nodes 100', game('W:W1,22:B18', '1... 22x15 *'));
  expect(out).toContain('  set-up: A white man on 1 would have been crowned\n');
});

test('a stated result is checked, and the problems are counted', async () => {
  const file = [
    game(EDGE, '0-1', '[Result "0-1"]'),
    game(EDGE, '1/2-1/2', '[Result "1/2-1/2"]'),
    game('W:WK29:BK4:H78', '1/2-1/2', '[Result "1/2-1/2"]'),
    game('W:W21-32:B1-11', '1... 22-18 *'),
  ].join('');
  const { code, out } = await cli('solve - --nodes 3000', file);
  expect(code).toBe(1);
  expect(out.match(/^ {2}(?:white|could).*|^4.*/gm)).toEqual([
    '  white wins, and there is no other way',
    '  white wins, though a draw is stated',
    '  white draws, and there is no other way',
    '  could not tell whether the given solution wins',
    '4 problems: 2 sound (2 with one way, 0 with more), 1 faulty, 1 not settled',
  ]);
});

test('a result that names the wrong winner is not blamed on the solution', async () => {
  const [code, , last] = await lastLines(game(EDGE, '1... 15-10 1-0', '[Result "1-0"]'));
  expect([code, last]).toEqual([1, '  white wins, though a win for black is stated']);
});

test('a stated win is faulty once it is ruled out, even if the rest is not settled', async () => {
  const { code, out } = await cli(
    'solve - --nodes 2000',
    game('W:WK1:BK31,K32', '0-1', '[Result "0-1"]'),
  );
  expect(out).toContain('white to move: draw or loss; could not tell which\n');
  expect([code, out.split('\n').at(-3)]).toEqual([1, '  white does not win']);
});

test('a solution is checked only as far as a rule that draws', async () => {
  // Turkish is drawn with one piece each.
  const pdn = '[GameType "30"][FEN "W:Wa4:Ba5,h7"] 1. a4xa6 h7-h6 2. a6-a7 1/2-1/2';
  expect(await lastLines(pdn)).toEqual([
    0,
    '  1. a4xa6 holds',
    '  the given solution draws, and there is no other way',
  ]);
});

test('stored tables serve the games of their own rules', async () => {
  const file = join(folder, 'english.tables');
  writeFileSync(file, buildTables(english, { pieces: 2 }).toBytes());
  const pdn = game('W:WK1:BK32', '*') + game('W:WK1:BK50', '*').replace('21', '20');
  const ruling = async (...flags) => cli(['solve', '-', '--nodes', '60', ...flags], pdn);
  expect((await ruling()).out).toMatch(/^.*could not tell/);
  const { out, err } = await ruling('--tables', file);
  expect(out).toMatch(/^.*to move: draw/);
  expect(err).toContain('--tables is for english alone');
});

test('bad input is reported, and costs no other game', async () => {
  const { code, out, err } = await cli('solve -', game(EDGE, '1... 15-1 *') + game(EDGE, '*'));
  expect([code, out.match(/to move.*/g)]).toEqual([1, ['to move: win']]);
  expect(err).toMatch(/^<stdin>:2:\d+: error/);
  const untagged = `[FEN "${EDGE}"] *`;
  expect(await cli('solve -', untagged)).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('--variant'),
  });
  expect((await cli('solve - --variant english', untagged)).out).toContain('to move: win');
  expect(await cli('solve missing.pdn')).toMatchObject({ code: 2, out: '' });
  expect((await cli('solve')).err).toContain('or a PDN file');
});
