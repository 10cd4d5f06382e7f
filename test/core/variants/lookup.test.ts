import { getVariant, variants } from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError } from '../../support/helpers.js';

test.each(variants)('$id is found by its id and its name, in any case', (variant) => {
  for (const name of [variant.id, variant.id.toUpperCase(), variant.name]) {
    expect(getVariant(name)).toBe(variant);
  }
});

test.each([
  ['American checkers', 'english'],
  ['Checkers', 'english'],
  ['American/English', 'english'],
  ['American Pool', 'pool'],
  [' Shashki ', 'russian'],
  ['standard', 'international'],
])('%s is %s', (name, id) => {
  expect(getVariant(name).id).toBe(id);
});

test.each(['chess', '', 'constructor', 'draughts', undefined, 20])(
  '%s is refused with the known ids',
  (name) => {
    expectError(() => getVariant(name), 'unknown-variant', /english, international.*killer/);
  },
);
