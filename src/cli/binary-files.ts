import { parsePdn } from '../core/index.js';

/** What a file is, by how it starts when read as Latin-1. */
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ['PK\x03\x04', 'a zip archive or an Office document; unpack it, or save it as text'],
  ['PK\x05\x06', 'an empty zip archive'],
  ['7z\xbc\xaf', 'a 7z archive; unpack it first'],
  ['Rar!\x1a', 'a RAR archive; unpack it first'],
  ['BZh91AY', 'a bzip2 file; unpack it first'],
  ['\xfd7zXZ', 'an xz file; unpack it first'],
  ['\x28\xb5\x2f\xfd', 'a Zstandard file; unpack it first'],
  ['\xd0\xcf\x11\xe0', 'an Office document; save it as text'],
  ['%PDF-', 'a PDF document, not PDN'],
];
const TAR_MARK = { text: 'ustar', at: 257 };
/** A text file may have a stray control character or two, and more if it is long. */
const STRAY_CONTROLS = { count: 4, share: 0.05 };

/** What a file is, if it is no text. `head` is its first bytes, as Latin-1. */
export function binaryKindOf(head: string, encoding: string | undefined): string | undefined {
  const known = SIGNATURES.find(([start]) => head.startsWith(start));
  if (known) return known[1];
  if (head.startsWith(TAR_MARK.text, TAR_MARK.at)) return 'a tar archive; unpack it first';
  return isBinary(head, encoding) ? 'a binary file, not PDN' : undefined;
}

function isBinary(head: string, encoding: string | undefined): boolean {
  // Some programs pad a text file with zeros.
  const unpadded = head.replace(/([^\0])\0+$/, '$1');
  const controls = unpadded.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  if (controls <= STRAY_CONTROLS.count || controls < STRAY_CONTROLS.share * unpadded.length) {
    return false;
  }
  // A run of zeros is text in no encoding. Other control bytes may be parts of wide characters,
  // and only the reader knows.
  return unpadded.includes('\0\0\0\0') || controlsReadIn(head, encoding) > STRAY_CONTROLS.count;
}

/** Counts the control characters in the text that the PDN reader keeps or quotes. */
function controlsReadIn(head: string, encoding: string | undefined): number {
  const report = parsePdn(Buffer.from(head, 'latin1'), { encoding }).map(
    ({ tags, comments, unread, problems }) => [tags, comments, unread, problems],
  );
  return JSON.stringify(report).match(/\\u00[01]/g)?.length ?? 0;
}
