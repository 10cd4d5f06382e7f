import { Cursor, Game, type Position, sameMove } from '../core/index.js';

/** The earlier plies in which repetitions are sought. */
const REMEMBERED_PLIES = 200;
const NO_DEADLINE = 1_000_000;

/**
 * The line that the search is on, and the draws along it. Draw rules are too slow to run at every
 * node, so a real game follows only the upper part of the tree. Below that, the nearest count runs
 * on until a capture or a move by a man.
 */
export class Line {
  readonly cursor: Cursor;
  /** The moves made since the root. */
  ply = 0;
  private readonly game: Game | undefined;
  /** How many of those moves the game has followed. */
  private followed = 0;
  /** By ply: the ply at which a draw rule ends the game. */
  private readonly deadlines: number[];

  constructor(start: Game | Position) {
    this.game = start instanceof Game ? start.clone() : undefined;
    this.cursor = start instanceof Game ? cursorAfter(start) : new Cursor(start);
    this.deadlines = [this.game ? pliesLeftIn(this.game) : NO_DEADLINE];
  }

  /** Until a draw rule ends the game, if nothing resets it. */
  get pliesLeft(): number {
    return this.deadlines[this.ply]! - this.ply;
  }

  /** A win comes before a draw, unless the game says otherwise. */
  get isDrawnDespiteWin(): boolean {
    return this.followed === this.ply && this.game?.outcome?.winner === null;
  }

  /** Plays a listed move. With `isExact`, the variant's draw rules judge it if they have so far. */
  make(move: number, isExact: boolean): void {
    const { cursor, game, deadlines } = this;
    const ply = ++this.ply;
    if (game && isExact && this.followed === ply - 1) {
      game.play(cursor.toMove(move));
      this.followed = ply;
      deadlines[ply] =
        ply + (game.outcome?.winner === null || game.canClaimDraw ? 0 : pliesLeftIn(game));
    } else {
      const deadline = deadlines[ply - 1]!;
      deadlines[ply] = deadline < NO_DEADLINE && this.isProgress(move) ? NO_DEADLINE : deadline;
    }
    cursor.make(move);
  }

  unmake(): void {
    if (this.followed === this.ply--) {
      this.game!.undo();
      this.followed--;
    }
    this.cursor.unmake();
  }

  private isProgress(move: number): boolean {
    const { cursor } = this;
    return cursor.isCapture(move) || cursor.pieceAt(cursor.from(move))!.kind === 'man';
  }
}

function pliesLeftIn({ drawCounts }: Game): number {
  let least = NO_DEADLINE;
  for (const { pliesLeft } of drawCounts) least = Math.min(least, pliesLeft);
  return least;
}

/** At the game's position, with the moves behind it across which a position could recur. */
function cursorAfter(game: Game): Cursor {
  const steps = game.history.slice(-REMEMBERED_PLIES);
  const lastCapture = game.variant.stacking
    ? -1
    : steps.map(({ move }) => move.captures.length > 0).lastIndexOf(true);
  const recent = steps.slice(lastCapture + 1);
  const cursor = new Cursor(recent[0]?.before ?? game.position);
  for (const { move } of recent) {
    let index = cursor.generate() - 1;
    while (!sameMove(cursor.toMove(index), move)) index--;
    cursor.make(index);
  }
  return cursor;
}
