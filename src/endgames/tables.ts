import { checkPosition, checkSameVariant } from '../common/arguments.js';
import { writeValues } from '../common/retrograde/format.js';
import { Solution } from '../common/retrograde/solution.js';
import {
  Cursor,
  DraughtsError,
  Game,
  type Move,
  type Position,
  type Variant,
} from '../core/index.js';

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

/** Perfect play in positions with few pieces. They come from {@link buildTables} or {@link loadTables}. */
export interface EndgameTables {
  /** The rules that they hold for. */
  readonly variant: Variant;
  /** The most pieces on the board, of both sides together. */
  readonly pieces: number;
  /** The result, or `undefined` with other material or a man on one of its promotion squares. */
  probe(position: Position | Cursor): Probe | undefined;
  /** All the moves that win soonest, or keep the draw, or lose latest. None if it is not covered, or over. */
  bestMoves(position: Position): Move[];
  /** The tables in a stored format, for {@link loadTables}. */
  toBytes(): Uint8Array;
}

const NO_DRAW_RULES =
  'Tables know no draw rule, so probe takes no Game: call solve(game, { tables }) for a ruling, or pass its .position';

export class SolvedTables extends Solution implements EndgameTables {
  readonly variant: Variant = this.catalog.variant;

  /** Whether they hold every position with so many pieces, and not just one ending's. */
  get isComplete(): boolean {
    return !this.catalog.scope.counts;
  }

  override probe(position: Position | Cursor): Probe | undefined {
    if (position instanceof Game) throw new DraughtsError('invalid-argument', NO_DRAW_RULES);
    if (position instanceof Cursor) checkSameVariant(this.variant, 'The cursor', position.variant);
    else checkPosition(this.variant, position);
    return super.probe(position);
  }

  override bestMoves(position: Position): Move[] {
    checkPosition(this.variant, position);
    return super.bestMoves(position);
  }

  toBytes(): Uint8Array {
    return writeValues(this.catalog, this.values).slice();
  }
}
