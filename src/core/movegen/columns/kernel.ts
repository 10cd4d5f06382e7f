import { DraughtsError } from '../../../plumbing/errors.js';
import type { Move } from '../../board/move.js';
import { MAX_PIECES, type Piece, type PieceKind } from '../../board/piece.js';
import type { Stacking } from '../../rules/move-rules.js';
import { LegalCaptures } from '../captures/legal-captures.js';
import type { StackingKernel } from '../compile.js';
import type { Hash } from '../hash.js';
import type { Kernel } from '../kernel.js';
import { fromOf, MoveList, toOf, victimCountOf, victimOf } from '../move-list.js';
import { PIECES, sideOf } from '../pieces.js';
import { Pool } from '../pool.js';
import type { Side, Tables } from '../tables.js';
import { Workspace } from '../workspace.js';
import { ColumnState, KING, NO_PIECE } from './state.js';
import { ColumnView, prisonerOf, timesJumped } from './view.js';

/**
 * A variant's `stacking`, as in Bashni and Lasca. A jump takes only the top piece of a column, and
 * puts it at the bottom of the capturer's. A column moves whole, and its top piece gives it its
 * owner and its powers.
 *
 * @example
 * ```ts
 * import { columns, defineVariant, english, Game, repetition } from 'draughtskit';
 *
 * const towers = defineVariant({ ...english, id: 'towers', stacking: columns, draws: [repetition(3)] });
 * const game = new Game(towers, { fen: 'W:W22:B18=bw,1' });
 * game.play('22x15');
 * game.toFen(); // => 'B:W15=wb,18:B1'
 * ```
 */
export const columns: Stacking = /* @__PURE__ */ Object.freeze<StackingKernel>({
  id: 'columns',
  createKernel: (tops) => new ColumnKernel(tops),
});

/** Leaves the top pieces to an ordinary kernel, and searches itself only where that could err. */
class ColumnKernel implements Kernel<ColumnState> {
  readonly tables: Tables;
  readonly workspaces: Pool<Workspace>;
  private readonly searches: Pool<LegalCaptures>;
  private readonly lists = new Pool(() => new MoveList());
  /** By index in `PIECES`. */
  private readonly singles = PIECES.map((piece) => withUnder(piece, []));
  /** Of two routes with the same ends and victims, one may cross a promotion square and the other not. */
  private readonly crowningMayDiffer: boolean;

  constructor(private readonly tops: Kernel) {
    const tables = (this.tables = tops.tables);
    const createWorkspace = (): Workspace => new Workspace(tables, new ColumnView(tops));
    this.workspaces = new Pool(createWorkspace);
    this.searches = new Pool(() => new LegalCaptures(tables, createWorkspace()));
    const menJumpStraight = tables.men[0]!.jumps.some((heading) => heading % 2 === 0);
    this.crowningMayDiffer = tables.continuesAsKing && menJumpStraight;
  }

  createState(): ColumnState {
    return new ColumnState(this.tops.createState());
  }

  put(target: ColumnState, cell: number, piece: Piece): void {
    this.tops.put(target.tops, cell, piece);
    for (const buried of piece.under ?? []) target.addAtBottom(cell, indexOf(buried));
    if (this.countPieces(target, 0) + this.countPieces(target, 1) + target.count > MAX_PIECES) {
      throw new DraughtsError('invalid-argument', `A position holds at most ${MAX_PIECES} pieces`);
    }
  }

  copy(state: ColumnState, side: Side, target: ColumnState): void {
    this.tops.copy(state.tops, side, target.tops);
    target.copyBuried(state);
  }

  unpack(state: ColumnState, target: Workspace): void {
    this.tops.unpack(state.tops, target);
    (target.columns as ColumnView).look(state, this.isPlain(state));
  }

  pieceAt(state: ColumnState, cell: number): Piece | undefined {
    const top = this.tops.pieceAt(state.tops, cell);
    if (!top || state.pieceUnder(cell, 1) === NO_PIECE) return top && this.singles[indexOf(top)];
    const under = state.buried.slice(0, state.count).filter((piece) => piece >> 2 === cell);
    return withUnder(
      top,
      under.map((piece) => PIECES[piece & 3]!),
    );
  }

  piecesIn(state: ColumnState, word: number, side: Side, kind?: PieceKind): number {
    return this.tops.piecesIn(state.tops, word, side, kind);
  }

  countPieces(state: ColumnState, side: Side, kind?: PieceKind): number {
    return this.tops.countPieces(state.tops, side, kind);
  }

