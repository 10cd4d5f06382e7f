import type { Budget } from './budget.js';
import { type Graph, OPEN, ROOT, type Side } from './graph.js';
import type { PositionGraph } from './position-graph.js';
import type { Referee, Standing } from './referee.js';

/** A longer win is left unproved, since the replay is recursive. */
const MOST_PLIES = 2000;
/** Roughly what the replay keeps for each win that has held. */
const ENTRY_BYTES = 300;

/** `undefined` if the budget's turn ended first. */
type Holds = boolean | undefined;

/**
 * Plays a graph's win against every defence, under all of the game's draw rules. The referee follows
 * all but repetition, which is counted here along the line.
 */
export class Replay {
  /** The positions since the root. */
  private readonly line: number[] = [];
  /** By node: the standings with which its win has held. */
  private readonly held = new Map<number, Set<Standing>>();
  /** By position: the fewest plies from the end at which a win has held in it. */
  private readonly fewestPlies = new Map<number, number>();
  private bytes = 0;

  constructor(
    private readonly graph: Graph,
    private readonly attacker: Side,
    private readonly positions: PositionGraph,
    private readonly referee: Referee,
    private readonly budget: Budget,
  ) {}

  /** Whether the attacker wins after a move from the root. */
  holdsAfter(move: number): Holds {
    try {
      return this.holdsAlong(ROOT, move, this.referee.first);
    } finally {
      this.budget.free(this.bytes);
    }
  }

  private holdsAlong(parent: number, move: number, before: Standing): Holds {
    const { attacker, graph, line, positions } = this;
    const node = graph.after(parent, move);
    const standing = this.referee.next(
      before,
      positions.firstEdge(graph.positionOf(parent)) + move,
    );
    const position = graph.positionOf(node);
    const plies = graph.value(node, attacker);
    this.budget.nodes++;
    if (plies === 0) return !standing.overridesWins;
    if (plies >= OPEN || standing.isMet) return false;
    // Among positions the plies fall with each move, so that none comes up twice.
    if (graph === positions && !positions.hasDrawnPositions && plies <= standing.safePlies) {
      return true;
    }
    let times = positions.times(position) + 1;
    for (const earlier of line) if (earlier === position) times++;
    if (times >= positions.repetitions) return false;
    if (this.held.get(node)?.has(standing) && !this.mayMeetLine(plies)) return true;
    if (this.budget.isTurnOver || line.length > MOST_PLIES) return undefined;

    line.push(position);
    const holds = this.holdsAt(node, standing);
    line.pop();
    if (holds) {
      this.bytes += ENTRY_BYTES;
      this.budget.allocate(ENTRY_BYTES);
      this.held.set(node, (this.held.get(node) ?? new Set<Standing>()).add(standing));
      this.fewestPlies.set(position, Math.min(plies, this.fewestPlies.get(position) ?? plies));
    }
    return holds;
  }

  private holdsAt(node: number, standing: Standing): Holds {
    const { attacker, graph } = this;
    graph.expand(node);
    const first = graph.firstEdge(node);
    if (graph.turn(node) === attacker) {
      return this.holdsAlong(node, graph.bestEdge(node, attacker) - first, standing);
    }
    for (let edge = first; edge < graph.endEdge(node); edge++) {
      const holds = this.holdsAlong(node, edge - first, standing);
      if (!holds) return holds;
    }
    return true;
  }

  /**
   * A win that held after another line holds after this one too, unless it passes through a
   * position of this line. All that it passes through have held, at fewer plies from the end.
   */
  private mayMeetLine(plies: number): boolean {
    if (this.graph === this.positions) return false;
    return this.line.some((position) => (this.fewestPlies.get(position) ?? plies) < plies);
  }
}
