import { isTooComplex } from '../errors.js';
import { addSlides, markByRays } from './by-rays.js';
import { markByShifts, shiftMen } from './by-shifts.js';
import { CaptureFinder } from './capture-finder.js';
import { MoveList } from './move-list.js';
import { addSingleJumps } from './single-jumps.js';
import { copyState, passTurn, type Side, State } from './state.js';
import type { Tables } from './tables.js';

/** Lists the legal moves of a state. It keeps only scratch space between calls. */
export class MoveGenerator {
  private readonly captures: CaptureFinder;
  private readonly spareList: MoveList;
  private readonly spareState: State;

  constructor(private readonly tables: Tables) {
    this.captures = new CaptureFinder(tables);
    this.spareList = new MoveList(tables.maxQuietMoves);
    this.spareState = new State(tables.wordCount);
  }

  /** Returns the number of moves. Without a list to fill, it only counts them, which is faster. */
  generate(state: State, wanted: MoveList | undefined): number {
    const list = wanted ?? this.spareList;
    list.clear();
    return this.tables.wordCount > 2
      ? this.generateByRays(state, list)
      : this.generateByShifts(state, list, wanted);
  }

  canMove(state: State, side: Side): boolean {
    if (state.side !== side) passTurn(state, this.spareState);
    try {
      return this.generate(state.side === side ? state : this.spareState, undefined) > 0;
    } catch (error) {
      return canMoveDespite(error);
    }
  }

  private generateByShifts(state: State, list: MoveList, wanted: MoveList | undefined): number {
    const { tables } = this;
    const { low, high } = state;
    const men = tables.men[state.side]!;
    markByShifts(men, state);
    const hasKings = ((low.own & low.kings) | (high.own & high.kings)) !== 0;
    const mayJump = ((low.own & low.takeOffs) | (high.own & high.takeOffs)) !== 0;
    if (hasKings || (mayJump && !addSingleJumps(tables, men, state, list))) {
      this.captures.find(state, list);
    }
    if (list.count > 0 && tables.compulsory) return list.count;
    // The capture search has left the position in the workspace.
    if (hasKings) addSlides(tables, true, list);
    const unlisted = shiftMen(men, state, wanted);
    return list.count + unlisted;
  }

  private generateByRays(state: State, list: MoveList): number {
    const { tables } = this;
    copyState(state, tables.workspace);
    markByRays(tables.men[state.side]!, state);
    this.captures.find(state, list);
    if (list.count > 0 && tables.compulsory) return list.count;
    addSlides(tables, true, list);
    addSlides(tables, false, list);
    return list.count;
  }
}

/** Too many captures to list is still more than none. Any other error is thrown on. */
export function canMoveDespite(error: unknown): true {
  if (isTooComplex(error)) return true;
  throw error;
}
