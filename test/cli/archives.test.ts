import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';

const scratch = scratchFolder();
const PDN = `[GameType "25"] [Bianco "Aa"] [Nero "Bb"] [Date "17 april 2009"] [Event "x=y"] 1. c3-d4 {Kept} f6-e5 2. d4:f6 1-0
[GameType "25"] [White "Cc"] [Black "Aa"] [Date "2011.01.01"] 1. c3-d4 d6-c5 0-1
[GameType "25"] [White "Dd"] 1. c3-c4 *
[GameType "20"] 1. 32-28 *`;

test('filter writes the games that match, and minds only their problems', async () => {
  const { code, out, err } = await cli(
    'filter - --player aa --to 2009 --tag Event=x=y --result 1-0 --min-plies 3 --unique',
    PDN,
  );
  expect([code, err, out.match(/\[GameType/g).length]).toEqual([0, '', 1]);
  expect(out).toContain('1. c3-d4 {Kept}');
  expect(await cli('filter - --player dd', PDN)).toMatchObject({
    code: 1,
    err: expect.stringContaining('<stdin>:3:'),
  });
});

test("convert takes the writer's options", async () => {
  const { out } = await cli(
    'convert - --squares numeric --separator game-type --terminator result',
    PDN,
  );
  expect(out).toContain('2. 18:11 1-0');
});

test('book builds a book and shows it', async () => {
  const file = join(scratch, 'games.book');
  expect(await cli(['book', '-', '--out', file], PDN)).toMatchObject({
    out: expect.stringContaining('2 games, 3 positions'),
    err: expect.stringContaining('Left out 1 game'),
  });
  expect(
    (await cli(['book', 'russian', 'c3-d4', '--book', file])).out
      .split('\n')
      .map((line) => line.split(/ +/).join()),
  ).toEqual(['move,games,wins,draws,losses', 'f6-e5,1,0,0,1', 'd6-c5,1,1,0,0', '']);
});

test.each([
  ['book english --book b --plies 3', '--plies goes with --out'],
  ['filter - --tag Event', '--tag must be NAME=TEXT'],
  ['filter - --from May', 'a date such as 1990'],
  ['convert - --squares roman', '--squares must be numeric or algebraic'],
  ['book -', 'give either --out'],
  ['book nowhere.pdn --out never.book', 'never.book is not written'],
])('%s is bad usage', async (args, message) => {
  expect(await cli(args, PDN)).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
  expect(existsSync('never.book')).toBe(false);
});
