import { isMoveText, moveNumberOf, plyOf } from '../syntax/scan-movetext.js';
import type { Token } from '../syntax/token.js';

// Prose with no braces round it holds dashes, years and moves, which the lexer takes for move text.

/** Above any move number that prose has beside it, and below the years. */
const MAX_NUMBER = 999;
/** A longer run of moves is no quotation, whatever words stand round it. */
export const MAX_QUOTED_MOVES = 16;
/** A small number before a move may be that move's. */
const SENTENCE_END = /(?:\D|\d{4}|^)[.!?…]\p{Pf}?\s*$/u;

/** How a move stands among the words and numbers of its line. A run is the moves between two words. */
export interface Cues {
  /** The range of its tokens, with its number and glyphs. */
  readonly span: [number, number];
  /** What it follows: a word in mid-sentence, the end of a sentence, or a move. */
  readonly lead: 'word' | 'stop' | 'move';
  /** The ply that its number gives it. */
  readonly ply: number | undefined;
  /** The ply that the run's earlier numbers give it. */
  readonly counted: number | undefined;
  /** What ends its run. A small letter goes on with the sentence, and a capital may not. */
  readonly run: { end?: 'small' | 'capital' | 'stop' };
  /** It stands inside a whole sentence, between the capital and the full stop. */
  isQuoted: boolean;
  /** No later move could take its place. */
  isFinal?: boolean;
}

/** Prose, and not just a stray dot or bracket. */
export function isWord(token: Token | undefined): boolean {
  return token?.kind === 'prose' && /[^\s.{}()[\]]/.test(token.text);
}

/** A run of prose, with one space wherever it had any. */
export function textOf(words: readonly Token[]): string {
  const isJoined = ({ text, endOffset }: Token, index: number): boolean =>
    index === 0 || words[index - 1]!.endOffset === endOffset - text.length;
  return words
    .map((word, index) => (isJoined(word, index) ? '' : ' ') + word.text + word.stop)
    .join('')
    .trim();
}

/** Makes prose of the dashes, figures and numbers of a line that belong to the words round them. */
function markProse(line: readonly Token[]): void {
  const hasWholeMoves = line.some(({ kind, text }) => kind === 'move' && isMoveText(text));
  /** The highest so far. */
  let number = 0;

  function isProse({ kind, text }: Token, previous?: Token, next?: Token): boolean {
    const followsWord = isWord(previous);
    const leadsToWord = isWord(next) && previous?.kind !== 'number';
    if (kind === 'dash') return followsWord || leadsToWord;
    if (kind === 'move') {
      const isInSentence = followsWord || (leadsToWord && !/[-x:]/.test(text));
      return hasWholeMoves && isInSentence && !isMoveText(text);
    }
    if (kind !== 'number') return false;
    const value = moveNumberOf(text);
    const hasMove = next !== undefined && next.kind !== 'number' && next.kind !== 'prose';
    const isAhead = value > (number ? number + 1 : MAX_NUMBER) && plyOf(text) % 2 === 0;
    if (!hasMove) return followsWord || isAhead || value < number;
    return followsWord && isAhead && !SENTENCE_END.test(previous!.text);
  }

  line.forEach((token, index) => {
    if (isProse(token, line[index - 1], line[index + 1])) token.kind = 'prose';
    else if (token.kind === 'number') number = Math.max(number, moveNumberOf(token.text));
  });
}

/** The cues of each token of a line that is a move or a bracket, by its index. */
export function cuesIn(tokens: readonly Token[], start: number, end: number): Map<number, Cues> {
  const line: number[] = [];
  for (let at = start; at < end; at = Math.max(at, tokens[at]!.closeIndex) + 1) line.push(at);
  markProse(line.map((index) => tokens[index]!));
  const all = new Map<number, Cues>();
  let lead: Cues['lead'] = 'move';
  let run: Cues['run'] = {};
  let ply: number | undefined;
  /** Words part the number from its move, which may then be any up to the next number. */
  let isLoose = false;
  let counted: number | undefined;
  let sentence: { moves: Cues[]; words: number } | undefined;
  for (const index of line) {
    const token = tokens[index]!;
    const { kind, text, closeIndex } = token;
    if (kind === 'number') {
      [ply, isLoose] = [plyOf(text), false];
    } else if (isWord(token)) {
      const isCapital = /^\P{L}*\p{Lu}/u.test(text);
      // A capital after a move may open another sentence, or go on as in `If 12-18 White wins.`
      if (isCapital && (lead !== 'word' || !sentence)) {
        sentence = { moves: sentence?.moves.filter((move) => move.run === run) ?? [], words: 0 };
      }
      if (sentence) sentence.words += text.trim().split(' ').length;
      isLoose = ply !== undefined;
      run.end = isCapital ? 'capital' : 'small';
      [lead, run, counted] = ['word', {}, undefined];
    } else if (['move', 'dash', 'setup', 'open'].includes(kind)) {
      let last = Math.max(index, closeIndex);
      while (tokens[last + 1]?.kind === 'glyph') last++;
      const first = kind === 'move' && tokens[index - 1]?.kind === 'number' ? index - 1 : index;
      const cues: Cues = { span: [first, last + 1], lead, ply, counted, run, isQuoted: false };
      all.set(index, cues);
      sentence?.moves.push(cues);
      if (kind === 'open') continue;
      counted = ply ?? counted;
      [lead, ply, counted] = ['move', isLoose ? ply : undefined, counted && counted + 1];
    }
    if (token.stop === '.' || (kind === 'prose' && SENTENCE_END.test(text))) {
      if (sentence && sentence.words > 1 && sentence.moves.length <= MAX_QUOTED_MOVES) {
        for (const move of sentence.moves) move.isQuoted = true;
      }
      run.end = 'stop';
      [lead, run, counted, sentence] = ['stop', {}, undefined, undefined];
    }
  }
  return all;
}
