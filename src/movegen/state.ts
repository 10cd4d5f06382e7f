import type { Color, Piece, PieceKind } from '../board/piece.js';
import { countBits, lowestBit, withoutLowest } from './bits.js';

/**
 * A position as the generator sees it: a header, then three words for every 32 squares.
 *
 *     [ header | white, black, kings of bits 0–31 | white, black, kings of bits 32–63 | … ]
 *
 * Bit 0 of the header is the side to move. The rest holds the runs of king moves (`king-runs.ts`).
 */
export type State = Int32Array;

/** 0 for White and 1 for Black, which is also the offset of that side's words. */
export type Side = number;

export const HEADER = 0;
export const FIRST_WORD = 1;
export const KINGS = 2;
export const STRIDE = 3;

const PIECES: readonly Piece[] = [
  /* @__PURE__ */ Object.freeze({ color: 'white', kind: 'man' }),
  /* @__PURE__ */ Object.freeze({ color: 'black', kind: 'man' }),
  /* @__PURE__ */ Object.freeze({ color: 'white', kind: 'king' }),
  /* @__PURE__ */ Object.freeze({ color: 'black', kind: 'king' }),
];

export function createState(wordCount: number): State {
  return new Int32Array(FIRST_WORD + STRIDE * wordCount);
}

export function copyState(source: State, target: State): void {
  // Faster than `set` for so few words.
  for (let index = 0; index < source.length; index++) target[index] = source[index]!;
}

export function sideOf(color: Color): Side {
  return color === 'white' ? 0 : 1;
}

export function sideToMove(state: State): Side {
  return state[HEADER]! & 1;
}

export function turnOf(state: State): Color {
  return sideToMove(state) === 0 ? 'white' : 'black';
}

export function passTurn(state: State): void {
  state[HEADER]! ^= 1;
}

function wordOf(bit: number): number {
  return FIRST_WORD + STRIDE * (bit >> 5);
}

export function isKing(state: State, bit: number): boolean {
  return (state[wordOf(bit) + KINGS]! & (1 << bit)) !== 0;
}

export function isOccupied(state: State, bit: number): boolean {
  const word = wordOf(bit);
  return ((state[word]! | state[word + 1]!) & (1 << bit)) !== 0;
}

export function pieceOn(state: State, bit: number): Piece | undefined {
  if (!isOccupied(state, bit)) return undefined;
  const side = (state[wordOf(bit) + 1]! >>> bit) & 1;
  return PIECES[isKing(state, bit) ? side + 2 : side];
}

export function putPiece(state: State, bit: number, side: Side, king: boolean): void {
  const word = wordOf(bit);
  state[word + side]! |= 1 << bit;
  if (king) state[word + KINGS]! |= 1 << bit;
}

export function removePiece(state: State, bit: number, side: Side): void {
  const word = wordOf(bit);
  state[word + side]! &= ~(1 << bit);
  state[word + KINGS]! &= ~(1 << bit);
}

function piecesIn(state: State, word: number, side: Side, kind: PieceKind | undefined): number {
  const own = state[word + side]!;
  if (kind === undefined) return own;
  return own & (kind === 'king' ? state[word + KINGS]! : ~state[word + KINGS]!);
}

export function countPieces(state: State, side: Side, kind?: PieceKind): number {
  let count = 0;
  for (let word = FIRST_WORD; word < state.length; word += STRIDE) {
    count += countBits(piecesIn(state, word, side, kind));
  }
  return count;
}

/** Writes the squares of a side's pieces into `out` and returns how many there are. */
export function listPieces(
  state: State,
  side: Side,
  kind: PieceKind,
  squareOf: Int16Array,
  out: Record<number, number>,
): number {
  let count = 0;
  for (let word = FIRST_WORD, base = 0; word < state.length; word += STRIDE, base += 32) {
    for (let rest = piecesIn(state, word, side, kind); rest !== 0; rest = withoutLowest(rest)) {
      out[count++] = squareOf[base + lowestBit(rest)]!;
    }
  }
  return count;
}
