import { familyOf } from '../common/families.js';
import { followsSetup } from '../common/nodes.js';
import { WIN } from '../common/scores.js';
import type { Game, GameTree, Move, PdnGame, TreeNode } from '../core/index.js';
import { chancesOf } from '../search/index.js';
import { treeOf } from './input.js';
import { isBetterLine, isByOtherRules, listedScores, readNotes, type Reproach } from './notes.js';
import type { Review, ReviewedMove } from './types.js';
import { accuraciesOf, faultOf, forSide, lossOf, type Swing, turningPointOf } from './verdicts.js';

/** A move of the main line, as its notes tell it. */
interface NotedTurn extends Swing {
  readonly node: TreeNode;
  /** White's, after the move. */
  readonly score: number;
  readonly reproach: Reproach | undefined;
}

/**
 * Reads a review back from the notes that {@link reviewGame} left in a game, without searching. It is
 * `undefined` if the game has not been reviewed, was reviewed by other rules, or has had other moves
 * put in its main line since. The notes give a `better` move only for the faults and the turning point.
 *
 * @example
 * ```ts
 * import { treeFromPdn } from 'draughtskit';
 * import { readReview, reviewGame } from 'draughtskit/review';
 *
 * const game = treeFromPdn('[GameType "20"] 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 *');
 * const saved = (await reviewGame(game)).tree.toPdn();
 * readReview(treeFromPdn(saved))?.moves[2]?.verdict; // => 'blunder'
 * ```
 */
export function readReview(game: Game | GameTree | PdnGame): Review | undefined {
  const tree = treeOf(game);
  const turns = turnsIn(tree);
  if (!turns || isByOtherRules(tree.root)) return undefined;
  // Scores alone may be another program's, which say nothing of what a review would mark.
  const isSigned = listedScores(tree.root) !== undefined || turns.some(({ reproach }) => reproach);
  if (!isSigned && turns.some(faultOf)) return undefined;
  const moves = turns.map(reviewed);
  const turned =
    turns.find(({ reproach }) => reproach?.isTurningPoint) ?? turningPointOf(turns, tree.winner);
  const turningPoint = turned && moves[turns.indexOf(turned)];
  return { moves, accuracy: accuraciesOf(turns), turningPoint, tree };
}

/** `undefined` unless all the main line has been scored. */
function turnsIn(tree: GameTree): NotedTurn[] | undefined {
  const nodes = tree.mainLine();
  const listed = listedScores(tree.root);
  const isSameLine = (!listed || listed.length === nodes.length + 1) && !nodes.some(isBetterLine);
  if (nodes.length === 0 || !isSameLine) return undefined;
  const turns: NotedTurn[] = [];
  let previous = scoreAt(tree.root, listed?.[0]);
  for (const node of nodes) {
    const score = scoreAt(node, listed?.[node.ply]);
    const reproach = readNotes(node);
    // A position that was set up is not scored, so only a better line tells what it was worth.
    const isSetUp = followsSetup(node) || (listed !== undefined && previous === undefined);
    if (isSetUp) previous = (reproach?.variation && scoreAt(reproach.variation)) ?? score;
    if (previous === undefined || score === undefined) return undefined;
    const color = node.before!.turn;
    const after = forSide(color, chancesOf(score, tree.variant));
    const before = Math.max(after, forSide(color, chancesOf(previous, tree.variant)));
    const isChosen = node.before!.legalMoves().length > 1;
    turns.push({ node, score, reproach, color, isChosen, before, after });
    previous = score;
  }
  return turns;
}

/** White's score at a node. The one that is `listed` counts before the node's, which may be the author's. */
function scoreAt(node: TreeNode, listed: string = ''): number | undefined {
  const { evaluation, position } = node;
  const [, moves, men] = /^\(?(?:#(-?\d{1,4})|(-?\d{1,4}\.\d+))\)?$/.exec(listed) ?? [];
  if (!evaluation) {
    // Only the position in which a game was won is left without a score.
    const win = position.variant.wins.map((wins) => wins(position)).find(Boolean);
    return win && !moves && !men ? (win.winner === 'white' ? WIN : -WIN) : undefined;
  }
  if (men) return Math.round(100 * Number(men));
  const winInMoves = moves ? Number(moves) : evaluation.winInMoves;
  if (!winInMoves) return evaluation.score;
  const isWinnersTurn = winInMoves > 0 === (position.turn === 'white');
  // The winner makes the last move, except in a giveaway game.
  const isOdd = isWinnersTurn !== (familyOf(position.variant) === 'antidraughts');
  return Math.sign(winInMoves) * (WIN - 2 * Math.abs(winInMoves) + Number(isOdd));
}

function reviewed(turn: NotedTurn): ReviewedMove {
  const { node, color, score, isChosen, after, reproach } = turn;
  const loss = lossOf(turn);
  return {
    move: node.move!,
    color,
    node,
    score,
    chances: forSide(color, after),
    loss,
    verdict: reproach?.fault ?? (!isChosen ? 'forced' : loss > 0 ? 'good' : 'best'),
    better: reproach?.better,
    line: reproach ? betterLineOf(reproach) : [],
  };
}

function betterLineOf({ better, variation }: Reproach): Move[] {
  const line = [better];
  for (let node = variation?.children[0]; node && !followsSetup(node); node = node.children[0]) {
    line.push(node.move!);
  }
  return line;
}
