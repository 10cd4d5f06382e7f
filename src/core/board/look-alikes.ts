// What keyboards and word processors put into the names of squares.

/** Zero-width characters, direction marks and the soft hyphen, for a character class. */
export const INVISIBLES = '\\u00ad\\u200b-\\u200f\\u2060\\ufeff';

/** The Cyrillic letters that look like a, c and e, in both cases. */
export const CYRILLIC_FILES = 'асеАСЕ';
const LATIN_FILES = 'aceACE';

export function latinFiles(text: string): string {
  return text.replace(
    /[асе]/gi,
    (letter) => LATIN_FILES.charAt(CYRILLIC_FILES.indexOf(letter)) || letter,
  );
}

const INVISIBLE = /* @__PURE__ */ new RegExp(`[${INVISIBLES}]`, 'g');

/** A soft hyphen that alone parts two numbers stands for a hyphen. */
export function withoutInvisibles(text: string): string {
  return text.replace(/^(\d{1,3})\u00ad(\d{1,3})$/, '$1-$2').replace(INVISIBLE, '');
}
