import { setTimeout as sleep } from 'node:timers/promises';
import { type Color, opponent, type Outcome } from 'draughtskit';
import type { GameView } from '../../examples/server/view.js';
import { seededRandom } from '../../src/cli/match/random.js';
import { Client } from './client.js';

export interface Plan {
  readonly plies: number;
  /** A player's mean time for a move, in milliseconds. */
  readonly thinking: number;
}

/** What the players of all the games measure. Times are in milliseconds. */
export class Tally {
  /** From sending a move to its acknowledgement. */
  readonly answers: number[] = [];
  /** From sending a move to the opponent's event. */
  readonly deliveries: number[] = [];
  /** From a deadline to the event with the result. */
  readonly flags: number[] = [];
  /** Moves that were sent again because their server had died or was busy; and those that it had already stored. */
  resent = 0;
  storedUnanswered = 0;
  firstSentAt = Infinity;
  lastAnsweredAt = 0;

  constructor(readonly onAnswer: (count: number) => void) {}
}

/** A game of random moves between two clients on different servers. Each acts on its events alone. */
export class Match {
  /** By ply: the one move that was sent for it. */
  readonly sent: string[] = [];
  readonly acknowledged: number[] = [];
  /** Every result that either player was told, in an answer or an event. */
  readonly results: Outcome[] = [];
  private readonly sentAt: number[] = [];
  private readonly actions: Promise<void>[] = [];
  private readonly random: () => number;
  private deadline = 0;

  private constructor(
    readonly id: string,
    private readonly clients: Record<Color, Client>,
    private readonly number: number,
    private readonly plan: Plan,
    private readonly tally: Tally,
  ) {
    this.random = seededRandom(number + 1);
  }

  static async create(urls: string[], number: number, plan: Plan, tally: Tally): Promise<Match> {
    const game = {
      variant: 'international',
      timeControl: '30',
      delay: plan.thinking,
      private: true,
    };
    const { body } = await new Client(urls, number).post('/games', game);
    const { id, tokens } = body as { id: string; tokens: Record<Color, string> };
    const white = new Client(urls, number, tokens.white);
    const black = new Client(urls, number + 1, tokens.black);
    return new Match(id, { white, black }, number, plan, tally);
  }

  async play(): Promise<void> {
    await Promise.all([this.playAs('white'), this.playAs('black')]);
    await Promise.all(this.actions);
  }

  private playAs(color: Color): Promise<void> {
    const { tally } = this;
    let answeredPly = -1;
    return this.clients[color].follow(`/games/${this.id}/events`, (view) => {
      const { outcome, turn, ply, deadline } = view;
      if (outcome) this.results.push(outcome);
      if (outcome?.reason === 'timeout') tally.flags.push(Date.now() - this.deadline);
      if (outcome || turn !== color || ply <= answeredPly) return;
      answeredPly = ply;
      this.deadline = deadline ?? 0;
      if (ply > 0) tally.deliveries.push(performance.now() - this.sentAt[ply - 1]!);
      this.actions.push(ply < this.plan.plies ? this.move(view) : this.finish(color));
    });
  }

  private async move({ turn, ply, version, legalMoves }: GameView): Promise<void> {
    const { tally, random } = this;
    const move = legalMoves![Math.floor(random() * legalMoves!.length)]!;
    await sleep(2 * this.plan.thinking * random());
    this.sent[ply] = move;
    const start = (this.sentAt[ply] = performance.now());
    tally.firstSentAt = Math.min(tally.firstSentAt, start);
    const { status, tries } = await this.post(turn, 'moves', { move, version });
    if (tries > 1) tally.resent++;
    if (tries > 1 && status === 409) {
      tally.storedUnanswered++;
      return;
    }
    if (status !== 200) throw new Error(`${this.id} refused ${move} at ply ${ply} with ${status}`);
    this.acknowledged.push(ply);
    tally.lastAnsweredAt = performance.now();
    tally.onAnswer(tally.answers.push(tally.lastAnsweredAt - start));
  }

  /** In one game of five the player walks away. In the others both resign at once, on two servers. */
  private async finish(color: Color): Promise<void> {
    if (this.number % 5 === 0) return;
    await Promise.all([color, opponent(color)].map((player) => this.post(player, 'resign', {})));
  }

  private async post(color: Color, route: string, body: object): ReturnType<Client['post']> {
    const answer = await this.clients[color].post(`/games/${this.id}/${route}`, body);
    if (answer.status >= 500) throw new Error(`The server answered ${route} with ${answer.status}`);
    const { outcome } = answer.body as Partial<GameView>;
    if (outcome) this.results.push(outcome);
    return answer;
  }
}
