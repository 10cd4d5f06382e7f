import type { Move } from '../../board/move.js';
import type { Piece, PieceKind } from '../../board/piece.js';
import type { Variant } from '../../rules/variant.js';
import { countBits } from '../bits.js';
import type { Hash } from '../hash.js';
import type { Kernel } from '../kernel.js';
import { restingKing, updateRuns } from '../king-runs.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf, victimOf } from '../move-list.js';
import { MoveObjects } from '../move-objects.js';
import { ofKind, pieceIn, sideOf } from '../pieces.js';
import { Pool } from '../pool.js';
import { type Side, Tables } from '../tables.js';
import { Workspace } from '../workspace.js';
import { TwoWordCaptures } from './captures.js';
import { type Cross, crossesOf } from './diagonals.js';
import { evenBit, oddBit, twoWordLayout, TwoWordState, unpack } from './layout.js';
import { countSteps, findSlides, listSteps } from './steps.js';

/** Serves the usual games on chequered boards up to 10×10, with every shift a constant. */
export class TwoWordKernel implements Kernel<TwoWordState> {
  readonly tables: Tables;
  readonly workspaces: Pool<Workspace>;
  private readonly moveObjects: MoveObjects;
  private readonly playedEven: number;
  private readonly playedOdd: number;
  private readonly kingsFly: boolean;
  private readonly crosses: readonly Cross[];
  private readonly captures: TwoWordCaptures;

  constructor(variant: Variant) {
    const tables = (this.tables = new Tables(variant, twoWordLayout(variant.board)));
    this.moveObjects = new MoveObjects(tables);
    this.workspaces = new Pool(() => new Workspace(tables));
    this.playedEven = tables.playedIn(0);
    this.playedOdd = tables.playedIn(1);
    this.kingsFly = variant.movement.flyingKings;
    this.crosses = crossesOf(tables);
    this.captures = new TwoWordCaptures(tables, this.crosses);
  }

  createState(): TwoWordState {
    return new TwoWordState();
  }

  put(target: TwoWordState, cell: number, { color, kind }: Piece): void {
    if (sideOf(color) === target.side) {
      target.ownEven |= evenBit(cell);
      target.ownOdd |= oddBit(cell);
    } else {
      target.enemyEven |= evenBit(cell);
      target.enemyOdd |= oddBit(cell);
    }
    if (kind === 'king') {
      target.kingsEven |= evenBit(cell);
      target.kingsOdd |= oddBit(cell);
    }
  }

  copy(state: TwoWordState, side: Side, target: TwoWordState): void {
    const isSameSide = side === state.side;
    target.side = side;
    target.kingRuns = state.kingRuns;
    target.ownEven = isSameSide ? state.ownEven : state.enemyEven;
    target.ownOdd = isSameSide ? state.ownOdd : state.enemyOdd;
    target.enemyEven = isSameSide ? state.enemyEven : state.ownEven;
    target.enemyOdd = isSameSide ? state.enemyOdd : state.ownOdd;
    target.kingsEven = state.kingsEven;
    target.kingsOdd = state.kingsOdd;
  }

  unpack(state: TwoWordState, target: Workspace): void {
    unpack(state, target);
  }

  pieceAt(state: TwoWordState, cell: number): Piece | undefined {
    return cell < 32
      ? pieceIn(state.side, state.ownEven, state.enemyEven, state.kingsEven, cell)
      : pieceIn(state.side, state.ownOdd, state.enemyOdd, state.kingsOdd, cell);
  }

  piecesIn(state: TwoWordState, word: number, side: Side, kind?: PieceKind): number {
    const isOwn = side === state.side;
    return word === 0
      ? ofKind(isOwn ? state.ownEven : state.enemyEven, state.kingsEven, kind)
      : ofKind(isOwn ? state.ownOdd : state.enemyOdd, state.kingsOdd, kind);
  }

  countPieces(state: TwoWordState, side: Side, kind?: PieceKind): number {
    return countBits(this.piecesIn(state, 0, side, kind), this.piecesIn(state, 1, side, kind));
  }

  equals(state: TwoWordState, other: TwoWordState): boolean {
    return (
      state.ownEven === other.ownEven &&
      state.ownOdd === other.ownOdd &&
      state.enemyEven === other.enemyEven &&
      state.enemyOdd === other.enemyOdd &&
      state.kingsEven === other.kingsEven &&
      state.kingsOdd === other.kingsOdd &&
      state.side === other.side &&
      state.kingRuns === other.kingRuns
    );
  }

  key(state: TwoWordState): string {
    return Object.values(state).join('.');
  }

  hash(state: TwoWordState, target: Hash): void {
    target.begin(state);
    target.add(0, state.ownEven, state.enemyEven, state.kingsEven);
    target.add(1, state.ownOdd, state.enemyOdd, state.kingsOdd);
  }

