import {
  defineVariant,
  english,
  formatMove,
  frisian,
  gameFromPdn,
  international,
  parseFen,
  pool,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError, played } from '../../support/helpers.js';

const stopping = (base) =>
  defineVariant({ ...base, capture: { ...base.capture, mayStopEarly: true } });
const variant = stopping(english);
const routesIn = (position) =>
  position
    .legalMoves()
    .map((move) => formatMove(position, move, { fullRoute: true }))
    .sort();

test('a capture may stop after any jump, but must still be made', () => {
  const position = parseFen(variant, 'W:W22:B18,11');
  expect(routesIn(position)).toEqual(['22x15', '22x15x8']);
  expect(position.followRoute([22, 15])).toMatchObject({ next: [8], move: { captures: [18] } });
  expect(played(variant, 'W:W22:B18,11').validate('22-17').error.code).toBe('capture-required');
});

test('a flying king need not land where it could go on', () => {
  expect(routesIn(parseFen(stopping(pool), 'W:WK29:B22,19'))).toEqual([
    '29x11',
    '29x15',
    '29x15x24',
    '29x15x28',
    '29x18',
    '29x4',
    '29x8',
  ]);
});

test('hops in PDN are joined for as long as they go on', () => {
  const text = '[FEN "W:W30:B1,11,19,26"] 1. 30x23 23x16 2. 16x7 1-5 *';
  expect(gameFromPdn(text, { variant }).toFen()).toBe('W:W7:B5');
});

test.each([international, frisian])("it cannot go with $id's precedence", (base) => {
  expectError(
    () => stopping(base),
    'invalid-variant',
    /mayStopEarly cannot go with .*outranks every stop/,
  );
});
