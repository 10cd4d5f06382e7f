import { checkChoice, checkOptions, checkTags } from '../../plumbing/checks.js';
import type { SquareStyle } from '../board/board.js';
import type { Color } from '../board/piece.js';
import { checkOutcome, type DrawMode, type GameOptions } from '../game/options.js';
import { checkGuess, headerOf, optionsFor, recordIn, saveRecord } from '../game/record.js';
import { endAsRecorded } from '../game/replay-line.js';
import {
  drawModeIn,
  outcomeIn,
  winnerBy,
  winnerIn,
  withResultTags,
  withScore,
  withState,
} from '../game/result-tags.js';
import { formatGame } from '../pdn/write/game.js';
import { checkPdnFormat, type PdnFormat } from '../pdn/write/options.js';
import { checkPositionIn, type Position } from '../position/position.js';
import type { Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { linesOf } from './lines.js';
import { TreeNode } from './node.js';
import { suffixOf } from './paths.js';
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

  /** The PDN tags, with any result that is recorded on the main line. To change one, replace them. */
  get tags(): Readonly<Record<string, string>> {
    return this.state.record.tags;
  }

  /** Replaces the tags with a copy of these. A new result among them is recorded at the main line's end. */
  set tags(tags: Readonly<Record<string, string>>) {
    this.state.setTags(checkTags('tags', tags));
  }

  /** Set while the variant is only a guess from PDN, which {@link GameTree.toPdn} then does not state. */
  get guessedFrom(): SquareStyle | undefined {
    return this.state.stored.guessedFrom;
  }

  /** Set it to `undefined` once the variant is sure. */
  set guessedFrom(notation: SquareStyle | undefined) {
    this.state.stored = { ...this.state.stored, guessedFrom: checkGuess('guessedFrom', notation) };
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
    const isOnBoard = ending?.reason === this.outcomeByRules()?.reason;
    const tags = (this.tags = withResultTags(this.tags));
    if (!ending) return;
    const scored = withScore(tags, this.variant, winnerBy(ending));
    this.tags = withState(scored, drawModeIn(tags), isOnBoard ? null : ending);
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
    this.tags = withScore(isCleared ? withResultTags(this.tags) : this.tags, this.variant, winner);
  }

  /** The position set up after the main line, in the rare game that ends with a set-up. */
  get finalSetup(): Position<V> | undefined {
    return this.closingSetup;
  }

  /** Sets it or, for `undefined`, removes it. */
  set finalSetup(position: Position<V> | undefined) {
    this.closingSetup =
      position === undefined ? undefined : checkPositionIn(this.variant, 'finalSetup', position);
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

  /** An independent copy, whose nodes have the same paths. */
  clone(): GameTree<V> {
    const { stored, results, unplaced } = this.state;
    const copy = new GameTree(this.variant, optionsFor(stored));
    copy.closingSetup = this.closingSetup;
    copy.state.unplaced = unplaced;
    for (const [path, tags] of results) copy.state.results.set(path, tags);
    for (const node of this.walk()) {
      const { parent, move, route, before, moveNumber, path } = node;
      const twin = parent
        ? copy
            .nodeAt(parent.path)!
            .addChild(
              { move: move!, route: route! },
              { before: before!, moveNumber, suffix: suffixOf(path) },
            )
        : copy.root;
      twin.written = node.written;
      twin.milliseconds = node.milliseconds;
      twin.commentsBefore = node.commentsBefore;
      twin.glyphs = node.glyphs;
    }
    return copy;
  }

  /** The tree as PDN 3.0, which {@link treeFromPdn} loads again. */
  toPdn(options: PdnFormat = {}): string {
    checkPdnFormat(options);
    const { state, winner, root, finalSetup } = this;
    const body = { comments: root.written, moves: linesOf(root), finalSetup };
    return formatGame({ ...headerOf(state.writtenRecord, winner), ...body }, options);
  }

  /** The whole tree as plain data, which {@link treeFromJSON} loads again. */
  toJSON(): SavedTree {
    const { state, root, finalSetup } = this;
    const { quietPlies, ignoresEndings } = state.stored.start;
    const elsewhere = new Map(state.results);
    if (state.ending) elsewhere.delete(state.ending.node.path);
    return {
      ...saveRecord(state.writtenRecord, TREE_FORMAT),
      ...(ignoresEndings && quietPlies > 0 && { ignoresEndings }),
      ...(root.written.length > 0 && { comments: [...root.written] }),
      ...(Object.keys(root.milliseconds).length > 0 && { milliseconds: { ...root.milliseconds } }),
      nodes: saveNodes(root, elsewhere),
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
