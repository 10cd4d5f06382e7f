import { summarize } from '../../archives/index.js';
import type { GameTree, TreeNode } from '../../core/index.js';
import { isCapture, isQuiet, solversMoves } from '../lines.js';
import { materialCounts } from './material.js';

const ENDGAME_PIECES = 8;
const MAX_DIFFICULTY = 5;
/** Giving up so many men is hard to see. */
const LARGE_SACRIFICE = 3;

/** The players, event and date of a game, as far as it tells, and the move at which a puzzle starts. */
export function sourceOf({ tags }: GameTree, moveNumber: number): string {
  const { white, black, date } = summarize(tags);
  const players = (white ?? black) && `${white ?? '?'} - ${black ?? '?'}`;
  const event = tags.Event?.trim();
  return [players, event !== '?' && event, date, `move ${moveNumber}`].filter(Boolean).join(', ');
}

/** The most pieces by which the solver falls behind in captures, other than in an even exchange. */
function piecesGiven(line: readonly TreeNode[]): number {
  const taken = line.map(({ move }) => move!.captures.length);
  let behind = 0;
  let most = 0;
  taken.forEach((count, index) => {
    const isReply = index % 2 === 1;
    behind += isReply ? count : -count;
    if (isReply && count > 0 && count !== taken[index + 1]) most = Math.max(most, behind);
  });
  return most;
}

/** What kind of puzzle it is, and how hard, by its main line. */
export function describe(puzzle: GameTree): { Themes: string; Difficulty: string } {
  const start = puzzle.root.position;
  const line = puzzle.mainLine();
  const own = solversMoves(line);
  const moves = own.map(({ move }) => move!);
  const given = materialCounts(start.variant) ? piecesGiven(line) : 0;
  const crowning = moves.find(({ promotes }) => promotes);
  const themes = {
    sacrifice: given > 0,
    shot: given > 0 && moves.some(({ captures }) => captures.length > 1),
    'king-shot': given > 0 && !!crowning && isCapture(crowning),
    breakthrough: !!crowning && !isCapture(crowning),
    'king-capture': own.some(({ move, before }) =>
      move!.captures.some((square) => before!.pieceAt(square)!.kind === 'king'),
    ),
    'quiet-move': own.slice(0, -1).some(isQuiet),
    endgame: start.pieces().length <= ENDGAME_PIECES,
    [puzzle.outcome ? 'wins-game' : 'wins-material']: true,
  };
  const toFind = own.filter(
    ({ move, before }) => !isCapture(move!) && before!.legalMoves().length > 1,
  );
  const difficulty =
    toFind.length + Number(themes['quiet-move']) + Number(given >= LARGE_SACRIFICE);
  return {
    Themes: Object.keys(themes)
      .filter((theme) => themes[theme])
      .join(', '),
    Difficulty: String(Math.max(1, Math.min(MAX_DIFFICULTY, difficulty))),
  };
}
