import { checkChoice, checkOptions, checkTags } from '../../plumbing/checks.js';
import type { SquareStyle } from '../board/board.js';
import type { Color } from '../board/piece.js';
import { type GameOptions, startOf } from '../game/options.js';
import { startingFen } from '../notation/fen.js';
import { scoreOf, winnerOf } from '../pdn/results.js';
import { tagFor, withTag } from '../pdn/tag-names.js';
import { formatGame } from '../pdn/write/game.js';
import { checkPdnFormat, type PdnFormat } from '../pdn/write/options.js';
import { checkPositionIn, type Position } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { isBuiltIn, pdnRowOf } from '../variants/built-in.js';
import { linesOf } from './lines.js';
import { TreeNode, TreeState } from './node.js';
import { suffixOf } from './paths.js';
import { type SavedTree, saveNodes, TREE_FORMAT } from './saved-tree.js';

/** How a tree starts. */
export type TreeOptions = Omit<GameOptions, 'draws'>;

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
  private readonly state: TreeState<V>;
  private closingSetup: Position<V> | undefined = undefined;
  /** @internal See {@link PdnGame.guessedFrom}. */
  guessedFrom: SquareStyle | undefined = undefined;

  /** Starts a tree, from the variant's first position unless another is given. */
  constructor(variant: V, options: TreeOptions = {}) {
    checkOptions('options', options, { fen: null, position: null, tags: null });
    const { tags = {} } = options;
    this.variant = variant;
    this.state = new TreeState(startOf(variant, options), checkTags('options.tags', tags));
    this.root = new TreeNode(this.state);
  }

  /** The PDN tags, the result among them. To change one, replace them. */
  get tags(): Readonly<Record<string, string>> {
    return this.state.tags;
  }

  /** Replaces the tags with a copy of these. */
  set tags(tags: Readonly<Record<string, string>>) {
    this.state.tags = checkTags('tags', tags);
  }

  /** Who the `Result` tag says won: `null` for neither, and `undefined` if it does not say. */
  get winner(): Color | null | undefined {
    return winnerOf(tagFor(this.tags, 'result') ?? '*', this.variant.firstPlayer);
  }

  /** Sets the `Result` tag. */
  set winner(winner: Color | null | undefined) {
    checkChoice('winner', winner, ['white', 'black', null, undefined]);
    const { variant } = this;
    const score = scoreOf(variant.firstPlayer, winner, pdnRowOf(variant)?.twoPointWin ? 2 : 1, '*');
    this.tags = withTag(this.tags, 'Result', score);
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
    const nodes: TreeNode<V>[] = [];
    for (let [node] = this.root.children; node; [node] = node.children) nodes.push(node);
    return nodes;
  }

  /** Every node, from the root: each before its children, and those in order. */
  walk(): Generator<TreeNode<V>, void, undefined> {
    return this.root.walk();
  }

  /** An independent copy, whose nodes have the same paths. */
  clone(): GameTree<V> {
    const copy = new GameTree(this.variant, {
      fen: startingFen(this.state.start),
      tags: this.tags,
    });
    copy.closingSetup = this.closingSetup;
    copy.guessedFrom = this.guessedFrom;
    for (const node of this.walk()) {
      const { parent, move, before, moveNumber, path } = node;
      const twin = parent
        ? copy
            .nodeAt(parent.path)!
            .addChild(move!, { before: before!, moveNumber, suffix: suffixOf(path) })
        : copy.root;
      twin.written = node.written;
      twin.commentsBefore = node.commentsBefore;
      twin.glyphs = node.glyphs;
    }
    return copy;
  }

  /** The tree as PDN 3.0, which {@link treeFromPdn} loads again. */
  toPdn(options: PdnFormat = {}): string {
    checkPdnFormat(options);
    const { tags, variant, guessedFrom, finalSetup, winner, root } = this;
    const { position: start, quietPlies, moveNumber } = this.state.start;
    const score = { result: tagFor(tags, 'result')?.trim(), winner };
    const body = { comments: root.written, moves: linesOf(root), finalSetup };
    return formatGame(
      { tags, variant, guessedFrom, start, quietPlies, moveNumber, ...score, ...body },
      options,
    );
  }

  /** The whole tree as plain data, which {@link treeFromJSON} loads again. */
  toJSON(): SavedTree {
    const { variant, guessedFrom, tags, root, finalSetup } = this;
    const fen = startingFen(this.state.start);
    return {
      format: TREE_FORMAT,
      variant: variant.id,
      ...(!isBuiltIn(variant) && { custom: true }),
      ...(guessedFrom && { guessedFrom }),
      ...(fen !== undefined && { fen }),
      ...(Object.keys(tags).length > 0 && { tags: { ...tags } }),
      ...(root.written.length > 0 && { comments: [...root.written] }),
      nodes: saveNodes(root),
      ...(finalSetup && { finalSetup: finalSetup.toJSON() }),
    };
  }
}
