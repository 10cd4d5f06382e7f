import {
  defineVariant,
  english,
  gameFromJSON,
  parseFen,
  russian,
  variantToJSON,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError, fixture, played } from '../../support/helpers.js';

const house = defineVariant({ ...english, id: 'house' });

// These files stand for what users have stored. Add to them, but never change them.
test.each(JSON.parse(fixture('saves/format-1.json').toString()))(
  'format 1 loads and saves: $saved.variant $saved.moves',
  ({ saved, fen, outcome }) => {
    const game = gameFromJSON(saved, saved.custom ? { variant: house } : {});
    expect([game.position.equals(parseFen(game.variant, fen)), game.outcome, game.tags]).toEqual([
      true,
      outcome,
      saved.tags ?? {},
    ]);
    const added = saved.custom && { houseRules: variantToJSON(game.variant) };
    expect(game.toJSON()).toStrictEqual({ ...saved, ...added });
  },
);

test('repetitions carry over', () => {
  const game = gameFromJSON(
    JSON.stringify(played(english, 'W:WK32:BK1', '32-28 1-5 28-32 5-1 32-28 1-5 28-32')),
  );
  game.play('5-1');
  expect(game.outcome.reason).toBe('repetition');
});

test('a tag called __proto__ is just a tag', () => {
  const text = '{"format":1,"variant":"english","tags":{"__proto__":"x"},"moves":""}';
  expect(JSON.stringify(gameFromJSON(text))).toBe(text);
});

const GOOD = { format: 1, variant: 'english', moves: '11-15 22-18' };

test.each([
  [{ format: 2 }, 'unsupported-format', /format 2.*upgrade/],
  [{ format: '1' }, 'invalid-save', /^saved.format/],
  [{ variant: 'chess' }, 'unknown-variant', /"chess"/],
  [{ variant: 21 }, 'invalid-save', /^saved.variant/],
  [{ custom: 'yes' }, 'invalid-save', /^saved.custom/],
  [
    { custom: true },
    'unknown-variant',
    /custom variant "english", but does not hold its rules; pass/,
  ],
  [{ moves: ['11-15'] }, 'invalid-save', /^saved.moves must/],
  [
    { moves: '11-15 22-18 9-13' },
    'invalid-save',
    /^saved.moves, ply 3: 9-13 is not allowed: a capture is compulsory/,
  ],
  [{ moves: 'x'.repeat(1e7) }, 'invalid-save', /^saved.moves, ply 1/],
  [{ fen: 'B:W40:B1' }, 'invalid-save', /^saved.fen: Invalid FEN at character 4/],
  [{ fen: null }, 'invalid-save', /^saved.fen/],
  [{ draws: true }, 'invalid-save', /^saved.draws/],
  [{ tags: { Round: 1 } }, 'invalid-save', /^saved.tags\["Round"\]/],
  [{ playedOn: 4 }, 'invalid-save', /^saved.playedOn/],
  [{ ending: { winner: 'red', reason: 'x' } }, 'invalid-save', /^saved.ending.winner/],
  [
    { fen: 'B:W14:B9', moves: '9x18', ending: { winner: 'white', reason: 'x' } },
    'invalid-save',
    /^saved.ending: The game is over/,
  ],
  [
    { fen: 'W:WK32:BK1:H79', moves: '32-28 1-5' },
    'invalid-save',
    /^saved.moves, ply 2: The game is over/,
  ],
])('change %# is refused, saying where', (change, code, message) => {
  expectError(() => gameFromJSON({ ...GOOD, ...change }), code, message);
});

test('what is no saved game, or is of another variant, is refused', () => {
  for (const saved of [null, [], 7, '{"format":', '"text"']) {
    expectError(() => gameFromJSON(saved), 'invalid-save');
  }
  expectError(
    () => gameFromJSON(GOOD, { variant: russian }),
    'unknown-variant',
    /built-in variant "english", not the built-in variant "russian"/,
  );
  expect(gameFromJSON(GOOD, { variant: english }).ply).toBe(2);
});
