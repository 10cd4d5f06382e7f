import { type Flaw, flawOf } from '../../common/puzzle.js';
import type { PdnProblem } from '../../core/index.js';
import type { ListedGame } from '../viewer/games.js';
import { type Attempt, begin } from './attempt.js';

/** All that a puzzle element holds. */
export interface PuzzleState {
  readonly games: readonly ListedGame[];
  /** Which of them is shown, from 1. */
  readonly number: number;
  /** `undefined` if there is no game, or if it is no puzzle. */
  readonly attempt: Attempt | undefined;
  /** Why it is none. */
  readonly flaw: Flaw | PdnProblem | undefined;
  /** How many games of a large file have been read, while that goes on. */
  readonly progress: number | undefined;
}

export const NO_PUZZLES: PuzzleState = {
  games: [],
  number: 1,
  attempt: undefined,
  flaw: undefined,
  progress: undefined,
};

/** Starts a puzzle; the first, if that one is not there. A damaged game may have lost moves that solve it. */
export function openPuzzle(games: readonly ListedGame[], wanted: number): PuzzleState {
  const number = wanted <= games.length ? wanted : 1;
  const game = games[number - 1];
  const tree = game?.open();
  const damage = game?.problems.find(({ severity }) => severity === 'error');
  const flaw = damage ?? (tree ? flawOf(tree) : game?.problems[0]);
  return {
    games,
    number,
    flaw,
    attempt: tree && !flaw ? begin(tree) : undefined,
    progress: undefined,
  };
}

/** The attempt goes on if its tree keeps its place, as in a list that has grown or was only made anew. */
export function withGames(
  state: PuzzleState,
  games: readonly ListedGame[],
  wanted: number,
): PuzzleState {
  const { attempt, number } = state;
  return attempt && games[number - 1]?.open() === attempt.tree
    ? { ...state, games }
    : openPuzzle(games, wanted);
}
