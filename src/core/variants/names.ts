// Apart from the variants themselves, so that writing PDN does not bundle them all.

/** The id of a built-in variant. Later releases may add more. */
export type VariantId =
  | 'english'
  | 'international'
  | 'brazilian'
  | 'canadian'
  | 'turkish'
  | 'russian'
  | 'pool'
  | 'italian'
  | 'spanish'
  | 'portuguese'
  | 'czech'
  | 'thai'
  | 'frisian'
  | 'frysk'
  | 'spantsiretti'
  | 'antidraughts'
  | 'breakthrough'
  | 'killer'
  | 'dameo'
  | 'bashni'
  | 'lasca'
  | 'armenian'
  | 'gothic'
  | 'poddavki'
  | 'suicide'
  | 'diagonal'
  | 'srilankan'
  | 'filipino'
  | 'zamma'
  | 'srand'
  | 'thai-association';

/** By id: a built-in variant's other names. */
const OTHER_NAMES: Record<VariantId, string[]> = {
  english: ['american', 'american/english', 'english/american', 'checkers', 'straight'],
  international: ['standard', 'polish', 'dammen', '10x10'],
  brazilian: [],
  canadian: [],
  turkish: ['dama'],
  russian: ['shashki'],
  pool: ['american pool'],
  italian: ['dama italiana'],
  spanish: [],
  portuguese: [],
  czech: [],
  thai: ['makhos'],
  frisian: [],
  frysk: [],
  spantsiretti: ['spantsireti', 'spancirety'],
  antidraughts: ['anti', 'giveaway'],
  breakthrough: ['brkthru'],
  killer: [],
  dameo: [],
  bashni: ['bashnya', 'column'],
  lasca: ['laska'],
  armenian: ['tama'],
  gothic: ['altdeutsche dame'],
  poddavki: ['russian giveaway'],
  suicide: ['english giveaway', 'english suicide'],
  diagonal: [],
  srilankan: [],
  filipino: [],
  zamma: [],
  srand: [],
  'thai-association': [],
};

/** Drops case, punctuation and a final "draughts" or "checkers". */
function simplify(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(?!^)(draughts|checkers)$/, '');
}

/** The id of the built-in variant that a name stands for, in any case. */
export function variantIdOf(name: string): string | undefined {
  const wanted = simplify(name);
  return Object.entries(OTHER_NAMES).find(([id, names]) =>
    [id, ...names].some((known) => simplify(known) === wanted),
  )?.[0];
}

/** lidraughts' second game type for one variant: a game of it that starts from a set position. */
export const FROM_POSITION = { gameType: 99, variant: 'international' };
