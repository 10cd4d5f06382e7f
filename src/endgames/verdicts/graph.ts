import { type Budget, EDGE_NODES } from './budget.js';
import { Rows } from './storage.js';

/** The side to move at the root is 0, and the other is 1. */
export type Side = 0 | 1;

export const SIDES: readonly Side[] = [0, 1];

export function otherThan(side: Side): Side {
  return side === 0 ? 1 : 0;
}

// A node has a value for each side: the plies within which that side can force a win, or one of these.
export const OPEN = 1_000_000_000;
export const NEVER = 1_000_000_001;

export const ROOT = 0;
export const NONE = -1;

// A node's fields. It has a value for each side.
const TURN = 0;
const VALUE = 1;
const FIRST_EDGE = 3;
const END_EDGE = 4;
const LAST_ENTRY = 5;
// An edge's fields.
const PARENT = 0;
const CHILD = 1;
const EARLIER_ENTRY = 2;

/**
 * The part of a game that has been explored, with transpositions and cycles. A value is only ever
 * derived from the values of a node's children, and so holds however the node was reached. A won
 * node's value is above that of the attacker's best move, and above that of every defence.
 */
export abstract class Graph {
  /** The nodes that have ceased to be open for a side, for a search to take note of. */
  readonly settled: [number[], number[]] = [[], []];
  private readonly nodes: Rows;
  private readonly edges: Rows;

  constructor(protected readonly budget: Budget) {
    this.nodes = new Rows(6, budget);
    this.edges = new Rows(3, budget);
  }

  get size(): number {
    return this.nodes.length;
  }

  /** The node of the same position in the graph of positions. */
  abstract positionOf(node: number): number;

  /** How hard a win looks for a side, from 1 up. It orders the work, and decides nothing. */
  abstract guess(node: number, side: Side): number;

  /** A hash of where the side that has just moved has its pieces. It decides nothing. */
  abstract campOf(node: number): number;

  /** The node after each legal move, in order. The game is not over at `node`. */
  protected abstract childrenOf(node: number): number[];

  turn(node: number): Side {
    return this.nodes.get(node, TURN) as Side;
  }

  value(node: number, side: Side): number {
    return this.nodes.get(node, VALUE + side);
  }

  /** A node's edges run from here up to `endEdge`. It has none until it is expanded. */
  firstEdge(node: number): number {
    return this.nodes.get(node, FIRST_EDGE);
  }

  endEdge(node: number): number {
    return this.nodes.get(node, END_EDGE);
  }

  child(edge: number): number {
    return this.edges.get(edge, CHILD);
  }

  /** The child that a legal move leads to, by the move's index. */
  after(node: number, move: number): number {
    return this.child(this.firstEdge(node) + move);
  }

  parent(edge: number): number {
    return this.edges.get(edge, PARENT);
  }

  /** The edges into a node run from this one, by `earlierEntry`, to `NONE`. */
  lastEntry(node: number): number {
    return this.nodes.get(node, LAST_ENTRY);
  }

  earlierEntry(edge: number): number {
    return this.edges.get(edge, EARLIER_ENTRY);
  }

  /** Adds a node's edges, unless it has them, and draws the conclusions. */
  expand(node: number): void {
    const { nodes, edges } = this;
    if (this.endEdge(node) > 0) return;
    const children = this.childrenOf(node);
    nodes.set(node, FIRST_EDGE, edges.length);
    for (const child of children) {
      const edge = edges.add();
      edges.set(edge, PARENT, node);
      edges.set(edge, CHILD, child);
      edges.set(edge, EARLIER_ENTRY, this.lastEntry(child));
      nodes.set(child, LAST_ENTRY, edge);
    }
    nodes.set(node, END_EDGE, edges.length);
    if (this.update(node, 0)) this.spread([node], 0);
    if (this.update(node, 1)) this.spread([node], 1);
  }

  /** Records that a side cannot win from these open nodes. */
  ruleOut(nodes: number[], side: Side): void {
    for (const node of nodes) this.setValue(node, side, NEVER);
    this.spread(nodes, side);
  }

  /** For a node that a side has won: the edge of its quickest win, or of the longest defence. */
  bestEdge(node: number, side: Side): number {
    const sign = this.turn(node) === side ? 1 : -1;
    let best = this.firstEdge(node);
    for (let edge = best + 1; edge < this.endEdge(node); edge++) {
      const gain = this.value(this.child(best), side) - this.value(this.child(edge), side);
      if (sign * gain > 0) best = edge;
    }
    return best;
  }

  /** Adds an open node. */
  protected addNode(turn: Side): number {
    const { nodes } = this;
    const node = nodes.add();
    nodes.set(node, TURN, turn);
    nodes.set(node, VALUE, OPEN);
    nodes.set(node, VALUE + 1, OPEN);
    nodes.set(node, LAST_ENTRY, NONE);
    return node;
  }

  /** For a new node whose result is known. */
  protected setResult(node: number, winner: Side | null, plies: number = 0): void {
    this.nodes.set(node, VALUE, winner === 0 ? plies : NEVER);
    this.nodes.set(node, VALUE + 1, winner === 1 ? plies : NEVER);
  }

  private setValue(node: number, side: Side, value: number): void {
    if (this.value(node, side) === OPEN) this.settled[side].push(node);
    this.nodes.set(node, VALUE + side, value);
  }

  /** Takes a node's value from its children. Returns whether that changed it. */
  private update(node: number, side: Side): boolean {
    const old = this.value(node, side);
    if (old === NEVER) return false;
    const best = this.value(this.child(this.bestEdge(node, side)), side);
    const value = best < OPEN ? best + 1 : best;
    if (old === OPEN ? value === OPEN : value >= old) return false;
    this.setValue(node, side, value);
    return true;
  }

  /** Carries changes back through the graph. The list grows as it is read. */
  private spread(changed: number[], side: Side): void {
    const other = otherThan(side);
    for (const node of changed) {
      if (this.value(node, side) < OPEN && this.value(node, other) === OPEN) {
        this.ruleOut([node], other);
      }
      for (let edge = this.lastEntry(node); edge !== NONE; edge = this.earlierEntry(edge)) {
        this.budget.nodes += EDGE_NODES;
        if (this.update(this.parent(edge), side)) changed.push(this.parent(edge));
      }
    }
  }
}
