// The draw rules, written out afresh from the rulebooks. Nothing is carried from ply to ply: every
// answer is recounted from a whole line (see lines.ts).

import { canCapture } from './lines.js';

/** Whether the armies match, either way round. `also` is given the colour of the first. */
export const ending =
  (first, second, also = () => true) =>
  (now) =>
    (first.test(now.white) && second.test(now.black) && also(now, 'white')) ||
    (first.test(now.black) && second.test(now.white) && also(now, 'black'));

const LONE_KING = /^K$/;
const THREE_WITH_A_KING = /^(KKK|KKM|KMM)$/;
const TWO_AT_MOST_WITH_A_KING = /^(KK|KM|K)$/;

const STOPS = {
  nothing: () => false,
  leaving: (now, applies) => !applies(now),
  capture: (now) => now.captured,
  'capture-or-crowning': (now) => now.captured || now.crowned,
  'capture-or-man-move': (now) => now.captured || now.manMoved,
};

/** A count runs from the first position that it applies to, since it was last stopped. */
export function count(id, plies, resetBy, applies, reason = 'endgame-limit') {
  const tally = (line) => {
    const stop = line.findLastIndex((now) => STOPS[resetBy](now, applies));
    const start = line.findIndex((now, ply) => ply >= stop && applies(now));
    return start < 0 ? undefined : line.length - 1 - start;
  };
  return { id, reason, plies, tally, isMet: (line) => tally(line) >= plies };
}

export function quietPlies(plies, resetBy = 'capture-or-man-move') {
  const id = resetBy === 'capture-or-man-move' ? 'no-progress' : 'no-capture-or-crowning';
  return count(id, plies, resetBy, () => true, 'no-progress');
}

export function occurrences(times) {
  const tally = (line) => line.filter(({ picture }) => picture === line.at(-1).picture).length;
  return { id: 'repetition', reason: 'repetition', tally, isMet: (line) => tally(line) >= times };
}

const atOnce = (id, reason, holds) => ({
  id,
  reason,
  needsNoClaim: true,
  isMet: (line) => holds(line.at(-1)),
});

export const ONE_PIECE_EACH = atOnce(
  'one-piece-each',
  'insufficient-material',
  ending(/^.$/, /^.$/),
);

export const KING_AGAINST_KING = atOnce(
  'king-against-king',
  'insufficient-material',
  ending(
    LONE_KING,
    LONE_KING,
    ({ position }) =>
      !canCapture(position) &&
      position.legalMoves().some((move) => !canCapture(position.after(move))),
  ),
);

export const STALEMATE = {
  ...atOnce(
    'stalemate',
    'blocked',
    ending(/./, /./, ({ position }) => position.legalMoves().length === 0),
  ),
  comesBeforeWins: true,
};

export const MUTUAL_BLOCKADE = {
  ...atOnce(
    'mutual-blockade',
    'blocked',
    ending(/./, /./, ({ position }) =>
      ['white', 'black'].every((color) => position.withTurn(color).legalMoves().length === 0),
    ),
  ),
  comesBeforeWins: true,
};

export const LONG_DIAGONAL = count(
  'long-diagonal',
  10,
  'leaving',
  ending(LONE_KING, THREE_WITH_A_KING, (now, lone) => now.onDiagonal.join() === lone),
);

const THIRD = occurrences(3);
const TWO_AGAINST_KING = count(
  'two-against-king',
  10,
  'nothing',
  ending(TWO_AT_MOST_WITH_A_KING, LONE_KING),
);
const kingsAmong = (...totals) =>
  ending(/K/, /K/, ({ white, black }) => totals.includes(white.length + black.length));

