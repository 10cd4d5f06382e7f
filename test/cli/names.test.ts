import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';
import { standIn } from '../support/engines.js';

const folder = scratchFolder();
const NAME = 'a\nFORGED\rFORGED\u0085FORGED';
const at = (ending) => join(folder, NAME + ending);
const [games, rules] = [at('.pdn'), at('.json')];
writeFileSync(games, `[White "${NAME}"] [Variant "${NAME}"] [GameType "21"] 1. 11-15 1-2 *`);
writeFileSync(rules, JSON.stringify({ extends: 'english', id: 'club', name: NAME }));
const engine = standIn(folder, {
  hub: ['id name="a\u0085FORGED"', 'wait'],
  go: ['done move=1-2'],
});

test.each([
  ['check', games],
  ['check', at('.missing')],
  ['convert', games, '--json'],
  ['filter', games, '--from', NAME],
  ['annotate', games, '--depth', '1', '--out', at('.annotated')],
  ['puzzles', games, '--depth', '1'],
  ['book', games, '--out', at('.book')],
  ['book', 'english', '--book', games],
  ['variants', rules],
  ['variants', NAME],
  ['show', rules, '--svg'],
  ['tables', rules, '--pieces', '2', '--out', at('.tables')],
  ['train', rules, '--out', games],
  ['best', 'english', '--weights', games],
  ['match', 'level:1', `hub:${process.execPath},args=${engine.file}`, '--out', at('.match')],
  ['moves', 'english', `--${NAME}`],
  [NAME],
])('a name starts no line (%#)', async (...args) => {
  const { out, err } = await cli(args);
  expect(out + err).toContain('FORGED');
  expect(out + err).not.toMatch(/[\n\r\u0085]FORGED/);
});
