import { DraughtsError, type Variant } from '../core/index.js';
import { checkBytes, isWholeNumber } from '../plumbing/checks.js';
import { show } from '../plumbing/text.js';
import { describeRules } from './rules.js';

// The frame around stored tables and books: a line of JSON, the contents, and a CRC-32 of both.

/** A stored format. */
export interface Format {
  /** Opens the line of JSON, and so names the file's kind. */
  readonly name: string;
  /** The latest. Every one from 1 up to it is read. */
  readonly version: number;
  /** For messages: "endgame tables". */
  readonly what: string;
}

const CHECKSUM_BYTES = 4;
const NEWLINE = 10;
const CRC_TERMS = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  let term = byte;
  for (let bit = 0; bit < 8; bit++) term = (term >>> 1) ^ (term & 1 ? 0xedb88320 : 0);
  return term;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) {
    crc = (crc >>> 8) ^ CRC_TERMS[(crc ^ bytes[index]!) & 0xff]!;
  }
  return ~crc >>> 0;
}

// Jest's jsdom and React Native lack TextEncoder or TextDecoder, so the header does without them.

/** The JSON is ASCII, with any other character escaped. */
function encodeHeader(header: object): Uint8Array {
  const line = `${JSON.stringify(header)}\n`.replace(
    /[\x80-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return Uint8Array.from(line, (character) => character.charCodeAt(0));
}

/** The JSON may be any UTF-8. */
function decodeHeader(bytes: Uint8Array): Record<string, unknown> {
  const escapes = Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`);
  return JSON.parse(decodeURIComponent(escapes.join(''))) as Record<string, unknown>;
}

/** Writes the contents as whole numbers of 0 or more, seven bits to a byte, the lowest first. */
export class StoredWriter {
  private bytes: Uint8Array;
  private length: number;

  constructor({ name, version }: Format, variant: Variant, fields: Record<string, unknown>) {
    const header = {
      format: name,
      version,
      variant: variant.id,
      ...fields,
      rules: describeRules(variant),
    };
    this.bytes = encodeHeader(header);
    this.length = this.bytes.length;
  }

  /** Makes room for so many more bytes, which saves copies of a large file. */
  reserve(more: number): void {
    const bytes = new Uint8Array(this.length + more);
    bytes.set(this.bytes.subarray(0, this.length));
    this.bytes = bytes;
  }

  write(number: number): void {
    if (this.length + 8 > this.bytes.length) this.reserve(this.length + 8);
    let rest = number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) {
      this.bytes[this.length++] = 128 + (rest % 128);
    }
    this.bytes[this.length++] = rest;
  }

  finish(): Uint8Array {
    return this.finishInPlace().slice();
  }

  /** Gives a part of a larger buffer, and so saves a copy. */
  finishInPlace(): Uint8Array {
    const { length } = this;
    if (length + CHECKSUM_BYTES > this.bytes.length) this.reserve(CHECKSUM_BYTES);
    new DataView(this.bytes.buffer).setUint32(length, crc32(this.bytes.subarray(0, length)));
    return this.bytes.subarray(0, length + CHECKSUM_BYTES);
  }
}

/** Reads what a {@link StoredWriter} wrote. Making one checks the frame, and that the rules are the variant's. */
export class StoredReader {
  readonly header: Record<string, unknown>;
  private readonly bytes: Uint8Array;
  private at: number;

  constructor(
    private readonly format: Format,
    variant: Variant,
    input: unknown,
  ) {
    const all = checkBytes('The bytes', input);
    const opening = JSON.stringify({ format: format.name }).slice(0, -1);
    if (String.fromCharCode(...all.subarray(0, opening.length)) !== opening) {
      throw new DraughtsError('invalid-bytes', `The bytes hold no ${format.what} of draughtskit's`);
    }
    this.bytes = all.subarray(0, -CHECKSUM_BYTES);
    const checksum = new DataView(all.buffer, all.byteOffset).getUint32(this.bytes.length);
    if (checksum !== crc32(this.bytes)) throw this.damaged('the checksum is wrong');
    this.at = this.bytes.indexOf(NEWLINE) + 1;
    try {
      this.header = decodeHeader(this.bytes.subarray(0, this.at));
    } catch {
      throw this.damaged('the header is not JSON');
    }
    const { version } = this.header;
    if (!isWholeNumber(version, 1) || version > format.version) {
      throw new DraughtsError(
        'unsupported-format',
        `The bytes hold ${format.what} in a later format; upgrade draughtskit`,
      );
    }
    this.checkRules(variant);
  }

  get isAtEnd(): boolean {
    return this.at === this.bytes.length;
  }

  read(): number {
    let number = 0;
    for (let weight = 1; !this.isAtEnd && weight <= 2 ** 49; weight *= 128) {
      const byte = this.bytes[this.at++]!;
      number += weight * (byte % 128);
      if (byte < 128) return number;
    }
    throw this.damaged('a number is cut short or too long');
  }

  damaged(cause: string): DraughtsError {
    return new DraughtsError(
      'invalid-bytes',
      `The bytes of the ${this.format.what} are damaged: ${cause}`,
    );
  }

  private checkRules(variant: Variant): void {
    const stored = Object(this.header.rules) as Record<string, unknown>;
    const rules = describeRules(variant);
    const differing = Object.keys({ ...rules, ...stored }).find(
      (name) => stored[name] !== rules[name],
    );
    if (this.header.variant === variant.id && !differing) return;
    const theirs =
      this.header.variant === variant.id
        ? `${variant.id} with another rule for ${differing!}`
        : `${show(this.header.variant)}, not ${variant.id}`;
    throw new DraughtsError('invalid-bytes', `The bytes hold ${this.format.what} for ${theirs}`);
  }
}
