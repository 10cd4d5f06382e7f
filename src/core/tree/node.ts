import { checkFields, checkInteger } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { lastOf } from '../../plumbing/lists.js';
import { isSameData } from '../../plumbing/same-data.js';
import type { Board, Square } from '../board/board.js';
import { type Move, type RoutedMove, sameMove } from '../board/move.js';
import { type Color, opponent } from '../board/piece.js';
import type { Game } from '../game/game.js';
import { type GameOptions, gameOverFault, type MoveOptions, playerFault } from '../game/options.js';
import { replayLine } from '../game/replay-line.js';
import { type ResultTags, withResultTags } from '../game/result-tags.js';
import { numberAfter } from '../notation/move-numbers.js';
import { type EnteredMove, enterMove, type MoveInput } from '../notation/moves.js';
import { wordFault } from '../notation/refusals.js';
import { roleOf, tagsWhere } from '../pdn/tag-names.js';
import { checkPositionIn, type Position } from '../position/position.js';
import { IllegalMoveError } from '../position/refusal.js';
import type { Variant } from '../rules/variant.js';
import { findWin } from '../rules/wins.js';
import { Notes } from './notes.js';
import { pathOf, suffixOf } from './paths.js';
import { checkResult } from './results.js';
import type { TreeState } from './state.js';

/** How a move is added to a tree. */
export interface NodeOptions extends MoveOptions {
  /** A set-up: the position in which the move is played, in place of the node's own. */
  readonly setup?: Position | undefined;
}

/** What a loader knows of a node, beyond its move. */
export interface NodeFacts<V extends Variant> {
  readonly before: Position<V>;
  readonly moveNumber?: number | undefined;
  /** That of its path, if it is free. */
  readonly suffix?: number | undefined;
}

/**
 * A position in a {@link GameTree}, with the move that led to it and its notes. A method that throws
 * has changed nothing.
 */
export class TreeNode<V extends Variant = Variant> extends Notes {
  // No `#private` fields, and nodes are compared by path: Vue and others wrap them in proxies.
  private childList: TreeNode<V>[] = [];
  private removed = false;
  /** Set while it is the top of a removed branch, to the place that it had among its siblings. */
  private formerIndex: number | undefined = undefined;
  /** @internal Its result, unless that still follows the main line's end. */
  recorded: ResultTags | undefined = undefined;

  /** The move that led here; `undefined` at the root. */
  readonly move: Move | undefined;
  /** Its whole route as it was entered. It differs from the move's `path` only if it has several. */
  readonly route: readonly Square[] | undefined;
  /** Where that move was played: the parent's position, unless there is a set-up between them. */
  readonly before: Position<V> | undefined;
  /** The position reached. */
  readonly position: Position<V>;
  /** `undefined` at the root. */
  readonly parent: TreeNode<V> | undefined;
  /** How many moves lead here from the root. */
  readonly ply: number;
  /** The number of its move, as PDN writes it; at the root, that of the first move. */
  readonly moveNumber: number;
  /** A short name for the node, which survives other edits, saving and loading. The root's is `''`. */
  readonly path: string;
  private readonly tree: TreeState<V, TreeNode<V>>;

  /** @internal A root, or a child that its parent has yet to list. The move must be legal. */
  constructor(
    tree: TreeState<V, TreeNode<V>>,
    link?: NodeFacts<V> & EnteredMove & { parent: TreeNode<V> },
  ) {
    super();
    this.tree = tree;
    this.move = link?.move;
    this.route = link?.route;
    this.before = link?.before;
    this.parent = link?.parent;
    if (link) {
      const { parent, move, before, moveNumber, suffix } = link;
      const path = pathOf(parent.path, move, before.equals(parent.position) ? undefined : before);
      this.path = tree.index.freePath(path, suffix ?? 0);
      this.position = before.afterLegal(move);
      this.ply = parent.ply + 1;
      this.moveNumber = moveNumber ?? parent.nextNumber();
    } else {
      this.path = '';
      this.position = tree.stored.start.position;
      this.ply = 0;
      this.moveNumber = tree.stored.start.moveNumber;
    }
    tree.index.nodes.set(this.path, this);
  }

  /** The moves from here, in a new array. The first continues the line, and the rest are variations. */
  get children(): readonly TreeNode<V>[] {
    return [...this.childList];
  }

