import { english, frisian, Game } from 'draughtskit';
import { search } from 'draughtskit/search';
import { expect, test } from 'vitest';

test.each([
  [english, 'W:WK10,K15,K19:BK9,K27'],
  [english, 'W:WK29,K30,K31:BK1,K5'],
  [english, 'B:WK29,K30,K31:BK1,K28'],
  [frisian, 'W:WK46,K47,K48:BK4'],
  [frisian, 'B:WK46,K47,K50:BK3'],
])('the search wins a won ending within the draw counts (%#)', (variant, fen) => {
  const game = new Game(variant, { fen });
  while (!game.outcome && game.ply < 400) game.play(search(game, { nodes: 30_000 }).move);
  expect(game.outcome.winner).toBe('white');
});
