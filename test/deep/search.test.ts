import { english, frisian, Game, turkish } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { Engine, search } from 'draughtskit/search';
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

test('tables do not hide the draw rules', () => {
  const frisianGame = new Game(frisian, { fen: 'B:W22,K24:B42' });
  const frisianTables = buildTables(frisian, { pieces: 3 });
  expect(frisianTables.probe(frisianGame.position)).toEqual({ result: 'loss', plies: 32 });
  expect(search(frisianGame, { depth: 8, tables: frisianTables }).winIn).toBeUndefined();

  const engine = new Engine(turkish, { tables: buildTables(turkish, { pieces: 3 }) });
  const game = new Game(turkish, { fen: 'W:WKd8,Kd1:Bc5' });
  for (const move of ['d1-c1', 'c5-b5']) game.play(move);
  while (!game.outcome) game.play(engine.search(game, { depth: 6 }).move);
  expect(game.outcome.winner).toBe('white');
});
