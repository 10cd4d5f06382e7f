import { lowestBit } from '../bits.js';
import { jumpCode } from '../move-list.js';
import type { Tables } from '../tables.js';
import { type Cross, type Diagonal, type Line, startsIn } from './diagonals.js';
import {
  aboveEven,
  aboveOdd,
  belowEven,
  belowOdd,
  evenBit,
  FALLING,
  firstCell,
  oddBit,
  RISING,
  type TwoWordState,
} from './layout.js';
import type { Tally } from './tally.js';

/** The quick search for flying kings, whose victims must stay on the board until the move ends. */
export class FlyingJumps {
  /** With the king lifted. */
  private emptyEven = 0;
  private emptyOdd = 0;
  /** The prey: the enemies with room on both sides, on each diagonal. An own king counts as room. */
  private risingEven = 0;
  private risingOdd = 0;
  private fallingEven = 0;
  private fallingOdd = 0;
  /** The victims directly behind which a capture must end. */
  private stoppersEven = 0;
  private stoppersOdd = 0;

  constructor(
    private readonly tables: Tables,
    private readonly crosses: readonly Cross[],
    private readonly tally: Tally,
  ) {}

  search(state: TwoWordState, emptyEven: number, emptyOdd: number): void {
    const { enemyEven, enemyOdd } = state;
    let even = state.ownEven & state.kingsEven;
    let odd = state.ownOdd & state.kingsOdd;
    const openEven = emptyEven | even;
    const openOdd = emptyOdd | odd;
    this.risingEven = enemyEven & (aboveEven(openOdd) >> 1) & belowEven(openOdd);
    this.risingOdd = enemyOdd & (aboveOdd(openEven) >> 1) & belowOdd(openEven);
    this.fallingEven = enemyEven & aboveEven(openOdd) & (belowEven(openOdd) >> 1);
    this.fallingOdd = enemyOdd & aboveOdd(openEven) & (belowOdd(openEven) >> 1);
    if (this.tables.stopsBehindKing) {
      this.stoppersEven = state.kingsEven;
      this.stoppersOdd = state.kingsOdd;
    }
    while ((even | odd) !== 0) {
      const from = (this.tally.from = firstCell(even, odd));
      even ^= evenBit(from);
      odd ^= oddBit(from);
      this.emptyEven = emptyEven | evenBit(from);
      this.emptyOdd = emptyOdd | oddBit(from);
      this.jumpOn(from, 0, 0, 0, 0);
    }
  }

  /** Makes each jump open to a king on `at`, except on the slope `barred`, and returns how many. */
  private jumpOn(
    at: number,
    takenEven: number,
    takenOdd: number,
    depth: number,
    barred: number,
  ): number {
    const { emptyEven, emptyOdd, risingEven, risingOdd, fallingEven, fallingOdd } = this;
    const { rising, falling } = this.crosses[at]!;
    const onRising =
      barred === RISING
        ? 0
        : rising.victims(risingEven & ~takenEven, risingOdd & ~takenOdd, emptyEven, emptyOdd);
    const onFalling =
      barred === FALLING
        ? 0
        : falling.victims(fallingEven & ~takenEven, fallingOdd & ~takenOdd, emptyEven, emptyOdd);
    if ((onRising | onFalling) === 0) return 0;
    const upRight = onRising & rising.foldedUp;
    const downRight = onFalling & falling.foldedDown;
    const downLeft = onRising & rising.foldedDown;
    const upLeft = onFalling & falling.foldedUp;
    let jumps = 0;
    if (upRight !== 0) jumps += this.jumpOver(rising, upRight, takenEven, takenOdd, depth);
    if (downRight !== 0) jumps += this.jumpOver(falling, downRight, takenEven, takenOdd, depth);
    if (downLeft !== 0) jumps += this.jumpOver(rising, downLeft, takenEven, takenOdd, depth);
    if (upLeft !== 0) jumps += this.jumpOver(falling, upLeft, takenEven, takenOdd, depth);
    return jumps;
  }

  /** Returns 1, or 0 if another king stands behind the victim. */
  private jumpOver(
    diagonal: Diagonal,
    foldedVictim: number,
    takenEven: number,
    takenOdd: number,
    depth: number,
  ): number {
    const { tally } = this;
    const victim = diagonal.lines[lowestBit(foldedVictim)]!;
    const first = victim.beyond;
    if (!this.isEmpty(first) || tally.hasGivenUp) return 0;

    takenEven |= victim.even;
    takenOdd |= victim.odd;
    const preyEven = (this.risingEven | this.fallingEven) & ~takenEven;
    const preyOdd = (this.risingOdd | this.fallingOdd) & ~takenOdd;
    const hasPrey = (preyEven | preyOdd) !== 0;
    let further = 0;
    for (let at: Line | undefined = first; hasPrey && this.isEmpty(at); at = at.beyond) {
      const { even, odd } = this.crosses[at.cell]!;
      if (((even & preyEven) | (odd & preyOdd)) === 0) continue;
      tally.jumps[depth] = jumpCode(victim.cell, at.cell);
      // A jump straight on is the same from every landing square, so it is made from the first only.
      const barred = at === first ? 0 : diagonal.slope;
      further += this.jumpOn(at.cell, takenEven, takenOdd, depth + 1, barred);
    }
    // The king must go on if any landing square lets it.
    for (let at: Line | undefined = first; further === 0 && this.isEmpty(at); at = at.beyond) {
      tally.jumps[depth] = jumpCode(victim.cell, at.cell);
      tally.add(at.cell, depth + 1, 0, takenEven, takenOdd);
      if (startsIn(victim, this.stoppersEven, this.stoppersOdd)) break;
    }
    return 1;
  }

  private isEmpty(line: Line | undefined): line is Line {
    return line !== undefined && startsIn(line, this.emptyEven, this.emptyOdd);
  }
}
