import { type Color, type Cursor, opponent, selfCannotMove } from '../../core/index.js';

/** A guess is this times the defender's share of the material, plus the terms below. */
const WHOLE_SHARE = 400;
/** For each of the defender's pieces, so that exchanges look good. */
const DEFENDER = 60;
/** For each rank between one of the attacker's men and the far row, and for crowning it. */
const RANK = 2;
const UNCROWNED = 4;
/** For each square between one of the attacker's kings and the nearest defender. */
const DISTANCE = 3;
/** A king's worth in men. */
const SHORT_KING = 1.1;
const FLYING_KING = 2.5;

/** How many values {@link Guesser.campOf} has. */
export const CAMPS = 2 ** 14;

/** One side's pieces: their squares, the men first. */
interface Force {
  readonly squares: number[];
  men: number;
  pieces: number;
}

/** Guesses how much work it would take to prove a win. No result depends on it. */
export class Guesser {
  private readonly files: number[] = [];
  private readonly ranks: number[] = [];
  private readonly kingWorth: number;
  private readonly isGiveaway: boolean;
  private readonly white: Force;
  private readonly black: Force;
  private readonly kings: number[];

  constructor(private readonly cursor: Cursor) {
    const { board, movement, wins } = cursor.variant;
    for (const square of board.squares) {
      ({ file: this.files[square], rank: this.ranks[square] } = board.coordinates(square));
    }
    this.kingWorth = movement.flyingKings ? FLYING_KING : SHORT_KING;
    this.isGiveaway = wins.includes(selfCannotMove);
    this.white = { squares: [...board.squares], men: 0, pieces: 0 };
    this.black = { squares: [...board.squares], men: 0, pieces: 0 };
    this.kings = [...board.squares];
  }

  /** Takes in the cursor's position, which the other methods then speak of. */
  look(): void {
    this.read('white');
    this.read('black');
  }

  /** A whole number above 0. */
  guess(attacker: Color): number {
    const own = this.forceOf(attacker);
    const enemy = this.forceOf(opponent(attacker));
    const farRank = attacker === 'white' ? this.cursor.variant.board.height - 1 : 0;
    const share =
      this.worthOf(this.isGiveaway ? own : enemy) / (this.worthOf(own) + this.worthOf(enemy));
    let guess = 1 + Math.round(WHOLE_SHARE * share) + DEFENDER * enemy.pieces;
    for (let piece = 0; piece < own.pieces; piece++) {
      const square = own.squares[piece]!;
      guess +=
        piece < own.men
          ? UNCROWNED + RANK * Math.abs(farRank - this.ranks[square]!)
          : DISTANCE * this.distance(square, enemy);
    }
    return guess;
  }

  /** A small hash of where one side's pieces stand. */
  campOf(color: Color): number {
    const { squares, pieces, men } = this.forceOf(color);
    let camp = men;
    for (let piece = 0; piece < pieces; piece++) camp = (101 * camp + squares[piece]!) % CAMPS;
    return camp;
  }

  private forceOf(color: Color): Force {
    return color === 'white' ? this.white : this.black;
  }

  private read(color: Color): void {
    const force = this.forceOf(color);
    force.pieces = force.men = this.cursor.squares(color, 'man', force.squares);
    const kings = this.cursor.squares(color, 'king', this.kings);
    for (let king = 0; king < kings; king++) force.squares[force.pieces++] = this.kings[king]!;
  }

  private worthOf({ men, pieces }: Force): number {
    return men + this.kingWorth * (pieces - men);
  }

  private distance(from: number, { squares, pieces }: Force): number {
    const { files, ranks } = this;
    let least = this.cursor.variant.board.height;
    for (let piece = 0; piece < pieces; piece++) {
      const to = squares[piece]!;
      const across = Math.abs(files[to]! - files[from]!);
      least = Math.min(least, Math.max(across, Math.abs(ranks[to]! - ranks[from]!)));
    }
    return least;
  }
}
