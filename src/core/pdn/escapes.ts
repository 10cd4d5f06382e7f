// PDN has no way to put a brace in a comment or a line break in a tag. Numeric character
// references, which some real files already use, carry those without breaking other readers.

function toReference(character: string): string {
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

/** Also hides what readers take for a tag, or for a `%` remark at the start of a line. */
export function formatComment(text: string): string {
  return `{${text.replace(/&(?=#)|[{}]|[^\P{Cc}\n\t]|(?<=\n)[%[]|\[(?=\w{1,60}[ \t]{1,30}["“])/gu, toReference)}}`;
}
