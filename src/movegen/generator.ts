import { isTooComplex } from '../errors.js';
import { addQuietMovesByShifts, findJumpersByShifts } from './by-shifts.js';
import { addQuietMovesBySquares, findJumpersBySquares } from './by-squares.js';
import { CaptureFinder } from './capture-finder.js';
import { MoveList } from './move-list.js';
import { copyState, createState, passTurn, type Side, sideToMove, type State } from './state.js';
import type { Tables } from './tables.js';

/** Lists the legal moves of a state. It keeps only scratch space between calls. */
export class MoveGenerator {
  private readonly captures: CaptureFinder;
  private readonly jumpers: Int32Array;
  private readonly spareList: MoveList;
  private readonly spareState: State;

  constructor(readonly tables: Tables) {
    this.captures = new CaptureFinder(tables);
    this.jumpers = new Int32Array(tables.wordCount);
    this.spareList = new MoveList(tables.maxQuietMoves);
    this.spareState = createState(tables.wordCount);
  }

  generate(state: State, list: MoveList): number {
    return this.fill(state, list, false);
  }

  countMoves(state: State): number {
    return this.fill(state, this.spareList, true);
  }

  canMove(state: State, side: Side): boolean {
    copyState(state, this.spareState);
    if (sideToMove(state) !== side) passTurn(this.spareState);
    try {
      return this.countMoves(this.spareState) > 0;
    } catch (error) {
      // Too many captures to list is still more than none.
      if (isTooComplex(error)) return true;
      throw error;
    }
  }

  private fill(state: State, list: MoveList, countOnly: boolean): number {
    const { tables, jumpers } = this;
    list.clear();
    if (
      tables.isNarrow
        ? findJumpersByShifts(tables, state, jumpers)
        : findJumpersBySquares(state, jumpers)
    ) {
      this.captures.find(state, jumpers, list);
      if (list.count > 0 && tables.compulsory) return list.count;
    }
    if (tables.isNarrow) addQuietMovesByShifts(tables, state, list, countOnly);
    else addQuietMovesBySquares(tables, state, list);
    return list.count;
  }
}
