import type { Square } from '../../board/board.js';
import type { PieceKind } from '../../board/piece.js';
import type { Capture } from '../../rules/precedence.js';
import { captureCode, landingOf, victimOf } from '../move-list.js';
import type { Workspace } from '../workspace.js';

/** The jumps of one piece, in cells, which read as a `Capture`. It is reused from route to route. */
export class Route implements Capture {
  start = 0;
  count = 0;
  /** Whether the piece is crowned if the move ends here. */
  promotes = false;
  readonly jumps: number[] = [];

  constructor(
    private readonly squareOf: readonly Square[],
    private readonly workspace: Workspace,
  ) {}

  get from(): Square {
    return this.squareAfter(0);
  }

  get to(): Square {
    return this.squareAfter(this.count);
  }

  get piece(): PieceKind {
    return this.kindOn(this.start);
  }

  get kings(): number {
    let kings = 0;
    for (let jump = 0; jump < this.count; jump++) if (this.victimKind(jump) === 'king') kings++;
    return kings;
  }

  /** That of the move, if it ends here. */
  get code(): number {
    return captureCode(this.start, this.cellAfter(this.count), this.promotes ? 1 : 0, this.count);
  }

  victimSquare(index: number): Square {
    return this.squareOf[victimOf(this.jumps[index]!)]!;
  }

  victimKind(index: number): PieceKind {
    const { jumps, workspace } = this;
    return workspace.columns?.prisonerOf(jumps, index) ?? this.kindOn(victimOf(jumps[index]!));
  }

  /** Where the piece stands after so many jumps. */
  cellAfter(jumps: number): number {
    return jumps === 0 ? this.start : landingOf(this.jumps[jumps - 1]!);
  }

  squareAfter(jumps: number): Square {
    return this.squareOf[this.cellAfter(jumps)]!;
  }

  copy({ start, count, jumps }: Pick<Route, 'start' | 'count' | 'jumps'>): void {
    this.start = start;
    this.count = count;
    for (let index = 0; index < count; index++) this.jumps[index] = jumps[index]!;
  }

  private kindOn(cell: number): PieceKind {
    return this.workspace.isKing(cell) ? 'king' : 'man';
  }
}
