import type { Place } from '../problems.js';

export type TokenKind =
  | 'tag'
  | 'bare-tag' // `[Empty]` or `[Round 1]`, which among moves is more likely an aside
  | 'bare-fen' // a FEN on a line of its own, as in a list of problems
  | 'number'
  | 'move' // or anything with digits that stands where a move would
  | 'dash' // an unknown move, or an unknown result
  | 'result'
  | 'glyph'
  | 'comment'
  | 'setup'
  | 'open'
  | 'close'
  | 'prose'
  | 'filler';

/** What a scanner found, from the source's current index up to `end`. */
export interface Scan {
  readonly kind: TokenKind;
  readonly end: number;
  /** The content of a tag, comment or set-up, or a glyph's usual spelling. */
  readonly value?: string;
  readonly name?: string;
  /**
   * The closing quote or brace is missing, or the one found looks like a later comment's; or a
   * semicolon could as well have been read the other way.
   */
  readonly damage?: 'unclosed' | 'runs-on' | 'ambiguous' | undefined;
  /** On a name or a `1.` that opens a line and may start a game: the move after it, or `''`. */
  readonly opening?: string | undefined;
  /** The token is too long to be held, and goes on in the next scan. */
  readonly isCutOff?: boolean;
}

export interface Token extends Place, Pick<Scan, 'damage' | 'opening'> {
  kind: TokenKind;
  /** As written. */
  readonly text: string;
  readonly value: string;
  readonly name: string;
  /** The comma, semicolon or full stop after it, which is no token. */
  stop: string;
  /** Just past the token, in characters from the start of the file. */
  readonly endOffset: number;
  /** The line breaks since the previous token: two or more make a blank line. */
  readonly breaksBefore: number;
  /** For `open`: the index of its `close` among the game's tokens. */
  closeIndex: number;
  /** Where its bytes start in the file. Only `scanPdn` sets it. */
  byteOffset: number;
}
