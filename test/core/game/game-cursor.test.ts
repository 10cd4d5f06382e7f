import { Cursor, defineVariant, english, Game, GameCursor, parseFen, variants } from 'draughtskit';
import { expect, test } from 'vitest';
import { check, randomSources } from '../../support/arbitraries.js';
import { RULEBOOKS } from '../../support/draw-rulebooks.js';
import { played } from '../../support/helpers.js';
import { pick, scatterEnding } from '../../support/steering.js';

const curfew = {
  reason: 'curfew',
  description: 'nine plies',
  start: () => 0,
  next: (plies) => plies + 1,
  isMet: (plies) => plies >= 9,
};
const RULES = [
  ...RULEBOOKS,
  { id: "a user's own", variant: defineVariant({ ...english, draws: [curfew] }) },
];
const ENDINGS = ['K v K', 'KK v K', 'KM v KM', 'KKM v K', 'MM v M'];

/** Quiet moves lead to draws, and a move back leads to a repetition. */
function idleMove(game, random) {
  const moves = game.legalMoves();
  const last = game.history.at(-2)?.move;
  const back = moves.findIndex(({ from, to }) => from === last?.to && to === last.from);
  return back >= 0 && random() < 0.3 ? back : Math.floor(random() * moves.length);
}

const seen = new Set();

test.each(RULES)('with $id, it agrees with a game that makes the same moves', ({ id, variant }) => {
  check(8, randomSources(id), (random) => {
    const game = new Game(variant, {
      position: scatterEnding(variant, pick(ENDINGS, random), random),
    });
    while (!game.outcome && random() < 0.8) game.play(game.legalMoves()[idleMove(game, random)]);
    const cursor = new GameCursor(game);
    for (let step = 0; step < 80 && (cursor.depth > 0 || !game.outcome); step++) {
      if (cursor.depth > 0 && (game.outcome || random() < 0.15)) {
        cursor.unmake();
        game.undo();
      } else {
        const move = idleMove(game, random);
        cursor.generate();
        cursor.make(move);
        game.play(game.legalMoves()[move]);
      }
      // It is asked only now and then, since it works lazily.
      if (!game.outcome && random() < 0.6) continue;
      expect(cursor.outcome()).toEqual(game.outcome);
      seen.add(game.outcome?.reason);
      if (game.outcome || random() < 0.7) continue;
      const earlier = game.history.filter(({ before }) => before.equals(game.position));
      expect([cursor.repetitions(), cursor.pliesLeft]).toEqual([
        earlier.length,
        Math.min(...game.drawCounts.map(({ pliesLeft }) => pliesLeft)),
      ]);
    }
  });
});

test('those games met every kind of draw', () => {
  const reasons = ['repetition', 'no-progress', 'endgame-limit', 'insufficient-material', 'curfew'];
  expect([...seen]).toEqual(expect.arrayContaining(reasons));
});

test.each([
  ['english', 'W:WK29:BK4:H70', '', 9],
  // KK against K is drawn ten plies after it arises, which could be with the next move.
  ['international', 'W:W31,32:B19,20', '', 10],
  ['international', 'W:WK46,K47:BK1:H4', '', 5],
  ['turkish', 'W:Wa2,b2:Ba7,b7', '', 0],
  ['english', 'W:WK29:BK4', '29-25 4-8 25-29 8-4', 0],
])('in %s %s %s, %i plies are safe from a draw', (id, fen, moves, plies) => {
  const variant = variants.find((each) => each.id === id);
  expect(new GameCursor(played(variant, fen, moves)).safePlies).toBe(plies);
});

test('the rules start afresh after a pass or a reset', () => {
  const cursor = new GameCursor(played(english, 'W:WK29:BK4:H70', '29-25 4-8 25-29'));
  cursor.pass();
  expect(cursor.pliesLeft).toBe(80);
  cursor.unmake();
  expect(cursor.pliesLeft).toBe(7);
  cursor.reset(parseFen(english, 'W:WK29:BK4'));
  expect([cursor.pliesLeft, cursor.repetitions()]).toEqual([80, 0]);
});

test.each(variants)('the bits of a cursor hold the pieces of $id', (variant) => {
  const position = new Game(variant).position.with(1, { color: 'white', kind: 'king' });
  const cursor = new Cursor(position);
  const bits = new Int32Array(48);
  cursor.bits(bits);
  const has = (set, square) =>
    Math.floor(
      bits[3 * Math.floor(cursor.bitOf(square) / 32) + set] / 2 ** (cursor.bitOf(square) % 32),
    ) %
      2 !==
    0;
  const pieces = variant.board.squares
    .filter((square) => has(0, square) || has(1, square))
    .map((square) => [
      square,
      { color: has(0, square) ? 'white' : 'black', kind: has(2, square) ? 'king' : 'man' },
    ]);
  expect(position.pieces()).toMatchObject(pieces);
});
