import type { SquareInput, SquareStyle } from '../../board/board.js';
import { splitPlainNumbers, splitNames } from '../../notation/split-squares.js';
import type { Token } from '../syntax/token.js';
import { type Cues, cuesIn, isWord } from './prose.js';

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
  aside: 'in-brackets' | 'in-prose' | undefined;
  /** Set on every move of a line that has prose or such brackets. */
  cues: Cues | undefined;
}

/** The moves and set-ups among a range of tokens, less those of its variations. */
export function writtenMoves(tokens: readonly Token[], start: number, end: number): Written[] {
  const written: Written[] = [];
  let isPlain = true;
  for (let index = start; index < end; index++) {
    const token = tokens[index]!;
    const { kind } = token;
    if (kind === 'open') {
      const move = loneMoveIn(tokens, index + 1, token.closeIndex);
      const names = move && namesOf(move.text);
      if (names) written.push({ token: move, index, names, aside: 'in-brackets', cues: undefined });
      isPlain &&= !move;
      index = token.closeIndex;
    } else if (kind === 'move' || kind === 'setup' || kind === 'dash') {
      const names = kind === 'move' ? namesOf(token.text) : [];
      written.push({ token, index, names, aside: undefined, cues: undefined });
    }
    // A number with no move of its own may be a year.
    const isLoneNumber = kind === 'number' && (tokens[index + 1] ?? token).kind === 'number';
    isPlain &&= kind !== 'prose' && !isLoneNumber;
  }
  if (isPlain) return written;
  const cues = cuesIn(tokens, start, end);
  const line = written.filter(({ token }) => token.kind !== 'prose');
  for (const move of line) {
    move.cues = cues.get(move.index);
    if (move.cues!.lead === 'word' || isWord(tokens[move.index - 1])) move.aside ??= 'in-prose';
  }
  return line;
}

/** A move with nothing after it but its notes. */
function loneMoveIn(tokens: readonly Token[], start: number, end: number): Token | undefined {
  let index = start + 1;
  while (index < end && ['glyph', 'comment', 'prose'].includes(tokens[index]!.kind)) index++;
  return index === end && tokens[start]!.kind === 'move' ? tokens[start] : undefined;
}

export function namesOf(text: string): SquareInput[] {
  // The mark of a capture may come first or last. After a lone square, it leaves an empty name.
  const names = splitPlainNumbers(text) ?? splitNames(text.replace(/^[x:×](?=\D)|(-.+)x$/, '$1'));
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
