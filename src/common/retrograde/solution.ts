import { Cursor, type Move, type Position } from '../../core/index.js';
import { type Catalog, NOT_COVERED } from './catalog.js';
import { valueBefore } from './values.js';

type Finding =
  | { readonly result: 'win' | 'loss'; readonly plies: number }
  | { readonly result: 'draw'; readonly plies: undefined };

/** Reads a solver's values. It trusts that each position is of the catalog's variant. */
export class Solution {
  readonly pieces: number;
  /** By value, so that probing allocates nothing. */
  private readonly findings = new Map<number, Finding>();

  constructor(
    protected readonly catalog: Catalog,
    protected readonly values: Int16Array,
  ) {
    this.pieces = catalog.scope.pieces;
  }

  probe(position: Position | Cursor): Finding | undefined {
    const entry = this.catalog.entryOf(
      position instanceof Cursor ? position : new Cursor(position),
    );
    if (entry === NOT_COVERED) return undefined;
    const value = this.values[entry]!;
    let finding = this.findings.get(value);
    if (!finding) this.findings.set(value, (finding = Object.freeze(findingOf(value))));
    return finding;
  }

  bestMoves(position: Position): Move[] {
    const { catalog, values } = this;
    const cursor = new Cursor(position);
    const entry = catalog.entryOf(cursor);
    if (entry === NOT_COVERED || cursor.outcome()) return [];
    cursor.generate();
    return position
      .legalMoves()
      .filter(
        (_, move) => valueBefore(values[catalog.entryAfter(cursor, move)]!) === values[entry],
      );
  }
}

function findingOf(value: number): Finding {
  if (value === 0) return { result: 'draw', plies: undefined };
  return { result: value > 0 ? 'win' : 'loss', plies: Math.abs(value) - 1 };
}
