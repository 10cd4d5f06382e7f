import { type MoveInput, opponent, type Outcome, type TreeNode } from 'draughtskit';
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
    this.record(viewer.node!, { timing, isUnsaved: work.isUnsaved, awaited: work.awaited });
  }

  /** The move becomes the main line. The board follows if it shows the position that it is played in. */
  play(node: TreeNode, move: MoveInput, changes: Partial<Work> = {}): void {
    const now = Date.now();
    if (this.checkFlag(now)) return;
    const { viewer, work } = this.desk;
    const live = node === endOf(viewer.tree!) ? this.live : undefined;
    const timing = live && afterMove(work.timing!, live, move, now);
    const child = node.play(move);
    child.makeMainLine();
    if (timing) child.clock = live.times(gameTime(timing, now))[node.position.turn] / 1000;
    this.record(viewer.node === node ? child : viewer.node!, { ...changes, timing });
  }

  /** Removes all that follows a node, and the result. */
  takeBackTo(node: TreeNode): void {
    const { viewer, work } = this.desk;
    const timing = this.live && rewound(work.timing!, node.toGame(), Date.now());
    viewer.tree!.outcome = null;
    for (const child of [...node.children]) child.remove();
    this.record(node, { timing });
  }

  /** Does nothing if the game has ended meanwhile, as it may while a question is open. */
  end(outcome: Outcome, changes: Partial<Work> = {}): void {
    const { tree } = this.desk.viewer;
    if (!tree || tree.outcome) return;
    tree.outcome = outcome;
    this.record(endOf(tree), changes);
  }

  /** Takes away a result that the board does not show. */
  reopen(): void {
    const { viewer, work } = this.desk;
    viewer.tree!.outcome = null;
    this.record(viewer.node!, { timing: this.live && work.timing });
  }

  /** Ends the game if a flag has fallen, and says whether it has. */
  checkFlag(now: number): boolean {
    const { live } = this;
    const { timing } = this.desk.work;
    if (!timing || !live?.tick(gameTime(timing, now))) return false;
    this.end(live.game.outcome!, { timing: { ...timing, live: live.toJSON() } });
    return true;
  }

  private record(shown: TreeNode, changes: Partial<Work>): void {
    const { viewer } = this.desk;
    viewer.refresh();
    viewer.path = shown.path;
    this.desk.edited({ awaited: undefined, ...changes });
  }
}
