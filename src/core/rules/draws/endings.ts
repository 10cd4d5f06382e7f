import type { DrawRule } from '../variant.js';
import { endgameLimit } from './counts.js';
import { definedAs, type EndgameLimitDefinition } from './definitions.js';
import { type Force, materialTest, mostOfSmallerSide } from './material.js';
import { withShortcut } from './shortcuts.js';

// The endings that rulebooks put a limit on.

export const LONE_KING: Force = { pieces: 1, kings: 1 };
export const WITH_KING: Force = { kings: { min: 1 } };
/** KKK, KKM or KMM. */
export const THREE_WITH_KING: Force = { pieces: 3, kings: { min: 1 } };
/** KK, KM or K. */
export const UP_TO_TWO_WITH_KING: Force = { pieces: { max: 2 }, kings: { min: 1 } };

/** An `endgameLimit` whose ending is data. */
export function materialLimit(definition: Omit<EndgameLimitDefinition, 'rule'>): DrawRule {
  const { id = 'endgame-limit', plies, ending, material, resetBy = 'leaving' } = definition;
  const limit = endgameLimit({ id, plies, ending, applies: materialTest(material), resetBy });
  // A FEN does not hold a count that depends on where the pieces stand.
  const isByCounts =
    (material.side?.onLongDiagonal ?? material.against?.onLongDiagonal) === undefined;
  const rule = isByCounts ? limit : Object.freeze({ ...limit, countsEnding: () => false });
  return definedAs(
    { rule: 'endgame-limit', id, plies, ending, material, resetBy },
    withShortcut({ kind: 'count', plies, pieces: mostOfSmallerSide(material) }, rule),
  );
}

/** A limit on unchanged material, with kings on both sides and `fewest` pieces in all or one more. */
export function balanceLimit(fewest: number, plies: number): DrawRule {
  return materialLimit({
    id: `${fewest}-or-${fewest + 1}-pieces`,
    plies,
    ending: `${fewest} or ${fewest + 1} pieces, kings on both sides, and no capture or crowning`,
    material: {
      side: WITH_KING,
      against: WITH_KING,
      total: { pieces: { min: fewest, max: fewest + 1 } },
    },
    resetBy: 'capture-or-crowning',
  });
}

/** Five moves each with KK, KM or K against a lone king (FMJD article 6; Section 64, 7.2.8). */
export function twoAgainstKingLimit(): DrawRule {
  return materialLimit({
    id: 'two-against-king',
    plies: 10,
    ending: 'a king and at most one more piece against a lone king',
    material: { side: UP_TO_TWO_WITH_KING, against: LONE_KING },
    resetBy: 'nothing',
  });
}

/**
 * Five moves each while a lone king, alone on the long diagonal, faces three pieces that include
 * a king. Russian and Brazilian draughts have this rule; it is an option for international.
 */
export function longDiagonalLimit(): DrawRule {
  return materialLimit({
    id: 'long-diagonal',
    plies: 10,
    ending: 'three pieces against a lone king that holds the long diagonal',
    material: {
      side: { ...THREE_WITH_KING, onLongDiagonal: false },
      against: { ...LONE_KING, onLongDiagonal: true },
    },
  });
}
