import * as library from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { check, randomSources } from '../../support/arbitraries.js';
import { RULEBOOKS } from '../../support/draw-rulebooks.js';
import { followLine } from '../../support/follow-line.js';
import { lineFrom } from '../../support/lines.js';
import { rulesMet, verdict } from '../../support/reference-draws.js';
import {
  backAndForth,
  carelessly,
  HOLDERS,
  patiently,
  playOn,
  scatter,
  scatterEnding,
  steer,
} from '../../support/steering.js';

/**
 * Endings in which each rule is at work. In the first, it can draw before any other rule does; a
 * crowning into the last starts its count.
 */
const ENDINGS = {
  repetition: ['KKM v KKM'],
  'no-progress': ['KKM v KKM'],
  'no-capture-or-crowning': ['KKM v KKM'],
  'three-against-king': ['KKK v K', 'KKM v K', 'KMM v K'],
  'two-against-king': ['KK v K', 'KM v K'],
  'kings-against-king': ['KKKM v K', 'KKKK v K', 'KKK v K'],
  '4-or-5-pieces': ['KMM v KM', 'KK v KK'],
  '6-or-7-pieces': ['KKMM v KMM', 'KKK v KKK'],
  'long-diagonal': ['KKK v K', 'KMM v K'],
  'three-kings-against-king': ['KKK v K'],
  'three-kings-on-long-diagonal': ['KKK v K'],
  'two-kings-against-king': ['KK v K'],
  'one-king-each': ['K v K'],
  'short-ending': ['KK v KK', 'KK v KM', 'KM v K'],
  'endgame-limit': ['KM v KMM'],
  'one-piece-each': ['KM v K'],
  'king-against-king': ['KK v K'],
  'mutual-blockade': ['MMMM v MMMM'],
  stalemate: ['MMMM v MM'],
};

/** What may befall a running count: [name, whether it can in an ending, whether it just has]. */
const EVENTS = [
  [
    'a capture',
    (ending) => ending !== 'K v K',
    ({ captured, white, black }) => captured && white.includes('K') && black.includes('K'),
  ],
  [
    "the loss of a side's only king",
    (ending) => /\bKM/.test(ending),
    ({ captured, white, black }) => captured && !(white.includes('K') && black.includes('K')),
  ],
  [
    "a man's step",
    (ending) => ending.includes('M'),
    ({ manMoved, captured, crowned }) => manMoved && !captured && !crowned,
  ],
  ['a crowning', (ending) => ending.includes('M'), ({ crowned, captured }) => crowned && !captured],
  [
    'a step off the long diagonal',
    (_, id) => id.endsWith('long-diagonal'),
    ({ onDiagonal, captured }) => !captured && onDiagonal.length === 0,
  ],
];

const ARMIES = [0, 1, 2, 3, 4].flatMap((kings) =>
  [0, 1, 2, 3].map((men) => 'K'.repeat(kings) + 'M'.repeat(men)),
);
/** Up to one piece more than any rule names. */
const MATERIALS = ARMIES.flatMap((white) => ARMIES.map((black) => ({ white, black }))).filter(
  ({ white, black }) => white.length + black.length <= 8,
);

function randomly(name, property, runs = 1) {
  test(name, ({ task }) => check(runs, randomSources(task.fullName), property));
}

/** Careless until both sides have a king, and then mostly not, so that some games are drawn. */
function* warilyOnceCrowned(line, random) {
  const { white, black } = line.at(-1);
  if (white.includes('K') && black.includes('K') && random() < 0.9) {
    yield* (random() < 0.5 ? patiently : backAndForth)(line, random);
  }
  yield* carelessly(line, random);
}

test('every draw rule that the library exports is in some rulebook', () => {
  const inUse = RULEBOOKS.flatMap(({ variant }) => variant.draws);
  const exported = Object.values(library).filter((value) => value.isMet);
  expect(exported).not.toEqual([]);
  expect(exported.filter((rule) => !inUse.includes(rule))).toEqual([]);
});

