import { formatMove, Game, getVariant, parsePdn, perft, Position } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { conformance, exampleVariant, played } from '../../support/helpers.js';

// A position that tells each from its base, and the moves or the outcome there.
test.each([
  ['jamaican', 'W:Wh1:Ba8', ['h1-g2']],
  ['german', 'W:WKa1,g3:Bg7,f4', ['a1xh8', 'g3xe5']],
  ['north-german', undefined, ['21-17', '22-17', '22-18', '23-18', '23-19', '24-19', '24-20']],
  ['argentinian', 'W:WKh1,b3:Bf3,c4', ['1x14']],
  ['mozambican', 'W:W32,35:B17,27,K30', ['32x12', '35x24']],
  ['malaysian', 'W:Wc3:Bb2', ['56-49', '56-50']],
  ['nigerian', 'W:Wb3,j3:Bc4,e6,i4', ['36x18', '40x29']],
  ['ghanaian', 'W:W46:B1,2', { winner: 'black', reason: 'last-piece' }],
  ['slovak', 'W:Wa1:Bb2,c3', { winner: null, reason: 'blocked' }],
  ['kitchen', 'W:WK29:B22', ['29-25', '29x11', '29x15', '29x18', '29x4', '29x8']],
])('the example file plays %s draughts', (id, fen, expected) => {
  const game = new Game(exampleVariant(id), { fen });
  const moves = game.legalMoves().map((move) => formatMove(game.position, move));
  expect(game.outcome ?? moves.sort()).toEqual(expected);
});

test.each([
  ['srilankan', 'canadian'],
  ['filipino', 'brazilian'],
  ['poddavki', 'russian'],
  ['suicide', 'english'],
])('%s has the published counts of %s', (id, base) => {
  const { counts } = conformance('perft').find(
    (row) => row.variant === base && !row.fen && !row.board,
  );
  expect(perft(Position.initial(getVariant(id)), 6)).toBe(counts[5]);
});

test.each([
  ['poddavki', 'W:Wc3:Bd4', 'c3xe5'],
  ['suicide', 'W:W22:B18', '22x15'],
])('in %s, the side that loses its last piece wins', (id, fen, move) => {
  expect(played(getVariant(id), fen, move).outcome).toEqual({
    winner: 'black',
    reason: 'no-pieces',
  });
});

describe('without a tag, a rare variant', () => {
  test.each([
    ['1. c3-d4 d6-c5 *', 'russian'],
    ['1. d3-d4 d6-d5 *', 'turkish'],
    ['1. d1-d4 d8-b6 *', 'dameo'],
    ['1. h4xf6 *', undefined],
    ['1. g5-f6 e7xg5 *', 'diagonal'],
    ['[FEN "W:Wc3=wb:Bd4,h8"] 1. c3xe5 *', 'bashni'],
    // It would go one move further in Armenian, but not to the end.
    ['1. d3-d4 d6-d5 2. d4xd6xd8 a6-b5 3. a2-a8 *', 'turkish'],
  ])('is guessed only if it alone fits the whole game: %s', (text, id) => {
    expect(parsePdn(text)[0].variant?.id).toBe(id);
  });
});
