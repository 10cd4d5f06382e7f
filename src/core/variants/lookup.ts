import { mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import type { Variant } from '../rules/variant.js';
import { antidraughts } from './antidraughts.js';
import { armenian } from './armenian.js';
import { bashni } from './bashni.js';
import { brazilian } from './brazilian.js';
import { breakthrough } from './breakthrough.js';
import { pdnRowOf } from './built-in.js';
import { canadian } from './canadian.js';
import { czech } from './czech.js';
import { dameo } from './dameo.js';
import { diagonal } from './diagonal.js';
import { english } from './english.js';
import { filipino } from './filipino.js';
import { frisian } from './frisian.js';
import { frysk } from './frysk.js';
import { gothic } from './gothic.js';
import { international } from './international.js';
import { italian } from './italian.js';
import { killer } from './killer.js';
import { lasca } from './lasca.js';
import { FROM_POSITION, type VariantId, variantIdOf } from './names.js';
import { poddavki } from './poddavki.js';
import { pool } from './pool.js';
import { portuguese } from './portuguese.js';
import { russian } from './russian.js';
import { spanish } from './spanish.js';
import { spantsiretti } from './spantsiretti.js';
import { srand } from './srand.js';
import { srilankan } from './srilankan.js';
import { suicide } from './suicide.js';
import { thaiAssociation } from './thai-association.js';
import { thai } from './thai.js';
import { turkish } from './turkish.js';
import { zamma } from './zamma.js';

/** All the built-in variants. */
export const variants: readonly Variant[] = /* @__PURE__ */ Object.freeze([
  english,
  international,
  brazilian,
  canadian,
  turkish,
  russian,
  pool,
  italian,
  spanish,
  portuguese,
  czech,
  thai,
  frisian,
  frysk,
  spantsiretti,
  antidraughts,
  breakthrough,
  killer,
  dameo,
  bashni,
  lasca,
  armenian,
  gothic,
  poddavki,
  suicide,
  diagonal,
  srilankan,
  filipino,
  zamma,
  srand,
  thaiAssociation,
]);

export function findVariant(name: string): Variant | undefined {
  const wanted = variantIdOf(name);
  return variants.find(({ id }) => id === wanted);
}

export function findGameType(number: number): Variant | undefined {
  return number === FROM_POSITION.gameType
    ? findVariant(FROM_POSITION.variant)
    : variants.find((variant) => pdnRowOf(variant)?.gameType === number);
}

/**
 * Finds a built-in variant by id or common name, in any case. Throws `unknown-variant`.
 *
 * @example
 * ```ts
 * import { getVariant } from 'draughtskit';
 *
 * getVariant('American checkers').id; // => 'english'
 * ```
 */
export function getVariant<Id extends VariantId>(name: Id): Variant<Id>;
/** Finds a built-in variant by any of its names. */
export function getVariant(name: VariantId | (string & {})): Variant;
export function getVariant(name: string): Variant {
  const variant = typeof name === 'string' ? findVariant(name) : undefined;
  if (variant) return variant;
  const known = variants.map(({ id }) => id).join(', ');
  if (typeof name !== 'string') {
    throw mustBe("A variant's name", `one of ${known}`, name, 'unknown-variant');
  }
  throw new DraughtsError('unknown-variant', `Unknown variant ${show(name)}. Known: ${known}`);
}
