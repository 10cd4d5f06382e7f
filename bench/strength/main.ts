import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { english, getVariant, international, variantFromJSON } from 'draughtskit';
import { Engine, loadWeights, type Weights } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { formatScore, playMatch, type Side } from './match.js';
import { playMobyDam } from './moby-dam.js';
import { compareNodeRates } from './node-rate.js';
import { measureOverrun } from './overrun.js';
import { rapidDraughts, released } from './rivals.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    games: { type: 'string', default: '200' },
    milliseconds: { type: 'string', default: '10' },
    minutes: { type: 'string', default: '10' },
  },
});
const games = Number(values.games);
const milliseconds = Number(values.milliseconds);
const FAMILIES = `international russian english frisian turkish dameo gothic bashni lasca
  antidraughts breakthrough`.split(/\s+/);

/** With a new engine for each game. */
function ours(id: string, weights?: Weights, time: number = milliseconds): Side {
  return () => {
    const engine = new Engine(weights?.variant ?? getVariant(id), { weights });
    return (game) => engine.search(game, { milliseconds: time }).move!;
  };
}

function full(id: string, time?: number): Side {
  return ours(id, weightsFor(getVariant(id)), time);
}

function atLevel(level: number, weights?: Weights): Side {
  return () => {
    const engine = new Engine(international, { weights });
    return (game) => engine.chooseMove(game, { level })!;
  };
}

/** Trains once, and keeps the file for the next run. */
async function afterTraining(name: string): Promise<string> {
  const variant = name.endsWith('.json')
    ? variantFromJSON(readFileSync(name, 'utf8'))
    : getVariant(name);
  const file = `build/bench/${variant.id}-${values.minutes}.weights`;
  if (!existsSync(file)) {
    mkdirSync('build/bench', { recursive: true });
    const args = ['train', name, '--minutes', values.minutes, '--games', '2', '--out', file];
    execFileSync(process.execPath, ['dist/cli.js', ...args]);
  }
  const [trained, untrained] = [loadWeights(variant, readFileSync(file)), weightsFor(variant)];
  return formatScore(await playMatch(variant, games, ours(name, trained), ours(name, untrained)));
}

async function against(id: string, first: Side, second: Side): Promise<string> {
  return formatScore(await playMatch(getVariant(id), games, first, second));
}

type Row = [name: string, play: () => Promise<string>];

const ROWS: Row[] = [
  ...(process.env.MOBY_DAM ? [20, 200] : []).map((time): Row => [
    `international, against Moby Dam, ${time} ms`,
    async () =>
      formatScore(
        await playMobyDam(time > 20 ? games / 2 : games, time, full('international', time)),
      ),
  ]),
  ...FAMILIES.map((id): Row => [
    `${id}, against af300df`,
    () => against(id, full(id), released({ milliseconds })),
  ]),
  ...FAMILIES.slice(0, 3).map((id): Row => [
    `${id}, small weights, against af300df`,
    () => against(id, ours(id), released({ milliseconds })),
  ]),
  ...['zamma', 'examples/variants/kitchen.json'].map((name): Row => [
    `${name}, trained, against untrained`,
    () => afterTraining(name),
  ]),
  [
    'english, against rapid-draughts',
    () => against(english.id, full(english.id), rapidDraughts(milliseconds)),
  ],
  ...[1, 2, 3, 4, 5, 6, 7].flatMap((level): Row[] => [
    [
      `level ${level}, against af300df's`,
      () => against('international', atLevel(level), released({ level })),
    ],
    [
      `level ${level}, full weights, against af300df's`,
      () =>
        against('international', atLevel(level, weightsFor(international)), released({ level })),
    ],
  ]),
];

const isWanted = (name: string): boolean => new RegExp(values.only).test(name);
console.log('| Match | Games | Score |\n| --- | --- | --: |');
for (const [name, play] of ROWS) {
  if (isWanted(name)) console.log(`| ${name} | ${await play()} |`);
}
if (isWanted('nodes')) console.log(`\n${compareNodeRates()}`);
if (isWanted('overrun')) console.log(`\n${measureOverrun()}`);
