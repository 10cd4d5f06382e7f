import {
  Cursor,
  defineVariant,
  english,
  formatMove,
  Game,
  gameFromPdn,
  international,
  parseFen,
  perft,
  Position,
  russian,
} from 'draughtskit';
import { search } from 'draughtskit/search';
import { expect, test } from 'vitest';
import { expectError, played } from '../../support/helpers.js';

const restricted = (base, allows) =>
  defineVariant({
    ...base,
    id: 'house',
    restrictions: [{ id: 'whim', description: 'the house forbids it', allows }],
  });

function movesIn(variant, fen) {
  const position = parseFen(variant, fen);
  return position.legalMoves().map((move) => formatMove(position, move));
}

test('one that allows everything changes no count', () => {
  expect(perft(Position.initial(restricted(english, () => true)), 6)).toBe(36_768);
});

test('a forbidden capture is not compulsory, and a shorter part of it is not legal', () => {
  const variant = restricted(international, ({ captures }) => captures.length < 2);
  expect(movesIn(variant, 'W:W32:B17,27')).toEqual(['32-28']);
  const position = parseFen(variant, 'W:W32:B17,27');
  expect([position.followRoute([32, 21]), new Cursor(position).canCapture('white')]).toEqual([
    undefined,
    false,
  ]);
  expect(played(variant, 'W:W32:B17,27').validate('32x21x12').error).toMatchObject({
    code: 'restricted',
    message: '32x21x12 is not allowed: the house forbids it',
    detail: { kind: 'restricted', rule: 'whim' },
  });
});

test('a forbidden capture outranks none', () => {
  const variant = restricted(international, ({ from }) => from !== 32);
  expect(movesIn(variant, 'W:W32,35:B17,27,30')).toEqual(['35x24']);
});

test('a side whose every move is forbidden has lost, and the search knows it', () => {
  const variant = restricted(english, (_, position) => position.pieceAt(18)?.color !== 'white');
  const game = played(variant, 'W:W22:B1');
  expect(search(game, { depth: 3 })).toMatchObject({ move: { to: 18 }, winIn: 1 });
  game.play('22-18');
  expect(game.outcome).toEqual({ winner: 'white', reason: 'no-moves' });
});

test('it may look ahead, where no restriction applies', () => {
  const givesNothing = (move, position) =>
    position
      .after(move)
      .legalMoves()
      .every(({ captures }) => captures.length === 0);
  expect(movesIn(restricted(english, givesNothing), 'W:W22:B15')).toEqual(['22-17']);
});

test('an error of its own passes through, and changes nothing', () => {
  let isBroken = true;
  const variant = restricted(english, () => !isBroken || expect.unreachable('broken'));
  const position = parseFen(variant, 'W:W22:B18');
  expect(() => position.legalMoves()).toThrow('broken');
  isBroken = false;
  expect(position.legalMoves()).toHaveLength(1);
});

test('PDN is read under it', () => {
  const variant = restricted(english, ({ from }) => from !== 9);
  expect(gameFromPdn(played(variant, undefined, '11-15').toPdn(), { variant }).ply).toBe(1);
  expectError(() => gameFromPdn('1. 9-13 *', { variant }), 'invalid-pdn', 'the house forbids it');
});

test('it must be whole, and go through defineVariant', () => {
  const rule = { id: 'whim', description: 'no' };
  const define = () => defineVariant({ ...english, restrictions: [rule] });
  expectError(define, 'invalid-variant', /^restrictions\[0\]/);
  const spread = { ...english, restrictions: [{ ...rule, allows: () => false }] };
  expectError(() => new Game(spread), 'invalid-variant', 'defineVariant');
});

test.each([
  [russian, 'W:WKa1:Bc3,f4', { path: ['a1', 'd4'] }, 'a1xd4'],
  [english, 'W:W22:B18,11', '22x8', '22x8'],
])('a forbidden capture is refused as one, from any of its parts (%#)', (base, fen, move, text) => {
  const variant = restricted(base, ({ captures }) => captures.length < 2);
  expect(new Game(variant, { fen }).validate(move).error).toMatchObject({
    code: 'restricted',
    message: `${text} is not allowed: the house forbids it`,
  });
});
