// A move is one integer:
//
//     bits 24–17      16         15–8   7–0
//          victims    promotes   to     from
//
// A capture also has a stretch of `hops`: its start, then each jump's victim and landing square.

export function quietCode(from: number, to: number, promotes: number): number {
  return from | (to << 8) | (promotes << 16);
}

export function captureCode(from: number, to: number, promotes: number, victims: number): number {
  return quietCode(from, to, promotes) | (victims << 17);
}

export function fromOf(code: number): number {
  return code & 0xff;
}

export function toOf(code: number): number {
  return (code >> 8) & 0xff;
}

export function promotesOf(code: number): boolean {
  return (code & (1 << 16)) !== 0;
}

export function victimCountOf(code: number): number {
  return code >> 17;
}

/** The moves of one position, in arrays that are reused and only ever grow. Captures come first. */
export class MoveList {
  count = 0;
  readonly codes: number[] = [];
  /** By capture: where its stretch of `hops` starts. */
  readonly starts: number[] = [];
  readonly hops: number[] = [];
  hopsUsed = 0;

  clear(): void {
    this.count = 0;
    this.hopsUsed = 0;
  }

  /** Its hops must be added next. */
  addCapture(code: number): void {
    this.starts[this.count] = this.hopsUsed;
    this.codes[this.count++] = code;
  }

  addHop(bit: number): void {
    this.hops[this.hopsUsed++] = bit;
  }

  victim(move: number, jump: number): number {
    return this.hops[this.starts[move]! + 2 * jump + 1]!;
  }
}
