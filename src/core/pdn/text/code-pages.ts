// The two legacy encodings of PDN files. They are tables here because Node 20 decodes
// Windows-1252 as Latin-1, and some edge runtimes know only UTF-8.

export type CodePage = 'windows-1252' | 'windows-1251';

/** From byte 0x80 up to where the rest follows Unicode in order. */
const IRREGULAR: Record<CodePage, string> = {
  'windows-1252': '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ',
  'windows-1251': 'ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\x98™љ›њќћџ\xa0ЎўЈ¤Ґ¦§Ё©Є«¬\xad®Ї°±Ііґµ¶·ё№є»јЅѕї',
};

const FIRST_LETTER = 0xc0;
const CYRILLIC_A = 0x410;

export function decodeCodePage(bytes: Uint8Array, page: CodePage): string {
  const irregular = IRREGULAR[page];
  const shift = page === 'windows-1251' ? CYRILLIC_A - FIRST_LETTER : 0;
  let text = '';
  for (const byte of bytes) {
    const code = byte < 0x80 ? byte : irregular.charCodeAt(byte - 0x80) || byte + shift;
    text += String.fromCharCode(code);
  }
  return text;
}

/**
 * Cyrillic words are runs of high bytes, while Western accents stand beside plain letters.
 * Returns `undefined` where the line does not tell.
 */
export function guessCodePage(line: Uint8Array): CodePage | undefined {
  const isPlainLetter = (byte: number): boolean =>
    (byte >= 0x41 && byte <= 0x5a) || (byte >= 0x61 && byte <= 0x7a);
  let cyrillicLead = 0;
  for (let index = 1; index < line.length; index++) {
    const lower = Math.min(line[index - 1]!, line[index]!);
    const higher = Math.max(line[index - 1]!, line[index]!);
    if (lower >= FIRST_LETTER || isCyrillicFile(line, index - 1) || isCyrillicFile(line, index)) {
      cyrillicLead++;
    } else if (higher >= FIRST_LETTER && isPlainLetter(lower)) {
      cyrillicLead--;
    }
  }
  return cyrillicLead > 0 ? 'windows-1251' : cyrillicLead < 0 ? 'windows-1252' : undefined;
}

/** Whether a byte is а, е or с in Windows-1251, and starts the like of `с3`, `сd4` or `с:e5`. */
function isCyrillicFile(line: Uint8Array, at: number): boolean {
  if (![0xe0, 0xe5, 0xf1].includes(line[at]!)) return false;
  return /^(?:[-:x]?[a-h\xe0\xe5\xf1])?[1-8]/.test(
    String.fromCharCode(...line.subarray(at + 1, at + 4)),
  );
}
