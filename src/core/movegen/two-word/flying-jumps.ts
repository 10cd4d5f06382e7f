import { lowestBit, withoutLowest } from '../bits.js';
import { jumpCode } from '../move-list.js';
import type { Tables } from '../tables.js';
import { type Cross, type Line, startsIn } from './diagonals.js';
import { aboveEven, aboveOdd, belowEven, belowOdd, type TwoWordState } from './layout.js';
import type { Tally } from './tally.js';

/** The quick search for flying kings, whose victims must stay on the board until the move ends. */
export class FlyingJumps {
  /** With the king lifted. */
  private emptyEven = 0;
  private emptyOdd = 0;
  /** The enemies with room on both sides, on each diagonal. Most kings see none, and walk no line. */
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
    for (; even !== 0; even = withoutLowest(even)) {
      this.searchFrom(lowestBit(even), emptyEven | (even & -even), emptyOdd);
    }
    for (; odd !== 0; odd = withoutLowest(odd)) {
      this.searchFrom(32 + lowestBit(odd), emptyEven, emptyOdd | (odd & -odd));
    }
  }

  private searchFrom(from: number, emptyEven: number, emptyOdd: number): void {
    this.tally.from = from;
    this.emptyEven = emptyEven;
    this.emptyOdd = emptyOdd;
    this.jumpOn(from, 0, 0, 0, undefined);
  }

  /** Makes each jump open to a king on `at`, except along `barred`. Returns how many there were. */
  private jumpOn(
    at: number,
    takenEven: number,
    takenOdd: number,
    depth: number,
    barred: Line | undefined,
  ): number {
    const { rising, falling } = this.crosses[at]!;
    const risingEven = rising.even & this.risingEven & ~takenEven;
    const risingOdd = rising.odd & this.risingOdd & ~takenOdd;
    const fallingEven = falling.even & this.fallingEven & ~takenEven;
    const fallingOdd = falling.odd & this.fallingOdd & ~takenOdd;
    const onRising = (risingEven | risingOdd) !== 0;
    const onFalling = (fallingEven | fallingOdd) !== 0;
    let jumps = 0;
    if (onRising && rising.up !== barred) {
      jumps += this.jumpAlong(rising.up, risingEven, risingOdd, takenEven, takenOdd, depth);
    }
    if (onFalling && falling.down !== barred) {
      jumps += this.jumpAlong(falling.down, fallingEven, fallingOdd, takenEven, takenOdd, depth);
    }
    if (onRising && rising.down !== barred) {
      jumps += this.jumpAlong(rising.down, risingEven, risingOdd, takenEven, takenOdd, depth);
    }
    if (onFalling && falling.up !== barred) {
      jumps += this.jumpAlong(falling.up, fallingEven, fallingOdd, takenEven, takenOdd, depth);
    }
    return jumps;
  }

  /** Returns 1 if the line has a jump, and otherwise 0. */
  private jumpAlong(
    line: Line | undefined,
    preyEven: number,
    preyOdd: number,
    takenEven: number,
    takenOdd: number,
    depth: number,
  ): number {
    const { tally } = this;
    let victim = line;
    while (victim !== undefined && startsIn(victim, this.emptyEven, this.emptyOdd)) {
      victim = victim.beyond;
    }
    if (victim === undefined || !startsIn(victim, preyEven, preyOdd)) return 0;
    const first = victim.beyond;
    if (!this.isEmpty(first) || tally.hasGivenUp) return 0;

    takenEven |= victim.even;
    takenOdd |= victim.odd;
    let further = 0;
    for (let at: Line | undefined = first; this.isEmpty(at); at = at.beyond) {
      tally.jumps[depth] = jumpCode(victim.cell, at.cell);
      // A jump straight on is the same from every landing square, so it is made from the first only.
      further += this.jumpOn(
        at.cell,
        takenEven,
        takenOdd,
        depth + 1,
        at === first ? undefined : at.beyond,
      );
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
