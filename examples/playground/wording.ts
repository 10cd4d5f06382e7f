import { type Color, type DrawCount, opponent, type Outcome, type Position } from 'draughtskit';
import type { SearchLine } from 'draughtskit/search';
import { defaultWords } from 'draughtskit/ui';

/** A draw that is further off than this is not worth a line. */
const NEAR_DRAW_MOVES = 10;

export const sideName = defaultWords.side;

/** The library counts both sides' moves, and players count their own. */
function movesOf(plies: number): string {
  const moves = Math.ceil(Math.abs(plies) / 2);
  return moves === 1 ? '1 move' : `${moves} moves`;
}

/** `position` is the one in which the game ended. */
export function outcomeText({ winner, reason }: Outcome, { turn }: Position): string {
  const giveaway = winner === turn ? ', which wins in a giveaway game' : '';
  const causes: Partial<Record<string, string>> = {
    'no-pieces': `${sideName(turn)} has no pieces left${giveaway}`,
    'no-moves': `${sideName(turn)} cannot move${giveaway}`,
    'last-piece': `${sideName(opponent(winner ?? turn))} has only one piece left`,
    promotion: 'the first king decides',
    resignation: `${sideName(opponent(winner ?? turn))} has resigned`,
    timeout: `${sideName(opponent(winner ?? turn))} has run out of time`,
    agreement: 'both sides agree',
    repetition: 'the same position keeps coming back',
    'no-progress': 'too many moves without progress',
    'endgame-limit': 'the ending was not won in time',
    'insufficient-material': 'too few pieces are left to win',
    blocked: 'neither side can move',
  };
  const result = defaultWords.result(winner);
  return causes[reason] ? `${result}: ${causes[reason]}` : result;
}

export function drawCountText(counts: readonly DrawCount[]): string {
  const nearest = Math.min(...counts.map(({ pliesLeft }) => pliesLeft));
  const isNear = nearest > 0 && nearest <= 2 * NEAR_DRAW_MOVES;
  return isNear ? `Without progress, it is a draw in ${movesOf(nearest)}.` : '';
}

/** In men, for White; or the side that wins by force. */
export function scoreText({ score, winIn }: Omit<SearchLine, 'move'>, turn: Color): string {
  if (winIn !== undefined) return defaultWords.result(winIn > 0 ? turn : opponent(turn));
  const forWhite = (turn === 'white' ? score : -score) / 100;
  return `${forWhite > 0 ? '+' : forWhite < 0 ? '−' : ''}${Math.abs(forWhite).toFixed(2)}`;
}

export function verdictText({ score, winIn }: Omit<SearchLine, 'move'>, turn: Color): string {
  const leader = sideName(score > 0 ? turn : opponent(turn));
  if (winIn !== undefined) return `${leader} wins in ${movesOf(winIn)}`;
  const lead = Math.abs(score);
  if (lead < 25) return 'About even';
  return `${leader} is ${lead < 75 ? 'a little' : lead < 200 ? 'well' : 'far'} ahead`;
}

/** Rounded up, so that it shows 0 only when the flag has fallen. The last ten seconds have tenths. */
export function clockText(milliseconds: number): string {
  const tenths = Math.ceil(milliseconds / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
