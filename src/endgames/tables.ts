import { checkPosition, checkSameVariant } from '../common/arguments.js';
import { Cursor, type Move, type Position, type Variant } from '../core/index.js';
import { type Catalog, NOT_COVERED } from './catalog.js';
import { writeValues } from './format.js';
import { bestOf } from './values.js';

/** What perfect play gives the side to move, if no draw rule steps in. */
export type Probe =
  | {
      /** Who wins. */
      readonly result: 'win' | 'loss';
      /** To the end of the game, when the winner hurries and the loser delays. */
      readonly plies: number;
    }
  | {
      /** Neither side can force a win. */
      readonly result: 'draw';
      /** A draw has no distance. */
      readonly plies: undefined;
    };

/** Perfect play in all positions with few pieces. They come from {@link buildTables} or {@link loadTables}. */
export interface EndgameTables {
  /** The rules that they hold for. */
  readonly variant: Variant;
  /** The most pieces on the board, of both sides together. */
  readonly pieces: number;
  /** The result, or `undefined` with too many pieces or a man on one of its promotion squares. */
  probe(position: Position | Cursor): Probe | undefined;
  /** All the moves that win soonest, or keep the draw, or lose latest. None if it is not covered, or over. */
  bestMoves(position: Position): Move[];
  /** The tables in a stored format, for {@link loadTables}. */
  toBytes(): Uint8Array;
}

export class SolvedTables implements EndgameTables {
  readonly variant: Variant;
  readonly pieces: number;
  /** By value, so that probing allocates nothing. */
  private readonly probes = new Map<number, Probe>();

  constructor(
    private readonly catalog: Catalog,
    private readonly values: Int16Array,
  ) {
    this.variant = catalog.variant;
    this.pieces = catalog.pieces;
  }

  probe(position: Position | Cursor): Probe | undefined {
    const entry = this.catalog.entryOf(this.cursorAt(position));
    if (entry === NOT_COVERED) return undefined;
    const value = this.values[entry]!;
    let probe = this.probes.get(value);
    if (!probe) this.probes.set(value, (probe = Object.freeze(probeOf(value))));
    return probe;
  }

  bestMoves(position: Position): Move[] {
    checkPosition(this.variant, position);
    const { catalog, values } = this;
    const cursor = new Cursor(position);
    const entry = catalog.entryOf(cursor);
    if (entry === NOT_COVERED || cursor.outcome()) return [];
    const children = catalog.entriesAfter(cursor);
    return position
      .legalMoves()
      .filter((_, move) => bestOf(values, children, move, move + 1) === values[entry]);
  }

  toBytes(): Uint8Array {
    return writeValues(this.catalog, this.values);
  }

  private cursorAt(position: Position | Cursor): Cursor {
    if (position instanceof Cursor) {
      checkSameVariant(this.variant, 'The cursor', position.variant);
      return position;
    }
    checkPosition(this.variant, position);
    return new Cursor(position);
  }
}

function probeOf(value: number): Probe {
  if (value === 0) return { result: 'draw', plies: undefined };
  return { result: value > 0 ? 'win' : 'loss', plies: Math.abs(value) - 1 };
}
