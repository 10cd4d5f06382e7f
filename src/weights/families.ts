import {
  antidraughts,
  bashni,
  breakthrough,
  dameo,
  english,
  frisian,
  gothic,
  international,
  lasca,
  russian,
  turkish,
  type Variant,
} from '../core/index.js';
import { loadWeights, type Weights } from '../search/index.js';
import ANTIDRAUGHTS from './data/antidraughts.json';
import BASHNI from './data/bashni.json';
import BREAKTHROUGH from './data/breakthrough.json';
import DAMEO from './data/dameo.json';
import ENGLISH from './data/english.json';
import FRISIAN from './data/frisian.json';
import GOTHIC from './data/gothic.json';
import INTERNATIONAL from './data/international.json';
import LASCA from './data/lasca.json';
import RUSSIAN from './data/russian.json';
import TURKISH from './data/turkish.json';

/** The data is not base64, since Hermes may have no `atob`. */
function bytesOf(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g)!, (digits) => parseInt(digits, 16));
}

/** Loads on the first call, so that an import costs nothing. */
function stored(variant: Variant, hex: string): () => Weights {
  let weights: Weights | undefined;
  return () => (weights ??= loadWeights(variant, bytesOf(hex)));
}

/** The full weights of `antidraughts`. */
export const antidraughtsWeights = /* @__PURE__ */ stored(antidraughts, ANTIDRAUGHTS);

/** The full weights of `bashni`. */
export const bashniWeights = /* @__PURE__ */ stored(bashni, BASHNI);

/** The full weights of `breakthrough`. */
export const breakthroughWeights = /* @__PURE__ */ stored(breakthrough, BREAKTHROUGH);

/** The full weights of `dameo`. */
export const dameoWeights = /* @__PURE__ */ stored(dameo, DAMEO);

/** The full weights of `english`. */
export const englishWeights = /* @__PURE__ */ stored(english, ENGLISH);

/** The full weights of `frisian`. */
export const frisianWeights = /* @__PURE__ */ stored(frisian, FRISIAN);

/** The full weights of `gothic`. */
export const gothicWeights = /* @__PURE__ */ stored(gothic, GOTHIC);

/** The full weights of `international`. */
export const internationalWeights = /* @__PURE__ */ stored(international, INTERNATIONAL);

/** The full weights of `lasca`. */
export const lascaWeights = /* @__PURE__ */ stored(lasca, LASCA);

/** The full weights of `russian`. */
export const russianWeights = /* @__PURE__ */ stored(russian, RUSSIAN);

/** The full weights of `turkish`. */
export const turkishWeights = /* @__PURE__ */ stored(turkish, TURKISH);
