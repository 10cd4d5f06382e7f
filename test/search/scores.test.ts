import {
  english,
  Game,
  GameTree,
  international,
  parseFen,
  russian,
  variantFromJSON,
} from 'draughtskit';
import {
  chancesOf,
  evaluationOf,
  formatScore,
  scoreKind,
  search,
  whiteScore,
} from 'draughtskit/search';
import { defaultWords } from 'draughtskit/ui';
import { expect, test } from 'vitest';
import { SCALES } from '../../src/common/chances.js';

test.each([
  [0, 'estimate', '0.00', { score: 0 }, '0.00'],
  [35, 'estimate', '+0.35', { score: -35 }, '−0.35'],
  [-20_000, 'estimate', '-200.00', { score: 20_000 }, '+200.00'],
  [54_990, 'tables', 'win unless a rule draws', { score: -54_990 }, '−+'],
  [-54_990, 'tables', 'loss unless a rule draws', { score: 54_990 }, '+−'],
  [99_997, 'forced', 'win in 3', { winInMoves: -2 }, '#−2'],
  [-99_996, 'forced', 'loss in 4', { winInMoves: 2 }, '#2'],
])("Black's score of %i is read as %s", (score, kind, text, evaluation, shown) => {
  expect([scoreKind(score), formatScore(score)]).toEqual([kind, text]);
  expect([whiteScore(score, 'white'), whiteScore(score, 'black') + score]).toEqual([score, 0]);
  const { root } = new GameTree(english);
  root.evaluation = evaluationOf(score, 'black');
  expect([root.evaluation, defaultWords.evaluation(evaluation)]).toEqual([evaluation, shown]);
});

test('a game that has been lost has no evaluation, and no chances', () => {
  const { score } = search(new Game(international, { fen: 'B:W31:B' }));
  expect([formatScore(score), evaluationOf(score, 'black')]).toEqual(['loss in 0', undefined]);
  expect(chancesOf(score, international)).toBe(0);
});

test("a lead of the family's scale multiplies the odds by e, in a variant of one's own too", () => {
  const club = variantFromJSON({ extends: 'russian', id: 'club', layout: { rows: 2 } });
  for (const variant of [russian, club]) {
    const [level, ahead, behind] = [0, 1, -1].map((lead) =>
      chancesOf(lead * SCALES.russian, variant),
    );
    expect([level, ahead / behind]).toEqual([0.5, expect.closeTo(Math.E)]);
  }
});

test('a result in place of its score, or a position in place of a side, is refused', () => {
  const position = parseFen(english, 'W:W29:B4');
  expect(() => formatScore(search(position, { depth: 1 }))).toThrow('The score must be a finite');
  expect(() => whiteScore(1, position)).toThrow('turn must be');
  expect(() => chancesOf(NaN, english)).toThrow('The score must be a finite');
});
