import { scramble } from './bits.js';
import type { Kernel, State } from './kernel.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf, victimOf } from './move-list.js';

const ENDS = 0x10000;

/**
 * A number for a listed move that is the same in any position and by any route. Its low 16 bits
 * are its squares. Above them is the victim of a single jump, or a 36-bit digest of several.
 */
export function idOf(kernel: Kernel, state: State, list: MoveList, move: number): number {
  const { squareOf } = kernel.tables;
  const code = list.codes[move]!;
  const ends = (squareOf[fromOf(code)]! - 1) | ((squareOf[toOf(code)]! - 1) << 8);
  const victims = victimCountOf(code);
  if (victims === 0) return ends;
  if (victims === 1) return ends | (squareOf[victimOf(list.jump(move, 0))]! << 16);

  let low = kernel.takesKing ? promotesOf(code) : 0;
  let high = 0;
  for (let jump = 0; jump < victims; jump++) {
    const victim = scramble(victimOf(list.jump(move, jump)) + 1);
    const order = kernel.takesKing?.(state, list, move, jump) ? scramble(~jump) : 0;
    low = (low + victim + order) | 0;
    high = (high + scramble(victim)) | 0;
  }
  return ((1 + (high >>> 28)) * 2 ** 32 + (low >>> 0)) * ENDS + ends;
}
