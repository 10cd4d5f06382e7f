import { familyOf } from '../../common/families.js';
import { type Color, type Move, opponent, type Position } from '../../core/index.js';

/** In men. */
const FLYING_KING = 3;
const SHORT_KING = 1.5;

/** Measures what the solver has won since a puzzle's start. */
export class Material {
  private readonly solver: Color;
  /** A lead counts from level at least, so that winning a man back is no gain. */
  private readonly base: number;
  /** Not in a giveaway game. */
  readonly counts: boolean;

  constructor(start: Position) {
    this.solver = start.turn;
    this.base = Math.max(0, this.leadIn(start));
    this.counts = familyOf(start.variant) !== 'antidraughts';
  }

  /** Whether the solver is a man better off here, and still is after any exchange that `line` starts with. */
  isWonIn(position: Position, line: readonly Move[]): boolean {
    const quiet = line.findIndex(({ captures }) => captures.length === 0);
    const settled = line
      .slice(0, quiet < 0 ? undefined : quiet)
      .reduce((each, move) => each.after(move), position);
    return this.counts && [position, settled].every((each) => this.leadIn(each) >= this.base + 1);
  }

  leadIn(position: Position): number {
    const king = position.variant.movement.flyingKings ? FLYING_KING : SHORT_KING;
    const worthOf = (color: Color): number =>
      position.count(color, 'man') + king * position.count(color, 'king');
    return worthOf(this.solver) - worthOf(opponent(this.solver));
  }
}
