import type { Piece, Position, Square } from '../../core/index.js';
import { stack, unstack } from './column.js';
import { type Answer, Entry } from './entry.js';

/** Edits to a position. `tool` gives the piece to place, or `undefined` for the eraser. */
export class SetupEntry extends Entry {
  constructor(
    position: Position,
    private readonly tool: () => Piece | undefined,
  ) {
    super(position);
  }

  liftable(): Square[] {
    return [...this.pieces().keys()];
  }

  /** With columns it stacks. Elsewhere it replaces another piece, and removes its like. */
  override choose(square: Square): Answer {
    const { position } = this;
    const tool = this.tool();
    const column = unstack(position.pieceAt(square));
    if (!tool) return this.erase(square);
    if (position.variant.stacking) {
      return { position: position.with(square, stack([tool, ...column])) };
    }
    const isSame = column[0]?.color === tool.color && column[0].kind === tool.kind;
    return { position: position.with(square, isSame ? undefined : tool) };
  }

  drop(to: Square | undefined): Answer {
    const from = this.route[0]!;
    const without = this.position.with(from, undefined);
    this.cancel();
    return { position: to ? without.with(to, this.position.pieceAt(from)) : without };
  }

  /** Takes off the top piece. */
  erase(square: Square): Answer {
    const [top, ...rest] = unstack(this.position.pieceAt(square));
    return top && { position: this.position.with(square, stack(rest)) };
  }
}
