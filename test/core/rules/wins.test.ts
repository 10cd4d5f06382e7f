import {
  antidraughts,
  breakthrough,
  Cursor,
  defineVariant,
  english,
  firstKing,
  international,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { played } from '../../support/helpers.js';

test.each([
  ['the last piece is taken', international, 'W:W28:B23', '28x19', 'white', 'no-pieces'],
  ['the mover is blocked', english, 'B:W9,14:B5', '', 'white', 'no-moves'],
  ['Black takes the last piece', english, 'B:W14:B9', '9x18', 'black', 'no-pieces'],
  [
    'antidraughts: losing every piece wins',
    antidraughts,
    'W:W28:B23',
    '28x19',
    'black',
    'no-pieces',
  ],
  ['antidraughts: being blocked wins', antidraughts, 'W:W36:B31,27', '', 'white', 'no-moves'],
  ['breakthrough: the first king wins', breakthrough, 'W:W7:B44', '7-1', 'white', 'promotion'],
  [
    'breakthrough: also when set up with the king to move',
    breakthrough,
    'B:W7:BK44',
    '',
    'black',
    'promotion',
  ],
  [
    'breakthrough: having no move still loses',
    breakthrough,
    'W:W36:B31,27',
    '',
    'black',
    'no-moves',
  ],
  [
    'with no rule for it, having no move loses',
    defineVariant({ ...english, wins: [firstKing] }),
    'B:W9,14:B5',
    '',
    'white',
    'no-moves',
  ],
])('%s', (_, variant, fen, moves, winner, reason) => {
  const game = played(variant, fen, moves);
  expect(game.outcome).toEqual({ winner, reason });
  expect(new Cursor(game.position).outcome()).toEqual({ winner, reason });
});

test('breakthrough: passing over the far row does not win', () => {
  expect(played(breakthrough, 'W:W15:B1,9,10', '15x13').outcome).toBeNull();
});
