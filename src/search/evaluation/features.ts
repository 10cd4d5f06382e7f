import { type Cursor, Position, type Variant } from '../../core/index.js';
import { Army } from './army.js';
import { type Grid, OFF_BOARD } from './geometry.js';

// The features of a position, by their places in a list of weights. Each is counted for the side
// to move, less the same for the other.

export const MAN = 0;
export const KING = 1;
const FIRST_KING = 2;
/** The lead in pieces as a share of those left, which grows with each exchange. */
const LEAD = 3;
const TURN = 4;
const MOBILITY = 5;
/** How many moves short of `FEW` a side is. */
const FEW_MOVES = 6;
const THREAT = 7;
/** A man that no enemy can get in front of. */
const RUNAWAY = 8;
/** How far the men lean to one wing. */
const LOPSIDED = 9;
const KING_CENTRALITY = 10;
/** How far the kings of the side that leads are from the enemy. */
const CHASE = 11;
/** In a column: a side's own pieces under its top one, and the enemy's. */
const GUARD = 12;
const PRISONER = 13;
/** What stands on a man's four diagonal neighbours, and on its four straight ones: 3⁴ patterns each. */
const DIAGONALS = 14;
const STRAIGHTS = DIAGONALS + 81;
/** Where a man stands. */
const PLACE = STRAIGHTS + 81;

const FEW = 4;

/** What a square holds, as White sees it. The edge shields a man, and so counts as its friend. */
const EMPTY = 0;
const FRIEND = 1;
const ENEMY = 2;
/** By side and pattern: the same pattern as that side sees it. */
const AS_SEEN = /* @__PURE__ */ Uint8Array.from({ length: 2 * 81 }, (_, index) =>
  index < 81
    ? index
    : [27, 9, 3, 1].reduce(
        (sum, place) => sum + place * ((3 - (Math.floor(index / place) % 3)) % 3),
        0,
      ),
);

/** Called with each feature of a position. */
export interface FeatureSink {
  add(feature: number, amount: number): void;
  /** Turns all that it has heard so far into its opposite. */
  negate(): void;
}

export function featureCountOf({ rows, columns }: Grid): number {
  return PLACE + rows * columns;
}

/** Finds the features of positions in one variant. */
export class Features {
  private readonly white: Army;
  private readonly black: Army;
  /** By square: `EMPTY`, `FRIEND` or `ENEMY`. */
  private readonly contents: Uint8Array;
  private readonly firstPieces: number;
  private readonly height: number;
  private readonly hasColumns: boolean;

  constructor(
    variant: Variant,
    grid: Grid,
    private readonly sink: FeatureSink,
  ) {
    const { board } = variant;
    this.white = new Army(variant, 'white', grid);
    this.black = new Army(variant, 'black', grid);
    this.contents = new Uint8Array(board.squares.length + 1);
    this.firstPieces = Position.initial(variant).pieces().length;
    this.height = board.height;
    this.hasColumns = variant.stacking !== undefined;
  }

  /** Of the position last read: from 1 with all the pieces on the board to 0 with none. */
  get phase(): number {
    return Math.min(1, (this.white.size + this.black.size) / this.firstPieces);
  }

  read(cursor: Cursor): void {
    const { white, black, contents, sink } = this;
    white.mark(contents, EMPTY);
    black.mark(contents, EMPTY);
    white.read(cursor);
    black.read(cursor);
    white.mark(contents, FRIEND);
    black.mark(contents, ENEMY);

    const own = cursor.turn === 'white' ? white : black;
    const other = own === white ? black : white;
    sink.add(TURN, 1);
    sink.add(LEAD, ((16 * (own.size - other.size)) / (own.size + other.size + 2)) | 0);
    this.addArmy(cursor, own, other);
    sink.negate();
    cursor.pass();
    this.addArmy(cursor, other, own);
    cursor.unmake();
    sink.negate();
  }

  /** The army must be the side to move. */
  private addArmy(cursor: Cursor, army: Army, enemy: Army): void {
    const { sink } = this;
    const moves = cursor.countMoves();
    // Where capturing is compulsory, a capture leaves few moves.
    if (moves < FEW && cursor.canCapture(army.color)) {
      sink.add(THREAT, 1);
    } else {
      sink.add(MOBILITY, moves);
      if (moves < FEW) sink.add(FEW_MOVES, FEW - moves);
    }
    this.addMen(army, enemy);
    if (army.size > army.menCount) this.addKings(army, enemy);
    for (let piece = this.hasColumns ? army.size - 1 : -1; piece >= 0; piece--) {
      sink.add(GUARD, cursor.countUnder(army.squares[piece]!, army.color));
      sink.add(PRISONER, cursor.countUnder(army.squares[piece]!, enemy.color));
    }
  }

  private addMen(army: Army, enemy: Army): void {
    const { contents, sink } = this;
    const { squares, menCount, geometry } = army;
    const { ranks, mayCrown, offsets, places, neighbors } = geometry;
    const view = army === this.white ? 0 : 81;
    const lastGuarded = enemy.size > enemy.menCount ? this.height : this.height - 2 - enemy.rear;
    contents[OFF_BOARD] = army === this.white ? FRIEND : ENEMY;
    let lean = 0;
    for (let man = 0; man < menCount; man++) {
      const square = squares[man]!;
      sink.add(PLACE + places[square]!, 1);
      sink.add(DIAGONALS + AS_SEEN[view + patternAt(contents, neighbors, 8 * square)]!, 1);
      sink.add(STRAIGHTS + AS_SEEN[view + patternAt(contents, neighbors, 8 * square + 4)]!, 1);
      if (ranks[square]! > lastGuarded) sink.add(RUNAWAY, mayCrown[square]!);
      lean += offsets[square]!;
    }
    sink.add(MAN, menCount);
    sink.add(LOPSIDED, Math.abs(lean) >> 2);
  }

  private addKings(army: Army, enemy: Army): void {
    const { sink } = this;
    sink.add(KING, army.size - army.menCount);
    sink.add(FIRST_KING, 1);
    const leads = 2 * army.size - army.menCount > 2 * enemy.size - enemy.menCount;
    for (let king = army.menCount; king < army.size; king++) {
      const square = army.squares[king]!;
      sink.add(KING_CENTRALITY, army.geometry.centrality[square]!);
      if (leads) sink.add(CHASE, enemy.distanceTo(square));
    }
  }
}

/** What stands on four neighbours, as a number in base 3. */
function patternAt(contents: Uint8Array, neighbors: Uint16Array, first: number): number {
  return (
    27 * contents[neighbors[first]!]! +
    9 * contents[neighbors[first + 1]!]! +
    3 * contents[neighbors[first + 2]!]! +
    contents[neighbors[first + 3]!]!
  );
}
