import * as boards from '../board/board.js';
import { checkFunction, checkInteger, checkOptions, checkText } from '../checks.js';
import * as counts from './draws/counts.js';
import type { DrawRule } from './draws/draw-rule.js';
import * as repetitions from './draws/repetition.js';

// The public forms of the parts that take options. The built-in variants call the unchecked
// forms, so that an app which only plays them does not bundle the checks.

const CODE = 'invalid-variant';

/**
 * Makes a frozen board for a variant.
 *
 * @example
 * ```ts
 * import { createBoard } from 'draughtskit';
 *
 * createBoard({ width: 8, height: 8 }).parse('c3'); // => 22
 * ```
 */
export function createBoard(options: boards.BoardOptions): boards.Board {
  checkOptions(
    'board',
    options,
    {
      width: null,
      height: null,
      played: ['a1-color', 'other-color', 'all'],
      numberedFrom: boards.CORNERS,
      notation: boards.SQUARE_STYLES,
    },
    CODE,
  );
  checkInteger('board.width', options.width, [4, 16], CODE);
  checkInteger('board.height', options.height, [4, 16], CODE);
  return boards.createBoard(options);
}

/** A draw, with the reason `repetition`, when a position occurs `times` times in all. */
export function repetition(times: number): DrawRule {
  return repetitions.repetition(checkInteger('repetition.times', times, [2, Infinity], CODE));
}

/** A draw, with the reason `no-progress`, after so many plies in a row without progress. */
export function noProgress(options: counts.NoProgressOptions): DrawRule {
  checkOptions(
    'noProgress',
    options,
    { plies: null, resetBy: ['capture-or-man-move', 'capture-or-crowning'] },
    CODE,
  );
  checkInteger('noProgress.plies', options.plies, [1, Infinity], CODE);
  return counts.noProgress(options);
}

/** A draw, with the reason `endgame-limit`, when an ending has lasted so many plies. */
export function endgameLimit(options: counts.EndgameLimitOptions): DrawRule {
  checkOptions(
    'endgameLimit',
    options,
    {
      plies: null,
      ending: null,
      applies: null,
      resetBy: ['nothing', 'leaving', 'capture', 'capture-or-crowning'],
    },
    CODE,
  );
  checkInteger('endgameLimit.plies', options.plies, [1, Infinity], CODE);
  checkText('endgameLimit.ending', options.ending, CODE);
  checkFunction('endgameLimit.applies', options.applies, CODE);
  return counts.endgameLimit(options);
}
