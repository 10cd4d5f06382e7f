import { defineVariant, english, mostPieces, Position } from 'draughtskit';
import { OpeningBook } from 'draughtskit/openings';
import { afterEach, expect, test, vi } from 'vitest';
import { expectError } from '../support/helpers.js';
import { released } from '../support/released.js';

afterEach(() => vi.unstubAllGlobals());

function describedAs(description) {
  const precedence = [{ ...mostPieces, id: undefined, description }];
  return defineVariant({ ...english, id: 'own', capture: { ...english.capture, precedence } });
}

test('a header in UTF-8 loads, and is saved again, with no TextDecoder or TextEncoder', () => {
  const stored = Buffer.from(released('cf6efd2/non-ascii-book').bytes, 'base64');
  const variant = describedAs('больше шашек, é 🙂');
  vi.stubGlobal('TextDecoder', undefined);
  vi.stubGlobal('TextEncoder', undefined);
  const saved = OpeningBook.fromBytes(variant, stored).toBytes();
  for (const bytes of [stored, saved]) {
    const moves = OpeningBook.fromBytes(variant, bytes).moves(Position.initial(variant));
    expect(moves).toMatchObject([{ move: { from: 11, to: 15 }, games: 1 }]);
    expectError(
      () => OpeningBook.fromBytes(describedAs('больше шашек, è 🙂'), bytes),
      'invalid-bytes',
      'another rule for capture.precedence',
    );
  }
});
