import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  english,
  Game,
  international,
  parsePdn,
  variantFromJSON,
  variantToJSON,
} from 'draughtskit';
import { weightsFor } from 'draughtskit/weights';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';

const folder = scratchFolder();

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function pdnOf(variant, fen, ...moves) {
  const game = new Game(variant, { fen });
  for (const move of moves) game.play(move);
  return `${game.toPdn()}\n`;
}

// One id, and opposite winners.
const CLUB = { extends: 'english', id: 'club' };
const GIVEAWAY = { ...CLUB, wins: ['self-cannot-move'] };
const [club, giveaway] = [CLUB, GIVEAWAY].map((rules) => variantFromJSON(rules));
const clubFile = save('club.json', JSON.stringify(CLUB));
const GAMES = [club, giveaway, club].map((rules) => pdnOf(rules, 'W:W22:B18', '22x15')).join('');
const winsIn = (pdn) => parsePdn(pdn).map(({ variant }) => variantToJSON(variant).wins[0]);
const WINS = ['opponent-cannot-move', 'self-cannot-move', 'opponent-cannot-move'];

test.each(['convert -', 'filter -', 'annotate - --depth 1 --threads 1'])(
  '%s keeps each game under its own rules, whatever --variant says',
  async (args) => {
    for (const [option, code] of [
      [[], 0],
      [['--variant', 'english'], 1],
      [['--variant', clubFile], 1],
    ]) {
      const run = await cli([...args.split(' '), ...option], GAMES);
      expect([run.code, winsIn(run.out)]).toEqual([code, WINS]);
      expect(
        parsePdn(run.out).map(({ tags, moves, winner }) => [tags.Variant, moves.length, winner]),
      ).toEqual(['white', 'black', 'white'].map((winner) => ['custom:club', 1, winner]));
    }
  },
);

test('an older house game keeps its label, and gains its rules from their file', async () => {
  const older = '[Variant "custom:club"] 1. 11-15 *';
  expect(await cli('convert - --variant english', older)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/custom:club[^]*11-15/),
  });
  const { code, out } = await cli(['convert', '-', '--variant', clubFile], older);
  expect([code, winsIn(out)]).toEqual([0, [WINS[0]]]);
});

test('filter --unique tells rules with one id apart', async () => {
  expect(winsIn((await cli('filter - --unique', GAMES)).out)).toEqual(WINS.slice(0, 2));
});

test('a book takes the games of one set of rules', async () => {
  const book = join(folder, 'club.book');
  expect(await cli(['book', '-', '--out', book], GAMES)).toEqual({
    code: 0,
    out: expect.stringContaining('2 games'),
    err: expect.stringContaining('Left out 1 game'),
  });
  const shown = await cli(['book', clubFile, '--fen', 'W:W22:B18', '--book', book, '--json']);
  expect(JSON.parse(shown.out).moves).toMatchObject([{ games: 2, wins: 2 }]);
});

test('a book knows its rules by another name, and after many others', async () => {
  const others = Array.from({ length: 201 }, (_, index) => ({ ...CLUB, id: `club-${index}` }));
  const games = [CLUB, { ...CLUB, name: 'Renamed' }, ...others, CLUB].map((rules) =>
    pdnOf(variantFromJSON(rules), 'W:W22:B18', '22x15'),
  );
  const { err } = await cli('book - --out -', games.join(''));
  expect(err).toMatch(/^Left out 201 games.*\n.* 3 games/);
});

test('puzzles gives a position once for each set of rules', async () => {
  const games = [{}, { draws: [] }, {}].map((rules) => {
    const variant = variantFromJSON({ extends: 'international', id: 'club', ...rules });
    return pdnOf(variant, undefined, '32-28', '18-23', '37-32');
  });
  expect((await cli('puzzles - --nodes 2000 --threads 1', games.join(''))).err).toBe(
    '2 puzzles in 3 games\n',
  );
});

const annotated = async (games, ...options) => {
  const run = await cli(
    ['annotate', '-', '--depth', '1', '--threads', '1', '--json', ...options],
    games,
  );
  return {
    ...run,
    scores: run.out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).moves[0].score),
  };
};

test.each([
  [
    '--tables',
    ['W:W8:B3', '8-4'],
    async () => {
      await cli(['tables', clubFile, '--pieces', '2', '--out', join(folder, 'tables')]);
      return join(folder, 'tables');
    },
  ],
  [
    '--weights',
    [undefined, '9-13'],
    () => save('weights', weightsFor(international).adaptedTo(club).toBytes()),
  ],
])('%s serves the house games that it was made for, and no others', async (flag, line, make) => {
  const games = [english, giveaway, club].map((variant) => pdnOf(variant, ...line)).join('');
  const [plain, { code, err, scores }] = [
    await annotated(games),
    await annotated(games, flag, await make()),
  ];
  expect([code, scores.map((score, index) => score === plain.scores[index])]).toEqual([
    0,
    [true, true, false],
  ]);
  expect(err).toMatch(/^game 1: .* for club alone.*\ngame 2: .* other rules with the id club.*\n$/);
});

test('damaged weights for house rules are an error', async () => {
  const file = save('damaged', weightsFor(international).adaptedTo(club).toBytes().subarray(0, -1));
  expect(await cli(['annotate', '-', '--weights', file], GAMES)).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining('are damaged'),
  });
});
