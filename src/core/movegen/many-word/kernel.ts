import type { Move } from '../../board/move.js';
import type { Piece, PieceKind } from '../../board/piece.js';
import type { Variant } from '../../rules/variant.js';
import { countBits } from '../bits.js';
import type { Hash } from '../hash.js';
import type { Kernel, State } from '../kernel.js';
import { updateRuns } from '../king-runs.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf, victimOf } from '../move-list.js';
import { MoveObjects } from '../move-objects.js';
import { ofKind, pieceIn, sideOf } from '../pieces.js';
import { Pool } from '../pool.js';
import { type Side, Tables } from '../tables.js';
import { Workspace } from '../workspace.js';
import { ManyWordGenerator } from './generator.js';
import { manyWordLayout } from './layout.js';

/** Thirty-two cells of a state, and the words after them. */
class StateWord {
  /** The pieces of the side to move. */
  own = 0;
  enemy = 0;
  kings = 0;

  constructor(readonly next: StateWord | undefined) {}
}

interface ManyWordState extends State {
  readonly first: StateWord;
}

type Chain = StateWord | undefined;

function wordAt({ first }: ManyWordState, index: number): StateWord {
  let word = first;
  for (let rest = index; rest > 0; rest--) word = word.next!;
  return word;
}

/** A cell's mask if it lies in this word, and otherwise 0. */
function maskIn(word: number, cell: number): number {
  return +(cell >> 5 === word) << cell;
}

/** Serves any board and any directions, by tables of shifts. */
export class ManyWordKernel implements Kernel<ManyWordState> {
  readonly tables: Tables;
  readonly workspaces: Pool<Workspace>;
  private readonly moveObjects: MoveObjects;
  private readonly generators: Pool<ManyWordGenerator>;

  constructor(variant: Variant) {
    const tables = new Tables(variant, manyWordLayout(variant.board));
    this.tables = tables;
    this.moveObjects = new MoveObjects(tables);
    this.workspaces = new Pool(() => new Workspace(tables));
    this.generators = new Pool(() => new ManyWordGenerator(tables));
  }

  createState(): ManyWordState {
    let first = new StateWord(undefined);
    for (let count = 1; count < this.tables.wordCount; count++) first = new StateWord(first);
    return { side: 0, kingRuns: 0, first };
  }

  put(target: ManyWordState, cell: number, { color, kind }: Piece): void {
    const word = wordAt(target, cell >> 5);
    if (sideOf(color) === target.side) word.own |= 1 << cell;
    else word.enemy |= 1 << cell;
    if (kind === 'king') word.kings |= 1 << cell;
  }

  copy(state: ManyWordState, side: Side, target: ManyWordState): void {
    const isSameSide = side === state.side;
    target.side = side;
    target.kingRuns = state.kingRuns;
    for (
      let word: Chain = state.first, copy = target.first;
      word !== undefined;
      word = word.next, copy = copy.next!
    ) {
      copy.own = isSameSide ? word.own : word.enemy;
      copy.enemy = isSameSide ? word.enemy : word.own;
      copy.kings = word.kings;
    }
  }

  /** Returns whether the board has a king. */
  unpack(state: ManyWordState, target: Workspace): boolean {
    let kings = 0;
    target.side = state.side;
    for (let word: Chain = state.first, index = 0; word !== undefined; word = word.next) {
      target.words[index++]!.set(word.own, word.enemy, word.kings);
      kings |= word.kings;
    }
    return kings !== 0;
  }

  pieceAt(state: ManyWordState, cell: number): Piece | undefined {
    const { own, enemy, kings } = wordAt(state, cell >> 5);
    return pieceIn(state.side, own, enemy, kings, cell);
  }

  piecesIn(state: ManyWordState, word: number, side: Side, kind?: PieceKind): number {
    const { own, enemy, kings } = wordAt(state, word);
    return ofKind(side === state.side ? own : enemy, kings, kind);
  }

  countPieces(state: ManyWordState, side: Side, kind?: PieceKind): number {
    let count = 0;
    for (let word: Chain = state.first; word !== undefined; word = word.next) {
      count += countBits(ofKind(side === state.side ? word.own : word.enemy, word.kings, kind), 0);
    }
    return count;
  }

  equals(state: ManyWordState, other: ManyWordState): boolean {
    for (
      let word: Chain = state.first, twin = other.first;
      word !== undefined;
      word = word.next, twin = twin.next!
    ) {
      if (word.own !== twin.own || word.enemy !== twin.enemy || word.kings !== twin.kings) {
        return false;
      }
    }
    return state.side === other.side && state.kingRuns === other.kingRuns;
  }

  key(state: ManyWordState): string {
    const numbers = [state.side, state.kingRuns];
    for (let word: Chain = state.first; word !== undefined; word = word.next) {
      numbers.push(word.own >>> 0, word.enemy >>> 0, word.kings >>> 0);
    }
    return numbers.join('.');
  }

  hash(state: ManyWordState, target: Hash): void {
    target.begin(state);
    for (let word: Chain = state.first, index = 0; word !== undefined; word = word.next) {
      target.add(index++, word.own, word.enemy, word.kings);
    }
  }

  generate(state: ManyWordState, list: MoveList): void {
    this.findMoves(state, list);
  }

  countMoves(state: ManyWordState): number {
    return this.findMoves(state, undefined);
  }

  hasCapture(state: ManyWordState): boolean {
    const generator = this.generators.borrow();
    const hasCapture = generator.hasCapture(this.unpack(state, generator.workspace));
    this.generators.giveBack(generator);
    return hasCapture;
  }

  moveAt(_: ManyWordState, list: MoveList, move: number): Move {
    return this.moveObjects.at(list, move);
  }

  apply(state: ManyWordState, list: MoveList, move: number, target: ManyWordState): void {
    const code = list.codes[move]!;
    const from = fromOf(code);
    const to = toOf(code);
    let wasKing = 0;
    let next = target.first;
    for (let word: Chain = state.first, index = 0; word !== undefined; word = word.next, index++) {
      const start = maskIn(index, from);
      wasKing |= word.kings & start;
      next.own = word.enemy;
      next.enemy = word.own ^ start ^ maskIn(index, to);
      next.kings = word.kings & ~start;
      next = next.next!;
    }
    for (let jump = victimCountOf(code) - 1; jump >= 0; jump--) {
      const victim = victimOf(list.jump(move, jump));
      const word = wordAt(target, victim >> 5);
      word.own &= ~(1 << victim);
      word.kings &= ~(1 << victim);
    }
    // Last, since a piece may end where a victim stood.
    if ((wasKing | promotesOf(code)) !== 0) wordAt(target, to >> 5).kings |= 1 << to;
    target.side = state.side ^ 1;
    if (this.tables.kingMoveLimit > 0) updateRuns(this, state, code, wasKing !== 0, target);
  }

  private findMoves(state: ManyWordState, list: MoveList | undefined): number {
    const generator = this.generators.borrow();
    const hasKings = this.unpack(state, generator.workspace);
    const count = generator.findMoves(state, hasKings, list);
    this.generators.giveBack(generator);
    return count;
  }
}
