import { LegalCaptures } from '../captures/legal-captures.js';
import type { MoveList } from '../move-list.js';
import { Pool } from '../pool.js';
import type { Tables } from '../tables.js';
import { Workspace } from '../workspace.js';
import type { Cross } from './diagonals.js';
import { FlyingJumps } from './flying-jumps.js';
import { canKingJump } from './king-jumps.js';
import {
  aboveEven,
  aboveOdd,
  evenBit,
  oddBit,
  RANK_PAIR,
  type TwoWordState,
  unpack,
} from './layout.js';
import { ShortJumps } from './short-jumps.js';
import { Tally } from './tally.js';

/**
 * Finds captures by the cheapest way that is sure to be right:
 *
 * 1. Shifts show that there are none, or count them if each is one jump by a man.
 * 2. The quick searches follow diagonal routes, and rank them by length at most.
 * 3. The general search takes what is left.
 *
 * Only the last calls a user's rule, so only it needs scratch space for each call.
 */
export class TwoWordCaptures {
  private readonly tally: Tally;
  /** By side. */
  private readonly men: readonly ShortJumps[];
  private readonly shortKings: ShortJumps;
  private readonly flyingKings: FlyingJumps | undefined;
  private readonly generalSearches: Pool<LegalCaptures>;
  private readonly menJumpStraight: boolean;
  private readonly menAreQuick: boolean;
  private readonly kingsAreQuick: boolean;
  /** All ones if men cannot take kings. */
  private readonly kingsAreSafe: number;
  /** Where a man may be crowned and jump on as a king. */
  private readonly crowningEven: number;
  private readonly crowningOdd: number;

  constructor(
    private readonly tables: Tables,
    crosses: readonly Cross[],
  ) {
    const [man, king] = [tables.men[0]!, tables.kings[0]!];
    const tally = (this.tally = new Tally(tables.takesMost));
    this.men = tables.men.map((piece) => new ShortJumps(tables, piece, tally));
    this.shortKings = new ShortJumps(tables, king, tally);
    this.flyingKings = king.flies ? new FlyingJumps(tables, crosses, tally) : undefined;
    this.generalSearches = new Pool(() => new LegalCaptures(tables, new Workspace(tables)));
    this.menJumpStraight = man.jumps.length > 4;
    this.menAreQuick = !this.menJumpStraight && !tables.mayStopEarly && tables.mayTurn;
    this.kingsAreQuick =
      king.jumps.length === 4 &&
      !(king.flies && (tables.removesAtOnce || tables.landsDirectlyBehind));
    this.kingsAreSafe = man.takesKings ? 0 : -1;
    const crowning = tables.cells.filter(
      (cell) => tables.continuesAsKing && tables.men.some(({ crowns }) => crowns[cell]),
    );
    this.crowningEven = crowning.reduce((set, cell) => set | evenBit(cell), 0);
    this.crowningOdd = crowning.reduce((set, cell) => set | oddBit(cell), 0);
  }

  /** Whether `find` would find any, by shifts alone. */
  exist(state: TwoWordState, emptyEven: number, emptyOdd: number): boolean {
    const { ownEven, ownOdd, kingsEven, kingsOdd } = state;
    const men = this.men[state.side]!;
    const preyEven = state.enemyEven & ~(kingsEven & this.kingsAreSafe);
    const preyOdd = state.enemyOdd & ~(kingsOdd & this.kingsAreSafe);
    let even = men.takeOffs(aboveEven(preyOdd), emptyEven);
    let odd = men.takeOffs(aboveOdd(preyEven), emptyOdd);
    if (this.menJumpStraight) {
      even |= straightTakeOffs(preyEven, emptyEven);
      odd |= straightTakeOffs(preyOdd, emptyOdd);
    }
    if (((ownEven & ~kingsEven & even) | (ownOdd & ~kingsOdd & odd)) !== 0) return true;
    const ownKings = (ownEven & kingsEven) | (ownOdd & kingsOdd);
    return ownKings !== 0 && canKingJump(state, emptyEven, emptyOdd, this.tables.kings[0]!);
  }

