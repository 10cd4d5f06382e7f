import { formatFen, GameTree, type Position, type TreeNode } from '../../core/index.js';
import { type Analyst, type Finding, movesBut } from '../analyst.js';
import { isCapture, isQuiet, solversMoves } from '../lines.js';
import { Material } from './material.js';

// In hundredths of a man.
/** Each move of a solution scores this much. */
export const WINNING = 80;
/** A move that is not accepted scores this at most, and `GAP` less than the best. */
const NOT_WINNING = 70;
const GAP = 80;

const MAX_ALTERNATIVES = 2;
const MAX_PLIES = 21;
/** With more, it is a slow win and no combination. */
const MAX_QUIET_MOVES = 2;
/** The effort with which each move is proved. */
const PROOF = 6;

/** Whether a rival is so much worse than the best move that a solver may be told that it is wrong. */
export function isClearlyWorse(rival: number, best: number): boolean {
  return rival <= Math.min(NOT_WINNING, best - GAP);
}

/** A tree with no moves yet, which keeps its game's move numbers. */
export function emptyPuzzle(position: Position, moveNumber: number): GameTree {
  return new GameTree(position.variant, { fen: `${formatFen(position)}:F${moveNumber}` });
}

/** The puzzle that starts in a position, with no tags; or `undefined` if there is none. */
export async function solve(
  position: Position,
  moveNumber: number,
  analyst: Analyst,
): Promise<GameTree | undefined> {
  const tree = emptyPuzzle(position, moveNumber);
  const isSolved = await new Solver(analyst, new Material(position)).extend(tree.root);
  return isSolved && !takesWhatHangs(tree) ? tree : undefined;
}

/** One move is no combination, and neither is a run of captures, or a step that crowns at once. */
function takesWhatHangs(tree: GameTree): boolean {
  const own = solversMoves(tree.mainLine());
  const first = own[0]!.move!;
  if (first.promotes && !isCapture(first)) return true;
  return own.length < 2 || own.every(({ move }) => isCapture(move!));
}

class Solver {
  constructor(
    private readonly analyst: Analyst,
    private readonly material: Material,
  ) {}

  /** Adds the solution from a node at which the solver is to move. Returns whether there is one. */
  async extend(node: TreeNode): Promise<boolean> {
    const [best, ...others] = (await this.goodMoves(node)) ?? [];
    if (!best || !(await this.follow(node, best))) return false;
    const isMainLine = node.line().every((each) => each.parent!.children[0] === each);
    for (const other of others) {
      if (isMainLine && (await this.follow(node, other))) continue;
      // It wins too, but is a second detour or has no one clear way, so it ends the puzzle.
      for (const reply of node.play(other.line[0]!).children) reply.remove();
    }
    return true;
  }

  private async follow(node: TreeNode, { line: [move, ...rest] }: Finding): Promise<boolean> {
    const played = node.play(move!);
    const solver = node.position.turn;
    const game = played.toGame();
    if (game.outcome) return game.outcome.winner === solver;
    if (this.material.isWonIn(played.position, rest)) return true;
    const quietMoves = solversMoves(played.line()).filter(isQuiet).length;
    if (played.ply >= MAX_PLIES || quietMoves > MAX_QUIET_MOVES) return false;
    const reply = rest[0] ?? (await this.analyst.best(game, PROOF)).line[0]!;
    const replied = played.play(reply);
    const { outcome } = replied.toGame();
    return outcome ? outcome.winner === solver : this.extend(replied);
  }

  /** The moves to accept, the best first; or `undefined` if they cannot be told from the rest. */
  private async goodMoves(node: TreeNode): Promise<Finding[] | undefined> {
    const { analyst } = this;
    const game = node.toGame();
    const most = node.parent ? 1 + MAX_ALTERNATIVES : 1;
    const good = [await analyst.best(game, game.legalMoves().length > 1 ? PROOF : 1)];
    const best = good[0]!.score;
    if (best < WINNING) return undefined;
    while (good.length <= most) {
      const others = movesBut(
        game,
        good.map(({ line }) => line[0]!),
      );
      if (others.length === 0) return good;
      const rival = await analyst.best(game, PROOF, others);
      if (isClearlyWorse(rival.score, best)) return good;
      if (rival.score < WINNING) return undefined;
      good.push(rival);
    }
    return undefined;
  }
}
