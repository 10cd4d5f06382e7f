import { isTooComplex } from '../errors.js';
import { CaptureFinder } from './capture-finder.js';
import { markJumpers } from './jumpers.js';

import { MoveList } from './move-list.js';
import { addKingMoves, addMenSteps, countMenSteps } from './quiet-moves.js';
import { addSingleJumps } from './single-jumps.js';
import { passTurn, type Side, State } from './state.js';
import type { Tables } from './tables.js';
import { countStepsInTwoWords, markJumpersInTwoWords } from './two-words.js';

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

  generate(state: State, list: MoveList): number {
    if (this.addAllButMenSteps(state, list)) addMenSteps(this.tables.men[state.side]!, state, list);
    return list.count;
  }

  countMoves(state: State): number {
    const list = this.spareList;
    if (!this.addAllButMenSteps(state, list)) return list.count;
    const men = this.tables.men[state.side]!;
    return (
      list.count +
      (men.twoWordSteps === undefined
        ? countMenSteps(men, state)
        : countStepsInTwoWords(men.twoWordSteps, state))
    );
  }

  canMove(state: State, side: Side): boolean {
    if (state.side !== side) passTurn(state, this.spareState);
    try {
      return this.countMoves(state.side === side ? state : this.spareState) > 0;
    } catch (error) {
      return canMoveDespite(error);
    }
  }

  /** Returns whether quiet moves are allowed. */
  private addAllButMenSteps(state: State, list: MoveList): boolean {
    const { tables } = this;
    const men = tables.men[state.side]!;
    const hasKings = hasOwnKings(state);
    const menMayJump =
      men.twoWordJumps === undefined
        ? markJumpers(men, state, false)
        : markJumpersInTwoWords(men.twoWordJumps, state);
    const kingsMayJump = hasKings && markJumpers(tables.kings[state.side]!, state, true);
    list.clear();
    if (kingsMayJump || (menMayJump && !addSingleJumps(tables, men, state, list)))
      this.captures.find(state, list);
    if (list.count > 0 && tables.compulsory) return false;
    if (hasKings) addKingMoves(tables, state, list);
    return true;
  }
}

/** Too many captures to list is still more than none. Any other error is thrown on. */
export function canMoveDespite(error: unknown): true {
  if (isTooComplex(error)) return true;
  throw error;
}

function hasOwnKings({ first, last }: State): boolean {
  let kings = (first.own & first.kings) | (last.own & last.kings);
  for (let word = first.above; word !== last; word = word.above) kings |= word.own & word.kings;
  return kings !== 0;
}
