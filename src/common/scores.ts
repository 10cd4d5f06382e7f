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

/** The expected result of a lead, from 0 to 1, where one of `scale` multiplies the odds by e. */
export function expectedResult(lead: number, scale: number): number {
  return 1 / (1 + Math.exp(-lead / scale));
}
