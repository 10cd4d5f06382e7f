import { DraughtsError } from '../../plumbing/errors.js';
import type { Square } from '../board/board.js';
import { COLORS, KINDS, MAX_PIECES, type Piece } from '../board/piece.js';
import type { Setup } from '../board/setup.js';
import type { Variant } from '../rules/variant.js';

// A stored format: see "Position bytes" in the manual.

const FORMAT = 1;
const SQUARES_PER_BYTE = 3;
/** Empty, or one of four pieces. */
const CONTENTS = 5;
/** Far above the 600 that the tallest column takes. */
const MAX_BYTES = 10_000;
const CHECKSUM_BYTES = 2;
const CHECKSUM_PRIME = 65_521;

export function writeBytes(variant: Variant, { turn, pieces, kingRuns }: Setup): Uint8Array {
  const buried: number[] = [];
  for (const [square, { under }] of pieces) {
    if (under) for (const piece of under) buried.push(square - 1, contentOf(piece));
  }
  const bytes = new Uint8Array(lengthOf(variant) + buried.length);
  bytes[0] = 2 * FORMAT + COLORS.indexOf(turn);
  for (const [square, piece] of pieces) {
    bytes[Math.ceil(square / SQUARES_PER_BYTE)]! += contentOf(piece) * weightOf(square);
  }
  bytes.set(buried, tailAt(variant));
  if (variant.movement.kingMoveLimit) {
    const runs = COLORS.map((color) => kingRuns?.[color]);
    bytes.set(
      runs.flatMap((run) => (run ? [run.moves, run.king - 1] : [0, 0])),
      tailAt(variant),
    );
  }
  const checksum = checksumOf(variant, bytes);
  bytes.set([Math.floor(checksum / 256), checksum % 256], bytes.length - CHECKSUM_BYTES);
  return bytes;
}

/** Reads what it can: the caller must check that the position gives the same bytes again. */
export function readBytes(variant: Variant, bytes: Uint8Array): Setup {
  const [header = 0] = bytes;
  const [high = 0, low = 0] = bytes.subarray(-CHECKSUM_BYTES);
  const checksum = 256 * high + low;
  if (
    header >= 2 * (FORMAT + 1) &&
    bytes.length < MAX_BYTES &&
    checksum === checksumOf(variant, bytes)
  ) {
    throw new DraughtsError(
      'unsupported-format',
      'The position is in a later format; upgrade draughtskit',
    );
  }
  const { board, movement, stacking } = variant;
  const buried = (bytes.length - lengthOf(variant)) / 2;
  if (!Number.isInteger(buried) || buried < 0 || buried > (stacking ? MAX_PIECES : 0)) {
    const more = stacking ? ' and 2 for each buried piece' : '';
    throw new DraughtsError(
      'invalid-bytes',
      `A position in ${variant.name} has ${lengthOf(variant)} bytes${more}, not ${bytes.length}`,
    );
  }
  const tail = bytes.subarray(tailAt(variant));
  const piecesUnder = (square: Square): Piece[] =>
    Array.from({ length: buried }, (_, index) =>
      tail[2 * index] === square - 1 ? pieceOf(tail[2 * index + 1]!) : undefined,
    ).filter((piece) => piece !== undefined);
  const pieces = board.squares.flatMap((square) => {
    const top = pieceOf(
      Math.floor(bytes[Math.ceil(square / SQUARES_PER_BYTE)]! / weightOf(square)),
    );
    return top ? [[square, { ...top, under: piecesUnder(square) }] as const] : [];
  });
  if (pieces.length + buried > MAX_PIECES) throw damagedBytes(variant);
  const [white, black] = COLORS.map((_, side) => {
    const [moves = 0, index = 0] = tail.subarray(2 * side);
    const king = board.squares[index];
    return king && moves <= (movement.kingMoveLimit ?? -1) ? { king, moves } : undefined;
  });
  return { turn: COLORS[header % 2]!, pieces, kingRuns: { white, black } };
}

export function damagedBytes({ name }: Variant): DraughtsError {
  return new DraughtsError(
    'invalid-bytes',
    `The bytes are damaged, or are not of a position in ${name}`,
  );
}

function contentOf({ color, kind }: Piece): number {
  return 1 + COLORS.indexOf(color) + 2 * KINDS.indexOf(kind);
}

/** Reads the lowest digit of a number in base `CONTENTS`. */
function pieceOf(digits: number): Piece | undefined {
  const index = (digits % CONTENTS) - 1;
  return index < 0 ? undefined : { color: COLORS[index % 2]!, kind: KINDS[Math.floor(index / 2)]! };
}

function weightOf(square: number): number {
  return CONTENTS ** ((square - 1) % SQUARES_PER_BYTE);
}

/** Where the runs of king moves, or the buried pieces, start. No variant has both. */
function tailAt({ board }: Variant): number {
  return 1 + Math.ceil(board.squares.length / SQUARES_PER_BYTE);
}

/** With no piece buried. */
function lengthOf(variant: Variant): number {
  return tailAt(variant) + (variant.movement.kingMoveLimit ? 4 : 0) + CHECKSUM_BYTES;
}

/** It covers the variant's id too, so that another variant's bytes are refused. */
function checksumOf({ id }: Variant, bytes: Uint8Array): number {
  let sum = 0;
  for (let index = 0; index < id.length; index++) {
    sum = (256 * sum + id.charCodeAt(index)) % CHECKSUM_PRIME;
  }
  // A `subarray` would move the bytes off the heap, at many times the cost.
  for (let index = 0; index < bytes.length - CHECKSUM_BYTES; index++) {
    sum = (256 * sum + bytes[index]!) % CHECKSUM_PRIME;
  }
  return (65_536 * sum) % CHECKSUM_PRIME;
}
