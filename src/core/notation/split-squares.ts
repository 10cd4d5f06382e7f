import type { SquareInput } from '../board/board.js';
import { BETWEEN_SQUARES } from './move-text.js';

const ZERO = 48;

export function splitSquares(text: string): SquareInput[] {
  return splitPlainNumbers(text) ?? text.split(BETWEEN_SQUARES);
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
