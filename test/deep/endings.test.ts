import { brazilian, english, Game, international, Position, russian } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { chooseMove, search } from 'draughtskit/search';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { pick, scatterEnding } from '../support/steering.js';

test.each([
  ['KKK v KK', 6, english, 80],
  ['KKK v K', 7, russian, 30],
  ['KKK v K', 8, brazilian, 30],
])('%s is won at level %i against perfect defence', (ending, level, variant, count) => {
  const [side, against] = ending.split(' v ').map(({ length }) => ({ kings: length }));
  const tables = buildTables(variant, { material: { side, against } });
  const random = seededRandom(level);
  for (let games = 0; games < 10;) {
    const position = scatterEnding(variant, ending, random);
    const { result, plies } = tables.probe(position);
    if (result !== 'win' || plies < 11 || plies > count) continue;
    const game = new Game(variant, { position });
    while (!game.outcome) {
      game.play(
        game.turn === position.turn
          ? chooseMove(game, { level, random })
          : pick(tables.bestMoves(game.position), random),
      );
    }
    expect(game.outcome.winner, position.toJSON()).toBe(position.turn);
    games++;
  }
});

test.each([
  [international, 'W:WK47,K48,K49,K50:BK5', 8],
  [english, 'W:WK29,K30,21,22,23:BK1', 4],
  [russian, 'W:WKa1,Kc1,Ke1,g1,h2:BKb8', 7],
])('a lead that is too large to solve is finished (%#)', (variant, fen, level) => {
  const game = new Game(variant, { fen });
  const random = seededRandom(level);
  while (!game.outcome) {
    game.play(
      game.turn === 'white'
        ? chooseMove(game, { level, random })
        : search(game, { nodes: 5000 }).move,
    );
  }
  expect(game.outcome.winner).toBe('white');
});

test('the top level varies its opening', () => {
  const start = Position.initial(english);
  const moves = [0, 0.99].map((chance) => chooseMove(start, { level: 8, random: () => chance }));
  expect(moves[0]).not.toBe(moves[1]);
});
