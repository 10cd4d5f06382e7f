import { ballots, gameFromBallot, getBallot, italian, pool, randomBallot } from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError, fixture } from '../../support/helpers.js';

const rows = fixture('conformance/three-move-ballots.tsv')
  .toString()
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

test("the ballots are the federation's", () => {
  expect(ballots).toEqual(
    rows.map(([number, first, reply, third, status]) => ({
      number: Number(number),
      moves: [first, reply, third],
      barred: status === 'barred',
    })),
  );
  expect(getBallot(174).moves).toEqual(['12-16', '24-20', '10-15']);
});

test('each starts a game of three moves, in a position of its own', () => {
  const games = ballots.map((ballot) => gameFromBallot(ballot));
  expect(new Set(games.map(({ history }) => history.length))).toEqual(new Set([3]));
  expect(new Set(games.map(({ position }) => position.key)).size).toBe(174);
});

test('the draw gives each of the 156 official ones an equal share', () => {
  const drawn = Array.from(
    { length: 156 },
    (_, index) => randomBallot(() => (index + 0.5) / 156).number,
  );
  expect(drawn).toEqual(
    rows.filter((row) => row[4] !== 'barred').map(([number]) => Number(number)),
  );
  expect([randomBallot(() => 0).number, randomBallot().barred]).toEqual([1, false]);
});

test('a ballot works in any variant where its moves are legal', () => {
  expect(gameFromBallot(1, { variant: pool, tags: { Round: '1' } }).toJSON()).toEqual({
    format: 1,
    variant: 'pool',
    tags: { Round: '1' },
    moves: '9-13 21-17 5-9',
  });
  expectError(() => gameFromBallot(1, { variant: italian }), 'not-your-turn');
});

test('bad numbers and random sources are refused', () => {
  for (const number of [0, 175, 1.5, '1']) {
    expectError(() => getBallot(number), 'invalid-argument', '1 to 174');
  }
  for (const random of [() => 1, () => -0.1, () => NaN, () => '0', 0.5]) {
    expectError(() => randomBallot(random), 'invalid-argument', 'random');
  }
});
