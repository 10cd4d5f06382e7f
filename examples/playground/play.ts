import {
  type Game,
  type GameTree,
  type MoveInput,
  opponent,
  type Outcome,
  type TreeNode,
} from 'draughtskit';
import type { Searcher } from 'draughtskit/search';
import type { Desk } from './desk.js';
import { ask, button, field, on, write } from './page.js';
import type { Work } from './storage.js';
import { drawCountText, outcomeText, sideName } from './wording.js';

/** Long enough to see one's own move made. */
const LEAST_THINKING_MS = 450;

function endOf(tree: GameTree): TreeNode {
  return tree.mainLine().at(-1) ?? tree.root;
}

/** By the result that is recorded at a node, or else by the rules. */
function outcomeAt(tree: GameTree, node: TreeNode, game?: Game): Outcome | null {
  return node === tree.resultNode ? tree.outcome : (game ?? node.toGame()).outcome;
}

/**
 * A game against a friend or the computer. A move played from an earlier position becomes the main
 * line, and the old moves stay as a variation. The computer moves only where `work.awaited` asks.
 */
export class Play {
  private thinking: { readonly node: TreeNode; readonly stop: AbortController } | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly searcher: Searcher,
  ) {
    desk.viewer.addEventListener('move', ({ detail }) => {
      if (desk.work.mode === 'play') void this.takeMove({ path: detail.route });
    });
    on('human', 'change', () => {
      const human = field('human').value as Work['human'];
      desk.change({ human, bottom: desk.sideOf(human), awaited: undefined });
      if (desk.viewer.node?.children.length === 0) this.askIfDue();
    });
    on('level', 'change', () => {
      desk.change({ level: Number(field('level').value) });
    });
    on('prompt', 'click', async () => {
      if (await this.mayPlayOn()) this.askIfDue();
    });
    on('take-back', 'click', this.takeBack.bind(this));
    on('resign', 'click', this.resign.bind(this));
    on('draw', 'click', this.agreeDraw.bind(this));
    desk.onChange(this.think.bind(this));
    desk.onChange(this.draw.bind(this));
  }

  /** Asks for the computer's move, if it is its turn in the position shown. */
  askIfDue(): void {
    const { desk } = this;
    desk.change({ awaited: this.isComputersTurn() ? desk.viewer.path : undefined });
  }

  private isComputersTurn(): boolean {
    const { tree, node } = this.desk.viewer;
    return (
      !!tree &&
      !!node &&
      this.desk.work.human === opponent(node.position.turn) &&
      !outcomeAt(tree, node)
    );
  }

  private async takeMove(move: MoveInput): Promise<void> {
    const { viewer } = this.desk;
    const { node } = viewer;
    // With no question to ask, the board has its answer before the event is over.
    if (this.hasWrittenResult() && !(await this.mayPlayOn())) return;
    if (!node || node !== viewer.node) return;
    this.add(node, move);
    this.askIfDue();
  }

  private hasWrittenResult(): boolean {
    const { tree } = this.desk.viewer;
    return !!tree?.resultNode && tree.outcome?.reason !== tree.resultNode.toGame().outcome?.reason;
  }

  private async mayPlayOn(): Promise<boolean> {
    const { tree } = this.desk.viewer;
    if (!tree || !this.hasWrittenResult()) return true;
    if (!(await ask('This game has a result. Playing on from here removes it.', 'Play on'))) {
      return false;
    }
    tree.outcome = null;
    this.desk.viewer.refresh();
    this.desk.edited();
    return true;
  }

  /** The board follows only if it shows the position that the move is played in. */
  private add(node: TreeNode, move: MoveInput): void {
    const { viewer } = this.desk;
    const child = node.play(move);
    child.makeMainLine();
    viewer.refresh();
    if (viewer.node === node) viewer.path = child.path;
    this.desk.edited({ awaited: undefined });
  }

  /** Keeps the worker on the position that is awaited, and on no other. */
  private think(): void {
    const { awaited } = this.desk.work;
    const node = awaited === undefined ? undefined : this.desk.viewer.tree?.nodeAt(awaited);
    if (node === this.thinking?.node) return;
    this.thinking?.stop.abort();
    this.thinking = node && { node, stop: new AbortController() };
    if (this.thinking) void this.reply(this.thinking.node, this.thinking.stop.signal);
  }

  private async reply(node: TreeNode, signal: AbortSignal): Promise<void> {
    const { desk } = this;
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THINKING_MS));
    try {
      const move = await this.searcher.chooseMove(node.toGame(), {
        level: desk.work.level,
        signal,
      });
      await pause;
      if (move && !signal.aborted && desk.viewer.tree?.nodeAt(node.path) === node) {
        this.add(node, move);
      }
    } catch (error) {
      console.error(error);
      desk.change({ awaited: undefined });
      write('status', 'The computer could not move. Please try again.');
    }
  }

  /** Goes back to the player's last turn, and removes nothing. */
  private takeBack(): void {
    const { viewer, work } = this.desk;
    const before = viewer.node?.parent;
    if (!before) return;
    const isComputers = work.human === opponent(before.position.turn);
    viewer.path = ((isComputers && before.parent) || before).path;
    this.desk.change({ awaited: undefined });
  }

  /** Against the computer it is always the human who resigns, whoever is to move. */
  private async resign(): Promise<void> {
    const { viewer, work } = this.desk;
    const loser = work.human === 'both' ? viewer.node!.position.turn : work.human;
    if (await ask(`Resign the game for ${sideName(loser)}?`, 'Resign')) {
      this.end({ winner: opponent(loser), reason: 'resignation' });
    }
  }

  private async agreeDraw(): Promise<void> {
    const game = this.desk.viewer.node!.toGame();
    if (game.canClaimDraw) game.claimDraw();
    else if (await ask('Do both players agree to a draw?', 'Agree')) game.agreeDraw();
    if (game.outcome) this.end(game.outcome);
  }

  /** The computer may have ended the game while the question was open. */
  private end(outcome: Outcome): void {
    const { viewer } = this.desk;
    const { tree } = viewer;
    if (!tree || tree.outcome) return;
    tree.outcome = outcome;
    viewer.refresh();
    viewer.path = endOf(tree).path;
    this.desk.edited({ awaited: undefined });
  }

  private draw(): void {
    const { viewer, work } = this.desk;
    const { tree, node } = viewer;
    const { mode, human, level, awaited } = work;
    if (mode !== 'play') viewer.movable = undefined;
    if (mode !== 'play' || !tree || !node) return;
    const game = node.toGame();
    const outcome = outcomeAt(tree, node, game);
    const isAtEnd = node === endOf(tree);
    const isDue = human === opponent(game.turn) && !outcome;
    viewer.movable = outcome ? 'none' : human;
    viewer.premoves = awaited === node.path;

    const turn = human === game.turn ? 'Your move' : `${sideName(game.turn)} to move`;
    const waiting = awaited === undefined ? turn : 'The computer is thinking…';
    write('status', outcome ? outcomeText(outcome, game.turn) : waiting);
    write('draw-count', outcome ? '' : drawCountText(game.drawCounts));
    field('human').value = human;
    field('level').value = `${level}`;
    field('level').disabled = human === 'both';
    button('prompt').hidden = !isDue || awaited !== undefined;
    button('take-back').disabled = !node.parent;
    button('draw').hidden = human !== 'both' && !game.canClaimDraw;
    write('draw', game.canClaimDraw ? 'Claim a draw' : 'Agree a draw');
    button('draw').disabled = !isAtEnd || outcome !== null;
    button('resign').disabled = !isAtEnd || outcome !== null;
  }
}
