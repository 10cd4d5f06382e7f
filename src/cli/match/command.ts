import { open } from 'node:fs/promises';
import { type Game, parsePdn, type Variant } from '../../core/index.js';
import { type Deck, getDeck } from '../../openings/index.js';
import { defineCommand } from '../command.js';
import { EXIT, UsageError } from '../exit.js';
import { type Argument, wholeNumber } from '../flags.js';
import { Output, OUTPUT } from '../output.js';
import { VARIANT } from '../shared-flags.js';
import { onInterrupt } from '../signals.js';
import { WEIGHTS } from '../stored-files.js';
import { Match } from './match.js';
import { levelOpenings } from './openings.js';
import { PLAYER_HELP, readPlayer } from './players.js';
import { formatScore } from './score.js';

const DECK_NAME: Argument<Deck> = { name: 'NAME', read: (_, name) => getDeck(name) };

function* openingsOf(variant: Variant, deck: Deck | undefined): Generator<Game, never> {
  if (!deck) return yield* levelOpenings(variant);
  for (let index = 0; ; index++) {
    const opening = deck.openings[index % deck.size]!;
    yield opening.start({ tags: { Opening: `${deck.name} ${opening.number}` } });
  }
}

/** Games added to any other file would spoil it. */
async function checkIsPlainPdn(file: string): Promise<void> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read().finally(() => handle.close());
  const head = buffer.subarray(0, bytesRead);
  const hasGames = parsePdn(head).some(
    ({ tags, moves }) => Object.keys(tags).length + moves.length > 0,
  );
  if (head.includes(0) || (!hasGames && String(head).trim() !== '')) {
    throw new Error('games can be added only to plain PDN, and it holds something else');
  }
}

export const matchCommand = defineCommand({
  name: 'match',
  operands: ['PLAYER PLAYER'],
  summary: 'Play two players against each other, each opening from both sides',
  details: PLAYER_HELP,
  examples: [
    'match level:5 time:100 --deck two-move --games 20 --out games.pdn',
    'match time:500 hub:scan/scan,depth=4,book=false --games 10',
  ],
  flags: {
    variant: {
      ...VARIANT.variant,
      default: 'international',
      unless: ['deck'],
      description: 'The rules',
    },
    deck: {
      takes: DECK_NAME,
      description: 'Play the openings of a deck, such as three-move, not random level ones',
    },
    games: {
      takes: wholeNumber(),
      default: '2',
      unless: ['deck'],
      description: 'How many games to play; a deck has two for each opening',
    },
    ...WEIGHTS,
    ...OUTPUT,
    out: { ...OUTPUT.out, description: 'Add the games to this file; - is standard output' },
  },
  inputs: (_, flags) => [flags.weights],
  async run(operands, flags, terminal) {
    if (operands.length !== 2) {
      throw new UsageError('name two players, such as level:3 and time:100');
    }
    const starts = operands.map((text) => readPlayer(text, flags.weights));
    const { deck, variant = deck!.variant, games = 2 * deck!.size } = flags;
    if (deck && deck.variant !== variant) {
      throw new UsageError(`the deck ${deck.name} is for ${deck.variant.id}, as it is built in`);
    }
    return Output.during(flags, { goOnFrom: checkIsPlainPdn }, terminal, async (output) => {
      const match: Match = new Match([], {
        onMove: ({ ply }, round) => {
          terminal.progress(`game ${round} of ${games}, ply ${ply}: ${formatScore(match.score)}`);
        },
        onEnd: (game) => output.add(game.toPdn()),
      });
      // A signal would end this process without its exit hooks, which end the engines.
      const stopListening = onInterrupt((exitCode) => {
        terminal.printError(match.summary);
        process.exit(exitCode);
      });
      try {
        for (const start of starts) match.players.push(await start(variant, terminal));
        await match.play(openingsOf(variant, deck), games);
      } finally {
        for (const player of match.players) await player.close?.();
        stopListening();
        if (match.players.length === 2) output.tell(match.summary);
      }
      return match.unfinished > 0 ? EXIT.badInput : EXIT.success;
    });
  },
});