  generate(state: TwoWordState, list: MoveList): void {
    const { side, ownEven, ownOdd, kingsEven, kingsOdd } = state;
    const emptyEven = this.playedEven & ~(ownEven | state.enemyEven);
    const emptyOdd = this.playedOdd & ~(ownOdd | state.enemyOdd);
    list.clear();
    const captures = list.stepsOnly ? 0 : this.captures.find(state, emptyEven, emptyOdd, list);
    if (captures > 0 && this.tables.mustCapture) return;
    const { crowns } = this.tables.men[side]!;
    listSteps(ownEven & ~kingsEven, ownOdd & ~kingsOdd, side, emptyEven, emptyOdd, crowns, list);
    if (((ownEven & kingsEven) | (ownOdd & kingsOdd)) !== 0) {
      this.findKingMoves(state, emptyEven, emptyOdd, list);
    }
  }

  countMoves(state: TwoWordState): number {
    const { side, ownEven, ownOdd, kingsEven, kingsOdd } = state;
    const emptyEven = this.playedEven & ~(ownEven | state.enemyEven);
    const emptyOdd = this.playedOdd & ~(ownOdd | state.enemyOdd);
    let count = this.captures.find(state, emptyEven, emptyOdd, undefined);
    if (count > 0 && this.tables.mustCapture) return count;
    if (((ownEven & kingsEven) | (ownOdd & kingsOdd)) !== 0) {
      count += this.findKingMoves(state, emptyEven, emptyOdd, undefined);
    }
    return count + countSteps(ownEven & ~kingsEven, ownOdd & ~kingsOdd, side, emptyEven, emptyOdd);
  }

  hasCapture(state: TwoWordState): boolean {
    const emptyEven = this.playedEven & ~(state.ownEven | state.enemyEven);
    const emptyOdd = this.playedOdd & ~(state.ownOdd | state.enemyOdd);
    return this.captures.exist(state, emptyEven, emptyOdd);
  }

  /** Adds the kings' quiet moves to the list or, without one, returns their number. */
  private findKingMoves(
    state: TwoWordState,
    emptyEven: number,
    emptyOdd: number,
    list: MoveList | undefined,
  ): number {
    const { crosses, tables } = this;
    const resting = restingKing(state, tables.kingMoveLimit);
    const even = (state.ownEven & state.kingsEven) ^ (resting < 0 ? 0 : evenBit(resting));
    const odd = (state.ownOdd & state.kingsOdd) ^ (resting < 0 ? 0 : oddBit(resting));
    if (this.kingsFly) return findSlides(crosses, even, odd, emptyEven, emptyOdd, list);
    if (list === undefined) {
      return (
        countSteps(even, odd, 0, emptyEven, emptyOdd) +
        countSteps(even, odd, 1, emptyEven, emptyOdd)
      );
    }
    listSteps(even, odd, 0, emptyEven, emptyOdd, tables.kings[0]!.crowns, list);
    listSteps(even, odd, 1, emptyEven, emptyOdd, tables.kings[0]!.crowns, list);
    return 0;
  }

  moveAt(_: TwoWordState, list: MoveList, move: number): Move {
    return this.moveObjects.at(list, move);
  }

  apply(state: TwoWordState, list: MoveList, move: number, target: TwoWordState): void {
    const code = list.codes[move]!;
    const { kingsEven, kingsOdd } = state;
    const from = fromOf(code);
    const to = toOf(code);
    const fromEven = evenBit(from);
    const fromOdd = oddBit(from);
    const toEven = evenBit(to);
    const toOdd = oddBit(to);
    const wasKing = (kingsEven & fromEven) | (kingsOdd & fromOdd);
    target.side = state.side ^ 1;
    target.ownEven = state.enemyEven;
    target.ownOdd = state.enemyOdd;
    target.enemyEven = state.ownEven ^ fromEven ^ toEven;
    target.enemyOdd = state.ownOdd ^ fromOdd ^ toOdd;
    target.kingsEven = kingsEven & ~fromEven;
    target.kingsOdd = kingsOdd & ~fromOdd;
    if (victimCountOf(code) > 0) removeVictims(list, move, target);
    // Last, since a piece may end where a victim stood.
    if ((wasKing | promotesOf(code)) !== 0) {
      target.kingsEven |= toEven;
      target.kingsOdd |= toOdd;
    }
    if (this.tables.kingMoveLimit > 0) updateRuns(this, state, code, wasKing !== 0, target);
  }
}

/** Kept apart from `apply`, since V8 inlines no call in a branch that is seldom taken. */
function removeVictims(list: MoveList, move: number, target: TwoWordState): void {
  for (let jump = victimCountOf(list.codes[move]!) - 1; jump >= 0; jump--) {
    const victim = victimOf(list.jump(move, jump));
    const even = ~evenBit(victim);
    const odd = ~oddBit(victim);
    target.ownEven &= even;
    target.ownOdd &= odd;
    target.kingsEven &= even;
    target.kingsOdd &= odd;
  }
}
