import { Game, variantFromJSON } from 'draughtskit';
import { LiveGame } from 'draughtskit/live';
import { expect, test } from 'vitest';
import { statusText } from '../../examples/server/page/wording.js';

test.each([
  ['repetition', 'Draw by repetition'],
  ['no-progress', 'Draw: too many moves without progress'],
  ['endgame-limit', 'Draw: the ending was not won within its limit of moves'],
  ['insufficient-material', 'Draw: too few pieces are left to win'],
  ['blocked', 'Draw: neither side can move'],
  ['no-moves', 'Draw: White cannot move'],
  ['timeout', 'Draw: White ran out of time'],
  ['too-complex', 'Draw: the position has too many ways to capture'],
])('the page says why a game is drawn by %s', (reason, text) => {
  const draws = [{ rule: 'mutual-blockade' }];
  const game = new Game(variantFromJSON({ id: 'x', name: 'X', extends: 'international', draws }));
  game.end({ winner: null, reason });
  expect(statusText(new LiveGame(game), 'white')).toBe(text);
});
