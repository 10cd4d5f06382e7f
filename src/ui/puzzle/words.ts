import { themeName } from '../../common/puzzle.js';
import { sideName } from '../../common/sides.js';
import type { Color } from '../../core/index.js';
import { BOARD_WORDS, type BoardWords } from '../board/words.js';
import { defaultWords, type ViewerWords } from '../viewer/words.js';

/** All that a puzzle shows or speaks, its board included. */
export interface PuzzleWords
  extends BoardWords, Pick<ViewerWords, 'moves' | 'variant' | 'reading' | 'pdnProblem'> {
  /** The puzzle's name. */
  readonly puzzle: (number: number, count: number) => string;
  /** Its `Difficulty` tag. */
  readonly difficulty: (level: string) => string;
  /** Puts in words the ids in its `Themes` tag, such as `wins-material`, once it is over. */
  readonly themes: (themes: readonly string[]) => string;
  /** What the solver is to do. */
  readonly task: (color: Color) => string;
  /** After a right move, until the reply. */
  readonly right: string;
  /** After the reply. */
  readonly yourMove: string;
  /** After a wrong move. */
  readonly wrong: (move: string) => string;
  /** The first hint, with the piece's square. */
  readonly hintPiece: (square: string) => string;
  /** The second hint. */
  readonly hintMove: (move: string) => string;
  /** At the end. */
  readonly solved: string;
  /** While the solution is shown. */
  readonly revealed: string;
  /** The button for a hint. */
  readonly hint: string;
  /** The button that starts the puzzle again. */
  readonly retry: string;
  /** The button for the solution. */
  readonly reveal: string;
  /** The button for the next puzzle. */
  readonly nextPuzzle: string;
  /** Shown when there are no games. */
  readonly noPuzzles: string;
  /** Shown for a game that is no puzzle, with a `pdnProblem` or one of the two reasons below. */
  readonly notPuzzle: (reason: string) => string;
  /** The game has no moves. */
  readonly noSolution: string;
  /** The game sets up a position in mid-line. */
  readonly brokenSolution: string;
}

function createWords(): PuzzleWords {
  const { moves, variant, reading, pdnProblem } = defaultWords;
  return Object.freeze<PuzzleWords>({
    ...BOARD_WORDS,
    moves,
    variant,
    reading,
    pdnProblem,
    puzzle: (number, count) => (count > 1 ? `Puzzle ${number} of ${count}` : 'Puzzle'),
    difficulty: (level) => `Difficulty ${level}`,
    themes: (themes) => `Themes: ${themes.map(themeName).join(', ')}`,
    task: (color) => `Find the best move for ${sideName(color)}.`,
    right: 'That is right.',
    yourMove: 'Right so far. Find the next move.',
    wrong: (move) => `${move} is not the move. Try another.`,
    hintPiece: (square) => `Move the piece on ${square}.`,
    hintMove: (move) => `Play ${move}.`,
    solved: 'Solved!',
    revealed: 'This is the solution.',
    hint: 'Hint',
    retry: 'Try again',
    reveal: 'Show solution',
    nextPuzzle: 'Next puzzle',
    noPuzzles: 'There is no puzzle here.',
    notPuzzle: (reason) => `This is not a puzzle. ${reason}`,
    noSolution: 'It has no moves, and so no solution.',
    brokenSolution: 'It sets up a new position between its moves.',
  });
}

/** The English words of `<draughts-puzzle>`: the list to translate. */
export const defaultPuzzleWords: PuzzleWords = /* @__PURE__ */ createWords();
