import { type Budget, EDGE_NODES } from './budget.js';
import { type Graph, NEVER, NONE, OPEN, type Side } from './graph.js';
import { CAMPS } from './guess.js';
import { Queue, Rows } from './storage.js';

// What the search keeps for a node. It holds only while the node's mark is the present search's.
const MARK = 0;
/** The node for whose sake it is explored. */
const OWNER = 1;
/** The cost of the way to it. */
const COST = 2;
/** Once it has been opened: the defence that is being tried, or `ALL` of the attacker's moves. */
const FOLLOWS = 3;
const WAITING = -1;
const ALL = -2;

/** Costs are kept in this many parts of a guess. */
const COST_SCALE = 16;
/** What a move costs, for the square root of the number of moves that there were. */
const ATTACK_COST = 32;
const DEFENCE_COST = 96;
const MOST_RATIO = 1.5;
const MOST_COST = 100_000;
/** What a defence gains each time that the number of those with the same camp doubles. */
const CAMP_GUESS = 4;

/**
 * Explores a graph to learn whether one side, the attacker, can force a win. It follows all of the
 * attacker's moves, the most promising first, and one defence at a time, until that is refuted. If
 * nothing is left to follow, the defender can keep the play among the nodes in hand for ever.
 */
export class Search {
  private readonly rows: Rows;
  private readonly queue: Queue;
  /** By camp: how many defences have led to it. */
  private readonly camps = new Int32Array(CAMPS);
  private mark = 0;
  private firstGuess = 1;
  private attacker: Side = 0;

  constructor(
    readonly graph: Graph,
    private readonly budget: Budget,
  ) {
    this.rows = new Rows(4, budget);
    this.queue = new Queue(budget);
  }

  /** Works until the node is settled for the attacker, or the budget's turn is over. */
  run(start: number, attacker: Side): void {
    const { budget, graph, rows } = this;
    this.attacker = attacker;
    this.firstGuess = Math.max(1, graph.guess(start, attacker));
    this.queue.clear();
    this.mark++;
    this.camps.fill(0);
    while (rows.length < graph.size) rows.add();
    this.adopt(start, NONE);
    while (this.isOpen(start) && !budget.isTurnOver) {
      const node = this.queue.pop();
      if (node === undefined) {
        graph.ruleOut(this.dropFrom(start), attacker);
        return;
      }
      if (!this.isInHand(node) || rows.get(node, FOLLOWS) !== WAITING) continue;
      graph.settled[0].length = graph.settled[1].length = 0;
      if (this.isOpen(node)) graph.expand(node);
      while (rows.length < graph.size) rows.add();
      if (this.isOpen(node)) this.follow(node);
      else graph.settled[attacker].push(node);
      for (const settled of graph.settled[attacker]) this.release(settled);
    }
  }

  private isOpen(node: number): boolean {
    return this.graph.value(node, this.attacker) === OPEN;
  }

  private isInHand(node: number): boolean {
    return this.rows.get(node, MARK) === this.mark;
  }

  private adopt(node: number, owner: number): void {
    const { rows } = this;
    if (this.isInHand(node) || !this.isOpen(node)) return;
    const guess = this.graph.guess(node, this.attacker);
    const cost = owner === NONE ? 0 : this.costAfter(owner, guess);
    rows.set(node, MARK, this.mark);
    rows.set(node, OWNER, owner);
    rows.set(node, COST, cost);
    rows.set(node, FOLLOWS, WAITING);
    this.queue.push(node, guess + Math.floor(cost / COST_SCALE));
  }

  /** Forcing lines come cheap, and so does any play once the attacker has gained. */
  private costAfter(owner: number, guess: number): number {
    const { graph } = this;
    const weight = graph.turn(owner) === this.attacker ? ATTACK_COST : DEFENCE_COST;
    const choices = graph.endEdge(owner) - graph.firstEdge(owner);
    const ratio = Math.min(MOST_RATIO, guess / this.firstGuess);
    const step = weight * Math.sqrt(choices) * ratio * ratio * ratio * ratio;
    return Math.min(MOST_COST, this.rows.get(owner, COST) + Math.round(step));
  }

  private follow(node: number): void {
    const { attacker, graph, rows } = this;
    const first = graph.firstEdge(node);
    const end = graph.endEdge(node);
    this.budget.nodes += EDGE_NODES * (end - first);
    if (graph.turn(node) === attacker) {
      rows.set(node, FOLLOWS, ALL);
      for (let edge = first; edge < end; edge++) this.adopt(graph.child(edge), node);
      return;
    }
    let defence = NONE;
    for (let edge = first, hardest = 0; edge < end; edge++) {
      const hardness = this.hardnessOf(graph.child(edge));
      if (hardness <= hardest) continue;
      defence = graph.child(edge);
      hardest = hardness;
    }
    this.camps[graph.campOf(defence)]!++;
    rows.set(node, FOLLOWS, defence);
    this.adopt(defence, node);
  }

  /** 0 if it is refuted. A defender that keeps to a few camps leaves fewer positions to explore. */
  private hardnessOf(defence: number): number {
    const { attacker, graph } = this;
    const value = graph.value(defence, attacker);
    if (value !== OPEN) return value < OPEN ? 0 : NEVER;
    const doublings = 32 - Math.clz32(this.camps[graph.campOf(defence)]!);
    return graph.guess(defence, attacker) + CAMP_GUESS * doublings;
  }

  /** Drops a node, and all that is explored for its sake, and lists them. */
  private dropFrom(top: number): number[] {
    const { graph, rows } = this;
    const nodes = [top];
    rows.set(top, MARK, 0);
    for (const node of nodes) {
      for (let edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
        const child = graph.child(edge);
        if (!this.isInHand(child) || rows.get(child, OWNER) !== node) continue;
        rows.set(child, MARK, 0);
        nodes.push(child);
      }
    }
    return nodes;
  }

  /** Drops what was explored for the sake of a settled node, unless another node follows it too. */
  private release(settled: number): void {
    const { graph, rows } = this;
    if (!this.isInHand(settled)) return;
    for (const node of this.dropFrom(settled)) {
      for (let edge = graph.lastEntry(node); edge !== NONE; edge = graph.earlierEntry(edge)) {
        this.budget.nodes += EDGE_NODES;
        const parent = graph.parent(edge);
        if (!this.isInHand(parent) || !this.isOpen(parent)) continue;
        const follows = rows.get(parent, FOLLOWS);
        if (follows === node && !this.isOpen(node)) this.follow(parent);
        else if (follows === node || follows === ALL) this.adopt(node, parent);
      }
    }
  }
}
