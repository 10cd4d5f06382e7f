import { countBits, lowestBit, withoutLowest } from '../bits.js';
import { jumpCode } from '../move-list.js';
import type { PieceTables, Tables } from '../tables.js';
import {
  EVEN_TO_ABOVE,
  LEFT_JUMP,
  ODD_TO_ABOVE,
  RANK_PAIR,
  RIGHT_JUMP,
  UP_LEFT,
} from './layout.js';
import type { Tally } from './tally.js';

/**
 * The diagonal jumps of one side's men, or of short kings. Such a piece never leaves its word.
 * Throughout, `prey` is the other word's pieces that may be taken, from `aboveEven` or `aboveOdd`.
 */
export class ShortJumps {
  /** All ones if the piece may jump that way, and otherwise 0. */
  private readonly up: number;
  private readonly down: number;
  private readonly crowns: Uint8Array;

  constructor(
    private readonly tables: Tables,
    { jumps, crowns }: PieceTables,
    private readonly tally: Tally,
  ) {
    this.up = jumps.includes(UP_LEFT) ? -1 : 0;
    this.down = jumps.includes(UP_LEFT ^ 4) ? -1 : 0;
    this.crowns = crowns;
  }

  /** The cells from which a piece could jump. */
  takeOffs(prey: number, empty: number): number {
    const below = prey << RANK_PAIR;
    const upwards = (prey & (empty >> LEFT_JUMP)) | ((prey >> 1) & (empty >> RIGHT_JUMP));
    const downwards = (below & (empty << RIGHT_JUMP)) | ((below >> 1) & (empty << LEFT_JUMP));
    return (upwards & this.up) | (downwards & this.down);
  }

  /** How many first jumps the pieces have, or -1 if any lands on a cell in `onward`. */
  countSingleJumps(pieces: number, prey: number, empty: number, onward: number): number {
    const goingUp = pieces & this.up;
    const upLeft = ((goingUp & prey) << LEFT_JUMP) & empty;
    const upRight = ((goingUp & (prey >> 1)) << RIGHT_JUMP) & empty;
    const goingDown = pieces & this.down;
    const downLeft = ((goingDown & (prey << RANK_PAIR)) >> RIGHT_JUMP) & empty;
    const downRight = ((goingDown & (prey << (RANK_PAIR - 1))) >> LEFT_JUMP) & empty;
    if (((upLeft | upRight | downLeft | downRight) & onward) !== 0) return -1;
    const upwards = goingUp === 0 ? 0 : countBits(upLeft, upRight);
    return goingDown === 0 ? upwards : upwards + countBits(downLeft, downRight);
  }

  /** The quick search. Each piece must have a jump, and `base` is their word's first cell. */
  searchFrom(base: number, pieces: number, prey: number, empty: number): void {
    for (let rest = pieces; rest !== 0; rest = withoutLowest(rest)) {
      const from = base + lowestBit(rest);
      this.tally.from = from;
      this.jumpOn(from, prey, empty | (1 << from), 0);
    }
  }

  private jumpOn(at: number, prey: number, empty: number, depth: number): void {
    const { tally } = this;
    const bit = 1 << at;
    const above = prey & this.up;
    const below = (prey << RANK_PAIR) & this.down;
    const upRight = bit & (above >> 1) & (empty >> RIGHT_JUMP);
    const downRight = bit & (below >> 1) & (empty << LEFT_JUMP);
    const downLeft = bit & below & (empty << RIGHT_JUMP);
    const upLeft = bit & above & (empty >> LEFT_JUMP);
    const crowns = depth > 0 ? this.crowns[at]! : 0;
    if (crowns === 1 && this.tables.continuesAsKing) tally.giveUp();
    if (
      (upRight | downRight | downLeft | upLeft) === 0 ||
      (crowns === 1 && this.tables.crowningEndsMove)
    ) {
      tally.add(at, depth, crowns, prey, 0);
      return;
    }
    if (tally.hasGivenUp) return;

    const { jumps } = tally;
    const neighbor = at + (at < 32 ? EVEN_TO_ABOVE : ODD_TO_ABOVE);
    if (upRight !== 0) {
      jumps[depth] = jumpCode(neighbor + 1, at + RIGHT_JUMP);
      this.jumpOn(at + RIGHT_JUMP, prey ^ (bit << 1), empty, depth + 1);
    }
    if (downRight !== 0) {
      jumps[depth] = jumpCode(neighbor + 1 - RANK_PAIR, at - LEFT_JUMP);
      this.jumpOn(at - LEFT_JUMP, prey ^ (bit >> (RANK_PAIR - 1)), empty, depth + 1);
    }
    if (downLeft !== 0) {
      jumps[depth] = jumpCode(neighbor - RANK_PAIR, at - RIGHT_JUMP);
      this.jumpOn(at - RIGHT_JUMP, prey ^ (bit >> RANK_PAIR), empty, depth + 1);
    }
    if (upLeft !== 0) {
      jumps[depth] = jumpCode(neighbor, at + LEFT_JUMP);
      this.jumpOn(at + LEFT_JUMP, prey ^ bit, empty, depth + 1);
    }
  }
}
