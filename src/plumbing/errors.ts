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
  | 'restricted'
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
