import { parsePdn, treeFromPdn } from 'draughtskit';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';

const HAARLEM =
  '[White "A"] [Black "B"] [Result "0-2"] [GameType "20"] 1. 32-28 {Usual} 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *\n';
const short = (round) => `[Round "${round}"] [GameType "25"] 1. c3-d4 *\n`;

test('annotate writes the review, and a summary beside it', async () => {
  const { out, err, code } = await cli('annotate - --nodes 500', HAARLEM);
  const line = treeFromPdn(out).mainLine();
  expect([code, line[0].comments, line[2].glyphs]).toEqual([0, ['Usual'], ['??']]);
  expect(line.every(({ evaluation }) => evaluation)).toBe(true);
  expect(err).toMatch(
    /^<stdin>: game 1\n {2}white \(A\): accuracy \d+\.\d, 0 inaccuracies, 0 mistakes, 1 blunder\n {2}black \(B\): .*\n {2}turning point: 2\. 37-32\n$/,
  );
});

test('games keep their order, and come out the same on any number of threads', async () => {
  const games = HAARLEM + [1, 2, 3].map(short).join('');
  const [one, three] = [
    await cli('annotate - --nodes 200 --json --threads 1', games),
    await cli('annotate - --nodes 200 --json --threads 3', games),
  ];
  const rows = three.out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(three).toEqual(one);
  expect(rows.map(({ tags }) => tags.Round)).toEqual([undefined, '1', '2', '3']);
  expect(rows[0]).toMatchObject({ turningPoint: 3, pdn: expect.stringContaining('37-32??') });
  expect(rows[0].moves[2]).toMatchObject({ move: '37-32', color: 'white', verdict: 'blunder' });
});

test('annotate passes on what it cannot read', async () => {
  const { out, code } = await cli(
    'annotate - --depth 1',
    '[GameType "20"] 1. 32-28 1-40 2. 33-29 *\n[Variant "custom:x"] 1. 9-13 *',
  );
  expect([code, out]).toEqual([1, expect.stringMatching(/1-40 2\. 33-29[^]*9-13/)]);
});

test('puzzles gives a position once, however many games have it', async () => {
  const { out, err, code } = await cli('puzzles - --nodes 10000', HAARLEM + short(1) + HAARLEM);
  expect([code, err]).toEqual([0, '1 puzzle in 3 games\n']);
  expect(parsePdn(out).map(({ tags }) => tags.Source)).toEqual(['A - B, move 2']);
});
