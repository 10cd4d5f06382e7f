import { type GameTree, type MoveInput, opponent, type Outcome, type TreeNode } from 'draughtskit';
import type { LiveGame } from 'draughtskit/live';
import type { Desk } from '../work/desk.js';
import { NO_CLOCK, type Timing, type Work } from '../work/work.js';
import { endOf, headOf, outcomeAt } from './line.js';
import { fitted, liveGameOf, movesIn, withEvents, withMove } from './timing.js';

/** Makes every change to the game that is being played, and notes when it was made. */
export class Referee {
  /** The clocks are drawn ten times a second, and the game is not replayed for each. */
  private replayed: { timing: Timing; head: TreeNode; live: LiveGame } | undefined;

  constructor(private readonly desk: Desk) {}

  /** Where the game stands, whichever position is being looked at. There must be a game. */
  get head(): TreeNode {
    return headOf(this.desk.viewer.tree!, this.desk.work.head);
  }

  get outcome(): Outcome | null {
    return outcomeAt(this.desk.viewer.tree!, this.head);
  }

  /** Of the game that is shown. */
  get timing(): Timing {
    const { viewer, work } = this.desk;
    const { game } = viewer;
    return work.timing?.game === game ? work.timing : { game, timeControl: NO_CLOCK, events: [] };
  }

  /** For reading the clocks, if the game is timed. */
  get live(): LiveGame | undefined {
    const { timing } = this;
    if (!this.desk.viewer.tree || timing.timeControl === NO_CLOCK) return undefined;
    const { head } = this;
    if (this.replayed?.timing !== timing || this.replayed.head !== head) {
      this.replayed = { timing, head, live: liveGameOf(fitted(timing, head), head) };
    }
    const { live } = this.replayed;
    // A game that is played on past a loss on time, or a draw, goes on without its clocks.
    const { reason } = live.game.outcome ?? {};
    const isOverruled = reason && reason !== 'too-complex' && reason !== this.outcome?.reason;
    return isOverruled ? undefined : live;
  }

  get isComputersTurn(): boolean {
    const { viewer, work } = this.desk;
    return !!viewer.tree && !this.outcome && work.human === opponent(this.head.position.turn);
  }

  /** Asks for the computer's move, if it is its turn. */
  askIfDue(): void {
    this.desk.change({ awaited: this.isComputersTurn ? this.head.path : undefined });
  }

  /** Gives the game the chosen clock, or none, unless both sides have moved in Play or in its file. */
  setClocks(): void {
    const { viewer, work } = this.desk;
    const { tree, game } = viewer;
    const { timeControl, isOpened, isUnsaved } = work;
    if (!tree || this.outcome || this.timing.timeControl === timeControl) return;
    const { head } = this;
    if ((isOpened ? head.ply : movesIn(fitted(this.timing, head)).length) > 1) return;
    const tags = Object.entries(tree.tags).filter(([name]) => name !== 'TimeControl');
    const isTimed = timeControl !== NO_CLOCK;
    tree.tags = { ...Object.fromEntries(tags), ...(isTimed && { TimeControl: timeControl }) };
    this.desk.edited({ timing: { game, timeControl, events: [] }, isUnsaved });
  }

  /** Stops the clocks of whichever game was timed last, which may no longer be shown. */
  pause(): void {
    const at = Date.now();
    if (this.checkFlag(at)) return;
    this.desk.change({ timing: withEvents(this.desk.work.timing!, { type: 'pause', at }) });
  }

  resume(): void {
    const timing = withEvents(fitted(this.timing, this.head), { type: 'resume', at: Date.now() });
    this.desk.change({ timing });
  }

  /**
   * The move becomes the main line, and the game goes on from it. The board follows if it shows the
   * position that it is played in.
   */
  play(node: TreeNode, move: MoveInput, changes: Partial<Work> = {}): void {
    const now = Date.now();
    if (this.checkFlag(now)) return;
    const { viewer } = this.desk;
    this.record((): Partial<Work> => {
      const child = node.play(move);
      child.makeMainLine();
      const timing = withMove(fitted(this.timing, node), child, now);
      const live = timing.timeControl === NO_CLOCK ? undefined : liveGameOf(timing, child);
      if (live?.game.position.equals(child.position)) {
        child.clock = live.times(now)[node.position.turn] / 1000;
      }
      if (viewer.node === node) viewer.path = child.path;
      return { ...changes, timing, head: child.children.length > 0 ? child.path : undefined };
    });
  }

  /** Removes all that follows a node, and the result. */
  takeBackTo(node: TreeNode): void {
    this.record((tree) => {
      tree.outcome = null;
      for (const child of [...node.children]) child.remove();
      this.desk.viewer.path = node.path;
      return { timing: fitted(this.timing, node), head: undefined };
    });
  }

  /** Does nothing if the game has ended meanwhile, as it may while a question is open. */
  end(outcome: Outcome): void {
    const { viewer } = this.desk;
    if (!viewer.tree || this.outcome) return;
    const { head } = this;
    const timing = withEvents(fitted(this.timing, head), { type: 'pause', at: Date.now() });
    this.record((tree) => {
      tree.outcome = outcome;
      // That is recorded at the end of the main line, which may be past the game's head.
      const { result } = endOf(tree);
      tree.outcome = null;
      head.result = result;
      viewer.path = head.path;
      return { timing };
    });
  }

  /** Takes away a result that the board does not show. */
  reopen(): void {
    this.record((tree) => {
      tree.outcome = null;
      return {};
    });
  }

  /** Ends the game if its `LiveGame` has ended, as it does when a flag falls, and says whether it has. */
  checkFlag(now: number): boolean {
    const { live } = this;
    live?.tick(now);
    const outcome = live?.game.outcome;
    if (!outcome || this.outcome) return false;
    this.end(outcome);
    return true;
  }

  /**
   * `edit` returns what changes with the tree. It is a step of the viewer's history, or undoing an
   * earlier one could take moves that were played since.
   */
  private record(edit: (tree: GameTree) => Partial<Work>): void {
    let changes: Partial<Work> = {};
    this.desk.viewer.edit((tree) => {
      changes = edit(tree);
    });
    this.desk.edited({ awaited: undefined, ...changes });
  }
}
