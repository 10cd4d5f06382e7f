import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { variantFromJSON } from 'draughtskit';
import { openingOf } from 'draughtskit/openings';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';
import { played } from '../support/helpers.js';

const scratch = scratchFolder();
const PDN = `[GameType "21"] [Round "a"] 1. 11-15 22-18 2. 15x22 25x18 *
[GameType "21"] [Round "b"] 1. 9-14 23-19 2. 11-15 27-23 *
[GameType "21"] [Round "c"] [FEN "W:WK18,K32:B14,K1"] 1... 18x9 *`;

function fileOf(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}
const names = fileOf('names.csv', '\uFEFFName;Moves\r\nУгол;1. 9-14 23-19\r\n');

test.each([
  [['--opening', 'old faithful'], 'a1'],
  [['--opening', 'Defiance'], 'b4'],
  [['--opening', 'Glasgow'], ''],
  [['--opening', 'угол', '--names', names, '--variant', 'english'], 'b2'],
  [['--pattern', 'B15'], 'a1 b3'],
  [['--pattern', 'W19:B10', '--either-color'], 'b1'],
  [['--material', 'kings=2, men=0:pieces=1'], 'c1'],
  [['--material', 'men=11-:men=0-11'], 'a3'],
  [['--material', '::pieces=22', '--unique'], 'a4'],
])('filter %j finds %j', async (flags, expected) => {
  const { code, out } = await cli(['filter', '-', '--json', ...flags], PDN);
  const found = out
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  expect([code, found.map(({ tags, matchPly }) => tags.Round + matchPly).join(' ')]).toEqual([
    0,
    expected,
  ]);
});

test.each([
  [{ draws: [] }, 0, 1],
  [{ board: { notation: 'algebraic' } }, 0, 1],
  [{ capture: { compulsory: false } }, 2, 0],
])('house rules with %j give code %i and %i games in the Cross', async (rules, code, count) => {
  const game = played(
    variantFromJSON({ extends: 'english', id: 'club', ...rules }),
    undefined,
    '11-15 23-18',
  );
  const found = await cli('filter - --opening cross --json', game.toPdn());
  expect([found.code, found.out.split('"matchPly":2').length - 1]).toEqual([code, count]);
  expect(openingOf(game)?.name).toBe(count ? 'Cross' : undefined);
});

test('PDN gets the ply only on request', async () => {
  expect((await cli('filter - --opening defiance --tag-ply', PDN)).out).toContain('[MatchPly "4"]');
  expect((await cli('filter - --opening defiance', PDN)).out).not.toContain('MatchPly');
});

test.each([
  [['--opening', 'Defience'], 'did you mean "Defiance"'],
  [['--opening', 'Кол'], '"Кол" is an opening of Russian draughts'],
  [
    ['--opening', 'A', '--names', names],
    'names.csv: line 2 cannot name "Угол"; it names no variant',
  ],
  [['--opening', 'A', '--names', fileOf('old.csv', Buffer.of(0xe9))], 'old.csv: it is not UTF-8'],
  [['--pattern', 'W22,45'], 'English draughts can match. Invalid pattern at character 5: "45"'],
  [['--material', 'queens=1'], '--material must be'],
  [['--material', 'men=1,men=2'], '--material must be'],
  [['--material', ':'], '--material must be'],
  [['--tag-ply'], '--tag-ply goes with'],
  [['--either-color'], '--either-color goes with'],
])('filter %j is refused', async (flags, message) => {
  expect(await cli(['filter', '-', ...flags], PDN)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});
