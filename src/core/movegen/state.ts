import { type Color, COLORS, KINDS, type Piece, type PieceKind } from '../board/piece.js';
import { mustChoose } from '../checks.js';
import { countBits, lowestBit, withoutLowest } from './bits.js';

/** 0 for White and 1 for Black. */
export type Side = number;

/**
 * Thirty-two squares of a position, one bit each. A word is an object, and not part of a typed
 * array, because V8 reads a field several times faster than it reads a checked element.
 */
export class Word {
  /** The pieces of the side to move. */
  own = 0;
  enemy = 0;
  kings = 0;
  /** The generator's note of the squares from which a man may be able to jump. */
  takeOffs = 0;
  /** From `high` on: the word above, on a board that needs more than two. */
  above: Word | undefined = undefined;
}

/** A position as the generator sees it, in two words or more. */
export class State {
  side: Side = 0;
  /** See `king-runs.ts`. */
  ownRun = 0;
  enemyRun = 0;
  readonly low = new Word();
  readonly high = new Word();
  readonly words = [this.low, this.high];

  constructor(wordCount: number) {
    while (this.words.length < wordCount) this.words.push((this.words.at(-1)!.above = new Word()));
  }
}

/** By side, men first. */
const PIECES = /* @__PURE__ */ KINDS.flatMap((kind) =>
  COLORS.map((color): Piece => Object.freeze({ color, kind })),
);

/** Sets `target` to the same position with the other side to move. */
export function passTurn(source: State, target: State): void {
  target.side = source.side ^ 1;
  target.ownRun = source.enemyRun;
  target.enemyRun = source.ownRun;
  swapSides(source.low, target.low);
  swapSides(source.high, target.high);
  for (let index = 2; index < source.words.length; index++) {
    swapSides(source.words[index]!, target.words[index]!);
  }
}

function swapSides({ own, enemy, kings }: Word, target: Word): void {
  target.own = enemy;
  target.enemy = own;
  target.kings = kings;
}

export function copyState(source: State, target: State): void {
  target.side = source.side;
  target.ownRun = source.ownRun;
  target.enemyRun = source.enemyRun;
  for (let index = 0; index < source.words.length; index++) {
    const { own, enemy, kings } = source.words[index]!;
    const word = target.words[index]!;
    word.own = own;
    word.enemy = enemy;
    word.kings = kings;
  }
}

export function sideOf(color: Color): Side {
  if (color === 'white') return 0;
  if ((color as unknown) === 'black') return 1;
  throw mustChoose('color', color, COLORS);
}

export function isKing(state: State, bit: number): boolean {
  return (state.words[bit >> 5]!.kings & (1 << bit)) !== 0;
}

export function pieceOn(state: State, bit: number): Piece | undefined {
  const { own, enemy, kings } = state.words[bit >> 5]!;
  if (((own | enemy) & (1 << bit)) === 0) return undefined;
  return PIECES[(state.side ^ ((enemy >>> bit) & 1)) + 2 * ((kings >>> bit) & 1)];
}

export function putPiece(state: State, bit: number, { color, kind }: Piece): void {
  const word = state.words[bit >> 5]!;
  if (sideOf(color) === state.side) word.own |= 1 << bit;
  else word.enemy |= 1 << bit;
  if (kind === 'king') word.kings |= 1 << bit;
}

export function piecesIn(state: State, word: Word, side: Side, kind?: PieceKind): number {
  const pieces = side === state.side ? word.own : word.enemy;
  if (kind === undefined) return pieces;
  if (kind === 'king') return pieces & word.kings;
  if ((kind as unknown) === 'man') return pieces & ~word.kings;
  throw mustChoose('kind', kind, KINDS);
}

export function countPieces(state: State, side: Side, kind?: PieceKind): number {
  let count = 0;
  for (let index = 0; index < state.words.length; index++) {
    count += countBits(piecesIn(state, state.words[index]!, side, kind), 0);
  }
  return count;
}

/** Writes the squares of a side's pieces into `out` and returns how many there are. */
export function listPieces(
  state: State,
  side: Side,
  kind: PieceKind,
  squareOf: readonly number[],
  out: Record<number, number>,
): number {
  let count = 0;
  for (let index = 0; index < state.words.length; index++) {
    const pieces = piecesIn(state, state.words[index]!, side, kind);
    for (let rest = pieces; rest !== 0; rest = withoutLowest(rest)) {
      out[count++] = squareOf[32 * index + lowestBit(rest)]!;
    }
  }
  return count;
}