  /** Returns the number of captures. Without a list, which must be empty, it only counts them. */
  find(
    state: TwoWordState,
    emptyEven: number,
    emptyOdd: number,
    list: MoveList | undefined,
  ): number {
    const { ownEven, ownOdd, kingsEven, kingsOdd } = state;
    const men = this.men[state.side]!;
    const preyEven = state.enemyEven & ~(kingsEven & this.kingsAreSafe);
    const preyOdd = state.enemyOdd & ~(kingsOdd & this.kingsAreSafe);
    const straightEven = this.menJumpStraight ? straightTakeOffs(preyEven, emptyEven) : 0;
    const straightOdd = this.menJumpStraight ? straightTakeOffs(preyOdd, emptyOdd) : 0;
    const takeOffsEven = straightEven | men.takeOffs(aboveEven(preyOdd), emptyEven);
    const takeOffsOdd = straightOdd | men.takeOffs(aboveOdd(preyEven), emptyOdd);
    const menEven = ownEven & ~kingsEven & takeOffsEven;
    const menOdd = ownOdd & ~kingsOdd & takeOffsOdd;
    const ownKings = (ownEven & kingsEven) | (ownOdd & kingsOdd);
    // A quick search that finds nothing costs no more than asking first.
    const kingsMayJump =
      ownKings !== 0 &&
      (this.kingsAreQuick || canKingJump(state, emptyEven, emptyOdd, this.tables.kings[0]!));
    if ((menEven | menOdd) === 0 && !kingsMayJump) return 0;

    const mayCount =
      list === undefined &&
      !kingsMayJump &&
      ((menEven & straightEven) | (menOdd & straightOdd)) === 0 &&
      this.tables.ranksByLengthAlone((kingsEven | kingsOdd) !== 0);
    if (mayCount) {
      const onwardEven = takeOffsEven | this.crowningEven;
      const onwardOdd = takeOffsOdd | this.crowningOdd;
      const even =
        menEven && men.countSingleJumps(menEven, aboveEven(preyOdd), emptyEven, onwardEven);
      const odd = menOdd && men.countSingleJumps(menOdd, aboveOdd(preyEven), emptyOdd, onwardOdd);
      if (even >= 0 && odd >= 0) return even + odd;
    }

    if (this.menAreQuick && (!kingsMayJump || this.kingsAreQuick)) {
      this.tally.begin(list);
      if (menEven !== 0) men.searchFrom(0, menEven, aboveEven(preyOdd), emptyEven);
      if (menOdd !== 0) men.searchFrom(32, menOdd, aboveOdd(preyEven), emptyOdd);
      if (kingsMayJump) this.searchFromKings(state, emptyEven, emptyOdd);
      if (this.isTallyFinal((kingsEven | kingsOdd) !== 0)) return this.tally.count;
    }
    return this.searchInGeneral(state, menEven, menOdd, list);
  }

  private searchFromKings(state: TwoWordState, emptyEven: number, emptyOdd: number): void {
    const { flyingKings, shortKings } = this;
    if (flyingKings !== undefined) {
      flyingKings.search(state, emptyEven, emptyOdd);
      return;
    }
    const overEven = aboveEven(state.enemyOdd);
    const overOdd = aboveOdd(state.enemyEven);
    const even = state.ownEven & state.kingsEven & shortKings.takeOffs(overEven, emptyEven);
    const odd = state.ownOdd & state.kingsOdd & shortKings.takeOffs(overOdd, emptyOdd);
    shortKings.searchFrom(0, even, overEven, emptyEven);
    shortKings.searchFrom(32, odd, overOdd, emptyOdd);
  }

  /** Whether the quick searches have finished, and left no rule of precedence anything to decide. */
  private isTallyFinal(hasKings: boolean): boolean {
    const { tally, tables } = this;
    if (tally.hasGivenUp) return false;
    if (tally.routes < 2 || tables.tieBreaks.length === 0) return true;
    return tables.ranksByLengthAlone(hasKings) && (tables.takesMost || tally.longest === 1);
  }

  /** Searches from the men given, and from every king. */
  private searchInGeneral(
    state: TwoWordState,
    menEven: number,
    menOdd: number,
    list: MoveList | undefined,
  ): number {
    const captures = this.generalSearches.borrow();
    const { workspace } = captures;
    unpack(state, workspace);
    workspace.words[0]!.takeOffs = menEven;
    workspace.words[1]!.takeOffs = menOdd;
    const count = captures.find(list);
    this.generalSearches.giveBack(captures);
    return count;
  }
}

/** The cells from which a man could jump along a rank or a file, over `prey` in its own word. */
function straightTakeOffs(prey: number, empty: number): number {
  return (
    ((prey >> 1) & (empty >> 2)) |
    ((prey << 1) & (empty << 2)) |
    ((prey >> RANK_PAIR) & (empty >> (2 * RANK_PAIR))) |
    ((prey << RANK_PAIR) & (empty << (2 * RANK_PAIR)))
  );
}
