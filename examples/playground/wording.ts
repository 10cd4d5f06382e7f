import { type Color, type DrawCount, opponent, type Outcome, type Position } from 'draughtskit';
import { chancesOf, formatScore, scoreKind, type SearchLine, whiteScore } from 'draughtskit/search';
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
    'too-complex': 'the position has too many captures to work out',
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

/** In men, for White; or the side that wins. */
export function scoreText({ score }: Omit<SearchLine, 'move'>, turn: Color): string {
  const kind = scoreKind(score);
  if (kind === 'estimate') return formatScore(whiteScore(score, turn)).replace('-', '−');
  return `${leaderName(score, turn)} ${kind === 'forced' ? 'wins' : 'should win'}`;
}

export function verdictText(line: Omit<SearchLine, 'move'>, { turn, variant }: Position): string {
  const { score, winIn } = line;
  const leader = leaderName(score, turn);
  if (winIn !== undefined) return `${leader} wins in ${movesOf(winIn)}`;
  if (scoreKind(score) === 'tables') return scoreText(line, turn);
  const chances = chancesOf(Math.abs(score), variant);
  if (chances < 0.55) return 'About even';
  return `${leader} is ${chances < 0.65 ? 'a little' : chances < 0.83 ? 'well' : 'far'} ahead`;
}

function leaderName(score: number, turn: Color): string {
  return sideName(score > 0 ? turn : opponent(turn));
}

/** Rounded up, so that it shows 0 only when the flag has fallen. The last ten seconds have tenths. */
export function clockText(milliseconds: number): string {
  const tenths = Math.ceil(milliseconds / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
