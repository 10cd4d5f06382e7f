/** Why a move was refused. Later releases may add codes. */
export type RefusalCode =
  | 'malformed'
  | 'game-over'
  | 'not-your-turn'
  | 'no-piece'
  | 'capture-required'
  | 'capture-incomplete'
  | 'capture-outranked'
  | 'ambiguous'
  | 'king-move-limit'
  | 'unreachable'
  | 'too-complex';

/** The `code` of a {@link DraughtsError}. Later releases may add codes. */
export type ErrorCode =
  | RefusalCode
  | 'invalid-argument'
  | 'invalid-variant'
  | 'unknown-variant'
  | 'invalid-fen'
  | 'invalid-pdn'
  | 'invalid-save'
  | 'invalid-bytes'
  | 'node-removed'
  | 'unsupported-format'
  | 'no-draw-to-claim'
  | 'cursor-misuse'
  | 'too-large'
  | 'worker-failed'
  | 'engine-failed'
  | 'engine-timeout'
  | 'engine-protocol'
  | 'engine-refused';

/** The class of everything that the library throws. */
export class DraughtsError extends Error {
  /** The name shown in stack traces. */
  override readonly name: string = 'DraughtsError';
  /** Stable across releases, unlike the message. */
  readonly code: ErrorCode;
  /** For `invalid-fen`: the index in the text at which the fault starts. */
  declare readonly offset?: number;

  /** Makes an error whose message names the cause. */
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown; offset?: number }) {
    super(message, options);
    this.code = code;
    if (options?.offset !== undefined) this.offset = options.offset;
  }
}

export function isTooComplex(error: unknown): error is DraughtsError {
  return error instanceof DraughtsError && error.code === 'too-complex';
}

const SHOWN_LENGTH = 40;

/** Shows any value briefly in a message, without running any of its code. */
export function show(value: unknown, maxLength: number = SHOWN_LENGTH): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(
      value.length > maxLength ? `${value.slice(0, maxLength)}…` : value,
    );
    // JSON leaves the upper control characters, which a terminal obeys too.
    return quoted.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
  }
  if (Array.isArray(value)) return 'an array';
  if (value instanceof Promise) return 'a promise';
  if (value === null || /^(?:number|boolean|undefined)$/.test(typeof value)) return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function demand(place: string, wanted: string, value: unknown): string {
  return `${place} must be ${wanted}, not ${show(value)}`;
}

export function mustBe(
  place: string,
  wanted: string,
  value: unknown,
  code: ErrorCode = 'invalid-argument',
): DraughtsError {
  return new DraughtsError(code, demand(place, wanted, value));
}
