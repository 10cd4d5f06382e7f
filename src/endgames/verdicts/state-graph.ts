import type { Budget } from './budget.js';
import { Graph, NEVER, OPEN, ROOT, type Side, SIDES } from './graph.js';
import type { PositionGraph } from './position-graph.js';
import type { Referee, Standing } from './referee.js';
import { Keys } from './storage.js';

const POSITION = 0;
const STANDING = 1;
/** The guess for each ply of a win that the positions know of. */
const PLY_GUESS = 2;

/** The game under a referee's rules: a node is a position, and where those rules stand. */
export class StateGraph extends Graph {
  private readonly keys: Keys;

  constructor(
    private readonly positions: PositionGraph,
    private readonly referee: Referee,
    budget: Budget,
  ) {
    super(budget);
    this.keys = new Keys(2, budget);
    this.keys.add();
    this.addNode(positions.turn(ROOT));
  }

  positionOf(node: number): number {
    return this.keys.get(node, POSITION);
  }

  /** More draw rules never give a win, so what the positions rule out stays ruled out. */
  override value(node: number, side: Side): number {
    const value = super.value(node, side);
    return value === OPEN && this.positions.value(this.positionOf(node), side) === NEVER
      ? NEVER
      : value;
  }

  campOf(node: number): number {
    return this.positions.campOf(this.positionOf(node));
  }

  guess(node: number, side: Side): number {
    const position = this.positionOf(node);
    const plies = this.positions.value(position, side);
    return plies < OPEN ? 1 + PLY_GUESS * plies : this.positions.guess(position, side);
  }

  protected childrenOf(node: number): number[] {
    const { positions, referee } = this;
    const position = this.positionOf(node);
    const standing = referee.standings[this.keys.get(node, STANDING)]!;
    positions.expand(position);
    const children: number[] = [];
    for (let edge = positions.firstEdge(position); edge < positions.endEdge(position); edge++) {
      children.push(this.nodeOf(positions.child(edge), referee.next(standing, edge)));
    }
    this.budget.nodes += children.length / 2;
    return children;
  }

  private nodeOf(position: number, { number, isMet, overridesWins }: Standing): number {
    const { keys, positions } = this;
    keys.key[POSITION] = position;
    keys.key[STANDING] = number;
    const node = keys.add();
    if (node < this.size) return node;
    this.addNode(positions.turn(position));
    if (isMet) this.setResult(node, null);
    for (const side of SIDES) {
      if (positions.value(position, side) === 0 && !overridesWins) this.setResult(node, side);
    }
    return node;
  }
}
