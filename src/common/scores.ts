import type { Color, Evaluation } from '../core/index.js';
import { checkChoice, meets } from '../plumbing/checks.js';

// A score is in hundredths of a man, for the side to move. A win is `WIN` less its distance in plies.

export const WIN = 100_000;
/** Scores beyond this are wins. */
export const SURE_WIN = 60_000;
/** A win in the endgame tables that a draw rule may cut short. */
export const TABLE_WIN = 55_000;
/** No evaluation goes beyond this. */
export const MAX_EVALUATION = 20_000;
export const INFINITE = WIN + 1;

/** The plies to the end, negative for a loss; or `undefined` if the score is no win or loss. */
export function winInOf(score: number): number | undefined {
  if (Math.abs(score) <= SURE_WIN) return undefined;
  return score > 0 ? WIN - score : -WIN - score;
}

/** The same score as seen so many plies later, when a win is that much nearer. */
export function movedOn(score: number, plies: number): number {
  return score > MAX_EVALUATION ? score + plies : score < -MAX_EVALUATION ? score - plies : score;
}

/** A position's score for the side that has just moved into it. */
export function forLastMover(score: number): number {
  return movedOn(0 - score, -1);
}

/** The expected result of a lead, from 0 to 1, where one of `scale` multiplies the odds by e. */
export function expectedResult(lead: number, scale: number): number {
  return 1 / (1 + Math.exp(-lead / scale));
}

/** What a score rests on: an `estimate`, a win in the `tables` that a draw rule may cut short, or a `forced` win. */
export type ScoreKind = 'estimate' | 'tables' | 'forced';

export const checkScore = /* @__PURE__ */ meets('a finite number', Number.isFinite);

/** Whether a score is an estimate, or a win for one side: the score's own, if it is positive. */
export function scoreKind(score: number): ScoreKind {
  checkScore('The score', score);
  if (Math.abs(score) > SURE_WIN) return 'forced';
  return Math.abs(score) > MAX_EVALUATION ? 'tables' : 'estimate';
}

/** White's score, given that of the side to move. */
export function whiteScore(score: number, turn: Color): number {
  checkScore('The score', score);
  return checkChoice('turn', turn, ['white', 'black']) === 'white' ? score : 0 - score;
}

/** A score in men, as `+0.35`; or `win in 3`, in plies; or `loss unless a rule draws`. */
export function formatScore(score: number): string {
  const kind = scoreKind(score);
  if (kind === 'estimate') return `${score > 0 ? '+' : ''}${(score / 100).toFixed(2)}`;
  const when = kind === 'forced' ? `in ${Math.abs(winInOf(score)!)}` : 'unless a rule draws';
  return `${score > 0 ? 'win' : 'loss'} ${when}`;
}

/** The score of the side to move as a tree node's `evaluation`. A game that has been won has none. */
export function evaluationOf(score: number, turn: Color): Evaluation | undefined {
  const forWhite = whiteScore(score, turn);
  const plies = winInOf(forWhite);
  if (plies === undefined) return { score: forWhite };
  if (plies === 0) return undefined;
  return { winInMoves: Math.sign(plies) * Math.ceil(Math.abs(plies) / 2) };
}