const english = [THIRD, quietPlies(80)];
// FMJD article 6.
const international = [
  THIRD,
  quietPlies(50),
  count('three-against-king', 32, 'nothing', ending(THREE_WITH_A_KING, LONE_KING)),
  TWO_AGAINST_KING,
];
// FMJD Section 64, articles 7.2.3 to 7.2.8. Spantsiretti lacks 7.2.7, the long diagonal.
const spantsiretti = [
  THIRD,
  count('kings-against-king', 30, 'leaving', ending(/^KKK/, LONE_KING)),
  quietPlies(30),
  count('4-or-5-pieces', 60, 'capture-or-crowning', kingsAmong(4, 5)),
  count('6-or-7-pieces', 120, 'capture-or-crowning', kingsAmong(6, 7)),
  TWO_AGAINST_KING,
];
const russian = [...spantsiretti, LONG_DIAGONAL];
const portuguese = [
  THIRD,
  quietPlies(40),
  count(
    'three-kings-on-long-diagonal',
    24,
    'capture',
    ending(/^KKK$/, LONE_KING, (now, three) => now.onDiagonal.includes(three)),
  ),
];
const frisian = [
  KING_AGAINST_KING,
  count('two-kings-against-king', 14, 'leaving', ending(/^KK$/, LONE_KING)),
];

export const BRAZILIAN_NATIONAL = [
  THIRD,
  quietPlies(40),
  count(
    'short-ending',
    10,
    'nothing',
    (now) => ending(/^KK$/, /^(KK|KM)$/)(now) || ending(TWO_AT_MOST_WITH_A_KING, LONE_KING)(now),
  ),
  LONG_DIAGONAL,
];

export const REFERENCE_DRAWS = {
  english,
  international,
  brazilian: russian,
  canadian: international,
  turkish: [ONE_PIECE_EACH, THIRD],
  russian,
  pool: [
    THIRD,
    quietPlies(60),
    count('three-kings-against-king', 26, 'leaving', ending(/^KKK$/, LONE_KING)),
  ],
  italian: [occurrences(4), quietPlies(80)],
  spanish: portuguese,
  portuguese,
  czech: [THIRD, quietPlies(30)],
  thai: [THIRD],
  frisian,
  frysk: frisian,
  spantsiretti,
  antidraughts: [THIRD],
  breakthrough: [],
  killer: [THIRD, quietPlies(50)],
  dameo: [
    THIRD,
    quietPlies(50),
    count('one-king-each', 4, 'leaving', ending(LONE_KING, LONE_KING)),
  ],
  bashni: [THIRD, quietPlies(30)],
  lasca: [THIRD, quietPlies(100)],
  armenian: [THIRD],
  gothic: [THIRD],
  poddavki: russian,
  suicide: english,
  diagonal: russian,
  srilankan: international,
  filipino: russian,
  zamma: [THIRD],
  srand: [THIRD],
  'thai-association': [THIRD, quietPlies(32)],
};

function winOf(now) {
  const { turn, variant } = now.position;
  const waiting = turn === 'white' ? 'black' : 'white';
  if (variant.id === 'breakthrough' && now.crowned) return { winner: waiting, reason: 'promotion' };
  if (now.position.legalMoves().length > 0) return null;
  const isGiveaway = ['antidraughts', 'poddavki', 'suicide'].includes(variant.id);
  return { winner: isGiveaway ? turn : waiting, reason: now[turn] ? 'no-moves' : 'no-pieces' };
}

/** The rules that draw at the end of a line, or would on a claim. A win comes first. */
export function rulesMet(rules, line) {
  const isWon = winOf(line.at(-1)) !== null;
  return rules.filter((rule) => (!isWon || rule.comesBeforeWins) && rule.isMet(line));
}

/** What a game in that draw mode should report at the end of a line. */
export function verdict(rules, line, mode) {
  const met = rulesMet(rules, line);
  const draw = met.find((rule) => mode === 'automatic' || rule.needsNoClaim);
  const outcome = draw ? { winner: null, reason: draw.reason } : winOf(line.at(-1));
  const running = rules.filter((rule) => !outcome && rule.plies && rule.tally(line) !== undefined);
  return {
    outcome,
    canClaimDraw: !outcome && met.length > 0,
    drawCounts: running.map(({ id, reason, plies, tally }) => ({
      id,
      reason,
      plies,
      pliesLeft: Math.max(0, plies - tally(line)),
    })),
  };
}
