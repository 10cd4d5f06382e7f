import type { Color, PdnProblem, Variant } from '../../core/index.js';
import { counted } from '../../plumbing/text.js';
import { BOARD_WORDS, type BoardWords, sideName } from '../board/words.js';

/** All that a viewer shows or speaks, its board included. */
export interface ViewerWords extends BoardWords {
  /** The viewer's name. */
  readonly viewer: string;
  /** The move list's name. */
  readonly moves: string;
  /** A variation's name. */
  readonly variation: string;
  /** The button that goes to the start; also spoken there. */
  readonly first: string;
  /** The button that goes back. */
  readonly previous: string;
  /** The button that goes on. */
  readonly next: string;
  /** The button that goes to the end of the line. */
  readonly last: string;
  /** The button that turns the board. */
  readonly flip: string;
  /** A colour. */
  readonly side: (color: Color) => string;
  /** The rules. */
  readonly variant: (variant: Variant) => string;
  /** The result; `null` is a draw. */
  readonly result: (winner: Color | null) => string;
  /** Stands before a move that is played in a position set up in mid-game. */
  readonly newPosition: string;
  /** The name of the list of games. */
  readonly game: string;
  /** The name of the box that narrows a long list of games. */
  readonly findGame: string;
  /** Ends a list that leaves out so many games. */
  readonly moreGames: (count: number) => string;
  /** Shown while a large file is read, with the games so far. */
  readonly reading: (count: number) => string;
  /** The heading of a game's problems. */
  readonly problems: (count: number) => string;
  /** One of them, with the variant that the game was read in. */
  readonly pdnProblem: (problem: PdnProblem, variant: Variant | undefined) => string;
  /** The button that moves a variation one place up. */
  readonly promote: string;
  /** The button that makes a line the main one. */
  readonly makeMainLine: string;
  /** The button that removes a move and all after it. */
  readonly remove: string;
  /** The question before it does, with the number of moves that would go too. */
  readonly confirmRemove: (move: string, following: number) => string;
  /** The question before an edit that takes the result away with the main line. */
  readonly losesResult: string;
  /** The name of the comment box. */
  readonly comment: string;
}

/** A problem's cause. Doubts about the variant list ids, so they are reworded for players. */
function plainProblem(problem: PdnProblem, variant: Variant | undefined): string {
  const { code, line, cause = problem.message } = problem;
  if (code === 'no-game') return 'No game was found in this text.';
  if (code !== 'assumed-variant' && code !== 'unknown-variant') return `Line ${line}: ${cause}.`;
  return variant
    ? `The rules of this game are not certain. It is shown as ${variant.name}.`
    : 'This game cannot be shown, because its rules are not known here.';
}

function createWords(): ViewerWords {
  return Object.freeze<ViewerWords>({
    ...BOARD_WORDS,
    viewer: 'Game viewer. The arrow keys step through the moves.',
    moves: 'Moves',
    variation: 'Variation',
    first: 'Start of the game',
    previous: 'Previous move',
    next: 'Next move',
    last: 'Last move',
    flip: 'Flip the board',
    side: sideName,
    variant: ({ name }) => name,
    result: (winner) => (winner ? `${sideName(winner)} wins` : 'Draw'),
    newPosition: 'From a new position:',
    game: 'Game',
    findGame: 'Search',
    moreGames: (count) => `${counted(count, 'more game')}: search to find them`,
    reading: (count) => `Reading… ${counted(count, 'game')} so far`,
    problems: (count) => `${counted(count, 'note')} on reading this game`,
    pdnProblem: plainProblem,
    promote: 'Promote',
    makeMainLine: 'Make main line',
    remove: 'Remove',
    confirmRemove: (move, following) =>
      following > 0
        ? `Remove ${move} and the ${following === 1 ? 'move' : `${following} moves`} after it?`
        : `Remove ${move} and its notes?`,
    losesResult: 'The result belongs to the present main line, and would go with it.',
    comment: 'Comment',
  });
}

/** The English words of both elements: the list to translate, and a fallback for part of one. */
export const defaultWords: ViewerWords = /* @__PURE__ */ createWords();
