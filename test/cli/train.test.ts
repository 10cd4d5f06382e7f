import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { russian, variantFromJSON } from 'draughtskit';
import { loadWeights } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TrainingSession } from '../../src/cli/train/session.js';
import { bundleScript, scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';

const folder = scratchFolder();
const command = bundleScript(folder, 'cli', "import './src/cli/bin.ts';");
const at = (name) => join(folder, name);
const SMALL = {
  id: 'small',
  extends: 'russian',
  board: { width: 6, height: 6 },
  layout: { rows: 2 },
};
const [rules, out] = [at('small.json'), at('small.weights')];
writeFileSync(rules, JSON.stringify(SMALL));
const gamesIn = (file) => loadWeights(variantFromJSON(SMALL), readFileSync(file)).games;
writeFileSync(out, weightsFor(variantFromJSON(SMALL)).toBytes());
const train = (...args) =>
  cli(['train', rules, '--minutes', '.003', '--games', '4', '--threads', '1', ...args]);

function start(...args) {
  const child = spawn(process.execPath, [command, ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

test('it trains, reports its score, goes on from its file, and other commands take the file', async () => {
  const out = at('learnt.weights');
  const { code, out: report } = await train('--out', out);
  const games = gamesIn(out);
  expect([code, games > 0]).toEqual([0, true]);
  expect(report).toMatch(new RegExp(`, ${games} in all\\nAgainst the first weights.*\\+\\d =\\d`));
  await train('--out', out);
  expect(gamesIn(out)).toBeGreaterThan(games);

  const best = (...args) => cli(['best', rules, '--depth', '3', '--lines', '5', ...args]);
  expect((await best('--weights', out)).out).not.toBe((await best()).out);
  const match = await cli(['match', `depth:2,weights=${out}`, 'level:1', '--variant', rules]);
  expect([match.code, match.out.match(/\[Result /g).length]).toEqual([0, 2]);
});

test.each([
  [['--out', rules], 2, 'is the same file as'],
  [['--out', out, '--weights', at('other')], 2, 'would be lost'],
  [['--out', at('new'), '--minutes', '0'], 2, 'a number above 0'],
  [['--out', command], 2, 'hold no weights'],
  [[], 2, 'give --out'],
])('a mistake is refused, and no file is changed (%#)', async (args, code, message) => {
  const before = readFileSync(out);
  expect(await train(...args)).toMatchObject({ code, err: expect.stringContaining(message) });
  expect([readFileSync(out), existsSync(at('new'))]).toEqual([before, false]);
});

test("another variant's weights are refused", async () => {
  expect(await cli(['best', 'russian', '--weights', out])).toMatchObject({
    code: 1,
    err: expect.stringContaining('weights for "small", not russian'),
  });
});

test('where it cannot use them, a command says so', async () => {
  const [games, russianFile] = [at('game.pdn'), at('russian.weights')];
  writeFileSync(games, '[GameType "20"] 1. 32-28 *');
  writeFileSync(russianFile, weightsFor(russian).toBytes());
  const annotate = (file) => cli(['annotate', games, '--depth', '1', '--weights', file]);
  expect((await annotate(russianFile)).err).toContain('for russian alone');
  expect((await annotate(out)).err).toContain('for small alone');
});

test('a training that is stopped saves what it has learnt', async () => {
  const [file, controller] = [at('cut.weights'), new AbortController()];
  const host = { startWorker: (workerData) => new Worker(command, { workerData }) };
  const terminal = { host, progress: () => controller.abort() };
  const first = weightsFor(variantFromJSON(SMALL));
  const output = { save: (bytes) => writeFileSync(file, bytes) };
  await new TrainingSession(first, output, 1, terminal).train(controller.signal, Infinity);
  expect(gamesIn(file)).toBe(first.games + 1);
});

test('Ctrl-C ends the training, with a whole file', async () => {
  const file = at('stopped.weights');
  const child = start('train', rules, '--out', file, '--threads', '1');
  await vi.waitUntil(() => existsSync(file), { timeout: 30_000 });
  child.kill('SIGINT');
  const [[report], [code]] = await Promise.all([once(child.stdout, 'data'), once(child, 'exit')]);
  expect([code, String(report)]).toEqual([
    130,
    expect.stringContaining(`, ${gamesIn(file)} in all`),
  ]);
});
