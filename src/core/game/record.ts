import { checkChoice, checkTags } from '../../plumbing/checks.js';
import type { ErrorCode } from '../../plumbing/errors.js';
import { SQUARE_STYLES, type SquareStyle } from '../board/board.js';
import { startingFen } from '../notation/fen.js';
import { type Tags, tagFor } from '../pdn/tag-names.js';
import type { WritableGame } from '../pdn/write/writable.js';
import type { Variant } from '../rules/variant.js';
import { isBuiltIn } from '../variants/built-in.js';
import { houseRulesOf } from '../variants/describe.js';
import { type GameOptions, startOf } from './options.js';
import type { SavedRecord } from './saved-game.js';
import type { Start } from './timeline.js';

/** All of a game but its moves. A `Game` and a `GameTree` each hold one, and hand it on whole. */
export interface GameRecord<V extends Variant = Variant> {
  readonly start: Start<V>;
  /** `result-tags.ts` has the rules for those that tell how the game ended. */
  readonly tags: Tags;
  /** Set while the variant is only a guess, to the notation that it was guessed from. */
  readonly guessedFrom: SquareStyle | undefined;
}

const RECORD = /* @__PURE__ */ Symbol('record');

/** The options with which a constructor takes a record as it is. */
export function optionsFor(record: GameRecord): GameOptions {
  return { [RECORD]: record } as GameOptions;
}

export function recordIn<V extends Variant>(variant: V, options: GameOptions): GameRecord<V> {
  const { tags = {} } = options;
  if (RECORD in options) return options[RECORD] as GameRecord<V>;
  return {
    start: startOf(variant, options),
    tags: checkTags('options.tags', tags),
    guessedFrom: undefined,
  };
}

export function checkGuess(
  place: string,
  guess: unknown,
  code?: ErrorCode,
): SquareStyle | undefined {
  return checkChoice(place, guess, [...SQUARE_STYLES, undefined], code);
}

export function saveRecord({ start, tags, guessedFrom }: GameRecord, format: number): SavedRecord {
  const { variant } = start.position;
  const fen = startingFen(start);
  return {
    format,
    variant: variant.id,
    ...(!isBuiltIn(variant) && {
      custom: true,
      houseRules: JSON.parse(houseRulesOf(variant)) as object,
    }),
    ...(guessedFrom && { guessedFrom }),
    ...(fen !== undefined && { fen }),
    ...(Object.keys(tags).length > 0 && { tags: { ...tags } }),
  };
}

/** What the PDN writer needs of a record, whose game this side has won. */
export function headerOf(
  { start, tags, guessedFrom }: GameRecord,
  winner: WritableGame['winner'],
): Omit<WritableGame, 'moves'> {
  const { position, quietPlies, moveNumber } = start;
  const { variant } = position;
  const result = tagFor(tags, 'result')?.trim();
  return { tags, variant, guessedFrom, start: position, quietPlies, moveNumber, result, winner };
}
