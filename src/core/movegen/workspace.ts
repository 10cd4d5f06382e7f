import type { PieceKind } from '../board/piece.js';
import type { MoveList } from './move-list.js';
import type { Heading, PieceTables, Side, Tables } from './tables.js';

// Classes and chains here, and not arrays or literals: V8 then reads a field with no check.

/** Thirty-two cells of a position. The side to move owns those that are neither enemy nor empty. */
export class Word {
  empty = 0;
  enemy = 0;
  kings = 0;
  /** The men of the side to move. */
  men = 0;
  /** The cells from which one of its men may be able to jump, once a kernel has marked them. */
  takeOffs = 0;

  constructor(
    /** The cells that are on the board. */
    readonly played: number,
  ) {}

  set(own: number, enemy: number, kings: number): void {
    this.empty = this.played & ~(own | enemy);
    this.enemy = enemy;
    this.kings = kings;
    this.men = own & ~kings;
    this.takeOffs = 0;
  }

  get ownKings(): number {
    return this.kings & ~this.enemy;
  }
}

/** A line of cells to the edge of the board. */
export class Ray {
  /** The first cell's mask in its word. */
  readonly mask: number;

  constructor(
    /** The first cell. */
    readonly cell: number,
    readonly word: Word,
    readonly heading: Heading,
    /** The rest of the line. */
    readonly beyond: Ray | undefined,
    /** The next ray that leaves the same square. */
    readonly sibling: Ray | undefined,
  ) {
    this.mask = 1 << cell;
  }
}

export function isEmpty({ word, mask }: Ray): boolean {
  return (word.empty & mask) !== 0;
}

/** How a piece moves in one workspace. */
export interface PieceRays extends Omit<PieceTables, 'steps' | 'jumps'> {
  /** By cell: the first of the rays along which it steps. */
  readonly steps: readonly (Ray | undefined)[];
  /** By cell: the first of the rays along which it jumps, and has room to land. */
  readonly jumps: readonly (Ray | undefined)[];
}

/** What the search for captures asks about the pieces that lie under those in a workspace. */
export interface Columns {
  /** Whether routes with the same ends and victims are sure to be one move, and to find nothing below. */
  readonly arePlain: boolean;
  /** Takes a piece off a column or puts one back, and shows in the workspace what is then on top. */
  lift(victim: Ray, taken: 1 | -1): void;
  /** What one of a route's jumps takes. */
  prisonerOf(jumps: readonly number[], jump: number): PieceKind;
  /** Keeps one of each set of routes that lead to the same position. */
  mergeEquivalents(list: MoveList): void;
}

/** Scratch space into which any kernel can unpack a state, with rays that point straight into it. */
export class Workspace {
  side: Side = 0;
  readonly words: readonly Word[];
  /** By side. */
  readonly men: readonly PieceRays[];
  readonly kings: readonly PieceRays[];
  /** By cell and heading. Sharing their tails keeps all rays in the processor's cache. */
  private readonly tails = new Map<number, Ray | undefined>();

  constructor(
    private readonly tables: Tables,
    readonly columns?: Columns,
  ) {
    this.words = Array.from(
      { length: tables.wordCount },
      (_, word) => new Word(tables.playedIn(word)),
    );
    this.men = tables.men.map((piece) => this.raysOf(piece));
    this.kings = tables.kings.map((piece) => this.raysOf(piece));
  }

  isKing(cell: number): boolean {
    return (this.words[cell >> 5]!.kings & (1 << cell)) !== 0;
  }

  private raysOf({ flies, takesKings, crowns, steps, jumps }: PieceTables): PieceRays {
    const byCell = (headings: readonly Heading[], isJump: boolean): (Ray | undefined)[] =>
      Array.from(this.tables.squareOf, (square, cell) =>
        headings.reduceRight<Ray | undefined>((sibling, heading) => {
          const ray = square > 0 ? this.rayFrom(cell, heading) : undefined;
          return ray && (ray.beyond || !isJump)
            ? this.createRay(ray.cell, heading, sibling)
            : sibling;
        }, undefined),
      );
    return { flies, takesKings, crowns, steps: byCell(steps, false), jumps: byCell(jumps, true) };
  }

  private rayFrom(cell: number, heading: Heading): Ray | undefined {
    const key = 8 * cell + heading;
    if (!this.tails.has(key)) {
      const next = this.tables.neighbor(cell, heading);
      this.tails.set(key, next < 0 ? undefined : this.createRay(next, heading, undefined));
    }
    return this.tails.get(key);
  }

  private createRay(cell: number, heading: Heading, sibling: Ray | undefined): Ray {
    return new Ray(cell, this.words[cell >> 5]!, heading, this.rayFrom(cell, heading), sibling);
  }
}
