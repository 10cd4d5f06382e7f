import { isTooComplex } from '../errors.js';
import { addKingMoves } from './by-rays.js';
import { markByShifts, shiftMen } from './by-shifts.js';
import { createCaptureFinder } from './capture-finder.js';
import { MoveList } from './move-list.js';
import { addSingleJumps } from './single-jumps.js';
import type { State } from './state.js';
import { Tables } from './tables.js';

/** Lists the legal moves of a state. It keeps only scratch space between calls. */
export class MoveGenerator extends Tables {
  private readonly findCaptures = createCaptureFinder(this);
  private readonly spareList = new MoveList();

  /** Returns the number of moves. Without a list to fill, it only counts them, which is faster. */
  generate(state: State, wanted?: MoveList): number {
    const list = wanted ?? this.spareList;
    const { low, high } = state;
    const men = this.manGaits[state.side]!;
    list.clear();
    markByShifts(men, 0, low, high);
    // These two tests see only two words, which hold every built-in board but the Canadian.
    const mayHaveKings =
      high.above !== undefined || ((low.own & low.kings) | (high.own & high.kings)) !== 0;
    const mayJump = ((low.own & low.takeOffs) | (high.own & high.takeOffs)) !== 0;
    if (
      mayHaveKings ||
      (mayJump && !addSingleJumps(this, men, state, list, wanted === undefined))
    ) {
      this.findCaptures(state, list);
    }
    if (list.count > 0 && this.mustCapture) return list.count;
    // The capture search has left the position in the workspace.
    if (mayHaveKings) addKingMoves(this, list);
    const unlisted = shiftMen(men, 0, low, high, wanted);
    return list.count + unlisted;
  }
}

/** Too many captures to list is still more than none. Any other error is thrown on. */
export function canMoveDespite(error: unknown): true {
  if (isTooComplex(error)) return true;
  throw error;
}
