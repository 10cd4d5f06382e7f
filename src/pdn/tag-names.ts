/** The tags that affect how a game is read. */
export type TagRole = 'fen' | 'gametype' | 'variant' | 'result' | 'p1';

const ROLES: ReadonlyMap<string, TagRole> = /* @__PURE__ */ new Map([
  ['fen', 'fen'],
  ['gametype', 'gametype'],
  ['typedejeu', 'gametype'],
  ['variant', 'variant'],
  ['result', 'result'],
  ['resultat', 'result'],
  ['resultado', 'result'],
  ['risultato', 'result'],
  ['p1', 'p1'],
]);

const VALID_NAME = /^[A-Z]\w{0,99}$/;

function withoutAccents(name: string): string {
  return name.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

export function roleOf(name: string): TagRole | undefined {
  const letters = /^[A-Za-z\d]+$/.test(name)
    ? name
    : withoutAccents(name).replace(/[^\p{L}\d]/gu, '');
  return ROLES.get(letters.toLowerCase());
}

/** The value of the first tag with a role. */
export function tagFor(tags: Readonly<Record<string, string>>, role: TagRole): string | undefined {
  return Object.entries(tags).find(([name]) => roleOf(name) === role)?.[1];
}

/** A name that PDN can hold, and that is not among those `taken`, for the tag at `index`. */
export function mendTagName(name: string, index: number, taken: (name: string) => boolean): string {
  if (VALID_NAME.test(name)) return name;
  const plain = withoutAccents(name)
    .replace(/\p{L}/gu, (letter) =>
      /\w/.test(letter) ? letter : `u${letter.codePointAt(0)!.toString(16)}`,
    )
    .replace(/\W/g, '_')
    .slice(0, 80);
  const mended = /^[a-z]/i.test(plain)
    ? plain.charAt(0).toUpperCase() + plain.slice(1)
    : `Tag${plain}`;
  let free = mended;
  for (let copy = index + 1; taken(free); copy++) free = `${mended}_${copy}`;
  return free;
}
