import { type MoveInput, opponent } from 'draughtskit';
import { ask, on } from '../page.js';
import { sideName } from '../wording.js';
import type { Desk } from '../work/desk.js';
import { hasNotesAfter, hasWrittenResult, moveToTakeBack } from './line.js';
import type { Referee } from './referee.js';

/**
 * What the player does in a game. The buttons act on the game as it stands, whichever position is
 * shown. A move from an earlier position becomes the main line, and the old moves stay as a variation.
 */
export class Play {
  constructor(
    private readonly desk: Desk,
    private readonly referee: Referee,
  ) {
    const { viewer } = desk;
    viewer.addEventListener('move', ({ detail }) => {
      if (desk.work.mode === 'play') void this.takeMove({ path: detail.route });
    });
    on('prompt', 'click', referee.askIfDue.bind(referee));
    on('return', 'click', () => {
      viewer.path = referee.head.path;
      desk.change({});
    });
    on('take-back', 'click', this.takeBack.bind(this));
    on('resign', 'click', this.resign.bind(this));
    on('draw', 'click', this.agreeDraw.bind(this));
  }

  private async takeMove(move: MoveInput): Promise<void> {
    const { viewer } = this.desk;
    const { tree, node } = viewer;
    if (!tree || !node) return;
    // With no question to ask, the board has its answer before the event is over.
    if (hasWrittenResult(tree)) {
      const question = 'This game has a result. Playing on from here removes it.';
      if (!(await ask(question, 'Play on')) || node !== viewer.node) return;
      this.referee.reopen();
    }
    this.referee.play(node, move);
    this.referee.askIfDue();
  }

  private async takeBack(): Promise<void> {
    const { viewer, work } = this.desk;
    const tree = viewer.tree!;
    const { head } = this.referee;
    const kept = moveToTakeBack(head, work.human)?.parent;
    if (!kept) {
      // The game was given up before the player's first move.
      this.referee.reopen();
      this.referee.askIfDue();
      return;
    }
    const loss = hasNotesAfter(kept)
      ? 'the notes and variations from there on'
      : head.children.length > 0
        ? 'the later moves that were played before'
        : tree.outcome?.reason === 'recorded' && 'its recorded result';
    if (loss && !(await ask(`With the move, this game loses ${loss}.`, 'Take back'))) return;
    if (viewer.tree === tree) this.referee.takeBackTo(kept);
  }

  /** Against the computer it is always the human who resigns, whoever is to move. */
  private async resign(): Promise<void> {
    const { human } = this.desk.work;
    const loser = human === 'both' ? this.referee.head.position.turn : human;
    if (await ask(`Resign the game for ${sideName(loser)}?`, 'Resign')) {
      this.referee.end({ winner: opponent(loser), reason: 'resignation' });
    }
  }

  private async agreeDraw(): Promise<void> {
    const game = this.referee.head.toGame();
    if (game.canClaimDraw) game.claimDraw();
    else if (await ask('Do both players agree to a draw?', 'Agree')) game.agreeDraw();
    if (game.outcome) this.referee.end(game.outcome);
  }
}
