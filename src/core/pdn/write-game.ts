import type { CountedPosition } from '../notation/fen.js';
import { checkMoveFormat, type MoveFormat, moveText } from '../notation/move-text.js';
import type { Position } from '../position/position.js';
import type { Outcome, Step } from '../rules/views.js';
import { pdnRowOf } from '../variants/built-in.js';
import { leaderOf, scoreOf } from './results.js';
import { tagFor } from './tag-names.js';
import { type Facts, fenFact, formatTags, type Tags, variantFacts } from './write-tags.js';

// All that a `Game` needs of the writer. `write.ts` adds comments, variations and set-ups.

/** How PDN is written. The defaults give standard PDN 3.0. */
export interface PdnFormat extends MoveFormat {
  /** `game-type` writes `:` for Russian and Spantsiretti and `-` for Thai. The default is `x`. */
  readonly captureSeparator?: 'x' | 'game-type' | undefined;
  /** `result` ends a game with its score, as older programs expect. The default is `*`. */
  readonly terminator?: '*' | 'result' | undefined;
}

const LINE_WIDTH = 79;

export function checkPdnFormat(options: PdnFormat): void {
  checkMoveFormat(options, { captureSeparator: ['x', 'game-type'], terminator: ['*', 'result'] });
}

export function formatPlainGame(
  tags: Tags,
  start: CountedPosition,
  steps: readonly Step<Position>[],
  outcome: Outcome | null,
  options: PdnFormat,
): string {
  checkPdnFormat(options);
  const { variant } = start.position;
  let number = start.moveNumber;
  const words = steps.map((step, ply) => {
    const label = opensPair(step) ? `${number}. ` : ply === 0 ? `${number}... ` : '';
    if (!opensPair(step)) number++;
    return label + formatStep(step, options);
  });
  const facts = {
    Result: scoreOf(variant, outcome?.winner, tagFor(tags, 'result')),
    ...variantFacts(variant, tags),
    FEN: fenFact(start, tags, options.squares),
  };
  return layOutGame(tags, facts, words, options);
}

export function opensPair({ before }: Step): boolean {
  return before.turn === before.variant.firstPlayer;
}

export function formatStep({ before, move }: Step<Position>, options: PdnFormat): string {
  const separator = options.captureSeparator === 'game-type' && pdnRowOf(before.variant)?.separator;
  return moveText(before, move, options).replaceAll('x', separator || 'x');
}

/** Breaks lines between words only, so a comment is never reflowed. */
export function layOutGame(
  tags: Tags,
  facts: Facts,
  words: readonly string[],
  { terminator }: PdnFormat,
): string {
  const { Result: score = '*' } = facts;
  const header = formatTags(tags, facts);
  let text = header && `${header}\n`;
  let line = '';
  for (const word of [...words, terminator === 'result' && leaderOf(score) >= 0 ? score : '*']) {
    if (line !== '' && line.length + word.length >= LINE_WIDTH) {
      text += `${line}\n`;
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return `${text}${line}\n`;
}
