import {
  english,
  frisian,
  gameFromJSON,
  gameFromPdn,
  international,
  russian,
  spanish,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { played } from '../../support/helpers.js';

const pliesLeft = (game) => game.drawCounts.map((count) => count.pliesLeft);

// The king-move count comes first, then the limits on endings in the rulebook's order.
test.each([
  [international, 'W:WK46,K47:BK4:H8:F60', [50, 2]],
  [international, 'W:WK46,K47,36:BK4:H20', [50, 12]],
  [international, 'W:WK46,K47:BK4,K3:H8', [42]],
  [russian, 'W:WKa1,c3,e3:BKh6,b6,d8:H34:F60', [30, 86]],
  [frisian, 'W:WK46,K47:BK3:H10', [4]],
  [english, 'W:WK32,K31:BK1:H70', [10]],
  // Where the lone king stands is not material, so that count of 10 starts afresh.
  [russian, 'W:WKc1,Ke1,Kg1:BKh8:H20', [10, 30, 40, 10]],
  [spanish, 'W:WK1,K2,K3:BK29:H30', [10, 24]],
])('H counts towards the limit that the material sets: %#', (variant, fen, expected) => {
  const game = played(variant, fen);
  for (const copy of [game, gameFromJSON(JSON.stringify(game)), gameFromPdn(game.toPdn())]) {
    expect(pliesLeft(copy)).toEqual(expected);
  }
});

describe('what was stored when H counted only king moves', () => {
  const fen = 'W:WK46,K47:BK4:H8:F60';
  const moves = '47-42 4-9 42-48 9-3';

  test('loads from a save just as it stood, and saves the same', () => {
    const saved = { format: 1, variant: 'international', fen, moves };
    const game = gameFromJSON(saved);
    expect([game.ply, game.outcome, pliesLeft(game)]).toEqual([4, null, [38, 6]]);
    expect(game.toJSON()).toEqual(saved);
  });

  test('loads whole from PDN', () => {
    const game = gameFromPdn(`[Result "*"] [GameType "20"] [FEN "${fen}"] 60. ${moves} *`);
    expect([game.ply, game.outcome]).toEqual([4, null]);
  });
});
