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
    const { low, high, words } = state;
    const men = this.men[state.side]!;
    const pairs = this.wordCount - 1;
    list.clear();
    for (let pair = 0; pair < pairs; pair++) {
      markByShifts(men, pair, words[pair]!, words[pair + 1]!);
    }
    // The shortcuts look at two words, which hold every built-in board but the Canadian.
    const mayHaveKings = pairs > 1 || ((low.own & low.kings) | (high.own & high.kings)) !== 0;
    const mayJump = ((low.own & low.takeOffs) | (high.own & high.takeOffs)) !== 0;
    if (
      mayHaveKings ||
      (mayJump && !addSingleJumps(this, men, state, list, wanted === undefined))
    ) {
      this.findCaptures(state, list);
    }
    if (list.count > 0 && this.compulsory) return list.count;
    // The capture search has left the position in the workspace.
    if (mayHaveKings) addKingMoves(this, list);
    let unlisted = 0;
    for (let pair = 0; pair < pairs; pair++) {
      unlisted += shiftMen(men, pair, words[pair]!, words[pair + 1]!, wanted);
    }
    return list.count + unlisted;
  }
}

/** Too many captures to list is still more than none. Any other error is thrown on. */
export function canMoveDespite(error: unknown): true {
  if (isTooComplex(error)) return true;
  throw error;
}
