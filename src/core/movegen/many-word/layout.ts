import type { Board } from '../../board/board.js';
import type { CellLayout } from '../tables.js';

/**
 * Deals the ranks out to the words in turn, like cards. Each direction then takes all of one word
 * to one other by a single rotation, and nothing carries.
 */
export function manyWordLayout({ width, height, played }: Board): CellLayout {
  const isFull = played === 'all';
  const rankBits = isFull ? width : Math.ceil(width / 2);
  const needed = Math.ceil(height / Math.floor(32 / rankBits));
  // Alternate ranks of a chequered board are offset, so they must not share a word.
  const wordCount = isFull ? needed : needed + (needed % 2);
  return {
    wordCount,
    cellAt: ({ file, rank }) =>
      32 * (rank % wordCount) +
      rankBits * Math.floor(rank / wordCount) +
      (isFull ? file : file >> 1),
  };
}
