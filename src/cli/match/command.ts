import { appendFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { type Color, type Game, getVariant, opponent, type Variant } from '../../core/index.js';
import { type Deck, getDeck } from '../../openings/index.js';
import { type Command, EXIT, type Flags, numberIn, UsageError } from '../command.js';
import { causeOf } from '../files.js';
import { counted } from '../read-games.js';
import type { Terminal } from '../terminal.js';
import { levelOpenings } from './openings.js';
import { type Player, PLAYER_HELP, readPlayer } from './players.js';
import { formatScore } from './score.js';

/** Some variants have no limit of their own. */
const MAX_PLIES = 600;
const SIGNAL_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

type Sides = Record<Color, Player>;

function* openingsOf(variant: Variant, deck: Deck | undefined): Generator<Game, never> {
  if (!deck) return yield* levelOpenings(variant);
  for (let index = 0; ; index++) {
    const opening = deck.openings[index % deck.size]!;
    yield opening.start({ tags: { Opening: `${deck.name} ${opening.number}` } });
  }
}

async function playGame(game: Game, sides: Sides, onMove: () => void): Promise<void> {
  for (const color of ['white', 'black'] as const) await sides[color].begin?.(game, color);
  while (!game.outcome) {
    const choice = await sides[game.turn].choose(game);
    if ('reason' in choice) {
      game.end(choice);
      return;
    }
    const move = game.play(choice);
    sides[game.turn].hear?.(move);
    if (game.ply >= MAX_PLIES && game.legalMoves().length > 0) {
      game.end({ winner: null, reason: 'move-limit' });
    }
    onMove();
    // Lets signals and sockets be heard between two of our own searches.
    await setImmediate();
  }
}

class Match {
  readonly score = { wins: 0, draws: 0, losses: 0 };
  readonly players: Player[] = [];
  private unfinished = 0;

  constructor(
    private readonly out: string | undefined,
    private readonly terminal: Terminal,
  ) {}

  get summary(): string {
    const names = this.players.map(({ name }) => name).join(' against ');
    const rest =
      this.unfinished > 0 ? `; ${counted(this.unfinished, 'unfinished game')} not counted` : '';
    return `${names}: ${formatScore(this.score)}${rest}`;
  }

  async write(pdn: string): Promise<void> {
    if (this.out === undefined) return pdn ? this.terminal.print(pdn) : undefined;
    await appendFile(this.out, pdn && `${pdn}\n`).catch((error: unknown) => {
      throw new UsageError(`cannot write ${this.out!}: ${causeOf(error)}`);
    });
  }

  /** A game that fails is written too, as far as it got. */
  async play(game: Game, round: number, games: number): Promise<void> {
    const color = round % 2 === 1 ? game.variant.firstPlayer : opponent(game.variant.firstPlayer);
    const sides = { [color]: this.players[0]!, [opponent(color)]: this.players[1]! } as Sides;
    try {
      await playGame(game, sides, () => {
        this.terminal.progress(
          `game ${round} of ${games}, ply ${game.ply}: ${formatScore(this.score)}`,
        );
      });
    } finally {
      const { outcome } = game;
      const date = new Date().toISOString().slice(0, 10).replaceAll('-', '.');
      game.tags = {
        Event: 'Match',
        Date: date,
        Round: String(round),
        White: sides.white.name,
        Black: sides.black.name,
        ...game.tags,
      };
      if (!outcome || outcome.reason === 'aborted') {
        this.unfinished++;
      } else {
        this.score[
          outcome.winner === null ? 'draws' : outcome.winner === color ? 'wins' : 'losses'
        ]++;
      }
      await this.write(game.toPdn());
    }
    for (const player of this.players) await player.finish?.(game);
  }
}

function settingsIn(flags: Flags): { variant: Variant; deck: Deck | undefined; games: number } {
  const deck = flags.deck === undefined ? undefined : getDeck(flags.deck);
  const variant = getVariant(flags.variant ?? deck?.variant.id ?? 'international');
  if (deck && deck.variant !== variant) {
    throw new UsageError(`the deck ${deck.name} is for ${deck.variant.id}`);
  }
  return { variant, deck, games: numberIn(flags, 'games') ?? 2 * (deck?.size ?? 1) };
}

export const matchCommand: Command = {
  usage: 'match PLAYER PLAYER',
  summary: 'Play two players against each other, each opening from both sides',
  details: PLAYER_HELP,
  examples: [
    'match level:5 time:100 --deck two-move --games 20 --out games.pdn',
    'match time:500 hub:scan/scan,depth=4,book=false --games 10',
  ],
  flags: ['variant', 'deck', 'games', 'out'],
  async run(operands, flags, terminal) {
    if (operands.length !== 2) {
      throw new UsageError('name two players, such as level:3 and time:100');
    }
    const starts = operands.map(readPlayer);
    const { variant, deck, games } = settingsIn(flags);
    const match = new Match(flags.out, terminal);
    await match.write('');

    // A signal would end this process without its exit hooks, which end the engines.
    const interrupt = (signal: keyof typeof SIGNAL_CODES): never => {
      terminal.printError(match.summary);
      process.exit(SIGNAL_CODES[signal]);
    };
    for (const signal of Object.keys(SIGNAL_CODES)) process.on(signal, interrupt);
    try {
      for (const start of starts) match.players.push(await start(variant, terminal));
      const openings = openingsOf(variant, deck);
      for (let round = 1; round <= games; round += 2) {
        const opening = openings.next().value;
        await match.play(opening.clone(), round, games);
        if (round < games) await match.play(opening, round + 1, games);
      }
    } finally {
      for (const player of match.players) await player.close?.();
      for (const signal of Object.keys(SIGNAL_CODES)) process.off(signal, interrupt);
      if (match.players.length === 2 && flags.out === undefined) terminal.printError(match.summary);
      else if (match.players.length === 2) await terminal.print(match.summary);
    }
    return EXIT.success;
  },
};
