import type { Cursor, DrawStep, Position } from '../../core/index.js';
import type { Budget } from './budget.js';
import type { DrawState } from './draw-states.js';
import type { PositionGraph } from './position-graph.js';
import { Rows } from './storage.js';

/** Where the draw rules stand. Equal states are one object. */
export interface Standing {
  readonly number: number;
  readonly states: readonly unknown[];
  readonly isMet: boolean;
  readonly overridesWins: boolean;
  /** None of the rules is met within so many plies. */
  readonly safePlies: number;
  /** By the class of a move, where stock rules alone apply: the standing after it. */
  readonly after: (Standing | undefined)[];
}

/** Numbers lists of values, which are compared as a `Map` compares its keys. */
class ListNumbers {
  private count = 0;
  private readonly root = new Map<unknown, unknown>();

  /** All lists must have one length. */
  numberOf(values: readonly unknown[]): number {
    let branch = this.root;
    for (const value of values) {
      if (!branch.has(value)) branch.set(value, new Map());
      branch = branch.get(value) as Map<unknown, unknown>;
    }
    if (branch.size === 0) branch.set(null, this.count++);
    return branch.get(null) as number;
  }
}

/** What it costs to run the rules on a move, in nodes, and roughly what a standing keeps for each rule. */
const RULE_NODES = 4;
const RULE_BYTES = 800;

/** Follows some of a game's draw rules along the edges of the graph of positions. */
export class Referee {
  readonly standings: Standing[] = [];
  private readonly standingNumbers = new ListNumbers();
  private readonly isStock: boolean;
  /** By edge and by node: one more than its class, or 0 until that is needed. */
  private readonly edgeClasses: Rows;
  private readonly nodeClasses: Rows;
  private readonly nodeClassNumbers = new ListNumbers();
  /** The rules are mostly run on one position's moves in turn. */
  private last: { node: number; position: Position } | undefined;

  constructor(
    private readonly draws: readonly DrawState[],
    private readonly positions: PositionGraph,
    private readonly budget: Budget,
  ) {
    this.isStock = draws.every(({ kind }) => kind === 'count' || kind === 'position');
    this.edgeClasses = new Rows(1, budget);
    this.nodeClasses = new Rows(1, budget);
    this.standingOf(
      draws.map(({ state }) => state),
      [],
    );
  }

  /** At the root. */
  get first(): Standing {
    return this.standings[0]!;
  }

  /** After the move along an edge. */
  next(standing: Standing, edge: number): Standing {
    if (!this.isStock) return this.run(standing, edge);
    return (standing.after[this.classOf(edge)] ??= this.run(standing, edge));
  }

  private run({ states }: Standing, edge: number): Standing {
    const { draws, positions } = this;
    const parent = positions.parent(edge);
    if (this.last?.node !== parent) {
      this.last = { node: parent, position: positions.cursorAt(parent).toPosition() };
    }
    const before = this.last.position;
    const move = before.legalMoves()[edge - positions.firstEdge(parent)]!;
    const piece = before.pieceAt(move.from)!.kind;
    const step: DrawStep = { move, piece, before, after: before.after(move) };
    const next = draws.map(({ rule }, index) => rule.next(states[index], step));
    this.budget.nodes += RULE_NODES;
    return this.standingOf(
      next,
      draws.filter(({ rule }, index) => rule.isMet(next[index], step.after)),
    );
  }

  private standingOf(states: unknown[], met: DrawState[]): Standing {
    const isMet = met.length > 0;
    const overridesWins = met.some(({ rule }) => rule.overridesWins);
    const number = this.standingNumbers.numberOf([isMet, overridesWins, ...states]);
    if (number === this.standings.length) {
      const safePlies = Math.min(
        ...this.draws.map(({ kind, rule }, index) =>
          kind === 'count' ? (rule.pliesLeft!(states[index]) ?? rule.plies!) - 1 : 0,
        ),
      );
      this.standings.push({ number, states, isMet, overridesWins, safePlies, after: [] });
      this.budget.allocate(RULE_BYTES * states.length);
    }
    return this.standings[number]!;
  }

  /** Stock rules cannot tell two moves of one class apart. */
  private classOf(edge: number): number {
    const { edgeClasses, positions } = this;
    while (edgeClasses.length <= edge) edgeClasses.add();
    if (edgeClasses.get(edge, 0) === 0) {
      const parent = positions.parent(edge);
      const cursor = positions.cursorAt(parent);
      const move = edge - positions.firstEdge(parent);
      cursor.generate();
      const kind =
        Number(cursor.isCapture(move)) +
        2 * Number(cursor.promotes(move)) +
        4 * Number(cursor.pieceAt(cursor.from(move))!.kind === 'man');
      edgeClasses.set(edge, 0, 1 + kind + 8 * this.classAfter(cursor, move, positions.child(edge)));
    }
    return edgeClasses.get(edge, 0) - 1;
  }

  private classAfter(cursor: Cursor, move: number, child: number): number {
    const { nodeClasses } = this;
    while (nodeClasses.length <= child) nodeClasses.add();
    if (nodeClasses.get(child, 0) === 0) {
      cursor.make(move);
      const position = cursor.toPosition();
      cursor.unmake();
      const marks = this.draws.map(({ kind, rule, state }) =>
        kind === 'count' ? rule.start(position, 0) : rule.isMet(state, position),
      );
      this.budget.nodes += RULE_NODES / 2;
      nodeClasses.set(child, 0, 1 + this.nodeClassNumbers.numberOf(marks));
    }
    return nodeClasses.get(child, 0) - 1;
  }
}
