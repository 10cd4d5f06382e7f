import { nextOf } from '../../common/puzzle.js';
import { formatMove, type Move, type SquareStyle } from '../../core/index.js';
import type { Shapes } from '../board/types.js';
import { type Attempt, isInRefutation, isOver, solverOf } from './attempt.js';
import type { PuzzleState } from './state.js';
import type { PuzzleWords } from './words.js';

/** What the solver is told at one moment. */
export interface Feedback {
  readonly tone: 'task' | 'right' | 'wrong' | 'plain';
  readonly text: string;
  /** The author's, on the move just made. */
  readonly comments: readonly string[];
}

export function feedbackOn(attempt: Attempt, words: PuzzleWords, squares?: SquareStyle): Feedback {
  const { phase, reached, shown, hint, wrong } = attempt;
  const { position, comments } = shown;
  const write = (move: Move): string => formatMove(reached.position, move, { squares });
  const hinted = hintedMove(attempt);
  if (wrong) {
    return { tone: 'wrong', text: words.wrong(write(wrong.move)), comments: wrong.comments };
  }
  if (hinted) {
    const square = position.variant.board.name(hinted.from, squares);
    const text = hint === 'move' ? words.hintMove(write(hinted)) : words.hintPiece(square);
    return { tone: 'task', text, comments };
  }
  if (phase === 'revealed') return { tone: 'plain', text: words.revealed, comments };
  if (!shown.parent && phase === 'solving') {
    return { tone: 'task', text: words.task(solverOf(attempt)), comments };
  }
  const text = { solving: words.yourMove, replying: words.right, solved: words.solved }[phase];
  // The reply comes too soon for the comment on the solver's own move to have been read.
  const isReply = shown.path === reached.path && position.turn === solverOf(attempt);
  const earlier = isReply ? shown.parent!.comments : [];
  return { tone: 'right', text, comments: [...earlier, ...comments] };
}

/** Why there is nothing to solve. */
export function excuseFor(state: PuzzleState, words: PuzzleWords): string {
  const { games, number, flaw, progress } = state;
  if (progress !== undefined) return words.reading(progress);
  if (!flaw) return words.noPuzzles;
  return words.notPuzzle(
    typeof flaw === 'string'
      ? { 'no-moves': words.noSolution, 'set-up': words.brokenSolution }[flaw]
      : words.pdnProblem(flaw, games[number - 1]?.variant),
  );
}

/** The tree's own shapes could give the solution away, so they wait for the end. */
export function shapesOf(attempt: Attempt): Shapes {
  const { shown, hint, wrong } = attempt;
  if (isOver(attempt)) return { arrows: shown.arrows, circles: shown.circles };
  if (isInRefutation(attempt)) return { arrows: [], circles: [] };
  const hinted = hintedMove(attempt);
  return {
    arrows: [
      ...arrowsAlong(wrong?.move, 'red'),
      ...arrowsAlong(hint === 'move' ? hinted : undefined, 'blue'),
    ],
    circles: hinted ? [{ square: hinted.from, color: 'blue' }] : [],
  };
}

function hintedMove({ hint, reached }: Attempt): Move | undefined {
  return hint && nextOf(reached)?.move;
}

function arrowsAlong(move: Move | undefined, color: 'red' | 'blue'): Shapes['arrows'] {
  return move?.path.slice(1).map((to, hop) => ({ from: move.path[hop]!, to, color })) ?? [];
}
