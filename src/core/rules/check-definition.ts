import { checkFields, mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { checkedCopy } from './check-variant.js';
import type { Variant } from './variant.js';

const CODE = 'invalid-variant';
export const SECTIONS = [
  'id',
  'name',
  'board',
  'layout',
  'firstPlayer',
  'movement',
  'capture',
  'stacking',
  'promotion',
  'restrictions',
  'wins',
  'draws',
  'pdn',
];

/** All the checks on a new variant. Returns a frozen copy. */
export function checkDefinition<Id extends string>(definition: Variant<Id>): Variant<Id> {
  const variant = checkedCopy(checkFields('A variant', definition, SECTIONS, CODE));
  // These are likely slips, but do not stop play, so a mere spread is let off them.
  const { id, movement, capture, wins } = variant;
  if (!/^[\w-]{1,64}$/.test(id)) {
    throw mustBe('id', '1 to 64 letters, digits, "-" or "_"', id, CODE);
  }
  if (capture.kingLanding !== 'anywhere' && !movement.flyingKings) {
    throw new DraughtsError(CODE, 'capture.kingLanding needs movement.flyingKings');
  }
  if (wins.length === 0) throw new DraughtsError(CODE, 'wins must hold at least one rule');
  return variant as Variant<Id>;
}
