import type { Square } from '../../board/board.js';
import type { Move } from '../../board/move.js';
import type { Piece, PieceKind } from '../../board/piece.js';
import type { PositionView, Restriction, Variant } from '../../rules/variant.js';
import { LegalCaptures } from '../captures/legal-captures.js';
import type { Route } from '../captures/route.js';
import { unrestrictedKernel } from '../compile.js';
import type { Hash } from '../hash.js';
import type { Kernel, State } from '../kernel.js';
import { MoveList, victimCountOf } from '../move-list.js';
import { Pool } from '../pool.js';
import { listMoves } from '../states.js';
import type { Side, Tables } from '../tables.js';
import type { Workspace } from '../workspace.js';
import { RestrictedState } from './state.js';

/** Finds the first restriction that forbids a move in one position. */
type Judge = (move: Move) => Restriction | undefined;

/** Ranks only the routes that are allowed. One that is not still keeps its shorter parts unfinished. */
class AllowedCaptures extends LegalCaptures {
  isAllowed!: (route: Route) => boolean;

  override landed(route: Route, isFinished: boolean): void {
    super.landed(route, isFinished && this.leadOf(route) >= 0 && this.isAllowed(route));
  }
}

/** Sifts the moves of an ordinary kernel, and searches itself only if a best capture is forbidden. */
export class RestrictedKernel implements Kernel<RestrictedState> {
  readonly tables: Tables;
  readonly workspaces: Pool<Workspace>;
  readonly takesKing?: NonNullable<Kernel<RestrictedState>['takesKing']>;
  /** It lists steps beside captures, since every capture may be forbidden. */
  private readonly plain: Kernel;
  private readonly searches: Pool<AllowedCaptures>;
  private readonly lists = new Pool(() => new MoveList());

  constructor(
    private readonly variant: Variant,
    private readonly positionOf: (state: State) => PositionView,
  ) {
    const capture = { ...variant.capture, compulsory: false };
    const plain = (this.plain = unrestrictedKernel({ ...variant, capture }));
    this.tables = plain.tables;
    this.workspaces = plain.workspaces;
    this.searches = new Pool(() => new AllowedCaptures(plain.tables, plain.workspaces.borrow()));
    if (plain.takesKing) {
      this.takesKing = (state, ...rest) => plain.takesKing!(state.plain, ...rest);
    }
  }

  generate(state: RestrictedState, list: MoveList): void {
    this.plain.generate(state.plain, list);
    const judge = this.judgeOf(state);
    const isAllowed = (move: number): boolean => !judge(this.moveAt(state, list, move));
    const { codes } = list;
    let kept = 0;
    while (kept < list.count && victimCountOf(codes[kept]!) > 0 && isAllowed(kept)) kept++;
    if (kept < list.count && victimCountOf(codes[kept]!) > 0) {
      const steps = codes.slice(kept, list.count).filter((code) => victimCountOf(code) === 0);
      kept = this.findAllowedCaptures(state, judge, list);
      for (const step of steps) list.addStep(step);
    }
    if (kept === 0 || !this.variant.capture.compulsory) {
      for (let step = kept; step < list.count; step++) {
        if (isAllowed(step)) codes[kept++] = codes[step]!;
      }
    }
    list.count = kept;
  }

  countMoves(state: RestrictedState): number {
    return this.readMoves(state, ({ count }) => count);
  }

  hasCapture(state: RestrictedState): boolean {
    return (
      this.plain.hasCapture(state.plain) &&
      this.readMoves(state, ({ count, codes }) => count > 0 && victimCountOf(codes[0]!) > 0)
    );
  }

  restrictionOnRoute(state: RestrictedState, route: Route): Restriction | undefined {
    return this.judgeOf(state)(this.moveOf(state, route));
  }

  restrictionOnStep(state: RestrictedState, from: Square, to: Square): Restriction | undefined {
    const step = listMoves(this.plain, state.plain).find(
      (move) => move.from === from && move.to === to && move.captures.length === 0,
    );
    return step && this.judgeOf(state)(step);
  }

  isJudging({ judged }: RestrictedState, move: Move): boolean {
    return judged !== undefined && judged === move;
  }

  private judgeOf(state: RestrictedState): Judge {
    if (state.isLifted) return () => undefined;
    const lifted = this.createState();
    this.copy(state, state.side, lifted);
    lifted.isLifted = true;
    const position = this.positionOf(lifted);
    return (move) => {
      lifted.judged = move;
      return this.variant.restrictions!.find((rule) => !rule.allows(move, position));
    };
  }

  private findAllowedCaptures(state: RestrictedState, judge: Judge, list: MoveList): number {
    const search = this.searches.borrow();
    this.unpack(state, search.workspace);
    search.isAllowed = (route) => !judge(this.moveOf(state, route));
    const count = search.findAll(list);
    this.searches.giveBack(search);
    return count;
  }

  private moveOf(state: RestrictedState, { code, jumps }: Route): Move {
    const list = new MoveList();
    list.addRoute(code, jumps);
    return this.moveAt(state, list, 0);
  }

  private readMoves<Result>(state: RestrictedState, read: (list: MoveList) => Result): Result {
    const list = this.lists.borrow();
    this.generate(state, list);
    this.lists.giveBack(list);
    return read(list);
  }

  // The rest is the ordinary kernel's work.

  createState(): RestrictedState {
    return new RestrictedState(this.plain.createState());
  }

  put(target: RestrictedState, cell: number, piece: Piece): void {
    this.plain.put(target.plain, cell, piece);
  }

  copy(state: RestrictedState, side: Side, target: RestrictedState): void {
    this.plain.copy(state.plain, side, target.plain);
    target.isLifted = state.isLifted;
  }

  apply(state: RestrictedState, list: MoveList, move: number, target: RestrictedState): void {
    this.plain.apply(state.plain, list, move, target.plain);
    target.isLifted = state.isLifted;
  }

  pieceAt(state: RestrictedState, cell: number): Piece | undefined {
    return this.plain.pieceAt(state.plain, cell);
  }

  piecesIn(state: RestrictedState, word: number, side: Side, kind?: PieceKind): number {
    return this.plain.piecesIn(state.plain, word, side, kind);
  }

  countPieces(state: RestrictedState, side: Side, kind?: PieceKind): number {
    return this.plain.countPieces(state.plain, side, kind);
  }

  countUnder(state: RestrictedState, cell: number, side: Side): number {
    return this.plain.countUnder?.(state.plain, cell, side) ?? 0;
  }

  equals(state: RestrictedState, other: RestrictedState): boolean {
    return this.plain.equals(state.plain, other.plain);
  }

  key(state: RestrictedState): string {
    return this.plain.key(state.plain);
  }

  hash(state: RestrictedState, target: Hash): void {
    this.plain.hash(state.plain, target);
  }

  moveAt(state: RestrictedState, list: MoveList, move: number): Move {
    return this.plain.moveAt(state.plain, list, move);
  }

  unpack(state: RestrictedState, target: Workspace): void {
    this.plain.unpack(state.plain, target);
  }
}
