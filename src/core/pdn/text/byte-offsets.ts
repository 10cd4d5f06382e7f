import { appendBytes } from './held-bytes.js';
import type { Source } from './source.js';

const LINE_FEED = 10;
const RETURN = 13;
const FIRST_NON_ASCII = 0x80;

/**
 * Finds where characters lie among a file's bytes, by walking the two side by side. An ASCII
 * character has its own code in every encoding, so the bytes of any other are simply passed over.
 */
export class ByteOffsets {
  /** How many bytes have come. */
  total = 0;
  /** The last of them. */
  private bytes: Uint8Array = new Uint8Array();
  /** The walk's place in `bytes`, and in the file's characters. */
  private at = 0;
  private walked = 0;
  /** The bytes in a unit of the encoding, and the place of the low one. */
  private width = 1;
  private low = 0;

  constructor(private readonly source: Source) {}

  set encoding(name: string | undefined) {
    this.width = name?.startsWith('utf-16') ? 2 : 1;
    this.low = name === 'utf-16be' ? 1 : 0;
  }

  append(chunk: Uint8Array): void {
    this.bytes = appendBytes(this.bytes.subarray(this.at), chunk);
    this.at = 0;
    this.total += chunk.length;
  }

  /**
   * The byte offset of the character at an offset in the file. Offsets must not go back, and the
   * walk must be brought up to `source.at` before the source drops what it has read.
   */
  locate(offset: number): number {
    const { bytes, width } = this;
    const { text, base } = this.source;
    const end = offset - base;
    let { at } = this;
    for (let index = this.walked - base; index < end; index++) {
      const code = text.charCodeAt(index);
      if (code >= FIRST_NON_ASCII) continue;
      if (width === 1 && bytes[at] === code) {
        at++;
        continue;
      }
      at = this.find(code, at);
      const isPair = this.unitAt(at) === RETURN && this.unitAt(at + width) === LINE_FEED;
      at += isPair ? 2 * width : width;
    }
    const next = text.charCodeAt(end);
    this.at = next < FIRST_NON_ASCII ? this.find(next, at) : at;
    this.walked = offset;
    return this.total - bytes.length + this.at;
  }

  /** The source has every line break as a line feed. */
  private find(code: number, from: number): number {
    let at = from;
    for (; at < this.bytes.length; at += this.width) {
      const unit = this.unitAt(at);
      if (unit === code || (unit === RETURN && code === LINE_FEED)) break;
    }
    return at;
  }

  private unitAt(at: number): number {
    const { bytes, width, low } = this;
    return width === 1 ? bytes[at]! : bytes[at + low]! + 256 * bytes[at + 1 - low]!;
  }
}
