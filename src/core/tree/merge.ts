import { isRecord, mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { isSameData } from '../../plumbing/same-data.js';
import { Game } from '../game/game.js';
import { pdnToPlay } from '../game/playable-pdn.js';
import type { GameRecord } from '../game/record.js';
import { checkPdnGame, checkVariationDepth } from '../pdn/check-game.js';
import type { PdnGame } from '../pdn/types.js';
import type { WritableMove } from '../pdn/write/writable.js';
import { checkPositionIn, type Position } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { checkNoUnread, fillTree, losesMoves } from './lines.js';
import { mergeNotes } from './merge-notes.js';
import { TreeNode } from './node.js';
import { pathOf } from './paths.js';
import { formatResult } from './results.js';
import { TreeState } from './state.js';

/** What {@link GameTree.merge} did. */
export interface MergeReport {
  /** How many moves are new to the tree. */
  readonly added: number;
  /** The game's commands for which the tree has no room, such as a second `eval` for one move. */
  readonly leftOut: readonly {
    /** The {@link TreeNode.path} of that move in the tree. */
    readonly path: string;
    /** The command's name. */
    readonly name: string;
    /** Its value in the game. */
    readonly value: string;
  }[];
}

/** What merging needs of a tree. */
interface Merged {
  readonly root: TreeNode;
  readonly state: TreeState<Variant, TreeNode>;
  readonly finalSetup: Position | undefined;
}

/** One line of play, with the nodes at which it ends in each tree: several, where a variation repeats a move. */
interface Meeting {
  readonly parent: Meeting | undefined;
  /** Empty until the move is added, if it is new. */
  readonly own: TreeNode[];
  readonly theirs: TreeNode[];
  /** The levels of variations around the first of `own`. */
  readonly depth: number;
}

/** A game's moves and notes as nodes. Throws as {@link treeFromPdn} does. */
export function nodesOf(game: unknown): Merged {
  if (game instanceof Game) return load((game as Game).toRecord(), (game as Game).history);
  if (!isRecord(game) || !Array.isArray(game.problems)) {
    throw mustBe('The game', 'a Game, a GameTree or a game from parsePdn', game);
  }
  const pdn = pdnToPlay(checkPdnGame('The game', game), losesMoves);
  checkNoUnread(pdn.unread);
  return load(pdn.record, pdn.moves, pdn);
}

function load(record: GameRecord, moves: readonly WritableMove[], pdn?: PdnGame): Merged {
  const state = new TreeState<Variant, TreeNode>(record);
  const tree = { root: new TreeNode(state), state, finalSetup: pdn?.finalSetup };
  fillTree(tree, pdn?.comments ?? [], moves);
  return tree;
}

/** See {@link GameTree.merge}. Whatever can fail comes before the first change. */
export function mergeTrees(tree: Merged, game: Merged): MergeReport {
  if (game.finalSetup && !tree.finalSetup?.equals(game.finalSetup)) {
    const message = 'The game ends with a set-up, which only a main line can hold';
    throw new DraughtsError('invalid-argument', message);
  }
  const meetings = meetingsOf(tree.root, game.root);
  const gameEnd = game.state.ending?.node;
  const { state } = tree;
  const leftOut: MergeReport['leftOut'][number][] = [];
  let added = 0;
  for (const { parent, own, theirs, depth } of meetings) {
    if (own.length === 0) {
      // The tree's result stays where its game ended.
      if (depth === 0) state.placeResult();
      own.push(addMove(parent!.own[0]!, theirs[0]!));
      added++;
    }
    const node = own[0]!;
    const { path } = node;
    for (const source of theirs) {
      for (const [name, value] of mergeNotes(own, source)) leftOut.push({ path, name, value });
      const result = source.path !== gameEnd?.path && source.recorded;
      if (!result || own.some(({ recorded }) => isSameData(recorded, result))) continue;
      // On the main line, it would become the tree's own.
      if (depth > 0 && !node.recorded) node.result = result;
      else leftOut.push({ path, name: 'result', value: formatResult(result) });
    }
  }
  return { added, leftOut };
}

/** Every line of the game, each after its parent and its elder siblings. */
function meetingsOf(root: TreeNode, theirRoot: TreeNode): Meeting[] {
  const meetings: Meeting[] = [{ parent: undefined, own: [root], theirs: [theirRoot], depth: 0 }];
  const depths = new Map([[root.path, 0]]);
  for (const parent of meetings) {
    for (const { path, children } of parent.own) {
      children.forEach((child, index) =>
        depths.set(child.path, depths.get(path)! + Math.sign(index)),
      );
    }
    const known = childrenByMove(parent.own);
    let siblings = parent.own[0]?.children.length ?? 0;
    for (const [move, theirs] of childrenByMove(parent.theirs)) {
      const own = known.get(move) ?? [];
      const depth = own[0] ? depths.get(own[0].path)! : parent.depth + Math.sign(siblings++);
      if (!own[0]) checkVariationDepth(depth);
      meetings.push({ parent, own, theirs, depth });
    }
  }
  return meetings;
}

/** A move is the same by any route, and another after a set-up. */
function childrenByMove(parents: readonly TreeNode[]): Map<string, TreeNode[]> {
  const groups = new Map<string, TreeNode[]>();
  for (const child of parents.flatMap(({ children }) => children)) {
    const key = pathOf('', child.move!, child.setup());
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(child);
  }
  return groups;
}

/** It is numbered on from its new parent, unless a set-up starts the numbers afresh. */
function addMove(parent: TreeNode, source: TreeNode): TreeNode {
  const setup = source.setup();
  const facts = setup
    ? {
        before: checkPositionIn(parent.position.variant, 'A set-up', setup),
        moveNumber: source.moveNumber,
      }
    : { before: parent.position };
  return parent.addChild({ move: source.move!, route: source.route! }, facts);
}
