import { counted } from '../../plumbing/text.js';
import { type Color, type Game, opponent } from '../../core/index.js';
import type { Output } from '../output.js';
import type { Terminal } from '../terminal.js';
import type { Player } from './player.js';
import { formatScore } from './score.js';

/** Some variants have no limit of their own. */
const MAX_PLIES = 600;

type Sides = Record<Color, Player>;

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
  }
}

/** Plays games between two players, and keeps the first one's score. */
export class Match {
  readonly score = { wins: 0, draws: 0, losses: 0 };
  readonly players: Player[] = [];
  unfinished = 0;

  constructor(
    private readonly output: Output,
    private readonly terminal: Terminal,
  ) {}

  get summary(): string {
    const names = this.players.map(({ name }) => name).join(' against ');
    const rest =
      this.unfinished > 0 ? `; ${counted(this.unfinished, 'unfinished game')} not counted` : '';
    return `${names}: ${formatScore(this.score)}${rest}`;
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
      await this.output.add(game.toPdn());
    }
    for (const player of this.players) await player.finish?.(game);
  }
}
