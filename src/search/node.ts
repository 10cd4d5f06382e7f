import type { Kernel, MoveList, Ply, State } from '../core/internal.js';

/** What the search holds for one ply of its line. Each is made once, and used for every position at that depth. */
export class Node {
  /** In plies from the root. */
  readonly depth: number;
  readonly state: State;
  readonly list: MoveList;
  /** The pieces of the side to move, and of both sides. */
  ownPieces = 0;
  pieces = 0;
  /** How many moves in a row, up to here, have been quiet moves by kings. */
  kingMoves = 0;
  /** The indexes of the best moves from here. Only a search with an open window keeps it. */
  variation: readonly number[] = [];
  /** For `MoveOrder`. */
  readonly keys: number[] = [];
  private next: Node | undefined = undefined;

  constructor(
    readonly ply: Ply,
    private readonly kernel: Kernel,
  ) {
    this.depth = ply.depth;
    this.state = ply.state;
    this.list = ply.list;
  }

  get child(): Node {
    return (this.next ??= new Node(this.ply.childIn(this.kernel), this.kernel));
  }
}
