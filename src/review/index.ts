export { judgePuzzle, type PuzzleJudgement } from '../common/puzzle.js';
export type { SearcherLike } from '../search/index.js';
export { findPuzzles } from './puzzles/find.js';
export { type MistakeOptions, mistakePuzzles } from './puzzles/mistakes.js';
export { readReview } from './read.js';
export { reviewGame } from './review.js';
export type { Review, ReviewedMove, ReviewOptions, ReviewProgress, Verdict } from './types.js';
