import type { Game, Move, TreeNode } from 'draughtskit';
import type { Clock } from 'draughtskit/search';
import { searcherFor } from '../engine/searcher.js';
import { write } from '../page.js';
import type { Desk } from '../work/desk.js';
import type { Referee } from './referee.js';

/** Long enough to see one's own move made. */
const LEAST_THINKING_MS = 450;
/** Nobody wants to wait longer, however much time it has. */
const MOST_THINKING_MS = 5000;
/** The pause takes no more than this share of its time. */
const PAUSE_SHARE = 1 / 100;
/** With a clock, this level uses its time. The others are limited by work, and take next to none. */
const TOP_LEVEL = 8;

/** The computer as a player. It moves only where `work.awaited` asks. */
export class Computer {
  private thinking: { readonly node: TreeNode; readonly stop: AbortController } | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly referee: Referee,
  ) {
    desk.onChange(this.follow.bind(this));
  }

  /** Keeps the worker on the position that is awaited, and on no other. */
  private follow(): void {
    const { awaited } = this.desk.work;
    const node = awaited === undefined ? undefined : this.desk.viewer.tree?.nodeAt(awaited);
    if (node === this.thinking?.node) return;
    this.thinking?.stop.abort();
    this.thinking = node && { node, stop: new AbortController() };
    if (this.thinking) void this.reply(this.thinking.node, this.thinking.stop.signal);
  }

  private async reply(node: TreeNode, signal: AbortSignal): Promise<void> {
    const { desk } = this;
    const game = node.toGame();
    const clock = this.clockOf(game);
    const wait = Math.min(LEAST_THINKING_MS, (clock?.milliseconds ?? Infinity) * PAUSE_SHARE);
    const pause = new Promise((resolve) => setTimeout(resolve, wait));
    try {
      const move = await this.choose(game, clock, signal);
      await pause;
      if (!move || signal.aborted || desk.viewer.tree?.nodeAt(node.path) !== node) return;
      // Its opening move alone is nothing that the user would want to save.
      this.referee.play(node, move, node.parent ? {} : { isUnsaved: desk.work.isUnsaved });
    } catch (error) {
      console.error(error);
      desk.change({ awaited: undefined });
      write('status', 'The computer could not move. Please try again.');
    }
  }

  private async choose(
    game: Game,
    clock: Clock | undefined,
    signal: AbortSignal,
  ): Promise<Move | undefined> {
    const searcher = searcherFor(game.variant);
    const { level } = this.desk.work;
    if (!clock || level < TOP_LEVEL) return searcher.chooseMove(game, { level, signal });
    return (await searcher.search(game, { clock, milliseconds: MOST_THINKING_MS, signal })).move;
  }

  private clockOf({ turn }: Game): Clock | undefined {
    const { live } = this.referee;
    if (!live) return undefined;
    return {
      milliseconds: Math.max(1, live.times(Date.now())[turn]),
      increment: live.increment(turn),
    };
  }
}
