import { summarize } from '../../archives/index.js';
import type { GameTree, TreeNode } from '../../core/index.js';
import { Material } from './material.js';

const ENDGAME_PIECES = 8;
const MAX_DIFFICULTY = 5;
/** Giving up so many men at once is hard to see. */
const LARGE_SACRIFICE = 3;

/** The players, event and date of a game, as far as it tells, and the move at which a puzzle starts. */
export function sourceOf({ tags }: GameTree, moveNumber: number): string {
  const { white, black, date } = summarize(tags);
  const players = (white ?? black) && `${white ?? '?'} - ${black ?? '?'}`;
  const event = tags.Event?.trim();
  return [players, event !== '?' && event, date, `move ${moveNumber}`].filter(Boolean).join(', ');
}

/** What kind of puzzle it is, and how hard, by its main line. */
export function describe(puzzle: GameTree): { Themes: string; Difficulty: string } {
  const start = puzzle.root.position;
  const line = puzzle.mainLine();
  const own = line.filter(({ ply }) => ply % 2 === 1);
  const material = new Material(start);
  const leastLead = Math.min(...line.map(({ position }) => material.leadIn(position)));
  const given = material.counts ? material.leadIn(start) - leastLead : 0;
  const chosen = own.filter(({ before }) => before!.legalMoves().length > 1);
  const isQuiet = chosen.some(
    (node) => !captures(node) && node.children.some((reply) => !captures(reply)),
  );
  const crowning = own.find(({ move }) => move!.promotes);
  const themes = {
    sacrifice: given > 0,
    shot: given > 0 && own.some(({ move }) => move!.captures.length > 1),
    'king-shot': given > 0 && !!crowning && captures(crowning),
    breakthrough: !!crowning && !captures(crowning),
    'king-capture': own.some(({ move, before }) =>
      move!.captures.some((square) => before!.pieceAt(square)!.kind === 'king'),
    ),
    'quiet-move': isQuiet,
    endgame: start.pieces().length <= ENDGAME_PIECES,
    [puzzle.outcome ? 'wins-game' : 'wins-material']: true,
  };
  const difficulty = chosen.length + Number(isQuiet) + Number(given >= LARGE_SACRIFICE);
  return {
    Themes: Object.keys(themes)
      .filter((theme) => themes[theme])
      .join(', '),
    Difficulty: String(Math.min(MAX_DIFFICULTY, difficulty)),
  };
}

function captures({ move }: TreeNode): boolean {
  return move!.captures.length > 0;
}
