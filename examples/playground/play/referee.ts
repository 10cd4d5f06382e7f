import { type GameTree, type MoveInput, opponent, type Outcome, type TreeNode } from 'draughtskit';
import type { LiveGame } from 'draughtskit/live';
import type { Desk } from '../work/desk.js';
import { NO_CLOCK, type Work } from '../work/work.js';
import { endOf } from './line.js';
import { afterMove, gameTime, liveGameOf, rewound, startTiming } from './timing.js';

/** Makes every change to the game that is being played, and keeps its tree and its clocks in step. */
export class Referee {
  constructor(private readonly desk: Desk) {}

  /** A copy, if the game is timed. */
  get live(): LiveGame | undefined {
    const { viewer, work } = this.desk;
    return viewer.tree && liveGameOf(work.timing, viewer.tree);
  }

  /** Whether it is the computer's turn at the end of the game. */
  get isComputersTurn(): boolean {
    const { viewer, work } = this.desk;
    const { tree } = viewer;
    return !!tree && !tree.outcome && work.human === opponent(endOf(tree).position.turn);
  }

  /** Asks for the computer's move, if it is its turn. */
  askIfDue(): void {
    const { desk } = this;
    desk.change({ awaited: this.isComputersTurn ? endOf(desk.viewer.tree!).path : undefined });
  }

  /** Gives the game the chosen clock, or none, unless both sides have moved already. */
  setClocks(): void {
    const { viewer, work } = this.desk;
    const { tree } = viewer;
    const isTimed = work.timeControl !== NO_CLOCK;
    if (!tree || tree.outcome || tree.mainLine().length > 1 || !(isTimed || work.timing)) return;
    const tags = Object.entries(tree.tags).filter(([name]) => name !== 'TimeControl');
    tree.tags = { ...Object.fromEntries(tags), ...(isTimed && { TimeControl: work.timeControl }) };
    const timing = isTimed ? startTiming(endOf(tree).toGame(), work.timeControl) : undefined;
    this.desk.edited({ timing, isUnsaved: work.isUnsaved });
  }

  /** The move becomes the main line. The board follows if it shows the position that it is played in. */
  play(node: TreeNode, move: MoveInput, changes: Partial<Work> = {}): void {
    const now = Date.now();
    if (this.checkFlag(now)) return;
    const { viewer, work } = this.desk;
    const live = node === endOf(viewer.tree!) ? this.live : undefined;
    const timing = live && afterMove(work.timing!, live, move, now);
    this.record({ ...changes, timing }, () => {
      const child = node.play(move);
      child.makeMainLine();
      if (timing) child.clock = live.times(gameTime(timing, now))[node.position.turn] / 1000;
      return viewer.node === node ? child : viewer.node!;
    });
  }

  /** Removes all that follows a node, and the result. */
  takeBackTo(node: TreeNode): void {
    const timing = this.live && rewound(this.desk.work.timing!, node.toGame(), Date.now());
    this.record({ timing }, (tree) => {
      tree.outcome = null;
      for (const child of [...node.children]) child.remove();
      return node;
    });
  }

  /** Does nothing if the game has ended meanwhile, as it may while a question is open. */
  end(outcome: Outcome, changes: Partial<Work> = {}): void {
    const { tree } = this.desk.viewer;
    if (!tree || tree.outcome) return;
    this.record(changes, () => {
      tree.outcome = outcome;
      return endOf(tree);
    });
  }

  /** Takes away a result that the board does not show. */
  reopen(): void {
    const { viewer, work } = this.desk;
    // A game that was lost on time goes on without its clocks.
    const timing = work.timing?.live.game.ending ? undefined : work.timing;
    this.record({ timing }, (tree) => {
      tree.outcome = null;
      return viewer.node!;
    });
  }

  /** Ends the game if a flag has fallen, and says whether it has. */
  checkFlag(now: number): boolean {
    const { live } = this;
    const { timing } = this.desk.work;
    if (!timing || !live?.tick(gameTime(timing, now))) return false;
    this.end(live.game.outcome!, { timing: { ...timing, live: live.toJSON() } });
    return true;
  }

  /**
   * `edit` returns the node to show. It is a step of the viewer's history, or undoing an earlier one
   * could take moves that were played since.
   */
  private record(changes: Partial<Work>, edit: (tree: GameTree) => TreeNode): void {
    const { viewer } = this.desk;
    viewer.edit((tree) => {
      viewer.path = edit(tree).path;
    });
    this.desk.edited({ awaited: undefined, ...changes });
  }
}
