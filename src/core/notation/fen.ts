import { checkOptions } from '../../plumbing/checks.js';
import { SQUARE_STYLES, type SquareStyle } from '../board/board.js';
import { readFen } from '../board/fen-reader.js';
import { writeFen } from '../board/fen-writer.js';
import type { Counters } from '../board/setup.js';
import { checkPosition, Position } from '../position/position.js';
import { checkVariant } from '../rules/check-variant.js';
import type { Variant } from '../rules/variant.js';

/** How a FEN is written. */
export interface FenFormat {
  /** The default is the variant's own notation. */
  readonly squares?: SquareStyle | undefined;
}

/** A position, with the counters that a FEN may add for a game. */
export interface CountedPosition<V extends Variant = Variant> extends Counters {
  readonly position: Position<V>;
}

export function parseCountedFen<V extends Variant>(variant: V, fen: string): CountedPosition<V> {
  checkVariant(variant);
  const { turn, pieces, kingRuns, ...counters } = readFen(variant, fen);
  return { position: Position.fromSetup(variant, { turn: turn!, pieces, kingRuns }), ...counters };
}

/** The FEN that a game starts from, or `undefined` for the variant's ordinary start. */
export function startingFen(start: CountedPosition, squares?: SquareStyle): string | undefined {
  const { position, quietPlies, moveNumber } = start;
  const { variant } = position;
  const counters = quietPlies > 0 || moveNumber > 1 ? start : undefined;
  return counters || !position.equals(Position.initial(variant))
    ? writeFen(variant.board, position.toSetup(), squares, counters)
    : undefined;
}

/**
 * Reads a position. Throws `invalid-fen`, naming the place and the cause.
 *
 * @example
 * ```ts
 * import { english, parseFen } from 'draughtskit';
 *
 * parseFen(english, 'B:W18,24,K10:B12,16,K22').pieceAt(10); // => { color: 'white', kind: 'king' }
 * ```
 */
export function parseFen<V extends Variant>(variant: V, fen: string): Position<V> {
  return parseCountedFen(variant, fen).position;
}

/** Writes a position, with every square listed in numeric order. */
export function formatFen(position: Position, options: FenFormat = {}): string {
  checkPosition(position);
  checkOptions('options', options, { squares: SQUARE_STYLES });
  return writeFen(position.variant.board, position.toSetup(), options.squares);
}
