import { type Color, type Game, opponent } from '../../core/index.js';
import { counted } from '../../plumbing/text.js';
import type { Player } from './player.js';
import { formatScore } from './score.js';

/** Some variants have no limit of their own. */
const MAX_PLIES = 600;

type Sides = Record<Color, Player>;

export interface Watcher {
  onMove(game: Game, round: number): void;
  /** A game that fails is given too, as far as it got. */
  onEnd(game: Game): Promise<void>;
}

/** Plays games between two players, and keeps the first one's score. */
export class Match {
  readonly score = { wins: 0, draws: 0, losses: 0 };
  unfinished = 0;

  constructor(
    readonly players: Player[],
    private readonly watcher?: Watcher,
  ) {}

  get summary(): string {
    const names = this.players.map(({ name }) => name).join(' against ');
    const rest =
      this.unfinished > 0 ? `; ${counted(this.unfinished, 'unfinished game')} not counted` : '';
    return `${names}: ${formatScore(this.score)}${rest}`;
  }

  /** Each opening is played from both sides. */
  async play(openings: Iterator<Game, never>, games: number): Promise<void> {
    for (let round = 1; round <= games; round += 2) {
      await this.playBothSides(openings.next().value, round, games);
    }
  }

  /** The second game is left out if it would be past the last round. */
  async playBothSides(opening: Game, round: number = 1, lastRound: number = 2): Promise<void> {
    const { firstPlayer } = opening.variant;
    await this.playRound(opening.clone(), round, firstPlayer);
    if (round < lastRound) await this.playRound(opening, round + 1, opponent(firstPlayer));
  }

  private async playRound(game: Game, round: number, color: Color): Promise<void> {
    const sides = { [color]: this.players[0]!, [opponent(color)]: this.players[1]! } as Sides;
    try {
      await playGame(game, sides, () => this.watcher?.onMove(game, round));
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
      await this.watcher?.onEnd(game);
    }
    for (const player of this.players) await player.finish?.(game);
  }
}

export async function playGame(game: Game, sides: Sides, onMove?: () => void): Promise<void> {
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
    onMove?.();
  }
}