describe.each(RULEBOOKS.map((rulebook) => [rulebook.id, rulebook]))('%s', (_, rulebook) => {
  const { variant, rules } = rulebook;
  const isOver = (line, mode) => verdict(rules, line, mode).outcome !== null;

  /** Follows a line and a few plies more, to see what becomes of the counts and of a claim. */
  function followBeyond(line, random) {
    const isDone = (longer) => longer.length > line.length + 3 || isOver(longer, 'claimed');
    return followLine(rulebook, playOn(line, { style: carelessly, isDone }, random), random);
  }

  test('the model has the same rules', () => {
    expect(rules.map(({ id }) => id)).toEqual(variant.draws.map(({ id }) => id));
  });

  randomly(
    'whole games agree with the model',
    (random) => {
      const line = playOn(
        lineFrom(library.Position.initial(variant)),
        { style: warilyOnceCrowned, isDone: (line) => isOver(line, 'automatic') },
        random,
      );
      expect(followBeyond(line, random).automatic.outcome).not.toBeNull();
    },
    2,
  );

  if (variant.draws.some(({ reason }) => !['repetition', 'no-progress'].includes(reason))) {
    randomly('set-ups with any few pieces agree with the model', (random) => {
      for (const material of MATERIALS) {
        const hasLoneKing = Object.values(material).includes('K');
        for (const holders of hasLoneKing ? HOLDERS : [[]]) {
          const line = lineFrom(scatter(variant, material, holders, random));
          expect(followLine(rulebook, line, random).automatic.ply).toBe(0);
        }
      }
    });
  }

  describe.each(variant.draws.map(({ id }) => id))('%s', (id) => {
    const rule = rules.find((modelled) => modelled.id === id);
    const endings = ENDINGS[id] ?? [];
    const reach = (ending, plan, random) =>
      steer(() => scatterEnding(variant, ending, random), plan, random);

    function expectToDrawAlone(ending, random) {
      const isAlone = (line) => rulesMet(rules, line).every((met) => met === rule);
      const isUnbroken = (line) => !rule.plies || rule.tally(line) === line.length - 1;
      const line = reach(
        ending,
        {
          style: rule.needsNoClaim ? carelessly : rule.plies ? patiently : backAndForth,
          allows: (line) => isAlone(line) && isUnbroken(line),
          isGoal: (line) => rulesMet(rules, line).includes(rule),
          isHopeless: (line) => line.length > (rule.plies ?? 40),
        },
        random,
      );
      const { outcome, ply } = followBeyond(line, random).automatic;
      expect([outcome, ply]).toEqual([{ winner: null, reason: rule.reason }, line.length - 1]);
    }

    randomly('draws a game that no other rule would', (random) => {
      expectToDrawAlone(endings[0], random);
    });

    if (id === 'repetition' && variant.movement.man.includes('left')) {
      randomly('draws when men step from side to side', (random) => {
        expectToDrawAlone('MM v MM', random);
      });
    }

    if (id === 'king-against-king') {
      randomly('waits while a king in the corner can capture, or cannot escape', (random) => {
        const drawn = variant.board.squares
          .filter((square) => square !== 46)
          .map((square) => lineFrom(library.parseFen(variant, `W:WK46:BK${square}`)))
          .map((line) => followLine(rulebook, line, random).claimed.outcome !== null);
        expect(new Set(drawn)).toEqual(new Set([true, false]));
      });
    }

    if (!rule?.plies) return;

    /** Steers a short careless line to a goal, and sees that a game gets that far. */
    function expectAgreementAfter(ending, { isGoal, isHopeless }, random) {
      const line = reach(
        ending,
        {
          style: carelessly,
          isGoal: (line) => isGoal(line) && !isOver(line, 'claimed'),
          isHopeless: (line) => line.length > 8 || line.at(-1).captured || isHopeless?.(line),
        },
        random,
      );
      expect(followBeyond(line, random).claimed.ply).toBeGreaterThanOrEqual(line.length);
    }

    for (const [event, fact, ending] of [
      ['a capture', 'captured', `${endings[0]}M`],
      ['a crowning', 'crowned', endings.at(-1)?.replace(/K(?=M* v)/, 'M')],
    ]) {
      randomly(`counts from ${event} in ${ending}`, (random) => {
        const isGoal = (line) => line.at(-1)[fact] && rule.tally(line) === 0;
        expectAgreementAfter(ending, { isGoal }, random);
      });
    }

    for (const [event, canHappen, hasHappened] of EVENTS) {
      for (const ending of endings.filter((ending) => canHappen(ending, id))) {
        randomly(`agrees with the model after ${event} in mid-count, in ${ending}`, (random) => {
          const isGoal = (line) => hasHappened(line.at(-1)) && rule.tally(line.slice(0, -1)) > 0;
          const isHopeless = (line) => rule.tally(line) === undefined;
          expectAgreementAfter(ending, { isGoal, isHopeless }, random);
        });
      }
    }
  });
});
