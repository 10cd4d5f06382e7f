import { COLORS, KINDS, type Piece } from '../board/piece.js';
import type { Setup } from '../board/setup.js';
import { DraughtsError } from '../errors.js';
import type { Variant } from '../rules/variant.js';

// A stored format: see "Position bytes" in the manual.

const FORMAT = 1;
const SQUARES_PER_BYTE = 3;
/** Empty, or one of four pieces. */
const CONTENTS = 5;
/** Far above the largest board's 93. */
const MAX_BYTES = 10_000;
const CHECKSUM_BYTES = 2;
const CHECKSUM_PRIME = 65_521;

export function writeBytes(variant: Variant, { turn, pieces, kingRuns }: Setup): Uint8Array {
  const bytes = new Uint8Array(lengthOf(variant));
  bytes[0] = 2 * FORMAT + COLORS.indexOf(turn);
  for (const [square, { color, kind }] of pieces) {
    const content = 1 + COLORS.indexOf(color) + 2 * KINDS.indexOf(kind);
    bytes[Math.ceil(square / SQUARES_PER_BYTE)]! += content * weightOf(square);
  }
  if (variant.movement.kingMoveLimit) {
    const runs = COLORS.map((color) => kingRuns?.[color]);
    bytes.set(
      runs.flatMap((run) => (run ? [run.moves, run.king - 1] : [0, 0])),
      runsAt(variant),
    );
  }
  const checksum = checksumOf(variant, bytes);
  bytes.set([Math.floor(checksum / 256), checksum % 256], bytes.length - CHECKSUM_BYTES);
  return bytes;
}

/** Reads what it can: the caller must check that the position gives the same bytes again. */
export function readBytes(variant: Variant, bytes: Uint8Array): Setup {
  const [header = 0] = bytes;
  const checksum = 256 * (bytes.at(-2) ?? 0) + (bytes.at(-1) ?? 0);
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
  if (bytes.length !== lengthOf(variant)) {
    throw new DraughtsError(
      'invalid-bytes',
      `A position in ${variant.name} has ${lengthOf(variant)} bytes, not ${bytes.length}`,
    );
  }
  const { board, movement } = variant;
  const pieces = board.squares.flatMap((square) => {
    const content =
      (Math.floor(bytes[Math.ceil(square / SQUARES_PER_BYTE)]! / weightOf(square)) % CONTENTS) - 1;
    const piece: Piece = { color: COLORS[content % 2]!, kind: KINDS[Math.floor(content / 2)]! };
    return content < 0 ? [] : [[square, piece] as const];
  });
  const [white, black] = COLORS.map((_, side) => {
    const [moves = 0, index = 0] = bytes.subarray(runsAt(variant) + 2 * side);
    const king = board.squares[index];
    return king && moves <= (movement.kingMoveLimit ?? -1) ? { king, moves } : undefined;
  });
  return { turn: COLORS[header % 2]!, pieces, kingRuns: { white, black } };
}

function weightOf(square: number): number {
  return CONTENTS ** ((square - 1) % SQUARES_PER_BYTE);
}

function runsAt({ board }: Variant): number {
  return 1 + Math.ceil(board.squares.length / SQUARES_PER_BYTE);
}

function lengthOf(variant: Variant): number {
  return runsAt(variant) + (variant.movement.kingMoveLimit ? 4 : 0) + CHECKSUM_BYTES;
}

/** It covers the variant's id too, so that another variant's bytes are refused. */
function checksumOf({ id }: Variant, bytes: Uint8Array): number {
  let sum = 0;
  for (let index = 0; index < id.length; index++) {
    sum = (256 * sum + id.charCodeAt(index)) % CHECKSUM_PRIME;
  }
  for (const byte of bytes.subarray(0, -CHECKSUM_BYTES)) sum = (256 * sum + byte) % CHECKSUM_PRIME;
  return (65_536 * sum) % CHECKSUM_PRIME;
}