  /** Whether it has been removed from its tree. It can then be read, but edits throw `node-removed` until it is restored. */
  get isRemoved(): boolean {
    return this.removed;
  }

  /** The result that is recorded here. The first on the main line is the tree's own. */
  get result(): ResultTags | undefined {
    const { tree } = this;
    const hasUnplaced = tree.unplaced && !this.removed && this.childList.length === 0;
    return hasUnplaced && tree.lastNode().path === this.path ? tree.unplaced : this.recorded;
  }

  /** Records that the game ended here or, for `undefined`, removes that record. */
  set result(result: ResultTags | undefined) {
    this.checkInTree();
    const tags = result === undefined ? undefined : checkResult(result);
    if (isSameData(tags, this.result)) return;
    this.tree.placeResult();
    this.recorded = tags;
    this.touch();
  }

  /**
   * The child with this move, added last if it is new. It takes what {@link Game.play} takes, and
   * goes on past a draw but not past a win. Throws {@link IllegalMoveError}.
   */
  play(input: MoveInput, options: NodeOptions = {}): TreeNode<V> {
    this.checkInTree();
    const { setup, player } = checkFields('options', options, ['setup', 'player']);
    const { variant } = this.position;
    const before =
      setup === undefined ? this.position : checkPositionIn(variant, 'options.setup', setup);
    const entered = legalMove(before, input, player);
    const known = this.childList.find(
      (child) => sameMove(child.move!, entered.move) && child.before!.equals(before),
    );
    return known ?? this.addChild(entered, { before });
  }

  /** Gives it this index among its parent's `children`, or the last if there are fewer. */
  moveTo(index: number): void {
    this.checkInTree();
    checkInteger('index', index, [0, Infinity]);
    const siblings = this.parent?.childList ?? [this];
    const [from, to] = [this.index(), Math.min(index, siblings.length - 1)];
    if (from === to) return;
    if (from === 0 || to === 0) this.tree.willCut(siblings[0]!);
    siblings.splice(to, 0, ...siblings.splice(from, 1));
    this.touch();
  }

  /** Moves it one place up among its siblings. */
  promote(): void {
    this.moveTo(Math.max(0, this.index() - 1));
  }

  /** Makes it and each of its ancestors the first among their siblings. */
  makeMainLine(): void {
    this.checkInTree();
    for (const node of this.line()) node.moveTo(0);
  }

  /** Removes it, and all that follows it, with any result recorded there. {@link GameTree.restore} puts it back. */
  remove(): void {
    this.checkInTree();
    const { parent } = this;
    if (!parent) {
      throw new DraughtsError(
        'invalid-argument',
        'The root cannot be removed; remove its children',
      );
    }
    this.tree.willCut(this);
    this.formerIndex = this.index();
    parent.childList.splice(this.formerIndex, 1);
    for (const node of this.walk()) {
      node.removed = true;
      this.tree.index.nodes.delete(node.path);
    }
    this.touch();
  }

