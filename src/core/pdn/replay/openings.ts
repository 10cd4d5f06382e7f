import { Problems } from '../problems.js';
import type { OpeningTest } from '../syntax/splitter.js';
import { findCandidates, rareReadings } from './candidates.js';
import { initialPosition, type Reading } from './reading.js';
import { matchNames } from './match-written.js';
import type { VariantOptions } from './survey.js';
import { digitsOf, namesOf, notationOf } from './written-moves.js';

/** All that cutting a file into games needs of the rules. It knows nothing of the file's other games. */
export function openingTestFor({ variant, preferredVariant }: VariantOptions): OpeningTest {
  const own = preferredVariant ? [preferredVariant] : [];
  return (moves) => {
    const spellings = moves.map(namesOf);
    if (!variant && spellings.some((names) => names.length < 2 && !digitsOf(names))) return false;
    const notation = notationOf(spellings[0]!);
    const opensIn = (reading: Reading): boolean =>
      spellings.every((names) => matchNames(reading, initialPosition(reading), names).length > 0);
    const { readings } = findCandidates({ tags: {} }, variant, own, notation, new Problems());
    return readings.some(opensIn) || (!variant && rareReadings(notation).some(opensIn));
  };
}
