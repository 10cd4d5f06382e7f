/** So many characters are judged. The first token waits for as many anyway. */
export const HEAD_LENGTH = 512;

/** These may start with plain letters, and hold a game that would be misread. */
const DOCUMENTS = {
  '%PDF-': 'a PDF document; copy the games out of it',
  '{\\rtf': 'a word-processor file; save it as plain text',
  'PK\x03\x04': 'a zip archive or an Office document; unpack it, or save it as plain text',
};
const OPENS_AS_PDN = /^\s*(?:\[\w+ "|0?1\. ?\w+[-x:]\w|[WB]:[WB])/;
/** Bytes taken for UTF-16 give private characters. A few zeros or Ctrl-Zs count as one. */
const CONTROL = /([^\P{Cc}\s\x80-\x9f])\1{0,7}|\p{Co}/gu;
const PADDING = /[\P{Cc}\s](\p{Cc})\1*$/u;

/** Says why a file with this head is not text, if it is not. Text may have a few stray controls. */
export function whyNotText(head: string): string | undefined {
  const controls = head.replace(PADDING, '').match(CONTROL)?.length ?? 0;
  const isBinary = controls > 4 + head.length / 128 && !OPENS_AS_PDN.test(head);
  const kind =
    Object.entries(DOCUMENTS).find(([start]) => head.startsWith(start))?.[1] ??
    (isBinary ? 'a binary file, such as a picture, an archive or an Office document' : undefined);
  return kind && `This is not text, but ${kind}`;
}
