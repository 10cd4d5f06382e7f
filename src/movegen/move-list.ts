// A move is one integer:
//
//     bits 24–17      16         15–8   7–0
//          victims    promotes   to     from
//
// A capture also has a stretch of `hops`: the victim and the landing square of each jump.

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

/** The moves of one position, in buffers that are reused. Captures come first. */
export class MoveList {
  count = 0;
  codes: Int32Array;
  /** By capture: where its stretch of `hops` starts. */
  starts: Int32Array = new Int32Array(16);
  hops: Uint8Array = new Uint8Array(64);
  private hopsUsed = 0;

  /** Room for `maxQuietMoves` is always kept, so that writing one needs no check. */
  constructor(private readonly maxQuietMoves: number) {
    this.codes = new Int32Array(this.starts.length + maxQuietMoves);
  }

  clear(): void {
    this.count = 0;
    this.hopsUsed = 0;
  }

  addCapture(code: number, hops: Uint8Array): void {
    const length = 2 * victimCountOf(code);
    const start = this.reserve(code, length);
    const target = this.hops;
    for (let index = 0; index < length; index++) target[start + index] = hops[index]!;
  }

  addSingleJump(from: number, victim: number, to: number, promotes: number): void {
    const start = this.reserve(captureCode(from, to, promotes, 1), 2);
    this.hops[start] = victim;
    this.hops[start + 1] = to;
  }

  copyCapture(source: number, target: number): void {
    this.codes[target] = this.codes[source]!;
    this.starts[target] = this.starts[source]!;
  }

  victim(move: number, jump: number): number {
    return this.hops[this.starts[move]! + 2 * jump]!;
  }

  landing(move: number, jump: number): number {
    return this.hops[this.starts[move]! + 2 * jump + 1]!;
  }

  /** Lists a capture, and returns where to write its hops. */
  private reserve(code: number, length: number): number {
    const start = this.hopsUsed;
    if (this.count === this.starts.length || start + length > this.hops.length) this.grow(length);
    this.hopsUsed = start + length;
    this.starts[this.count] = start;
    this.codes[this.count++] = code;
    return start;
  }

  private grow(moreHops: number): void {
    const { codes, starts, hops } = this;
    this.starts = new Int32Array(Math.max(starts.length, 2 * this.count));
    this.codes = new Int32Array(this.starts.length + this.maxQuietMoves);
    this.hops = new Uint8Array(Math.max(hops.length, 2 * (this.hopsUsed + moreHops)));
    this.starts.set(starts);
    this.codes.set(codes);
    this.hops.set(hops);
  }
}
