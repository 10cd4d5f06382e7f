import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';

const folder = scratchFolder();

test('best prints the lines, as text or JSON', async () => {
  const args = 'best international --fen W:W26,27,32,38:B16,17 --depth 5 --lines 2';
  expect((await cli(args)).out).toMatch(
    /^win in 3 {2}1\. 27-21 16x27 2\. 32x12\n.+\nwhite to move, depth 5, \d+ nodes\n$/,
  );
  expect(JSON.parse((await cli(`${args} --json`)).out).lines[0]).toMatchObject({
    move: '27-21',
    winIn: 3,
  });
  expect(await cli('best english --fen W:W:B1')).toMatchObject({
    code: 0,
    out: '',
    err: 'No moves: black wins (no-pieces)\n',
  });
});

test('tables writes a file that best uses', async () => {
  const file = join(folder, 'english.tables');
  expect((await cli(['tables', 'english', '--pieces', '2', '--out', file])).out).toContain(
    'English draughts to 2 pieces',
  );
  expect((await cli(['best', 'english', '--fen', 'W:W8:B3', '--tables', file])).out).toMatch(
    /^win in 13 /,
  );
  expect(await cli(['best', 'russian', '--tables', file])).toMatchObject({
    code: 1,
    err: expect.stringContaining('english.tables: The bytes hold'),
  });
  const mixed = '[GameType "20"] 1. 32-28 *\n[GameType "21"] [FEN "W:W8:B3"] 1. 8-4 *';
  expect((await cli(['annotate', '-', '--depth', '1', '--tables', file], mixed)).out).toContain(
    '[%eval #6]',
  );
  expect(readdirSync(folder)).toEqual(['english.tables']);
});

test.each([
  ['best english --depth x', '--depth must be a whole number from 1 to 100'],
  ['best english --tables nowhere', 'cannot read nowhere: no such file'],
  ['tables english', 'give --pieces and --out'],
  ['tables english --pieces 5 --out nowhere/x', 'cannot write nowhere/x'],
  ['tables international --pieces 7 --out never', 'need about'],
])('%s is bad usage', async (args, message) => {
  expect(await cli(args)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  expect(existsSync('never')).toBe(false);
});
