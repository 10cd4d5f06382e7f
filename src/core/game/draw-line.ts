import { opponent } from '../board/piece.js';
import type { Cursor } from '../position/cursor.js';
import { type Shortcut, shortcuts } from '../rules/draws/shortcuts.js';
import { firstMoment, type Moment, nextMoment } from './timeline.js';

/** In place of a move's index. */
export const PASS = -1;
/** Stands for no limit, since `Infinity` would turn a list of integers into one of doubles. */
const MAX_DEPTH = 1_000_000_000;

/**
 * The draw rules along a cursor's line. Running them costs several times as much as a move, so
 * they lag behind it, and catch up only as far as it takes to show that no count has run out.
 */
export class DrawLine {
  /** By depth: the index of the move that led there. */
  private readonly moves: number[] = [0];
  /** By depth, as far as `judged`. */
  private readonly moments: Moment[];
  /** Likewise: the depth up to which no count can run out. */
  private readonly safeDepths: number[];
  private judged = 0;
  /** By rule. A rule of the user's own has none, and so is run at every ply. */
  readonly shortcuts: readonly (Shortcut | undefined)[];
  private readonly otherThanCounts: readonly (Shortcut | undefined)[];

  constructor(root: Moment) {
    this.shortcuts = root.position.variant.draws.map((rule) => shortcuts.get(rule));
    this.otherThanCounts = this.shortcuts.filter((shortcut) => shortcut?.kind !== 'count');
    this.moments = [root];
    this.safeDepths = [this.pliesWithinCounts(root)];
  }

  /** Call after each move. What was known of other lines through that depth is forgotten. */
  enter(depth: number, move: number): void {
    this.moves[depth] = move;
    if (this.judged >= depth) this.judged = depth - 1;
  }

  /** If not, no draw rule is met at the cursor. */
  mayBeDrawn(cursor: Cursor): boolean {
    const { depth } = cursor;
    const { otherThanCounts } = this;
    for (let index = 0; index < otherThanCounts.length; index++) {
      const shortcut = otherThanCounts[index];
      if (!shortcut) return true;
      if (shortcut.kind === 'position' && shortcut.mayBeMet(cursor)) return true;
      if (shortcut.kind === 'repetition' && cursor.repetitions() + 1 >= shortcut.times) return true;
    }
    return !this.isWithinCounts(depth);
  }

  /** If so, no stock count has run out at that depth. */
  isWithinCounts(depth: number): boolean {
    while (this.safeDepths[Math.min(this.judged, depth)]! < depth) {
      if (this.judged >= depth) return false;
      this.judgeNext();
    }
    return true;
  }

  momentAt(depth: number): Moment {
    while (this.judged < depth) this.judgeNext();
    return this.moments[depth]!;
  }

  pliesLeft(depth: number): number {
    const { position, drawStates } = this.momentAt(depth);
    return position.variant.draws.reduce(
      (least, rule, index) => Math.min(least, rule.pliesLeft?.(drawStates[index]) ?? Infinity),
      Infinity,
    );
  }

  /** `mostTimes` is how often the commonest position has occurred up to the root. */
  safePlies(depth: number, mostTimes: number): number {
    const isOnlyCounts = this.otherThanCounts.every(
      (shortcut) => shortcut?.kind === 'repetition' && mostTimes + 1 < shortcut.times,
    );
    return isOnlyCounts ? Math.max(0, this.pliesWithinCounts(this.momentAt(depth))) : 0;
  }

  private judgeNext(): void {
    const depth = this.judged + 1;
    const previous = this.moments[depth - 1]!;
    const { position } = previous;
    const move = position.legalMoves()[this.moves[depth]!];
    const moment = move
      ? nextMoment(previous, { move, route: move.path })
      : firstMoment({
          position: position.withTurn(opponent(position.turn)),
          quietPlies: 0,
          moveNumber: 1,
        });
    this.moments[depth] = moment;
    this.safeDepths[depth] = Math.min(MAX_DEPTH, depth + this.pliesWithinCounts(moment));
    this.judged = depth;
  }

  /** A count that is not running could start with the next move. */
  private pliesWithinCounts({ position, drawStates }: Moment): number {
    let least = MAX_DEPTH;
    this.shortcuts.forEach((shortcut, index) => {
      if (shortcut?.kind !== 'count') return;
      const pliesLeft = position.variant.draws[index]!.pliesLeft!(drawStates[index]);
      least = Math.min(least, (pliesLeft ?? shortcut.plies + 1) - 1);
    });
    return least;
  }
}
