import { type Color, type Game, type Move, opponent, type Outcome } from '../../core/index.js';
import type { DxpConnection, DxpGame } from '../../engines/index.js';
import type { Terminal } from '../terminal.js';
import type { Player } from './player.js';

/** The program at the other end. We are the initiator, and pass on its opponent's moves as our own. */
export class DxpPlayer implements Player {
  private remote!: DxpGame;

  constructor(
    public name: string,
    private readonly connection: DxpConnection,
    private readonly minutes: number,
    private readonly terminal: Pick<Terminal, 'printError'>,
  ) {}

  async begin(start: Game, color: Color): Promise<void> {
    const ours = opponent(color);
    this.remote = await this.connection.requestGame({ start, color: ours, minutes: this.minutes });
    this.name = this.remote.opponent;
  }

  async choose(): Promise<Move | Outcome> {
    const event = await this.remote.next();
    if (event.type === 'move') return event.move;
    const outcome = this.remote.game.outcome!;
    if (event.type === 'end' && outcome.reason === 'aborted') {
      this.terminal.printError(
        `${this.name} ended a game that was not over, claiming ${event.claim ?? 'nothing'}`,
      );
    }
    return outcome;
  }

  hear(move: Move): void {
    if (!this.remote.game.outcome) this.remote.play(move);
  }

  async finish({ outcome }: Game): Promise<void> {
    if (!this.remote.game.outcome) this.remote.end(outcome!);
    while ((await this.remote.next()).type !== 'end');
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
