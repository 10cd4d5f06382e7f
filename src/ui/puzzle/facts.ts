import type { Position, SquareStyle } from '../../core/index.js';
import { unstack } from '../board/column.js';
import { tagOf } from '../viewer/tags.js';
import { isOver } from './attempt.js';
import type { PuzzleState } from './state.js';
import type { PuzzleWords } from './words.js';

/** The lines under a puzzle's name. Its themes would be a hint, so they wait for the end. */
export function factsOf({ games, number, attempt }: PuzzleState, words: PuzzleWords): string[] {
  if (!attempt) return [];
  const { tags, variant } = attempt.tree;
  const difficulty = tagOf(tags, 'difficulty');
  const themes = tagOf(tags, 'themes')
    .split(',')
    .map((theme) => theme.trim())
    .filter(Boolean);
  const doubt = games[number - 1]!.problems.find(({ code }) => code === 'assumed-variant');
  return [
    [words.variant(variant), ...(difficulty ? [words.difficulty(difficulty)] : [])].join(' · '),
    tagOf(tags, 'source') || tagOf(tags, 'event'),
    doubt ? words.pdnProblem(doubt, variant) : '',
    themes.length > 0 && isOver(attempt) ? words.themes(themes) : '',
  ].filter(Boolean);
}

/** The whole position for a screen reader, the side to move first, to spare a search of every square. */
export function piecesOf(position: Position, words: PuzzleWords, squares?: SquareStyle): string {
  const { turn, variant } = position;
  return [...position.pieces()]
    .sort(([, a], [, b]) => Number(b.color === turn) - Number(a.color === turn))
    .map(([square, piece]) => {
      const column = unstack(piece).map((each) => words.piece(each));
      return words.square(variant.board.name(square, squares), column, []);
    })
    .join('. ');
}
