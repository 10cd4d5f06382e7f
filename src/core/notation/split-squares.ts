import type { Square, SquareInput } from '../board/board.js';
import type { SquareReader } from '../board/fen-reader.js';
import { latinFiles, withoutInvisibles } from '../board/look-alikes.js';
import type { BoardView } from '../rules/variant.js';

/** Hyphen, `x`, colon, and what keyboards and word processors make of them. */
export const SEPARATORS = '-xX:×хХ\\u2010-\\u2015\\u2212';

const SQUARE_END = /* @__PURE__ */ new RegExp(
  `(\\d)(?:\\s*[${SEPARATORS}]\\s*|\\s+|(?=[a-pA-P]))`,
  'g',
);
const FILE_ALONE = /* @__PURE__ */ new RegExp(`^([a-pA-P])[${SEPARATORS}]?(?=[a-pA-P]\\d)`);
/** PlayStrategy's `K` in Dameo, and the star of Lasca players. */
export const CROWNING_MARK = /([a-p]\d\d?)[K*]\s*$/;
/** No part of a name, since the text has been cleared of such characters. */
const CUT = '\u200b';
const ZERO = 48;

/** The squares of a move as spelt. In short notation, such as `cd4` or `b:d4`, the first is a file. */
export function splitNames(text: string): string[] {
  return latinFiles(withoutInvisibles(text.trim()))
    .trim()
    .replace(CROWNING_MARK, '$1')
    .replace(FILE_ALONE, `$1${CUT}`)
    .replace(SQUARE_END, `$1${CUT}`)
    .split(CUT);
}

/** The file that a move in short notation starts on. */
export function fileAlone(names: readonly SquareInput[]): string | undefined {
  const [first] = names;
  return names.length > 1 && typeof first === 'string' && /^[a-p]$/i.test(first)
    ? first.toLowerCase()
    : undefined;
}

/** The squares of a file that hold a piece of the side to move. */
export function startsOnFile(
  position: BoardView,
  file: string,
  readSquare: SquareReader,
): Square[] {
  const ranks = Array.from({ length: position.variant.board.height }, (_, rank) => rank + 1);
  return ranks
    .flatMap((rank) => readSquare(`${file}${rank}`) ?? [])
    .filter((square) => position.pieceAt(square)?.color === position.turn);
}

/** Most moves are like `32-28` or `6x17x28`, and reading those digit by digit is far faster. */
export function splitPlainNumbers(text: string): number[] | undefined {
  let numbers: number[] | undefined;
  let first = 0;
  let number = 0;
  for (let index = 0; index <= text.length; index++) {
    const character = index < text.length ? text.charAt(index) : '-';
    const digit = character.charCodeAt(0) - ZERO;
    if (digit >= (number === 0 ? 1 : 0) && digit <= 9 && number < 100) {
      number = 10 * number + digit;
      continue;
    }
    if (number === 0 || (character !== '-' && character !== 'x')) return undefined;
    if (numbers) numbers.push(number);
    else if (first > 0) numbers = [first, number];
    else first = number;
    number = 0;
  }
  return numbers;
}
