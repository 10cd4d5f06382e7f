// The rules of every variant, written out afresh from the rulebooks for the reference generator.
// A vector is [files, ranks] in single squares, as White sees it.

export const FORWARD = [
  [-1, 1],
  [1, 1],
];
export const DIAGONAL = [...FORWARD, [-1, -1], [1, -1]];
export const AHEAD_AND_ASIDE = [
  [0, 1],
  [-1, 0],
  [1, 0],
];
export const STRAIGHT = [...AHEAD_AND_ASIDE, [0, -1]];
export const EVERY_WAY = [...DIAGONAL, ...STRAIGHT];

const english = {
  width: 8,
  height: 8,
  played: 'a1-color',
  numberedFrom: 'top-left',
  manSteps: FORWARD,
  kingSteps: DIAGONAL,
  manJumps: FORWARD,
  kingJumps: DIAGONAL,
  flying: false,
  compulsory: true,
  menCaptureKings: true,
  removal: 'end-of-move',
  mayReverse: true,
  kingLanding: 'anywhere',
  crowning: 'ends-move',
  precedence: [],
  kingMoveLimit: undefined,
};
const brazilian = {
  ...english,
  manJumps: DIAGONAL,
  flying: true,
  crowning: 'passes-through',
  precedence: ['mostPieces'],
};
const international = { ...brazilian, width: 10, height: 10 };
const russian = { ...brazilian, precedence: [], crowning: 'continues-as-king' };
const spanish = {
  ...english,
  played: 'other-color',
  numberedFrom: 'bottom-right',
  flying: true,
  precedence: ['mostPieces', 'mostKings'],
};
const frisian = {
  ...international,
  manJumps: EVERY_WAY,
  kingJumps: EVERY_WAY,
  precedence: ['highestValue', 'withKing'],
  kingMoveLimit: 3,
};
const turkish = {
  ...brazilian,
  played: 'all',
  manSteps: AHEAD_AND_ASIDE,
  manJumps: AHEAD_AND_ASIDE,
  kingSteps: STRAIGHT,
  kingJumps: STRAIGHT,
  removal: 'immediate',
  mayReverse: false,
};
const thai = {
  ...english,
  numberedFrom: 'bottom-right',
  flying: true,
  removal: 'immediate',
  kingLanding: 'directly-behind',
};
const zamma = {
  ...brazilian,
  width: 9,
  height: 9,
  played: 'all',
  alternate: true,
  manSteps: [...FORWARD, [0, 1]],
  kingSteps: EVERY_WAY,
  manJumps: EVERY_WAY,
  kingJumps: EVERY_WAY,
};

export const REFERENCE_RULES = {
  english,
  international,
  brazilian,
  canadian: { ...brazilian, width: 12, height: 12 },
  turkish,
  russian,
  pool: { ...brazilian, precedence: [] },
  italian: {
    ...english,
    played: 'other-color',
    menCaptureKings: false,
    precedence: ['mostPieces', 'withKing', 'mostKings', 'earliestKings'],
  },
  spanish,
  portuguese: spanish,
  czech: { ...english, flying: true, precedence: ['withKing'] },
  thai,
  frisian,
  frysk: frisian,
  spantsiretti: { ...russian, width: 10 },
  antidraughts: international,
  breakthrough: international,
  killer: { ...international, kingLanding: 'behind-last-king' },
  dameo: {
    ...brazilian,
    played: 'all',
    manSteps: [...FORWARD, [0, 1]],
    linear: true,
    kingSteps: EVERY_WAY,
    manJumps: STRAIGHT,
    kingJumps: STRAIGHT,
  },
  bashni: { ...russian, stacks: true },
  lasca: { ...english, width: 7, height: 7, numberedFrom: 'bottom-left', stacks: true },
  armenian: {
    ...turkish,
    manSteps: [...FORWARD, ...AHEAD_AND_ASIDE],
    kingSteps: EVERY_WAY,
    crowning: 'continues-as-king',
  },
  gothic: {
    ...english,
    played: 'all',
    kingSteps: EVERY_WAY,
    manJumps: [...FORWARD, ...AHEAD_AND_ASIDE],
    kingJumps: EVERY_WAY,
    precedence: ['mostPieces'],
  },
  poddavki: russian,
  suicide: english,
  diagonal: russian,
  srilankan: { ...brazilian, width: 12, height: 12, played: 'other-color' },
  filipino: { ...brazilian, played: 'other-color' },
  zamma,
  srand: { ...zamma, removal: 'immediate' },
  'thai-association': thai,
};
