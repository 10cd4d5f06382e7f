import {
  checkSetup,
  type Color,
  formatLine,
  formatMove,
  type Game,
  type Move,
  opponent,
} from '../../core/index.js';
import type { SolvedMove, SolveResult, Verdict } from '../../endgames/index.js';
import { type Report, rulingOn } from './ruling.js';

/** What the solver has to do. */
type Aim = 'win' | 'draw';

/** Yes, no, or `null` if it could not be told. */
type Answer = boolean | null;

/** One of the solver's turns in a problem. */
interface Turn {
  /** The given move, with its number. */
  readonly move: string;
  readonly meetsAim: Answer;
  /** The other moves that meet the aim, and those that might. */
  readonly alternatives: string[];
  readonly unknown: string[];
}

export interface Check extends Report {
  /** Whether the stated result is right, and every given move of the solver's keeps it. */
  readonly isSound: Answer;
  /** Whether the solver has just one way, at the first move and along the given line. */
  readonly isUnique: Answer;
}

function meets(aim: Aim, { result, ruledOut }: Omit<SolvedMove, 'move'>): Answer {
  if (result !== 'unknown') return result === 'win' || result === aim;
  return aim === 'win' ? (ruledOut === 'win' ? false : null) : ruledOut === 'loss' ? true : null;
}

function all(answers: readonly Answer[]): Answer {
  return answers.includes(false) ? false : answers.includes(null) ? null : true;
}

function winnerBy({ result }: Verdict, turn: Color): Color | undefined {
  return result === 'win' ? turn : result === 'loss' ? opponent(turn) : undefined;
}

function turnOf(game: Game, { moves }: Verdict, played: Move, aim: Aim): Turn {
  const { position, moveNumber } = game;
  const given = moves.find(
    ({ move }) => formatMove(position, move) === formatMove(position, played),
  );
  const others = (answer: Answer): string[] =>
    moves
      .filter((each) => each !== given && meets(aim, each) === answer)
      .map(({ move }) => formatMove(position, move));
  return {
    move: formatLine(position, [played], { moveNumber }),
    meetsAim: given ? meets(aim, given) : null,
    alternatives: others(true),
    unknown: others(null),
  };
}

function describe({ move, meetsAim, alternatives, unknown }: Turn, aim: Aim): string {
  const [keep, doesNot] = aim === 'win' ? ['win', 'does not win'] : ['hold', 'loses'];
  return [
    `  ${move} ${meetsAim === null ? 'is not settled' : meetsAim ? `${keep}s` : doesNot}`,
    ...(alternatives.length > 0 ? [`other moves that ${keep}: ${alternatives.join(' ')}`] : []),
    ...(unknown.length > 0 ? [`could not tell: ${unknown.join(' ')}`] : []),
  ].join('; ');
}

function conclusion(subject: string, aim: Aim, isSound: Answer, isUnique: Answer): string {
  const [does, doesNot] = aim === 'win' ? ['wins', 'does not win'] : ['draws', 'does not draw'];
  if (isSound === null) return `could not tell whether ${subject} ${does}`;
  if (!isSound) return `${subject} ${doesNot}`;
  if (isUnique === null) return `${subject} ${does}; could not tell whether there is another way`;
  return `${subject} ${does}, and there is ${isUnique ? 'no other' : 'another'} way`;
}

/**
 * Checks a problem that stands at its start, and plays its solution in `game`. The solver is the
 * stated winner, or else the side to move, and has to win unless a draw is stated.
 */
export function checkProblem(
  game: Game,
  solution: readonly Move[],
  winner: Color | null | undefined,
  solve: (game: Game) => Verdict,
): Check {
  const aim = winner === null ? 'draw' : 'win';
  const solver = winner ?? game.turn;
  const first = solve(game);
  const ruling = rulingOn(game, first);
  const rightWinner = winnerBy(first, game.turn);
  const doubts = checkSetup(game.position).map(({ message }) => `  set-up: ${message}`);
  const stated: SolveResult = solver === game.turn ? aim : 'loss';
  const isOpen = first.result === 'unknown' && first.ruledOut !== stated;
  const isAsStated = isOpen ? null : first.result === stated;
  // With no solution given, the move that was found stands in for it.
  const moves = solution.length > 0 ? solution : first.line.slice(0, 1);
  const turns: Turn[] = [];
  for (const move of moves) {
    // Books may play on after a draw that today's rules give.
    if (game.outcome || game.canClaimDraw) break;
    if (game.turn === solver) turns.push(turnOf(game, game.ply ? solve(game) : first, move, aim));
    if (turns.at(-1)?.meetsAim === false) break;
    game.play(move);
  }

  const isSound = all([isAsStated, ...turns.map(({ meetsAim }) => meetsAim)]);
  const hasOneWay = turns.map(({ alternatives, unknown }) =>
    alternatives.length > 0 ? false : unknown.length > 0 ? null : true,
  );
  const isUnique = isSound && turns.length > 0 ? all(hasOneWay) : null;
  const subject = solution.length > 0 ? 'the given solution' : solver;
  const given = solution.length > 0 ? turns : [];
  return {
    isSound,
    isUnique,
    lines: [
      ...ruling.lines,
      ...doubts,
      ...given.map((turn) => describe(turn, aim)),
      rightWinner && winner !== undefined && rightWinner !== winner
        ? `  ${rightWinner} wins, though ${winner ? `a win for ${winner}` : 'a draw'} is stated`
        : `  ${conclusion(subject, aim, isSound, isUnique)}`,
    ],
    json: { ...ruling.json, problem: { solver, aim, isSound, isUnique, turns: given } },
  };
}
