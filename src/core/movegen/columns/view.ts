import type { PieceKind } from '../../board/piece.js';
import { KeySet } from '../captures/key-set.js';
import type { Kernel } from '../kernel.js';
import { type MoveList, victimCountOf, victimOf } from '../move-list.js';
import type { Columns, Ray } from '../workspace.js';
import { type ColumnState, KING, NO_PIECE } from './state.js';

/** The piece at a depth in a cell's column, the top being at 0; or `NO_PIECE`. The top must be an enemy. */
function victimAt(tops: Kernel, state: ColumnState, cell: number, depth: number): number {
  if (depth > 0) return state.pieceUnder(cell, depth);
  return (state.side ^ 1) | (tops.pieceAt(state.tops, cell)!.kind === 'king' ? KING : 0);
}

/** The piece that a jump takes, in the route that starts at index `first`. */
export function prisonerOf(
  tops: Kernel,
  state: ColumnState,
  jumps: readonly number[],
  first: number,
  jump: number,
): number {
  return victimAt(tops, state, victimOf(jumps[first + jump]!), timesJumped(jumps, first, jump));
}

/** How often the route has already jumped the column that this jump does. */
export function timesJumped(jumps: readonly number[], first: number, jump: number): number {
  const victim = victimOf(jumps[first + jump]!);
  let times = 0;
  for (let earlier = 0; earlier < jump; earlier++) {
    if (victimOf(jumps[first + earlier]!) === victim) times++;
  }
  return times;
}

/** A state's columns, as the search for captures sees them. */
export class ColumnView implements Columns {
  arePlain = true;
  private state!: ColumnState;
  /** By cell: how many pieces the current route has taken off it. */
  private readonly lifted: Uint8Array;
  private readonly victims: number[] = [];
  /** A trie of moves: each key is the index of the one before it, and one more number. */
  private readonly trie = new KeySet(1);
  private readonly edge = new Int32Array(1);

  constructor(private readonly tops: Kernel) {
    this.lifted = new Uint8Array(tops.tables.squareOf.length);
  }

  look(state: ColumnState, arePlain: boolean): void {
    this.state = state;
    this.arePlain = arePlain;
  }

  lift({ cell, word, mask }: Ray, taken: number): void {
    const piece = victimAt(this.tops, this.state, cell, (this.lifted[cell]! += taken));
    const isFilled = piece !== NO_PIECE;
    const isEnemy = isFilled && (piece & 1) !== this.state.side;
    word.empty = (word.empty & ~mask) | (isFilled ? 0 : mask);
    word.enemy = (word.enemy & ~mask) | (isEnemy ? mask : 0);
    word.kings = (word.kings & ~mask) | (isEnemy && piece & KING ? mask : 0);
  }

  prisonerOf(jumps: readonly number[], jump: number): PieceKind {
    return prisonerOf(this.tops, this.state, jumps, 0, jump) & KING ? 'king' : 'man';
  }

  /** A position follows from the move's code, its victims in any order, and their kinds in order. */
  mergeEquivalents(list: MoveList): void {
    const { codes, starts, jumps } = list;
    let kept = 0;
    for (let move = 0; move < list.count; move++) {
      const code = codes[move]!;
      const { size } = this.trie;
      const victims = this.sortVictims(list, move);
      let node = this.follow(-1, code);
      for (let jump = 0; jump < victimCountOf(code); jump++) {
        const prisoner = prisonerOf(this.tops, this.state, jumps, starts[move]!, jump);
        node = this.follow(node, (victims[jump]! << 2) | prisoner);
      }
      if (node < size) continue;
      codes[kept] = code;
      starts[kept++] = starts[move]!;
    }
    list.count = kept;
    this.trie.clear();
  }

  private follow(node: number, edge: number): number {
    this.edge[0] = edge;
    return this.trie.add(node, this.edge);
  }

  /** By insertion, which allocates nothing. */
  private sortVictims(list: MoveList, move: number): readonly number[] {
    const { victims } = this;
    for (let jump = 0; jump < victimCountOf(list.codes[move]!); jump++) {
      const victim = victimOf(list.jump(move, jump));
      let place = jump;
      for (; place > 0 && victims[place - 1]! > victim; place--) {
        victims[place] = victims[place - 1]!;
      }
      victims[place] = victim;
    }
    return victims;
  }
}