  countUnder({ buried, count }: ColumnState, cell: number, side: Side): number {
    let found = 0;
    for (let index = 0; index < count; index++) {
      if ((buried[index]! & ~KING) === ((cell << 2) | side)) found++;
    }
    return found;
  }

  equals(state: ColumnState, other: ColumnState): boolean {
    if (state.count !== other.count || !this.tops.equals(state.tops, other.tops)) return false;
    for (let index = 0; index < state.count; index++) {
      if (state.buried[index] !== other.buried[index]) return false;
    }
    return true;
  }

  key({ tops, buried, count }: ColumnState): string {
    return [this.tops.key(tops), ...buried.slice(0, count)].join('.');
  }

  hash({ tops, buried, count }: ColumnState, target: Hash): void {
    this.tops.hash(tops, target);
    for (let index = 0; index < count; index++) {
      target.add(this.tables.wordCount + index, buried[index]!, 0, 0);
    }
  }

  generate(state: ColumnState, list: MoveList): void {
    if (list.stepsOnly || this.isPlain(state)) {
      this.tops.generate(state.tops, list);
      return;
    }
    const search = this.searches.borrow();
    this.unpack(state, search.workspace);
    const captures = search.findAll(list);
    this.searches.giveBack(search);
    if (captures === 0) this.tops.generate(state.tops, list);
    else if (!this.tables.mustCapture) this.addSteps(state, list);
  }

  countMoves(state: ColumnState): number {
    if (this.isPlain(state)) return this.tops.countMoves(state.tops);
    const list = this.lists.borrow();
    this.generate(state, list);
    this.lists.giveBack(list);
    return list.count;
  }

  hasCapture(state: ColumnState): boolean {
    return this.tops.hasCapture(state.tops);
  }

  takesKing(state: ColumnState, { jumps, starts }: MoveList, move: number, jump: number): boolean {
    return (prisonerOf(this.tops, state, jumps, starts[move]!, jump) & KING) !== 0;
  }

  moveAt(state: ColumnState, list: MoveList, move: number): Move {
    const plain = this.tops.moveAt(state.tops, list, move);
    if (plain.captures.length < 2) return plain;
    const prisoners = plain.captures.map((_, jump): PieceKind =>
      this.takesKing(state, list, move, jump) ? 'king' : 'man',
    );
    return Object.freeze({ ...plain, prisoners: Object.freeze(prisoners) });
  }

  apply(state: ColumnState, list: MoveList, move: number, target: ColumnState): void {
    const { tops } = this;
    const { jumps } = list;
    const code = list.codes[move]!;
    const victims = victimCountOf(code);
    const first = victims === 0 ? 0 : list.starts[move]!;
    tops.apply(state.tops, list, move, target.tops);
    target.copyBuried(state);
    for (let jump = 0; jump < victims; jump++) {
      target.addAtBottom(fromOf(code), prisonerOf(tops, state, jumps, first, jump));
      if (timesJumped(jumps, first, jump) > 0) target.takeHighest(victimOf(jumps[first + jump]!));
    }
    for (let jump = 0; jump < victims; jump++) {
      if (timesJumped(jumps, first, jump) > 0) continue;
      const victim = victimOf(jumps[first + jump]!);
      const freed = target.takeHighest(victim);
      if (freed !== NO_PIECE) tops.put(target.tops, victim, PIECES[freed]!);
    }
    target.moveBuried(fromOf(code), toOf(code));
  }

  /** See `Columns.arePlain`. */
  private isPlain(state: ColumnState): boolean {
    if (this.crowningMayDiffer || (this.tables.removesAtOnce && state.count > 0)) return false;
    const enemy = state.side ^ 1;
    return (
      this.countPieces(state, enemy, 'king') === 0 || this.countPieces(state, enemy, 'man') === 0
    );
  }

  private addSteps(state: ColumnState, list: MoveList): void {
    const plain = this.lists.borrow();
    this.tops.generate(state.tops, plain);
    for (let move = 0; move < plain.count; move++) {
      if (victimCountOf(plain.codes[move]!) === 0) list.addStep(plain.codes[move]!);
    }
    this.lists.giveBack(plain);
  }
}

function indexOf({ color, kind }: Piece): number {
  return sideOf(color) | (kind === 'king' ? KING : 0);
}

function withUnder(top: Piece, under: Piece[]): Piece {
  return Object.freeze({ ...top, under: Object.freeze(under) });
}
