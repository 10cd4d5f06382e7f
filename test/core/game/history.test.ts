import { inspect } from 'node:util';
import { reactive } from '@vue/reactivity';
import { english } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { played } from '../../support/helpers.js';

const CYCLE = ['32-28', '1-5', '28-32', '5-1'];

function shuffle(plies, afterEach = () => {}) {
  const game = played(english, 'W:WK32:BK1', '', { draws: 'claimed' });
  while (game.ply < plies) {
    game.play(CYCLE[game.ply % 4]);
    afterEach(game);
  }
  return game;
}

describe.each([8, 2000])('a history of %i plies', (plies) => {
  const texts = Array.from({ length: plies }, (_, ply) => CYCLE[ply % 4]);
  const textsOf = (history) => history.map(({ move }) => move.path.join('-'));

  test('is a frozen array', () => {
    const fresh = () => shuffle(plies).history;
    expect([Array.isArray(fresh()), Object.isFrozen(fresh()), fresh()[plies]]).toEqual([
      true,
      true,
      undefined,
    ]);
    expect(textsOf([...fresh()])).toEqual(texts);
    expect(Object.keys(fresh())).toHaveLength(plies);
    expect(JSON.parse(JSON.stringify(fresh()))).toHaveLength(plies);
    expect(inspect(fresh())).toContain('before');
    expect(() => fresh().push(1)).toThrow(TypeError);
    expect(() => fresh().pop()).toThrow(TypeError);
  });

  test('stays as it was when the game moves on', () => {
    const game = reactive(shuffle(plies));
    const { history } = game;
    expect(game.history).toBe(history);
    game.undo();
    game.play('5-9');
    expect([textsOf(history), game.history.at(-1).move.to]).toEqual([texts, 9]);
    expect(game.history[0]).toBe(history[0]);
  });
});

test('the history can be read after each of 100,000 moves', () => {
  let right = 0;
  shuffle(100_000, ({ history, position }) => {
    if (history.at(-1).after === position && history[0].move.from === 32) right++;
  });
  expect(right).toBe(100_000);
});
