import type { Source } from './source.js';

const LINE_FEED = 10;
const RETURN = 13;

/**
 * Finds where characters lie among a file's bytes, by walking the two side by side. An ASCII
 * character has its own code in every encoding, so the bytes of any other are simply passed over.
 */
export class ByteOffsets {
  private bytes = new Uint8Array();
  private length = 0;
  /** The offset in the file of `bytes[0]`. */
  private base = 0;
  /** The walk's place in `bytes`, and in the file's characters. */
  private at = 0;
  private walked = 0;

  constructor(private readonly source: Source) {}

  /** How many bytes have come. */
  get total(): number {
    return this.base + this.length;
  }

  append(chunk: Uint8Array): void {
    if (this.length + chunk.length > this.bytes.length) {
      const unwalked = this.bytes.subarray(this.at, this.length);
      this.bytes = new Uint8Array(2 * (unwalked.length + chunk.length));
      this.bytes.set(unwalked);
      this.base += this.at;
      this.length = unwalked.length;
      this.at = 0;
    }
    this.bytes.set(chunk, this.length);
    this.length += chunk.length;
  }

  /**
   * The byte offset of the character at an offset in the file. Offsets must not go back, and the
   * walk must be brought up to `source.at` before the source drops what it has read.
   */
  locate(offset: number, encoding: string | undefined): number {
    const { bytes, length } = this;
    const { text, base } = this.source;
    const width = encoding?.startsWith('utf-16') ? 2 : 1;
    const low = encoding === 'utf-16be' ? 1 : 0;
    const unitAt = (at: number): number =>
      width === 1 ? bytes[at]! : bytes[at + low]! + 256 * bytes[at + 1 - low]!;
    let { at } = this;
    for (let index = this.walked - base; ; index++) {
      const code = text.charCodeAt(index);
      const other = code === LINE_FEED ? RETURN : code;
      if (code < 0x80)
        while (at < length && unitAt(at) !== code && unitAt(at) !== other) at += width;
      if (index === offset - base) break;
      if (code === LINE_FEED && unitAt(at) === RETURN && unitAt(at + width) === LINE_FEED)
        at += width;
      if (code < 0x80) at += width;
    }
    this.at = at;
    this.walked = offset;
    return this.base + at;
  }
}
