import { type Color, Cursor, type Game, opponent } from '../../core/index.js';
import { type Budget, EDGE_NODES } from './budget.js';
import { Graph, NONE, OPEN, otherThan, ROOT, type Side, SIDES } from './graph.js';
import { Guesser } from './guess.js';
import type { Tables } from './own-tables.js';
import { Keys, Rows } from './storage.js';

// A position's fields: the move by which it was first reached, then `times`, `campOf` and two guesses.
const PARENT = 0;
const MOVE = 1;
const DEPTH = 2;
const TIMES = 3;
const CAMP = 4;
const GUESS = 5;
/** Three sets for each of the most words that a board has. */
const MOST_BITS = 48;
/** A key starts with the two halves of the hash, and the turn. */
const KEY_HEAD = 3;
/** How many captures in a row are played out before a position is guessed at. */
const MOST_CAPTURES = 8;

/**
 * The game as tables see it: a node is a position, and no count runs. Its only draw rule is that a
 * position is drawn if it has stood so often in the game that one more time would be a repetition.
 */
export class PositionGraph extends Graph {
  /** Whether any position is drawn in that way. */
  readonly hasDrawnPositions: boolean;
  private readonly cursor: Cursor;
  private readonly rootTurn: Color;
  private readonly guesser: Guesser;
  private readonly keys: Keys;
  private readonly bits = new Int32Array(MOST_BITS);
  private readonly details: Rows;
  /** The positions of the game so far, and how often each has stood. */
  private readonly played: Keys;
  private readonly timesPlayed: number[] = [];
  /** By depth: the nodes of the cursor's line. */
  private readonly line = [ROOT];
  /** New positions in which a capture is due. */
  private readonly unquiet: number[] = [];

  /** `repetitions` is how often a position must occur to draw. */
  constructor(
    game: Game,
    readonly repetitions: number,
    private readonly tables: readonly Tables[],
    budget: Budget,
  ) {
    super(budget);
    const cursor = (this.cursor = new Cursor(game.position));
    const keyWidth = KEY_HEAD + 3 * cursor.bits(this.bits);
    this.rootTurn = game.turn;
    this.guesser = new Guesser(cursor);
    this.keys = new Keys(keyWidth, budget);
    this.played = new Keys(keyWidth, budget);
    this.details = new Rows(7, budget);
    for (const position of [game.start, ...game.history.map(({ after }) => after)]) {
      cursor.reset(position);
      const number = this.withKey(this.played).add();
      this.timesPlayed[number] = (this.timesPlayed[number] ?? 0) + 1;
    }
    this.hasDrawnPositions = this.timesPlayed.some((times) => times + 1 >= repetitions);
    // The root has a key that no position has, since coming back to it is another matter.
    this.keys.key.fill(NONE);
    this.keys.add();
    this.details.add();
    this.addNode(0);
    this.guessAt(ROOT);
  }

  positionOf(node: number): number {
    return node;
  }

  /** How often a position has stood in the game, up to and including the root. */
  times(node: number): number {
    return this.details.get(node, TIMES);
  }

  /** The shared cursor, at a node's position. */
  cursorAt(node: number): Cursor {
    const { cursor, line, details } = this;
    const descent: number[] = [];
    let fork = node;
    for (; line[details.get(fork, DEPTH)] !== fork; fork = details.get(fork, PARENT)) {
      descent.push(fork);
    }
    const depth = details.get(fork, DEPTH);
    while (cursor.depth > depth) cursor.unmake();
    while (line.length > depth + 1) line.pop();
    this.budget.nodes += 2 * EDGE_NODES * descent.length;
    for (let next = descent.pop(); next !== undefined; next = descent.pop()) {
      cursor.generate();
      cursor.make(details.get(next, MOVE));
      line.push(next);
    }
    return cursor;
  }

  guess(node: number, side: Side): number {
    return this.details.get(node, GUESS + side);
  }

  campOf(node: number): number {
    return this.details.get(node, CAMP);
  }

  /** Also plays out the captures that follow, so that a sacrifice is judged by what it brings. */
  override expand(node: number, captures: number = 0): void {
    this.unquiet.length = 0;
    super.expand(node);
    if (captures === MOST_CAPTURES) return;
    for (const child of this.unquiet.splice(0)) {
      if (this.budget.isTurnOver) return;
      this.expand(child, captures + 1);
      for (const side of SIDES) this.guessByChildren(child, side);
    }
  }

  protected childrenOf(node: number): number[] {
    const cursor = this.cursorAt(node);
    const children: number[] = [];
    for (let move = 0, count = cursor.generate(); move < count; move++) {
      cursor.make(move);
      const child = this.withKey(this.keys).find();
      children.push(child === NONE ? this.addPosition(node, move) : child);
      cursor.unmake();
    }
    this.budget.nodes += children.length;
    return children;
  }

  /** The key has every piece on the board. The hash adds buried pieces, and runs of king moves. */
  private withKey(keys: Keys): Keys {
    const { bits, cursor } = this;
    const { hash } = cursor;
    const { key } = keys;
    key[0] = hash;
    key[1] = hash / 2 ** 32;
    key[2] = this.sideOf(cursor.turn);
    cursor.bits(bits);
    for (let field = KEY_HEAD; field < key.length; field++) key[field] = bits[field - KEY_HEAD]!;
    return keys;
  }

  /** Adds the cursor's position, whose key has just been looked for. */
  private addPosition(parent: number, move: number): number {
    const { cursor, keys, details, played } = this;
    // This may throw, and so comes before anything is added.
    const outcome = cursor.outcome();
    played.key.set(keys.key);
    const number = played.find();
    const times = number === NONE ? 0 : this.timesPlayed[number]!;
    const node = this.addNode(this.sideOf(cursor.turn));
    keys.add();
    details.add();
    details.set(node, PARENT, parent);
    details.set(node, MOVE, move);
    details.set(node, DEPTH, cursor.depth);
    details.set(node, TIMES, times);
    if (outcome) this.setResult(node, outcome.winner && this.sideOf(outcome.winner));
    else if (times + 1 >= this.repetitions) this.setResult(node, null);
    else if (!this.lookUp(node)) this.guessAt(node);
    return node;
  }

  /** Returns whether any of the tables has the cursor's position. */
  private lookUp(node: number): boolean {
    for (const tables of this.tables) {
      const probe = tables.probe(this.cursor);
      if (!probe) continue;
      const winner = probe.result === 'win' ? this.turn(node) : otherThan(this.turn(node));
      this.setResult(node, probe.result === 'draw' ? null : winner, probe.plies);
      return true;
    }
    return false;
  }

  private guessAt(node: number): void {
    const { cursor, guesser } = this;
    guesser.look();
    this.details.set(node, GUESS, guesser.guess(this.rootTurn));
    this.details.set(node, GUESS + 1, guesser.guess(opponent(this.rootTurn)));
    this.details.set(node, CAMP, guesser.campOf(opponent(cursor.turn)));
    if (cursor.variant.capture.compulsory && cursor.canCapture(cursor.turn)) {
      this.unquiet.push(node);
    }
  }

  private guessByChildren(node: number, side: Side): void {
    const sign = this.turn(node) === side ? 1 : -1;
    let best = Infinity;
    for (let edge = this.firstEdge(node); edge < this.endEdge(node); edge++) {
      const child = this.child(edge);
      if (this.value(child, side) === OPEN) best = Math.min(best, sign * this.guess(child, side));
    }
    if (best < Infinity) this.details.set(node, GUESS + side, sign * best);
  }

  private sideOf(color: Color): Side {
    return color === this.rootTurn ? 0 : 1;
  }
}
