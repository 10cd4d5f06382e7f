import type { Square } from '../../core/index.js';
import type { Catalog } from './catalog.js';
import type { Slice } from './slice.js';

/** A symmetry of the board, as the new placement for each placement of one side's kings, and of the other's. */
type Mirror = readonly [Int32Array, Int32Array];

/** Where a slice's quiet moves lead, worked out from its digits with no position in between. */
export class Steps {
  readonly reply: Slice;
  /** The reply's place in the catalog. */
  readonly replyIndex: number;
  /** By sort and placement: the digit that it has in the reply. */
  private readonly asReply: readonly Int32Array[];
  private readonly mirrors: readonly (Mirror | undefined)[];
  private readonly runLimit: number;
  private readonly isTurned: boolean;
  /** By the square of each of the mover's pieces: its row of `filled`, complemented for a man. */
  private readonly rows: Int32Array;
  /** The reply's entry, but for the digit of the sort that moves. */
  private butMen = 0;
  private butKings = 0;
  private mirrored: Int32Array | undefined = undefined;

  constructor(
    catalog: Catalog,
    readonly slice: Slice,
    symmetries: readonly (readonly Square[])[],
  ) {
    const { board, movement } = catalog.variant;
    const { sorts } = slice;
    this.reply = catalog.replyTo(slice.material);
    this.replyIndex = catalog.slices.indexOf(this.reply);
    this.rows = new Int32Array(board.squares.length + 1);
    this.runLimit = movement.kingMoveLimit ?? 0;
    this.isTurned = catalog.isSameForBoth;
    const turned = this.isTurned ? [...board.squares].reverse() : board.squares;
    this.asReply = sorts.map((sort, index) => sort.imagesIn(this.reply.sorts[index ^ 1]!, turned));
    const [, , own, other] = sorts;
    const mirrors = (slice.men > 0 ? [] : symmetries).map((images): Mirror => [
      own!.imagesIn(own!, images),
      other!.imagesIn(other!, images),
    ]);
    this.mirrors = Array.from({ length: slice.men > 0 ? 0 : own!.size }, (_, block) =>
      mirrors.reduce<Mirror | undefined>(
        (best, each) => (each[0][block]! < (best?.[0][block] ?? block) ? each : best),
        undefined,
      ),
    );
  }

  /**
   * With kings alone: the symmetry that turns a block into the lowest one that it can. That one is
   * solved for all of them, and has none.
   */
  mirrorOf(block: number): Mirror | undefined {
    return this.slice.men > 0 ? undefined : this.mirrors[block];
  }

  /** With men, the block of the reply to which a block's king moves lead. */
  partnerOf(block: number): number {
    const { asReply, reply, slice } = this;
    const others = slice.bases[1]!;
    const own = asReply[0]![Math.floor(block / others)]!;
    return asReply[1]![block % others]! * reply.bases[1]! + own;
  }

  /** Call once the slice has visited a position. */
  begin(replySteps: Steps): void {
    const { asReply, rows, slice } = this;
    const { digits, sorts } = slice;
    const { weights } = this.reply;
    for (let sort = 0; sort <= 2; sort += 2) {
      const { count, lifted, squares } = sorts[sort]!;
      for (let at = digits[sort]! * count, end = at + count; at < end; at++) {
        rows[squares[at]!] = sort === 0 ? ~lifted[at]! : lifted[at]!;
      }
    }
    const otherKings = asReply[3]![digits[3]!]!;
    const mirror = replySteps.mirrorOf(otherKings);
    const unmoved =
      asReply[1]![digits[1]!]! * weights[0]! +
      (mirror ? mirror[0][otherKings]! : otherKings) * weights[2]!;
    this.mirrored = mirror?.[1];
    this.butKings = unmoved + asReply[0]![digits[0]!]! * weights[1]!;
    this.butMen = unmoved + asReply[2]![digits[2]!]! * weights[3]!;
  }

  /** The entry, within the reply, after a move that neither takes nor crowns. */
  entryAfter(from: Square, to: Square): number {
    const { asReply, mirrored } = this;
    const { sorts } = this.slice;
    const { weights } = this.reply;
    const row = this.rows[from]!;
    const kings = row < 0 ? -1 : sorts[2]!.filled[row + to]!;
    const runs = this.runLimit > 0 ? this.runsAfter(from, to, kings) : 0;
    if (row < 0) {
      return this.butMen + asReply[0]![sorts[0]!.filled[~row + to]!]! * weights[1]! + runs;
    }
    const digit = asReply[2]![kings]!;
    return this.butKings + (mirrored ? mirrored[digit]! : digit) * weights[3]! + runs;
  }

  /** The last two digits. `kings` is the new placement of the mover's kings, or -1 if a man moved. */
  private runsAfter(from: Square, to: Square, kings: number): number {
    const { bases, digits, sorts } = this.slice;
    const limit = this.runLimit;
    const { count, squares } = sorts[2]!;
    const own = digits[4]! - 1;
    const other = digits[5]! - 1;
    const runs =
      other < 0 ? 0 : this.runDigit(3, (other / limit) | 0, 1 + (other % limit)) * bases[4]!;
    if (kings < 0 || bases[4] === 1) return runs;
    const goesOn = own >= 0 && squares[digits[2]! * count + ((own / limit) | 0)] === from;
    let king = 0;
    while (squares[kings * count + king] !== to) king++;
    return runs + this.runDigit(2, king, goesOn ? 2 + (own % limit) : 1);
  }

  private runDigit(sort: number, king: number, moves: number): number {
    const asSeen = this.isTurned ? this.slice.sorts[sort]!.count - 1 - king : king;
    return asSeen * this.runLimit + moves;
  }
}
