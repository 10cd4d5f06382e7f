import { createBoard, defineVariant, frisian, Game, russian } from 'draughtskit';
import { buildTables, solve } from 'draughtskit/endgames';
import { describe, expect, test } from 'vitest';
import { played } from '../support/helpers.js';
import { checkSmallGames, testStudies } from '../support/verdicts.js';

test('small games under random rules', () => checkSmallGames(300, 5000));

// These two are draws with five pieces, which need larger tables than the default budget builds.
const TOO_LARGE = ["Payne's draw", "Hinkle's CV-1"];

describe('studies', () => testStudies((name) => !TOO_LARGE.includes(name)));

test('three kings that need 21 plies, and have 10, only draw', () => {
  const game = new Game(russian, { fen: 'W:WKh8,Kd8,Kf8:BKa7:H20' });
  const tables = buildTables(russian, { material: { side: { kings: 3 }, against: { kings: 1 } } });
  expect(tables.probe(game.position)).toEqual({ result: 'win', plies: 21 });
  expect(solve(game).result).toBe('draw');
  expect(solve(game, { tables }).result).toBe('draw');
});

test('a position with too many captures to list is unknown', () => {
  const board = createBoard({ width: 16, height: 16 });
  const lattice = board.squares.filter((square) => {
    const { file, rank } = board.coordinates(square);
    return rank % 2 === 1 && rank < 15 && file < 15;
  });
  const variant = defineVariant({ ...frisian, id: 'huge', board });
  const game = played(variant, `W:WK${board.parse('c1')}:B${lattice}`);
  expect(solve(game)).toMatchObject({ result: 'unknown', line: [], moves: [] });
});
