import { hasEllipsis, isMoveText, moveNumberOf } from '../syntax/scan-movetext.js';
import type { Token } from '../syntax/token.js';

// Prose with no braces round it holds dashes, years and moves, which the lexer takes for move text.

/** Above any first move number, and below the years. */
const MAX_FIRST_NUMBER = 999;

/** Prose, and not just a stray dot or bracket. */
export function isWord({ kind, text }: Token): boolean {
  return kind === 'prose' && /[^\s.{}()[\]]/.test(text);
}

/** A run of prose, with one space wherever it had any. */
export function textOf(words: readonly Token[]): string {
  const isJoined = ({ text, endOffset }: Token, index: number): boolean =>
    index === 0 || words[index - 1]!.endOffset === endOffset - text.length;
  return words.map((word, index) => (isJoined(word, index) ? '' : ' ') + word.text.trim()).join('');
}

/**
 * Makes prose of those tokens of one line that belong to the words around them. Returns the moves
 * that are the last of their number.
 */
export function markProse(tokens: readonly Token[], start: number, end: number): Set<Token> {
  const line: Token[] = [];
  for (let index = start; index < end; index++) {
    line.push(tokens[index]!);
    index = Math.max(index, tokens[index]!.closeIndex);
  }
  const hasWholeMoves = line.some(({ kind, text }) => kind === 'move' && isMoveText(text));
  let number = 0;
  /** How many more moves that number has room for. */
  let room = 0;
  /** Moves in prose past that room. They are only mentioned, if the next number follows them. */
  let surplus: Token[] = [];
  let lastMove: Token | undefined;
  const lastMoves = new Set<Token>();

  function isProse({ kind, text }: Token, index: number, followsWord: boolean): boolean {
    const next = line[index + 1];
    const leadsToWord = next !== undefined && isWord(next) && line[index - 1]?.kind !== 'number';
    if (kind === 'dash') return followsWord || leadsToWord;
    if (kind === 'move') {
      const isInSentence = followsWord || (leadsToWord && !/[-x:]/.test(text));
      return hasWholeMoves && isInSentence && !isMoveText(text);
    }
    if (kind !== 'number') return false;
    const value = moveNumberOf(text);
    const isDue =
      number === 0
        ? value <= MAX_FIRST_NUMBER
        : value === number + 1 ||
          (value === number && (!followsWord || (room > 0 && hasEllipsis(text))));
    const hasMove = next !== undefined && next.kind !== 'number' && next.kind !== 'prose';
    return followsWord ? !isDue || !hasMove : !isDue && !hasMove;
  }

  line.forEach((token, index) => {
    const followsWord = index > 0 && isWord(line[index - 1]!);
    if (isProse(token, index, followsWord)) {
      token.kind = 'prose';
    } else if (token.kind === 'number') {
      const value = moveNumberOf(token.text);
      if (number > 0 && value === number + 1) {
        for (const move of surplus) move.kind = 'prose';
        if (lastMove && room > 0) lastMoves.add(lastMove);
      }
      [number, room, surplus] = [value, hasEllipsis(token.text) ? 1 : 2, []];
    } else if (token.kind === 'move') {
      lastMove = token;
      if (room <= 0 && (followsWord || surplus.length > 0)) surplus.push(token);
      else if (!followsWord) room--;
    }
  });
  return lastMoves;
}
