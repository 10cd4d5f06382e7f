import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { brazilian, english, international, russian } from 'draughtskit';
import { wholeNumberOf } from '../../src/cli/flags.js';
import { DxpPlayer } from '../../src/cli/match/dxp-player.js';
import { buildCommit } from '../builds.js';
import { withMobyDam } from '../moby-dam.js';
import { endingRow } from './endings.js';
import { matchRow } from './matches.js';
import { nodeRateRow } from './node-rate.js';
import { measureOverrun } from './overrun.js';
import { atLevel, driven, timed } from './players.js';
import { rapidDraughts } from './rapid-draughts.js';
import type { Job, Row } from './row.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    games: { type: 'string', default: '200' },
    milliseconds: { type: 'string', default: '10' },
    jobs: { type: 'string', default: '1' },
    baseline: { type: 'string' },
  },
});
const games = wholeNumberOf('--games', values.games, 1);
const milliseconds = wholeNumberOf('--milliseconds', values.milliseconds, 1);
const jobs = wholeNumberOf('--jobs', values.jobs, 1);
const baselines = values.baseline ? [buildCommit(values.baseline)] : [];

const OURS = '.';
const MAIN_VARIANTS = ['international', 'russian', 'english'];
const FAMILIES = [
  ...MAIN_VARIANTS,
  ...'frisian turkish dameo gothic bashni lasca antidraughts breakthrough'.split(' '),
];
const MOBY_DAM_MILLISECONDS = 20;
const DRIVERS = [
  ['international', 'Scan 2.0', 50, process.env.SCAN_2_DRIVER],
  ['english', 'Cake', 20, process.env.CAKE_DRIVER],
  ['russian', 'KestoG', 20, process.env.KESTOG_DRIVER],
] as const;
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const ENDINGS = [
  { variant: english, kings: 2, against: 1, firstLevel: 4 },
  { variant: english, kings: 3, against: 2, firstLevel: 6 },
  { variant: russian, kings: 3, against: 1, firstLevel: 7 },
  { variant: brazilian, kings: 3, against: 1, firstLevel: 7 },
  { variant: international, kings: 4, against: 1, firstLevel: 8 },
];

const mobyDamRow = matchRow(
  'international',
  `against Moby Dam, ${MOBY_DAM_MILLISECONDS} ms`,
  games,
  (play) =>
    withMobyDam(MOBY_DAM_MILLISECONDS, (connection) =>
      play(
        timed(OURS, MOBY_DAM_MILLISECONDS),
        new DxpPlayer('Moby Dam', connection, 60, { printError: console.error }),
      ),
    ),
);

/** By their headings. */
const TABLES: Record<string, Row[]> = {
  'Match | Games | Score': [
    ...(process.env.MOBY_DAM ? [mobyDamRow] : []),
    ...DRIVERS.flatMap(([id, name, time, program]) =>
      program
        ? matchRow(id, `against ${name}, ${time} ms`, games, (play) =>
            play(timed(OURS, time), driven(program, time)),
          )
        : [],
    ),
    matchRow('english', `against rapid-draughts, ${milliseconds} ms`, games, (play) =>
      play(timed(OURS, milliseconds), rapidDraughts(milliseconds)),
    ),
    ...baselines.flatMap((baseline) =>
      FAMILIES.map((id) =>
        matchRow(id, `against the baseline, ${milliseconds} ms`, games, (play) =>
          play(timed(OURS, milliseconds), timed(baseline, milliseconds)),
        ),
      ),
    ),
  ],
  'Speed | Rate | To the baseline': MAIN_VARIANTS.map((id) =>
    nodeRateRow(id, [OURS, ...baselines]),
  ),
  'Ending | Won | Slowest move': ENDINGS.flatMap((ending) =>
    LEVELS.slice(ending.firstLevel - 1).map((level) => endingRow(ending, level)),
  ),
  'Levels | Games | Score': MAIN_VARIANTS.flatMap((id) =>
    LEVELS.map((level) =>
      matchRow(
        id,
        `level ${level} against ${level > 1 ? level - 1 : 'random moves'}`,
        // The top level thinks for far longer.
        level === LEVELS.length ? games / 10 : games,
        (play) => play(atLevel(level), atLevel(level - 1)),
      ),
    ),
  ),
};

/** In a new process, so that no row's speed depends on those before it. */
async function measureApart({ name }: Row, job: Job): Promise<unknown> {
  const env = { ...process.env, STRENGTH_JOB: JSON.stringify({ name, job }) };
  const child = fork(process.argv[1]!, process.argv.slice(2), { env });
  let part: unknown;
  child.on('message', (message) => (part = message));
  const [code] = (await once(child, 'close')) as [number | null];
  if (code !== 0) throw new Error(`"${name}" failed`);
  return part;
}

async function printTables(wanted: RegExp): Promise<void> {
  for (const [heading, all] of Object.entries(TABLES)) {
    const rows = all.filter(({ name }) => wanted.test(name));
    if (rows.length > 0) console.log(`\n| ${heading} |\n| --- | --: | --: |`);
    for (const row of rows) {
      row.prepare?.();
      const parts = Array.from({ length: jobs }, (_, index) =>
        measureApart(row, { index, count: jobs }),
      );
      console.log(`| ${row.name} | ${row.format(await Promise.all(parts))} |`);
    }
  }
  if (wanted.test('overrun')) console.log(`\n${measureOverrun()}`);
}

if (process.env.STRENGTH_JOB) {
  const { name, job } = JSON.parse(process.env.STRENGTH_JOB) as { name: string; job: Job };
  const row = Object.values(TABLES)
    .flat()
    .find((row) => row.name === name)!;
  process.send!(await row.measure(job));
} else {
  await printTables(new RegExp(values.only));
}
