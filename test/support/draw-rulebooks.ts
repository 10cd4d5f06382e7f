// Each variant beside the model of its draw rules: the built-in ones, then house variants for the
// stock rules and options that no built-in one uses.

import * as library from 'draughtskit';
import * as model from './reference-draws.js';

const { brazilian, english, international, russian } = library;

const house = (id, base, draws, rules) => ({
  id,
  variant: library.defineVariant({ ...base, id, draws }),
  rules,
});

const oneKingEach = (resetBy) =>
  house(
    `limit-reset-by-${resetBy ?? 'default'}`,
    russian,
    [
      library.endgameLimit({
        plies: 7,
        ending: 'one king each, and up to two men',
        applies: (position) =>
          ['white', 'black'].every(
            (color) => position.count(color, 'king') === 1 && position.count(color) <= 3,
          ),
        ...(resetBy && { resetBy }),
      }),
    ],
    [model.count('endgame-limit', 7, resetBy ?? 'leaving', model.ending(/^KM?M?$/, /^KM?M?$/))],
  );

const quietCount = (resetBy) =>
  house(
    `count-reset-by-${resetBy}`,
    english,
    [library.repetition(2), library.noProgress({ plies: 15, resetBy })],
    [model.occurrences(2), model.quietPlies(15, resetBy)],
  );

/** Only a narrow board is ever blocked by chance. */
const narrow = {
  ...english,
  board: library.createBoard({ width: 4, height: 6 }),
  layout: { rows: 2 },
};

export const RULEBOOKS = [
  ...library.variants.map((variant) => ({
    id: variant.id,
    variant,
    rules: model.REFERENCE_DRAWS[variant.id] ?? [],
  })),
  house(
    'brazilian-national',
    brazilian,
    library.brazilianNationalDraws(),
    model.BRAZILIAN_NATIONAL,
  ),
  house(
    'later-fmjd',
    international,
    [...international.draws, library.longDiagonalLimit()],
    [...model.REFERENCE_DRAWS.international, model.LONG_DIAGONAL],
  ),
  house(
    'stalemate',
    narrow,
    [library.stalemate, library.repetition(3)],
    [model.STALEMATE, model.occurrences(3)],
  ),
  house(
    'blockade',
    narrow,
    [library.mutualBlockade, library.repetition(3)],
    [model.MUTUAL_BLOCKADE, model.occurrences(3)],
  ),
  ...['capture-or-man-move', 'capture-or-crowning'].map(quietCount),
  ...[undefined, 'nothing', 'leaving', 'capture', 'capture-or-crowning'].map(oneKingEach),
];
