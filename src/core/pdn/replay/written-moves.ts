import type { SquareInput, SquareStyle } from '../../board/board.js';
import { splitPlainNumbers, splitNames } from '../../notation/split-squares.js';
import type { Token } from '../syntax/token.js';
import { isWord, markProse } from './prose.js';

/** A move or a set-up of one line, not yet held against any position. */
export interface Written {
  readonly token: Token;
  /** Its index among the game's tokens; for a move in brackets, that of the opening one. */
  readonly index: number;
  /** The squares as spelt; none for a set-up. */
  readonly names: readonly SquareInput[];
  /**
   * Set where only the rules can tell whether it is played. A move alone in brackets is a variation
   * or, as French sites write, the reply; one that follows a word may be only mentioned.
   */
  readonly aside: 'in-brackets' | 'in-prose' | undefined;
  /** In a line with prose: the next move number follows, so a reply that is due can only be this. */
  readonly precedesNumber?: boolean;
}

/** The moves and set-ups among a range of tokens, less those of its variations. */
export function writtenMoves(tokens: readonly Token[], start: number, end: number): Written[] {
  const [written, mayHoldProse] = listMoves(tokens, start, end);
  if (!mayHoldProse) return written;
  const lastMoves = markProse(tokens, start, end);
  return listMoves(tokens, start, end)[0].map((move) =>
    lastMoves.has(move.token) ? { ...move, precedesNumber: true } : move,
  );
}

/** Also tells whether the line has a word, or a number with no move after it. */
function listMoves(tokens: readonly Token[], start: number, end: number): [Written[], boolean] {
  const written: Written[] = [];
  let mayHoldProse = false;
  for (let index = start; index < end; index++) {
    const token = tokens[index]!;
    if (token.kind === 'open') {
      const move = loneMoveIn(tokens, index + 1, token.closeIndex);
      if (move) {
        written.push({ token: move, index, names: namesOf(move.text), aside: 'in-brackets' });
      }
      index = token.closeIndex;
    } else if (token.kind === 'move') {
      const aside = mayHoldProse && isWord(tokens[index - 1]!) ? 'in-prose' : undefined;
      written.push({ token, index, names: namesOf(token.text), aside });
    } else if (token.kind === 'setup' || token.kind === 'dash') {
      written.push({ token, index, names: [], aside: undefined });
    } else if (token.kind === 'prose' || token.kind === 'number') {
      mayHoldProse ||= token.kind === 'prose' || tokens[index + 1]?.kind !== 'move';
    }
  }
  return [written, mayHoldProse];
}

/** A move with nothing after it but its notes. */
function loneMoveIn(tokens: readonly Token[], start: number, end: number): Token | undefined {
  if (tokens[start]?.kind !== 'move') return undefined;
  for (let index = start + 1; index < end; index++) {
    if (!['glyph', 'comment', 'prose'].includes(tokens[index]!.kind)) return undefined;
  }
  return tokens[start];
}

export function namesOf(text: string): SquareInput[] {
  // The mark of a capture may come first or last.
  const names = splitPlainNumbers(text) ?? splitNames(text.replace(/^[x:×](?=\D)|x$/, ''));
  const digits = digitsOf(names);
  return digits?.length === 4 ? [digits.slice(0, 2), digits.slice(2)] : names;
}

/** A move written with no separator. */
export function digitsOf(names: readonly SquareInput[]): string | undefined {
  return names.length === 1 && /^\d+$/.test(String(names[0])) ? String(names[0]) : undefined;
}

export function notationOf([first]: readonly SquareInput[]): SquareStyle {
  return /^[a-p]/i.test(String(first)) ? 'algebraic' : 'numeric';
}
