import { lowestBit, withoutLowest } from './bits.js';

// A move is one integer, its code:
//
//     bits 24–17      16         15–8   7–0
//          victims    promotes   to     from
//
// A capture also has a run of jumps, each one integer:
//
//     bits 15–8       7–0
//          landing    victim

export function stepCode(from: number, to: number, promotes: number): number {
  return from | (to << 8) | (promotes << 16);
}

export function captureCode(from: number, to: number, promotes: number, victims: number): number {
  return stepCode(from, to, promotes) | (victims << 17);
}

export function fromOf(code: number): number {
  return code & 0xff;
}

export function toOf(code: number): number {
  return (code >> 8) & 0xff;
}

/** The code of a step between the same squares. */
export function endsOf(code: number): number {
  return code & 0xffff;
}

/** 1 or 0. */
export function promotesOf(code: number): number {
  return (code >> 16) & 1;
}

export function victimCountOf(code: number): number {
  return code >> 17;
}

/** Whether a move neither captures nor crowns. */
export function isPlainStep(code: number): boolean {
  return code >> 16 === 0;
}

export function jumpCode(victim: number, landing: number): number {
  return victim | (landing << 8);
}

export function victimOf(jump: number): number {
  return jump & 0xff;
}

export function landingOf(jump: number): number {
  return jump >> 8;
}

/** The moves of one position, in arrays that are reused and only ever grow. Captures come first. */
export class MoveList {
  count = 0;
  readonly codes: number[] = [];
  /** By capture: where its run of `jumps` starts. */
  readonly starts: number[] = [];
  readonly jumps: number[] = [];
  jumpCount = 0;
  /** Has a kernel list the steps as if there were no capture, and so spares it the search. */
  stepsOnly = false;

  clear(): void {
    this.count = 0;
    this.jumpCount = 0;
  }

  addStep(code: number): void {
    this.codes[this.count++] = code;
  }

  /** Its jumps must be added next. */
  addCapture(code: number): void {
    this.starts[this.count] = this.jumpCount;
    this.codes[this.count++] = code;
  }

  addJump(jump: number): void {
    this.jumps[this.jumpCount++] = jump;
  }

  /** Takes as many of the jumps as the code has victims. */
  addRoute(code: number, jumps: readonly number[]): void {
    this.addCapture(code);
    for (let index = 0; index < victimCountOf(code); index++) this.addJump(jumps[index]!);
  }

  jump(move: number, index: number): number {
    return this.jumps[this.starts[move]! + index]!;
  }
}

/** Adds a step of `distance` cells for each man in one word, whose first cell is `base`. */
export function addSteps(
  base: number,
  men: number,
  distance: number,
  crowns: Uint8Array,
  list: MoveList,
): void {
  const { codes } = list;
  let { count } = list;
  for (let rest = men; rest !== 0; rest = withoutLowest(rest)) {
    const from = base + lowestBit(rest);
    codes[count++] = stepCode(from, from + distance, crowns[from + distance]!);
  }
  list.count = count;
}
