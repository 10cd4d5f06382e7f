import {
  bashni,
  english,
  materialFilter,
  parseFen,
  parsePdn,
  russian,
  variantFromJSON,
} from 'draughtskit';
import { gameFilter } from 'draughtskit/archives';
import { openingNames } from 'draughtskit/openings';
import { expect, test } from 'vitest';
import { expectError } from '../support/helpers.js';

const games = parsePdn(`[GameType "21"] 1. 11-15 22-18 2. 15x22 25x18 3. 1-30 *
[GameType "25"] 1. c3-d4 f6-e5 *
[GameType "20"] 1. 32-28 19-23 *
[GameType "21"] [FEN "W:WK18,K32:B14,K1"] 1... 18x9 2. 1-5 *
[GameType "99"] 1. 11-15 *`);
const [none, ending] = [undefined, { side: { kings: 2, men: 0 }, against: { pieces: 1 } }];

test.each([
  [{ pattern: 'W18:B15' }, [2, 2, none, none]],
  [{ pattern: 'b e5 : w 18' }, [2, 2, none, none]],
  [{ pattern: 'B:W18:B15' }, [2, 2, none, none]],
  [{ pattern: 'W18' }, [2, 1, none, none]],
  [{ pattern: 'WK18' }, [none, none, none, 0]],
  [{ pattern: 'W28,46-50' }, [none, none, 1, none]],
  [{ pattern: 'B15:W22', eitherColor: true }, [1, 1, none, none]],
  [{ pattern: 'B23,1-5:W32' }, [none, none, none, none]],
  [{ pattern: 'B23,1-5:W28', eitherColor: true }, [none, none, 2, none]],
  [{ pattern: 'BK24:WK32' }, [none, none, none, none]],
  [{ pattern: 'BK24:WK32', eitherColor: true }, [none, none, none, 1]],
  [{ fen: 'W:WK32:BK1,K24', eitherColor: true }, [none, none, none, 1]],
  [{ positions: [parseFen(english, 'W:WK32:BK1,K24')] }, [none, none, none, none]],
  [{ positions: [parseFen(english, 'W:WK32:BK1,K24')], eitherColor: true }, [none, none, none, 1]],
  [{ material: ending }, [none, none, none, 1]],
  [{ material: { total: { pieces: { min: 20, max: 22 } } } }, [4, none, none, none]],
  [{ material: ending, pattern: 'BK5' }, [none, none, none, 2]],
  [{ material: ending, pattern: 'B14' }, [none, none, none, none]],
  [{ positions: openingNames.positionsOf('Old Faithful') }, [1, none, none, none]],
  [{ positions: openingNames.positionsOf('Old Faithful'), pattern: 'B22' }, [3, none, none, none]],
  [{ pattern: 'W18', minPlies: 3 }, [2, none, none, none]],
])('%j matches at %j', (criteria, plies) => {
  const filter = gameFilter(criteria);
  expect(games.map(filter.plyOf)).toEqual([...plies, none]);
  expect(games.filter(filter)).toEqual(games.filter((_, index) => plies[index] !== none));
});

test('asking for the ply does not make a game a duplicate', () => {
  const filter = gameFilter({ pattern: 'W18', unique: true });
  const [game] = games;
  expect([filter.plyOf(game), filter(game), filter.plyOf(game), filter(game)]).toEqual([
    2,
    true,
    2,
    false,
  ]);
});

test('a position that is set up in mid-game counts', () => {
  const [game] = parsePdn('[GameType "25"] 1. c3-d4 /FEN "W:WKa1:Bh8"/ 1. a1-b2 *');
  expect(gameFilter({ positions: [parseFen(russian, 'W:WKa1:Bh8')] }).plyOf(game)).toBe(1);
});

test.each([
  ['We5', 1],
  ['We5=wb', 1],
  ['Bd4=bw', 1],
  ['We5=wB', none],
  ['We5=wbb', none],
  ['Be5', none],
])('in a column game, %s matches at %s', (pattern, ply) => {
  const [game] = parsePdn('[FEN "W:Wc3:Bd4,h8"] 1. c3xe5 *', { variant: bashni });
  expect(gameFilter({ pattern, eitherColor: pattern.includes('d4') }).plyOf(game)).toBe(ply);
});

test('a board with a hole is turned round square by square', () => {
  const variant = variantFromJSON({ extends: 'russian', board: { holes: ['d4'] } });
  const [game] = parsePdn('[FEN "W:Wa1:Bh4"] *', { variant });
  const matches = (pattern) => gameFilter({ pattern, eitherColor: true })(game);
  expect(['Wa5:Bh8', 'Wa5:Be5'].map(matches)).toEqual([true, false]);
});

test.each([
  ['W22,x:B14', 'Invalid pattern at character 5: "x" is not a square'],
  ['W60,x', 'character 5: "x"'],
  ['22,23', 'character 1: a side must start with W or B'],
  ['W22:B22', 'listed twice'],
  ['', 'must be a list of pieces'],
  ['W:B', 'must be a list of pieces'],
])('the pattern "%s" is refused', (pattern, message) => {
  expectError(() => gameFilter({ pattern }), 'invalid-fen', message);
});

test('material is for either colour, and what it leaves out may be anything', () => {
  const fens = ['W:WK1,K2:B5', 'W:WK30:BK1,K2', 'W:WK1,K2,30:B5', 'W:WK1,K2:B5,6'];
  const positions = fens.map((fen) => parseFen(english, fen));
  expect(positions.map(materialFilter(ending))).toEqual([true, true, false, false]);
  expect(positions.map(materialFilter({ side: { kings: 2 } }))).toEqual([true, true, true, true]);
  expectError(() => materialFilter(ending)(fens[0]), 'invalid-argument', 'must be a Position');
});

test('bad material is refused', () => {
  const refuse = (side, message) =>
    expectError(() => gameFilter({ material: { side } }), 'invalid-argument', message);
  refuse({ king: 2 }, 'material.side has no field "king"');
  refuse({ men: { min: 3, max: 1 } }, 'material.side.men.max');
});
