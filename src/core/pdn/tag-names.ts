export type Tags = Readonly<Record<string, string>>;

/** The tag that says after which ply a game ended, if its main line goes on past that. */
export const RESULT_PLY = 'ResultPly';

/** Starts the Variant tag of a game under a user's own rules. */
export const CUSTOM_PREFIX = 'custom:';

/** Whether a HouseRules tag holds a variant's JSON, and not someone's own words. */
export function isDefinition(houseRules: string): boolean {
  return /^\s*\{/.test(houseRules);
}

const TRANSLATIONS = /* @__PURE__ */ new Map([
  ['typedejeu', 'gametype'],
  ['resultat', 'result'],
  ['resultado', 'result'],
  ['risultato', 'result'],
]);

/**
 * What a tag's name means, whatever its case, accents, punctuation or language. The tags that
 * affect how a game is read come out as `fen`, `gametype`, `variant`, `houserules`, `result`
 * and `p1`.
 */
export function roleOf(name: string): string {
  const letters = /[^A-Za-z\d]/.test(name)
    ? name.normalize('NFD').replace(/[^\p{L}\d]/gu, '')
    : name;
  const plain = letters.toLowerCase();
  return TRANSLATIONS.get(plain) ?? plain;
}

/** A tag's value may be empty or `?`, for unknown. */
export function isUnknown(value: string): boolean {
  return ['', '?'].includes(value.trim());
}

/** The value of the first tag with a role. */
export function tagFor(tags: Tags, role: string): string | undefined {
  return Object.entries(tags).find(([name]) => roleOf(name) === role)?.[1];
}

export function tagsWhere(tags: Tags, isKept: (name: string, value: string) => boolean): Tags {
  return Object.freeze(Object.fromEntries(Object.entries(tags).filter((tag) => isKept(...tag))));
}

/** Sets a tag under every name that it has, or else adds it under its standard one. */
export function withTag(tags: Tags, name: string, value: string): Record<string, string> {
  const names = Object.keys(tags).filter((given) => roleOf(given) === roleOf(name));
  return {
    ...tags,
    ...Object.fromEntries((names.length > 0 ? names : [name]).map((given) => [given, value])),
  };
}

/** The name itself if PDN can hold it, and otherwise one like it. */
export function mendTagName(name: string): string {
  if (/^[A-Z]\w{0,79}$/.test(name)) return name;
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(?!\w)\p{L}/gu, (letter) => `u${letter.codePointAt(0)!.toString(16)}`)
    .replace(/\W/g, '_')
    .replace(/^[a-z]|^(?![a-z])/i, (initial) => initial.toUpperCase() || 'Tag')
    .slice(0, 80);
}
