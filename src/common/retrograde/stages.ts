import type { Variant } from '../../core/index.js';
import type { Slice } from './slice.js';
import type { Steps } from './steps.js';

/** Positions that are solved together: each of their moves stays among them, or leads to an earlier stage. */
export interface Group {
  /** How many entries it fills. */
  size: number;
  /** Two numbers for each block: its slice's index in the catalog, and its own within that. */
  readonly blocks: number[];
}

/** A group of this size is worth its overheads, and still fits in a processor's cache. */
const GROUP_SIZE = 20_000;

/**
 * A stage has one number of pieces, one of men, and one advance of the men, the furthest first.
 * Its groups need nothing of one another.
 */
export function* stagesOf(
  variant: Variant,
  bySlice: readonly Steps[],
): Generator<Group[], undefined> {
  let byAdvance: Group[][] = [];
  /** By the first of a slice and its reply, and by advance. */
  const unfinished: Group[][] = [];
  for (const [index, steps] of bySlice.entries()) {
    const { slice, reply, replyIndex } = steps;
    const groups = (unfinished[Math.min(index, replyIndex)] ??= []);
    // King moves keep to a block and its partner. Without men, or if they go sideways, any block
    // may be reached.
    const isPaired = slice.men > 0 && !menGoSideways(variant);
    for (let block = 0; block < slice.blockCount; block++) {
      const partner = isPaired ? steps.partnerOf(block) : block;
      // Of two partners, the first brings the other along.
      const lead = isPaired ? replyIndex - index || partner - block : 0;
      if (lead < 0) continue;
      const advance = advanceOf(variant, slice, block);
      let group = groups[advance];
      if (!group || (isPaired && group.size >= GROUP_SIZE)) {
        group = groups[advance] = { size: 0, blocks: [] };
        (byAdvance[advance] ??= []).push(group);
      }
      group.blocks.push(index, block);
      if (lead > 0) group.blocks.push(replyIndex, partner);
      group.size += slice.blockSize + (lead > 0 ? reply.blockSize : 0);
    }
    const next = bySlice[index + 1]?.slice;
    if (next?.men === slice.men && next.pieces.length === slice.pieces.length) continue;
    yield* Object.values(byAdvance).reverse();
    byAdvance = [];
    unfinished.length = 0;
  }
}

/** Whether men have a step that does not advance them. */
export function menGoSideways({ movement }: Variant): boolean {
  return movement.man.some((way) => !way.startsWith('forward'));
}

/** How many ranks the men of a block have advanced in all. No quiet move lowers it. */
function advanceOf({ board }: Variant, slice: Slice, block: number): number {
  slice.place(block * slice.blockSize);
  return slice.pieces.reduce((sum, { color, kind }, piece) => {
    const { rank } = board.coordinates(slice.squares[piece]!);
    return kind === 'king' ? sum : sum + (color === 'white' ? rank : board.height - 1 - rank);
  }, 0);
}
