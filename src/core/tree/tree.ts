import {
  checkChoice,
  checkFunction,
  checkOptions,
  checkTags,
  mustBe,
} from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { isSameData } from '../../plumbing/same-data.js';
import type { SquareStyle } from '../board/board.js';
import type { Color } from '../board/piece.js';
import type { Game } from '../game/game.js';
import { checkOutcome, type DrawMode, type GameOptions } from '../game/options.js';
import { checkGuess, headerOf, optionsFor, recordIn, saveRecord } from '../game/record.js';
import { endAsRecorded } from '../game/replay-line.js';
import {
  drawModeIn,
  outcomeIn,
  resultTagsOf,
  winnerBy,
  winnerIn,
  withResultTags,
  withScore,
  withState,
} from '../game/result-tags.js';
import type { PdnGame } from '../pdn/types.js';
import { formatGame } from '../pdn/write/game.js';
import { checkPdnFormat, type PdnFormat } from '../pdn/write/options.js';
import { checkPositionIn, type Position } from '../position/position.js';
import type { Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { linesOf } from './lines.js';
import { type MergeReport, mergeTrees, nodesOf } from './merge.js';
import { TreeNode } from './node.js';
import { type SavedTree, saveNodes, TREE_FORMAT } from './saved-tree.js';
import { TreeState } from './state.js';

/** How a tree starts. */
export type TreeOptions = Omit<GameOptions, 'draws'>;

/** Finding one replays the line. Kept outside the tree, so that reading changes nothing that a framework watches. */
const outcomes = /* @__PURE__ */ new WeakMap<
  object,
  { draws: DrawMode | undefined; outcome: Outcome | null }
>();

/**
 * A game with its variations and notes, for analysis. Its nodes do the editing.
 *
 * @example
 * ```ts
 * import { english, GameTree } from 'draughtskit';
 *
 * const tree = new GameTree(english);
 * tree.root.play('11-15').play('23-19');
 * tree.root.play('9-13').glyphs = ['?!'];
 * tree.toPdn().split('\n').at(-2); // => '1. 11-15 (1. 9-13?!) 1... 23-19 *'
 * ```
 */
export class GameTree<V extends Variant = Variant> {
  /** The rules in force. */
  readonly variant: V;
  /** The first position. Its comments are those before the first move. */
  readonly root: TreeNode<V>;
  /** @internal */
  readonly state: TreeState<V, TreeNode<V>>;
  private closingSetup: Position<V> | undefined = undefined;

  /** Starts a tree, from the variant's first position unless another is given. */
  constructor(variant: V, options: TreeOptions = {}) {
    checkOptions('options', options, { fen: null, position: null, tags: null });
    this.variant = variant;
    this.state = new TreeState(recordIn(variant, options));
    this.root = new TreeNode(this.state);
  }

  /** A number that rises whenever the tree or one of its nodes changes. */
  get revision(): number {
    return this.state.revision;
  }

  /** The PDN tags, with any result that is recorded on the main line. To change one, replace them. */
  get tags(): Readonly<Record<string, string>> {
    return this.state.record.tags;
  }

  /** Replaces the tags with a copy of these. A new result among them is recorded at the main line's end. */
  set tags(tags: Readonly<Record<string, string>>) {
    const { state } = this;
    const checked = checkTags('tags', tags);
    if (isSameData(checked, this.tags)) return;
    state.stored = { ...state.stored, tags: checked };
    state.setResult(resultTagsOf(checked));
    state.touch();
  }

  /** Set while the variant is only a guess from PDN, which {@link GameTree.toPdn} then does not state. */
  get guessedFrom(): SquareStyle | undefined {
    return this.state.stored.guessedFrom;
  }

  /** Set it to `undefined` once the variant is sure. */
  set guessedFrom(notation: SquareStyle | undefined) {
    if (notation === this.guessedFrom) return;
    this.state.stored = { ...this.state.stored, guessedFrom: checkGuess('guessedFrom', notation) };
    this.state.touch();
  }

  /** How the main line ends: by the result recorded on it, or else by the rules. `null` if it goes on. */
  get outcome(): Outcome | null {
    const { ending } = this.state;
    if (!ending) return this.outcomeByRules();
    const recorded = outcomeIn(ending.tags, winnerIn(ending.tags, this.variant));
    if (!recorded) return null;
    const game = ending.node.toGame();
    endAsRecorded(game, recorded);
    return winnerBy(game.outcome) === winnerBy(recorded) ? game.outcome : recorded;
  }

  /** Records an ending at the main line's end or, for `null`, removes the one that is recorded. */
  set outcome(outcome: Outcome | null) {
    const ending = outcome === null ? null : checkOutcome('outcome', outcome);
    if (ending && this.state.lastNode().result && isSameData(ending, this.outcome)) return;
    const isOnBoard = ending?.reason === this.outcomeByRules()?.reason;
    this.state.setResult(undefined);
    if (!ending) return;
    const scored = withScore(this.tags, this.variant, winnerBy(ending));
    this.state.setResult(resultTagsOf(withState(scored, undefined, isOnBoard ? null : ending)));
  }

  /** The node of the main line at which its result is recorded. Moves that are tried later leave it there. */
  get resultNode(): TreeNode<V> | undefined {
    return this.state.ending?.node;
  }

  /** Who has won by {@link GameTree.outcome}: `null` for a draw, and `undefined` if there is no result. */
  get winner(): Color | null | undefined {
    const { ending } = this.state;
    return ending ? winnerIn(ending.tags, this.variant) : winnerBy(this.outcomeByRules());
  }

  /** Sets the `Result` tag. */
  set winner(winner: Color | null | undefined) {
    checkChoice('winner', winner, ['white', 'black', null, undefined]);
    // With no winner, the reason for a win or a draw goes too.
    const isCleared = winner === undefined && this.winner !== undefined;
    const tags = isCleared ? withResultTags(this.tags) : this.tags;
    this.state.setResult(resultTagsOf(withScore(tags, this.variant, winner)));
  }

  /** The position set up after the main line, in the rare game that ends with a set-up. */
  get finalSetup(): Position<V> | undefined {
    return this.closingSetup;
  }

  /** Sets it or, for `undefined`, removes it. */
  set finalSetup(position: Position<V> | undefined) {
    if (position === this.closingSetup) return;
    this.closingSetup =
      position === undefined ? undefined : checkPositionIn(this.variant, 'finalSetup', position);
    this.state.touch();
  }

  /** The node with this {@link TreeNode.path}, or `undefined` if the tree has none. */
  nodeAt(path: string): TreeNode<V> | undefined {
    return this.state.index.nodes.get(path);
  }

  /** The nodes after the root, each the first child of the one before. */
  mainLine(): TreeNode<V>[] {
    return this.state.mainLine().slice(1);
  }

  /** Every node, from the root: each before its children, and those in order. */
  walk(): Generator<TreeNode<V>, void, undefined> {
    return this.root.walk();
  }

  /**
   * Calls the listener after the tree has changed: in a microtask, so once for a run of edits.
   * Returns the function that stops this.
   */
  subscribe(listener: () => void): () => void {
    checkFunction('The listener', listener);
    return this.state.changes.subscribe(listener);
  }

  /**
   * Puts a removed branch back in its place among its siblings, with the same nodes, paths and
   * results, and returns its first node. A branch of another tree, such as a clone, is copied. So is
   * one whose move has been played again, and that copy has new paths.
   */
  restore(branch: TreeNode<V>): TreeNode<V> {
    if (!((branch as unknown) instanceof TreeNode) || !branch.parent) {
      throw mustBe('The branch', 'a node with a move', branch);
    }
    const parent = this.nodeAt(branch.parent.path);
    if (!parent) {
      throw new DraughtsError('node-removed', 'The move before the branch is not in the tree');
    }
    if (!parent.position.equals(branch.parent.position)) throw otherStart('The branch');
    return parent.restoreChild(branch);
  }

  /**
   * Becomes the same as a tree with the same start, in place: its moves, notes, results and tags.
   * The nodes that both have stay the same objects.
   */
  copyFrom(other: GameTree<V>): void {
    if (!((other as unknown) instanceof GameTree)) throw mustBe('The tree', 'a GameTree', other);
    const { root, state } = this;
    const { stored, unplaced } = other.state;
    if (!root.position.equals(other.root.position) || root.moveNumber !== other.root.moveNumber) {
      throw otherStart('The tree');
    }
    state.unplaced = undefined;
    root.copyBranch(other.root, 'recorded');
    state.stored = stored;
    state.unplaced = unplaced;
    this.closingSetup = other.closingSetup;
    state.touch();
  }

  /**
   * Adds a game's moves, variations and notes to those that the tree has, and doubles none. The tree
   * keeps its main line, tags and result. A game that is damaged, or has other rules or another
   * start, throws and changes nothing.
   */
  merge(game: Game | GameTree | PdnGame): MergeReport {
    const other = game instanceof GameTree ? game : nodesOf(game);
    if (!this.root.position.equals(other.root.position)) throw otherStart('The game');
    return mergeTrees(this, other);
  }

  /** An independent copy, whose nodes have the same paths. */
  clone(): GameTree<V> {
    const copy = new GameTree(this.variant, optionsFor(this.state.stored));
    copy.copyFrom(this);
    return copy;
  }

  /** The tree as PDN 3.0, which {@link treeFromPdn} loads again. */
  toPdn(options: PdnFormat = {}): string {
    checkPdnFormat(options);
    const { state, winner, root, finalSetup } = this;
    const body = { comments: root.written, moves: linesOf(root, state.ending?.node), finalSetup };
    return formatGame({ ...headerOf(state.writtenRecord, winner), ...body }, options);
  }

  /** The whole tree as plain data, which {@link treeFromJSON} loads again. */
  toJSON(): SavedTree {
    const { state, root, finalSetup } = this;
    const { quietPlies, ignoresEndings } = state.stored.start;
    return {
      ...saveRecord(state.writtenRecord, TREE_FORMAT),
      ...(ignoresEndings && quietPlies > 0 && { ignoresEndings }),
      ...root.notes,
      nodes: saveNodes(root, state.ending?.node),
      ...(finalSetup && { finalSetup: finalSetup.toJSON() }),
    };
  }

  private outcomeByRules(): Outcome | null {
    if (this.finalSetup) return null;
    const last = this.state.lastNode();
    const draws = drawModeIn(this.state.stored.tags);
    let known = outcomes.get(last);
    if (!known || known.draws !== draws) {
      outcomes.set(last, (known = { draws, outcome: last.toGame().outcome }));
    }
    return known.outcome;
  }
}

function otherStart(subject: string): DraughtsError {
  const message = `${subject} has other rules or another start, so it cannot be copied here`;
  return new DraughtsError('invalid-argument', message);
}
