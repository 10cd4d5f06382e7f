import { familyOf } from '../../common/families.js';
import { type Color, type Move, opponent, type Position, type Variant } from '../../core/index.js';
import { isCapture, throughExchange } from '../lines.js';

/** In men. */
const FLYING_KING = 3;
const SHORT_KING = 1.5;
/** A gain must last so many plies of the best play. */
const LASTING_PLIES = 6;

/** Not in a giveaway game. */
export function materialCounts(variant: Variant): boolean {
  return familyOf(variant) !== 'antidraughts';
}

/** Measures what the solver has won since a puzzle's start. */
export class Material {
  private readonly solver: Color;
  /** Winning a man back is no gain, and neither is a king that is there for the taking. */
  private readonly base: number;
  private readonly counts: boolean;

  constructor(start: Position) {
    this.solver = start.turn;
    const crownings = start.legalMoves().filter((move) => move.promotes && !isCapture(move));
    const atHand = [start, ...crownings.map((move) => start.after(move))];
    this.base = Math.max(0, ...atHand.map((position) => this.leadIn(position)));
    this.counts = materialCounts(start.variant);
  }

  /** Whether the solver is a man better off here, and stays so when `line` is played. */
  isWonIn(position: Position, line: readonly Move[]): boolean {
    const later = [0, LASTING_PLIES].map((plies) =>
      throughExchange(line, plies).reduce((each, move) => each.after(move), position),
    );
    return this.counts && [position, ...later].every((each) => this.leadIn(each) >= this.base + 1);
  }

  private leadIn(position: Position): number {
    const king = position.variant.movement.flyingKings ? FLYING_KING : SHORT_KING;
    const worthOf = (color: Color): number =>
      position.count(color, 'man') + king * position.count(color, 'king');
    return worthOf(this.solver) - worthOf(opponent(this.solver));
  }
}
