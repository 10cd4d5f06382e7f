import { treeFromPdn } from 'draughtskit';
import { defaultWords } from 'draughtskit/ui';
import { expect, test } from 'vitest';
import { timeLeftAt, timeUsedAt, timingOf } from '../../src/ui/viewer/clocks.js';
import { playerOf, scoreOf } from '../../src/ui/viewer/tags.js';

const treeOf = (text) => treeFromPdn(`[GameType "20"] ${text}`);
const ELAPSED = '1. 32-28 {[%emt 0:00:07]} 19-23 {[%emt 0:00:15]} 2. 28x19 {[%emt 0:01:02]} *';

test.each([
  [{ White: 'Ann', WhiteElo: '2104', WhiteTitle: 'MF' }, ['Ann', 'MF', '2104']],
  [{ Bianco: 'Anna', WhiteElo: '?', WhiteRating: '1900' }, ['Anna', '', '1900']],
  [{ White: '-', WhiteElo: '0' }, ['', '', '']],
])('the player of %j', (tags, [name, title, rating]) => {
  expect(playerOf(tags, 'white')).toEqual({ name, title, rating });
});

test.each([
  ['[Result "4-6"] 1. 32-28 *', '4-6'],
  ['[Risultato "4-6"] [Round "*"] 1. 32-28 *', '4-6'],
  ['1. 32-28 1-1', '1-1'],
  ['[Result "*"] 1. 32-28 *', ''],
  ['[Result "?"] 1. 32-28 *', ''],
])('the score of %s is "%s"', (text, score) => {
  expect(scoreOf(treeOf(text))).toBe(score);
});

test.each([
  [
    '[TimeControl "600+5"] 1. 32-28 {[%clk 0:09:58]} 19-23 {[%clk 0:09:50]} 2. 28x19 *',
    ['600 600', '598 600', '598 590', '598 590'],
  ],
  ['1. 32-28 {[%clock w0:09:57 B0:09:58]} 19-23 *', [' ', '597 598', '597 598']],
  [
    '[TimeControlWhite "40/7200:3600"] [TimeControlBlack "-"] 1. 32-28 {[%clk 1:59:00]} *',
    ['7200 ', '7140 '],
  ],
  [`[TimeControl "600+5"] ${ELAPSED}`, ['600 600', '598 600', '598 590', '541 590']],
  [`[TimeControl "2/100:30"] ${ELAPSED}`, ['100 100', '93 100', '93 85', '61 85']],
  [`[TimeControl "*60"] ${ELAPSED}`, ['60 60', '53 67', '68 52', '6 114']],
  [`[TimeControl "60"] ${ELAPSED}`, ['60 60', '53 60', '53 45', '0 45']],
])('the clocks of %s', (text, expected) => {
  const tree = treeOf(text);
  const times = (node) =>
    ['white', 'black'].map((color) => timeLeftAt(tree, node, color)).join(' ');
  expect([timingOf(tree), [...tree.walk()].map(times)]).toEqual(['left', expected]);
});

test('a time control alone gives no clocks, which would never move', () => {
  expect(timingOf(treeOf('[TimeControl "600"] 1. 32-28 *'))).toBeUndefined();
});

test.each(['', '[TimeControl "-"]', '[TimeControl "2 hours"]'])(
  'the times of the moves add up to the time used, with the tags "%s"',
  (tags) => {
    const tree = treeOf(`${tags} ${ELAPSED}`);
    const used = (color) => timeUsedAt(tree.mainLine()[2], color);
    expect([timingOf(tree), used('white'), used('black')]).toEqual(['used', 69, 15]);
  },
);

test('clocks and scores are written as players expect', () => {
  expect([0, 59.9, 597, 600, 6921].map(defaultWords.clock)).toEqual([
    '0:00',
    '0:59',
    '9:57',
    '10:00',
    '1:55:21',
  ]);
  const scores = [{ score: 35 }, { score: 0 }, { score: -120 }, { winInMoves: -3 }];
  expect(scores.map(defaultWords.evaluation)).toEqual(['+0.35', '0.00', '−1.20', '#−3']);
});
