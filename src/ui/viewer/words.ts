import { formatScore, scoreKind } from '../../common/scores.js';
import { sideName } from '../../common/sides.js';
import type { Color, Evaluation, PdnProblem, Variant } from '../../core/index.js';
import { counted } from '../../plumbing/text.js';
import { BOARD_WORDS, type BoardWords } from '../board/words.js';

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
  /** The button that plays through the line. */
  readonly play?: string;
  /** The same button, while it does. */
  readonly pause?: string;
  /** The button that turns the board. */
  readonly flip: string;
  /** A colour. */
  readonly side: (color: Color) => string;
  /** The rules. */
  readonly variant: (variant: Variant) => string;
  /** The opening's name. */
  readonly opening?: (name: string, native: string | undefined) => string;
  /** Follows the player whose turn it is. */
  readonly toMove?: string;
  /** A player's time left. */
  readonly clock?: (seconds: number) => string;
  /** A player's time so far, where the time left is not known. */
  readonly timeUsed?: (seconds: number) => string;
  /** The time that a move took. */
  readonly elapsed?: (seconds: number) => string;
  /** An engine's score, for White. */
  readonly evaluation?: (evaluation: Evaluation) => string;
  /** The name of the graph of the scores. */
  readonly graph?: string;
  /** The result; `null` is a draw. */
  readonly result: (winner: Color | null) => string;
  /** Stands before a move that is played in a position set up in mid-game. */
  readonly newPosition: string;
  /** The name of the list of games. */
  readonly game: string;
  /** The name of the box that narrows a long list of games. */
  readonly findGame: string;
  /** How many games a search has found. */
  readonly gamesFound?: (count: number) => string;
  /** In the list, a game that could not be read in full. */
  readonly damagedGame?: (title: string) => string;
  /** Ends a list that leaves out so many games. */
  readonly moreGames: (count: number) => string;
  /** Shown while a large file is read, with the games so far. */
  readonly reading: (count: number) => string;
  /** The heading of a game's problems. */
  readonly problems: (count: number) => string;
  /** One of them, with the variant that the game was read in. */
  readonly pdnProblem: (problem: PdnProblem, variant: Variant | undefined) => string;
  /** In print, what the diagram shows: the position after a move, or else the first. */
  readonly diagram?: (move: string | undefined) => string;
  /** The button that takes back an edit. */
  readonly undo?: string;
  /** The button that makes it again. */
  readonly redo?: string;
  /** The button that moves a variation one place up. */
  readonly promote: string;
  /** The button that makes a line the main one. */
  readonly makeMainLine: string;
  /** The button that removes a move and all after it. */
  readonly remove: string;
  /** The name of the comment box. */
  readonly comment: string;
  /** The name of the box for the comment that leads up to a move. */
  readonly commentBefore?: string;
  /** The name of the list that sets the result. */
  readonly setResult?: string;
  /** Its choice for a game that has none. */
  readonly noResult?: string;
  /** Shown after an edit that has taken the result away with the main line. */
  readonly resultLost?: string;
}

/** A viewer's words, with none of its own left out. */
export type Words = ViewerWords & Required<Omit<ViewerWords, keyof BoardWords>>;

/** As `9:57` or `1:55:21`. */
function plainClock(seconds: number): string {
  const whole = Math.floor(seconds);
  const rest = [Math.floor(whole / 60) % 60, whole % 60].map((part) => `${part}`.padStart(2, '0'));
  return [Math.floor(whole / 3600), ...rest].join(':').replace(/^0:0?/, '');
}

/** In men, as `+0.35`; the moves to a win, as `#3`; or `+−` or `−+` for a win with no distance. */
function plainEvaluation({ score = 0, winInMoves }: Evaluation): string {
  if (scoreKind(score) !== 'estimate') return score > 0 ? '+−' : '−+';
  return (winInMoves ? `#${winInMoves}` : formatScore(score)).replace('-', '−');
}

/** A problem's cause. Doubts about the variant list ids, so they are reworded for players. */
function plainProblem(problem: PdnProblem, variant: Variant | undefined): string {
  const { code, severity, line, cause = problem.message } = problem;
  if (code === 'no-game') return 'No game was found in this text.';
  const isDoubt =
    code === 'assumed-variant' || (code === 'unknown-variant' && severity !== 'error');
  if (!isDoubt) return `Line ${line}: ${cause}.`;
  return variant
    ? `The rules of this game are not certain. It is shown as ${variant.name}.`
    : 'This game cannot be shown, because its rules are not known here.';
}

function createWords(): Words {
  return Object.freeze<Words>({
    ...BOARD_WORDS,
    viewer: 'Game viewer. The arrow keys step through the moves.',
    moves: 'Moves',
    variation: 'Variation',
    first: 'Start of the game',
    previous: 'Previous move',
    next: 'Next move',
    last: 'Last move',
    play: 'Play through the moves',
    pause: 'Pause',
    flip: 'Flip the board',
    side: sideName,
    variant: ({ name }) => name,
    opening: (name, native) => (native ? `${name} (${native})` : name),
    toMove: 'to move',
    clock: plainClock,
    timeUsed: (seconds) => `${plainClock(seconds)} used`,
    elapsed: (seconds) =>
      seconds < 60 ? `${Math.floor(10 * seconds) / 10}s` : plainClock(seconds),
    evaluation: plainEvaluation,
    graph: 'Graph of the scores',
    result: (winner) => (winner ? `${sideName(winner)} wins` : 'Draw'),
    newPosition: 'From a new position:',
    game: 'Game',
    findGame: 'Search',
    gamesFound: (count) =>
      count > 0 ? `${counted(count, 'game')} found` : 'No game matches this search.',
    damagedGame: (title) => `⚠ Damaged${title && `: ${title}`}`,
    moreGames: (count) => `${counted(count, 'more game')}: search to find them`,
    reading: (count) => `Reading… ${counted(count, 'game')} so far`,
    problems: (count) => `${counted(count, 'note')} on reading this game`,
    pdnProblem: plainProblem,
    diagram: (move) => (move ? `After ${move}` : 'The first position'),
    undo: 'Undo',
    redo: 'Redo',
    promote: 'Promote',
    makeMainLine: 'Make main line',
    remove: 'Remove',
    comment: 'Comment',
    commentBefore: 'Before the move',
    setResult: 'Result',
    noResult: 'No result',
    resultLost: 'The result went with the old main line. Undo brings it back.',
  });
}

export const WORDS: Words = /* @__PURE__ */ createWords();

/** The English words of the viewer and the board: the list to translate, and a fallback for part of one. */
export const defaultWords: ViewerWords = WORDS;
