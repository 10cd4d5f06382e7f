import { isRecord } from '../../plumbing/checks.js';
import { show } from '../../plumbing/text.js';
import type { Variant } from '../rules/variant.js';
import { isBuiltIn } from '../variants/built-in.js';
import { houseRulesOf } from '../variants/describe.js';
import { parsed } from './plain-data.js';

/** These say how a game is shown or written, and not how it is played. */
const LABELS = /^(?:name|pdn|board\.notation|draws\[\d+\]\.ending)$/;
/** Lists of directions or squares, whose order means nothing. */
const SETS = /\.(?:man|king|white|black|kings|holes)$/;

/** Why a house game cannot be read, and what a programmer can do about it. */
export interface Mismatch {
  readonly cause: string;
  readonly advice?: string | undefined;
}

/**
 * The variant in which to read a house game: the one that is `given`, if it agrees with the game's
 * own `rules`, or else that of those rules. Anyone may have written them, and older games have
 * none. `read` makes a variant of them, or throws.
 */
export function houseVariant(
  id: string | undefined,
  rules: unknown,
  given: Variant | undefined,
  read: (rules: unknown) => Variant,
): Variant | Mismatch {
  const written = parsed(rules);
  // Neither rules in code nor every mere spread can pass through `variantFromJSON`.
  const needsCode = isRecord(written) && written.needsCode === true;
  const isAsGiven = given && isRecord(written) && !differenceIn('', describe(given), written);
  const own = written === undefined || needsCode || isAsGiven ? undefined : read(rules);
  const ownId = own?.id ?? (isRecord(written) ? written.id : id);

  const mismatch = (fault: string, advice?: string): Mismatch => ({
    cause: `The game is in the custom variant ${show(id ?? ownId)}, ${fault}`,
    advice,
  });
  if (ownId !== (id ?? ownId)) return mismatch(`but holds the rules of ${show(ownId)}`);
  if (!given) {
    const lack = needsCode ? 'which has rules in code' : 'but does not hold its rules';
    return own ?? mismatch(lack, 'pass that as the variant option');
  }
  const advice = needsCode || !written ? undefined : 'leave out the variant option to use its own';
  if (isBuiltIn(given) || given.id !== ownId) return mismatch(`not ${nameOf(given)}`, advice);
  if (!written || isAsGiven) return given;
  const field = differenceIn('', describe(given), own ? describe(own) : written);
  return field ? mismatch(`whose ${field} differs from that of the variant given`, advice) : given;
}

export function nameOf(variant: Variant): string {
  return `the ${isBuiltIn(variant) ? 'built-in' : 'custom'} variant ${show(variant.id)}`;
}

function describe(variant: Variant): unknown {
  return JSON.parse(houseRulesOf(variant));
}

/** The path of the first field that is played differently, or `''`. It goes no deeper than `ours`. */
function differenceIn(path: string, ours: unknown, theirs: unknown): string {
  if (LABELS.test(path)) return '';
  let differences: string[];
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    if (SETS.test(path)) return holdsAll(ours, theirs) && holdsAll(theirs, ours) ? '' : path;
    if (ours.length !== theirs.length) return path;
    differences = ours.map((item, at) => differenceIn(`${path}[${at}]`, item, theirs[at]));
  } else if (isRecord(ours) && isRecord(theirs)) {
    differences = Object.keys({ ...ours, ...theirs }).map((name) =>
      differenceIn(path ? `${path}.${name}` : name, ours[name], theirs[name]),
    );
  } else {
    return ours === theirs || (path === 'movement.linear' && !ours && !theirs) ? '' : path;
  }
  return differences.find(Boolean) ?? '';
}

function holdsAll(list: readonly unknown[], items: readonly unknown[]): boolean {
  return items.every((item) => list.includes(item));
}
