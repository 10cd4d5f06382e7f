import { rulesNumberer } from '../../common/rules-numberer.js';
import { counted } from '../../plumbing/text.js';
import { findPuzzles, reviewGame } from '../../review/index.js';
import { defineCommand } from '../command.js';
import { FILES_HELP } from '../read-games.js';
import { JSON_OUTPUT } from '../shared-flags.js';
import { BATCH_FLAGS, runBatch } from './batch.js';
import { pdnOf, summaryJson, summaryLines } from './summary.js';

const DETAILS = `${FILES_HELP}\nThe limits are for one search. Ctrl-C leaves whole games behind.`;

export const annotateCommand = defineCommand({
  name: 'annotate',
  operands: ['FILE...'],
  summary: 'Review games: add scores, marks and better lines to PDN',
  details: DETAILS,
  examples: ['annotate games.pdn --out reviewed.pdn', 'annotate games.pdn --nodes 200000 --json'],
  flags: { ...BATCH_FLAGS, ...JSON_OUTPUT },
  inputs: (files, flags) => [flags.tables, flags.weights, ...files],
  run: (files, flags, terminal) =>
    runBatch(files, flags, terminal, {
      study: reviewGame,
      async report(studied, output) {
        await output.add(flags.json ? summaryJson(studied) : pdnOf(studied));
        if (studied.result && !flags.json) output.tell(...summaryLines(studied, studied.result));
      },
    }),
});

export const puzzlesCommand = defineCommand({
  name: 'puzzles',
  operands: ['FILE...'],
  summary: 'Find puzzles in games, and write them as PDN',
  details: DETAILS,
  examples: ['puzzles games.pdn --out puzzles.pdn'],
  flags: BATCH_FLAGS,
  inputs: (files, flags) => [flags.tables, flags.weights, ...files],
  run(files, flags, terminal) {
    const given = new Set<string>();
    const numberOf = rulesNumberer();
    let games = 0;
    return runBatch(files, flags, terminal, {
      study: findPuzzles,
      async report({ result = [], number }, output) {
        games = number;
        for (const puzzle of result) {
          const key = `${numberOf(puzzle.variant)} ${puzzle.root.position.key}`;
          if (!given.has(key)) await output.add(puzzle.toPdn());
          given.add(key);
        }
      },
      finish(output) {
        output.tell(`${counted(given.size, 'puzzle')} in ${counted(games, 'game')}`);
      },
    });
  },
});