  /** The nodes from the first move to this one. */
  line(): TreeNode<V>[] {
    const nodes: TreeNode<V>[] = this.parent ? [this] : [];
    for (let node = this.parent; node?.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** This node and all that follow it, each before its children, and those in order. */
  *walk(): Generator<TreeNode<V>, void, undefined> {
    const open: TreeNode<V>[] = [this];
    for (let node = open.pop(); node; node = open.pop()) {
      yield node;
      for (const child of [...node.childList].reverse()) open.push(child);
    }
  }

  /**
   * A game that has come to this node, with its repetitions and draw counts but no result. It starts
   * at the last set-up, if there is one. Draws are as in {@link gameFromPdn}.
   */
  toGame(options: Pick<GameOptions, 'draws'> = {}): Game<V> {
    checkFields('options', options, ['draws']);
    const line = this.line();
    const skipped = line.map((node) => node.setup() !== undefined).lastIndexOf(true);
    const first = line[skipped];
    const { stored } = this.tree;
    const start = first
      ? { position: first.before!, quietPlies: 0, moveNumber: first.moveNumber }
      : stored.start;
    const tags = tagsWhere(withResultTags(stored.tags), (name) => roleOf(name) !== 'result');
    const moves = line.slice(Math.max(0, skipped)) as RoutedMove[];
    return replayLine({ ...stored, start, tags }, moves, options.draws, false);
  }

  /** @internal Adds a child even if another has the same move, which must be legal. */
  addChild({ move, route }: EnteredMove, facts: NodeFacts<V>): TreeNode<V> {
    const { childList } = this;
    childList.push(new TreeNode(this.tree, { ...facts, parent: this, move, route }));
    this.touch();
    // Read back, so that a framework's proxy wraps it.
    return childList[childList.length - 1]!;
  }

  /** @internal See {@link GameTree.restore}. The branch's parent has this node's path and position. */
  restoreChild(branch: TreeNode<V>): TreeNode<V> {
    const { tree, childList } = this;
    const [index, nodes] = [branch.index(), [...branch.walk()]];
    const isOwn = branch.tree.changes === tree.changes && !branch.parent!.removed;
    if (isOwn && !branch.removed) return branch;
    if (nodes.some(({ result }) => result)) tree.placeResult();
    if (isOwn && !nodes.some(({ path }) => tree.index.nodes.has(path))) {
      childList.push(branch);
      branch.formerIndex = undefined;
      for (const node of lastOf(childList)!.walk()) {
        node.removed = false;
        tree.index.nodes.set(node.path, node);
      }
      this.touch();
    } else {
      this.addMoveOf(branch).copyBranch(branch, 'result');
    }
    const restored = lastOf(childList)!;
    restored.moveTo(index);
    return restored;
  }

  /**
   * @internal Takes the notes of a node with the same position, and all that follows it there.
   * `results` is `recorded` to leave out one that still follows the main line's end.
   */
  copyBranch(source: TreeNode<V>, results: 'result' | 'recorded'): void {
    const open: [TreeNode<V>, TreeNode<V>][] = [[this, source]];
    for (let pair = open.pop(); pair; pair = open.pop()) {
      const [node, from] = pair;
      node.takeNotes(from);
      node.recorded = from[results];
      const wanted = new Set(from.childList.map((child) => child.moveKey()));
      for (const child of node.children) if (!wanted.has(child.moveKey())) child.remove();
      const kept = new Map(node.childList.map((child) => [child.path, child]));
      node.childList = from.childList.map((child) => {
        const copy = kept.get(child.path) ?? node.addMoveOf(child);
        open.push([copy, child]);
        return copy;
      });
    }
  }

  /** @internal The position set up before its move, if one is. */
  setup(): Position<V> | undefined {
    return this.parent && !this.before!.equals(this.parent.position) ? this.before : undefined;
  }

  /** @internal The number of the next move, unless a set-up starts the numbers afresh. */
  nextNumber(): number {
    return this.before ? numberAfter(this.before, this.moveNumber) : this.moveNumber;
  }

  /** @internal */
  protected board(): Board {
    return this.position.variant.board;
  }

  /** @internal */
  protected hasMove(): boolean {
    return this.move !== undefined;
  }

  /** @internal */
  protected mover(): Color {
    return opponent(this.position.turn);
  }

  /** @internal */
  protected checkInTree(): void {
    if (this.removed) {
      throw new DraughtsError('node-removed', 'The node has been removed from its tree');
    }
  }

  /** @internal */
  protected touch(): void {
    this.tree.touch();
  }

  /** Its place among its siblings, or the one that it had when it was removed. */
  private index(): number {
    const isThis = ({ path }: TreeNode<V>): boolean => path === this.path;
    return this.formerIndex ?? this.parent?.childList.findIndex(isThis) ?? 0;
  }

  /** All that is fixed when a node is made. */
  private moveKey(): string {
    return `${this.path} ${this.moveNumber} ${this.route!.join()}`;
  }

  private addMoveOf({ move, route, before, moveNumber, path }: TreeNode<V>): TreeNode<V> {
    const facts = { before: before!, moveNumber, suffix: suffixOf(path) };
    return this.addChild({ move: move!, route: route! }, facts);
  }
}

/** As a game would judge it, but for draws. */
export function legalMove(position: Position, input: MoveInput, player?: unknown): EnteredMove {
  const win = findWin(position);
  const fault = win
    ? gameOverFault({ winner: win.winner, reason: win.reason })
    : playerFault({ player }, position.turn);
  if (fault) throw new IllegalMoveError(wordFault(position.variant.board, fault));
  return enterMove(position, input);
}
