import { lastOf } from '../../../plumbing/lists.js';
import { show } from '../../../plumbing/text.js';
import { numberAfter } from '../../notation/move-numbers.js';
import { NO_COMMANDS, readCommands } from '../commands.js';
import { LEAD_UP_MARK } from '../escapes.js';
import { inFull } from '../problems.js';
import type { RawRecord } from '../syntax/raw-record.js';
import { moveNumberOf, plyOf } from '../syntax/scan-movetext.js';
import type { Token } from '../syntax/token.js';
import type { PdnMove } from '../types.js';
import { isWord, textOf } from './prose.js';
import type { Reading } from './reading.js';
import { type Trace, traceLine } from './trace.js';
import { type Written, writtenMoves } from './written-moves.js';

export type DraftMove = { -readonly [Field in keyof PdnMove]: PdnMove[Field] };

const RESTART =
  'The move numbers start again, which may be a slip or another game; it is read as one game';
const ORPHAN = 'This variation follows no move, and is kept as a comment';
const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/** Attaches the notes in a range of tokens to the moves traced there. `leading` ones follow none. */
export function annotate(
  record: RawRecord,
  reading: Reading | undefined,
  trace: Trace | undefined,
  [start, end]: readonly [number, number],
  firstNumber: number,
): { moves: DraftMove[]; leading: string[] } {
  const { tokens, problems } = record;
  const traced = trace?.moves ?? [];
  for (const { cues } of trace?.mentioned ?? []) {
    for (const token of tokens.slice(...cues!.span)) token.kind = 'prose';
  }
  const moves: DraftMove[] = [];
  const leading: string[] = [];
  let current: DraftMove | undefined;
  /** Comments that wait for the next move; `undefined` while they still follow the last one. */
  let waiting: readonly string[] | undefined;
  /** That of the current move. */
  let number = firstNumber;

  function addComment(text: string): void {
    if (waiting) waiting = append(waiting, text);
    else if (current) current.comments = append(current.comments, text);
    else leading.push(text);
  }

  for (let index = start; index < end; index++) {
    const token = tokens[index]!;
    const step = traced[moves.length];
    if (step?.index === index) {
      const { move, before, after } = step;
      current = {
        move,
        before,
        after,
        commentsBefore: waiting ?? NONE,
        comments: NONE,
        commands: NO_COMMANDS,
        glyphs: NONE,
        variations: NONE,
      };
      if (step.route) current.route = step.route;
      const previous = lastOf(moves);
      if (previous) number = numberAfter(previous.before, number);
      // The game's first number is its own `moveNumber`.
      const mayRenumber = step.followsSetup && (previous !== undefined || start > 0);
      const written = mayRenumber ? numberBefore(tokens, index) : undefined;
      if (written && written !== number) current.moveNumber = number = written;
      moves.push(current);
      waiting = undefined;
    } else if (token.kind === 'number') {
      waiting ??= NONE;
      const isFirst = moveNumberOf(token.text) === 1 && plyOf(token.text) === 2;
      if (isFirst && moves.length > 1 && start === 0 && !step?.followsSetup) {
        problems.warn('ambiguous-text', token, RESTART);
      }
    } else if (token.kind === 'comment') {
      if (token.text.startsWith(`{${LEAD_UP_MARK}`)) waiting ??= NONE;
      addComment(token.value);
    } else if (token.kind === 'glyph' && current) {
      // Players of columns star a crowning, where books star a forced move.
      const marksCrowning =
        token.text === '*' && current.move.promotes && reading?.variant.stacking;
      if (!marksCrowning) current.glyphs = append(current.glyphs, token.value);
    } else if (token.kind === 'open') {
      if (current && reading) {
        addVariation(record, reading, current, index, number).forEach(addComment);
      } else {
        problems.warn('stray-text', token, ORPHAN);
        addComment(record.sourceOf(index, token.closeIndex + 1));
      }
      if (current?.variations.length) waiting ??= NONE;
      index = token.closeIndex;
    } else if (token.kind === 'prose' || token.kind === 'glyph') {
      let last = index;
      while (last + 1 < end && tokens[last + 1]!.kind === 'prose') last++;
      const words = tokens.slice(index, last + 1);
      const text = textOf(words);
      const hasWords = token.kind === 'glyph' || words.some(isWord);
      const kept = `${show(text)} is not PDN, and is kept as a comment`;
      problems.warn('stray-text', token, hasWords ? kept : `Skipped a stray ${show(text)}`);
      if (hasWords) addComment(text);
      index = last;
    }
  }

  const left = waiting;
  waiting = undefined;
  left?.forEach(addComment);
  for (const move of moves) {
    if (move.comments.length > 0) move.commands = readCommands(move.comments);
  }
  return { moves, leading };
}

/** Grows a list in place, once it is no longer the shared empty one. */
function append<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
}

/** The number written before the move at a token's index, if there is one. */
export function numberBefore(tokens: readonly Token[], index: number): number | undefined {
  let at = index - 1;
  while (tokens[at]?.kind === 'comment' || tokens[at]?.kind === 'setup') at--;
  const token = tokens[at];
  return token?.kind === 'number' ? moveNumberOf(token.text) || undefined : undefined;
}

/** Returns the comments of a variation that has no legal move to carry them. */
function addVariation(
  record: RawRecord,
  reading: Reading,
  parent: DraftMove,
  open: number,
  number: number,
): string[] {
  const { tokens, problems } = record;
  const end = tokens[open]!.closeIndex;
  const line = writtenMoves(tokens, open + 1, end);
  const trace = traceLine(record, reading, parent.before, line);
  const { failure } = trace;
  if (failure) {
    const [code, wording] = failure.explain();
    const { message, cause } = inFull(wording);
    const kept = '. The rest of the variation is kept as a comment';
    problems.warn(code, failure.written.token, { message: message + kept, cause: cause + kept });
  }
  // A set-up with no move after it has nothing to hang on.
  const lastMove = lastOf(trace.moves)?.index ?? -1;
  const isUnplaced = (written: Written): boolean =>
    written === failure?.written || (written.index > lastMove && written.token.kind === 'setup');
  const stop = line.find(isUnplaced)?.index ?? end;

  const { moves, leading } = annotate(record, reading, trace, [open + 1, stop], number);
  const rest = stop < end ? [record.sourceOf(stop, end)] : [];
  const [first] = moves;
  if (!first) return [...leading, ...rest];
  if (leading.length > 0) first.commentsBefore = [...leading, ...first.commentsBefore];
  const last = lastOf(moves)!;
  for (const text of rest) last.comments = append(last.comments, text);
  parent.variations = append(parent.variations, moves);
  return [];
}
