// PDN has no way to put a brace in a comment or a line break in a tag. Numeric character
// references, which some real files already use, carry those without breaking other readers.

export function toReference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

export function decodeReferences(text: string): string {
  if (!text.includes('&#')) return text;
  return text.replace(/&#(\d{1,7}|x[\da-f]{1,6});/gi, (reference, digits: string) => {
    const codePoint = Number(`0${digits}`);
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : reference;
  });
}

export function unescapeTagValue(text: string): string {
  return decodeReferences(text.includes('\\') ? text.replace(/\\(["\\])/g, '$1') : text);
}

export function formatTag(name: string, value: string): string {
  return `[${name} "${value.replace(/&(?=#)|[\p{Cc}\u2028\u2029]/gu, toReference).replace(/["\\]/g, '\\$&')}"]`;
}

/**
 * Nothing may stand between a move and its number, so a comment that leads up to a move would
 * pass for one on the move before. Opening with a tab tells them apart, unseen by other programs.
 */
export const LEAD_UP_MARK = '\t';

/** Also hides what readers take for a tag, or for a `%` remark at the start of a line. */
export function formatComment(text: string, leadsUp: boolean = false): string {
  const escaped = text
    .replace(/&(?=#)|[{}]|[^\P{Cc}\n\t]|\[(?=\w{1,60}[ \t]{1,30}["“])/gu, toReference)
    .replace(/\n([%[])/g, (_, mark: string) => `\n${toReference(mark)}`);
  return `{${leadsUp ? LEAD_UP_MARK : ''}${escaped.replace(/^\t+/, '')}}`;
}
