import { formatMove, international, Position } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { launch, standIn } from '../support/engines.js';

const folder = scratchFolder();
const start = Position.initial(international);
const DONE = 'done move=32-28';

/** An engine that sends these lines on `go`, and its move only on `stop`. */
async function mock(name, go, { parameters, stop = [DONE] } = {}) {
  const hub = [`id name=${name}`, 'param name=multi-pv value=false type=bool', 'wait'];
  const log = [];
  const { program } = standIn(folder, { hub, go, stop });
  const engine = await launch({ ...program, parameters, onLine: (line) => log.push(line) });
  return { engine, log };
}

test.each([
  ['Kingsrow', '39.97', 99_997, 3],
  ['Kingsrow', '-39.92', -99_992, -8],
  ['Kingsrow', '1.18', 118, undefined],
  ['Kingsrow', '34.00', 3400, undefined],
  ['Scan', '39.97', 3997, undefined],
  ['Scan', '80.00', 8000, undefined],
  ['Scan', '89.95', 54_995, undefined],
  ['Scan', '-90.00', -55_000, undefined],
  ['Scan', '99.97', 99_997, 3],
])("%s's score of %s is %i", async (name, men, score, winIn) => {
  const { engine } = await mock(name, [`info depth=1 score=${men} pv=32-28`, DONE]);
  expect(await engine.search(start)).toMatchObject({ score, winIn });
});

describe('depth and nodes', () => {
  test.each([
    ['Kingsrow', { depth: 6 }, 'depth=6', true],
    ['Kingsrow', { depth: 5 }, 'depth=6', true],
    ['Kingsrow', { depth: 7 }, 'depth=6', false],
    ['Kingsrow', { nodes: 500 }, 'nodes=500', true],
    ['Kingsrow', { nodes: 501 }, 'nodes=500 time=9 nps=9', false],
    ['Kingsrow', { nodes: 9e6 }, 'time=0.5 nps=18.6', true],
    ['Kingsrow', { nodes: 10e6 }, 'time=0.5 nps=18.6', false],
    ['Scan', { depth: 6 }, 'depth=6', false],
    ['Other', { depth: 6 }, 'depth=7', true],
    ['Other', { nodes: 500 }, 'nodes=900', true],
  ])('%s, given %j and at %s, is stopped: %s', async (name, limits, fields, isStopped) => {
    const { engine, log } = await mock(name, [`info ${fields} pv=32-28`, DONE], { stop: [] });
    await engine.search(start, limits);
    expect(log.includes('stop')).toBe(isStopped);
  });

  test.each([
    [{ depth: 4 }, 'level depth=4 move-time=600'],
    [{ depth: 4, milliseconds: 50_000 }, 'level depth=4 move-time=50'],
    [{ depth: 4, milliseconds: Infinity }, 'level depth=4 infinite'],
  ])('Kingsrow has time to reach %j', async (limits, level) => {
    const go = [2, 4].map((depth) => `info depth=${depth} score=0.${depth} pv=32-28`);
    const { engine, log } = await mock('Kingsrow', go);
    expect(await engine.search(start, limits)).toMatchObject({ depth: 4, score: 40 });
    expect(log.filter((line) => /^(level|stop)/.test(line))).toEqual([level, 'stop']);
  });
});

describe("Kingsrow's multi-pv", () => {
  const parameters = { 'multi-pv': true };
  const atDepth = (depth, scores, isCounted = true) =>
    Object.entries(scores).map(([move, score], index) => {
      const count = isCounted ? ` move=${move} move-num=${index + 1} move-count=3` : '';
      return `info depth=${depth}${count} score=${score} pv="${move} 19-23"`;
    });
  const summaryOf = ({ depth, lines }) =>
    `${depth}: ${lines.map(({ move, score }) => `${formatMove(start, move)} ${score}`).join(', ')}`;
  const SHALLOW = { '31-27': 0.2, '32-28': 0.1, '35-30': -0.5 };
  const DEEP = { '31-27': 0.1, '32-28': 0.3, '35-30': -39.92 };

  test.each([true, false])('is ranked at each depth, with move counts: %s', async (isCounted) => {
    const go = [...atDepth(2, SHALLOW, isCounted), ...atDepth(4, DEEP, isCounted), DONE];
    const { engine } = await mock('Kingsrow', go, { parameters });
    const seen = [];
    const onProgress = (result) => seen.push(summaryOf(result));
    const result = await engine.search(start, { lines: 2, onProgress });
    expect(seen).toEqual(['2: 31-27 20, 32-28 10', '4: 32-28 30, 31-27 10']);
    expect([summaryOf(result), result.score, result.line.length]).toEqual([seen[1], 30, 2]);
    expect(summaryOf(await engine.search(start))).toBe('4: 32-28 30');
  });

  test('is stopped only once the last depth has all its moves', async () => {
    const lines = atDepth(4, DEEP);
    const partial = await mock('Kingsrow', [...lines.slice(0, 2), DONE], { parameters });
    await partial.engine.search(start, { depth: 4 });
    expect(partial.log).not.toContain('stop');
    const { engine } = await mock('Kingsrow', lines, { parameters });
    const result = await engine.search(start, { depth: 4, lines: 9 });
    expect(summaryOf(result)).toBe('4: 32-28 30, 31-27 10, 35-30 -99992');
  });

  test('keeps the last full depth when cut short, with the move played first', async () => {
    const go = [...atDepth(2, SHALLOW), ...atDepth(4, DEEP).slice(0, 2), 'info pv=35-30', DONE];
    const { engine } = await mock('Kingsrow', go, { parameters });
    const result = await engine.search(start, { lines: 3 });
    expect(summaryOf(result)).toBe('2: 32-28 30, 31-27 20, 35-30 -50');
  });
});
