import { parseArgs } from 'node:util';
import { dameo, english, type Game, international, russian, type Variant } from 'draughtskit';
import { chooseMove, search } from 'draughtskit/search';
import { seededRandom } from '../../src/cli/match/random.js';
import { formatScore, type Player, playMatch } from './match.js';
import { measureOverrun } from './overrun.js';
import { selfPlayer } from './reductions.js';
import { type FixedDepth, rapidAlphaBeta, releasedExample } from './rivals.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    games: { type: 'string', default: '100' },
    milliseconds: { type: 'string', default: '10' },
  },
});
const games = Number(values.games);
const milliseconds = Number(values.milliseconds);
const MAX_RIVAL_DEPTH = 30;

/** The time that a player has taken. */
class Clock {
  private total = 0;
  private moves = 0;

  get mean(): number {
    return this.moves === 0 ? milliseconds : this.total / this.moves;
  }

  timing(player: Player): Player {
    return async (game) => {
      const start = performance.now();
      const move = await player(game);
      this.total += performance.now() - start;
      this.moves++;
      return move;
    };
  }
}

/** A rival cannot be stopped, so it deepens while under half of its time is gone. Our search gets its mean. */
async function atEqualTime(variant: Variant, rival: FixedDepth): Promise<string> {
  const [ours, theirs] = [new Clock(), new Clock()];
  const deepening: Player = async (game) => {
    const end = performance.now() + milliseconds / 2;
    let move = await rival(game, 1);
    for (let depth = 2; depth <= MAX_RIVAL_DEPTH && performance.now() < end; depth++) {
      move = await rival(game, depth);
    }
    return move;
  };
  const timed = (game: Game): ReturnType<Player> =>
    search(game, { milliseconds: theirs.mean }).move!;
  const score = await playMatch(variant, games, ours.timing(timed), theirs.timing(deepening));
  return `${formatScore(score)} | ${ours.mean.toFixed(1)} to ${theirs.mean.toFixed(1)}`;
}

async function betweenLevels(level: number): Promise<string> {
  const random = seededRandom(level);
  const at =
    (level: number): Player =>
    (game) =>
      chooseMove(game, { level, random })!;
  return `${formatScore(await playMatch(international, games, at(level), at(level - 1)))} |`;
}

async function ofReductions(variant: Variant): Promise<string> {
  const score = await playMatch(
    variant,
    games,
    selfPlayer(milliseconds, true),
    selfPlayer(milliseconds, false),
  );
  return `${formatScore(score)} | ${milliseconds} each`;
}

const MATCHES: [string, () => Promise<string>][] = [
  ['english, against rapid-draughts', () => atEqualTime(english, rapidAlphaBeta)],
  ...[english, international, russian].map((variant): (typeof MATCHES)[number] => [
    `${variant.id}, against the example of 3cfe09d`,
    async () => atEqualTime(variant, await releasedExample()),
  ]),
  ...[international, russian, dameo].map((variant): (typeof MATCHES)[number] => [
    `${variant.id}, against itself without reductions`,
    () => ofReductions(variant),
  ]),
  ...[2, 3, 4, 5, 6, 7, 8].map((level): (typeof MATCHES)[number] => [
    `international, level ${level} against ${level - 1}`,
    () => betweenLevels(level),
  ]),
];

console.log('| Match | Games | Score | Milliseconds a move |\n| --- | --- | --: | --: |');
for (const [name, play] of MATCHES) {
  if (new RegExp(values.only).test(name)) console.log(`| ${name} | ${await play()} |`);
}
if (new RegExp(values.only).test('overrun')) console.log(`\n${measureOverrun()}`);
