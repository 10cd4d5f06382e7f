import type { Color } from '../board/piece.js';
import { scoreOf, winnerOf } from '../pdn/results.js';
import {
  isUnknown,
  RESULT_PLY,
  roleOf,
  tagFor,
  type Tags,
  tagsWhere,
  withTag,
} from '../pdn/tag-names.js';
import { isAborted, type Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { pdnRowOf } from '../variants/built-in.js';
import type { DrawMode } from './options.js';

// How tags tell a game's ending: `Result` has the score, and lidraughts' `Termination` may give a
// loss on time. PDN has no place for any other reason or for the draw mode, so two tags of our own
// carry them. In a `Game` those two are state, and never among its `tags`.

/** `null` is a draw, and `undefined` is no result. */
export type Winner = Color | null | undefined;

/** The tags that record an ending, under their standard names. */
export type ResultTags = {
  /** The score as PDN writes it, the first player's points first. */
  readonly Result?: string;
  /** The outcome's `reason`, such as `resignation`. */
  readonly EndReason?: string;
  /** As lidraughts writes it, such as `Time forfeit`. */
  readonly Termination?: string;
};

/** The reason for an ending of which PDN gives only the score. */
export const RECORDED = 'recorded';

function isTimeForfeit(name: string, value: string): boolean {
  return roleOf(name) === 'termination' && /^\s*time[\s_-]*forfeit\s*$/i.test(value);
}

function isReason(name: string, value: string): boolean {
  return (name === 'EndReason' && value !== '') || roleOf(name) === 'termination';
}

function isDrawMode(name: string, value: string): boolean {
  return name === 'DrawMode' && value === 'claimed';
}

export function winnerIn(tags: Tags, { firstPlayer }: Variant): Winner {
  return winnerOf(tagFor(tags, 'result') ?? '*', firstPlayer);
}

export function winnerBy(outcome: Outcome | null): Winner {
  return isAborted(outcome) ? undefined : outcome?.winner;
}

export function drawModeIn({ DrawMode = '' }: Tags): DrawMode | undefined {
  return isDrawMode('DrawMode', DrawMode) ? 'claimed' : undefined;
}

function reasonIn(tags: Tags): string {
  if (tags.EndReason) return tags.EndReason;
  return Object.entries(tags).some((tag) => isTimeForfeit(...tag)) ? 'timeout' : RECORDED;
}

/** The ending that tags record, given who their score says won. */
export function outcomeIn(tags: Tags, winner: Winner): Outcome | null {
  const outcome = Object.freeze({ winner: winner ?? null, reason: reasonIn(tags) });
  return winner !== undefined || isAborted(outcome) ? outcome : null;
}

/** Those that record an ending, even by a score that is not understood; `undefined` if there is none. */
export function resultTagsOf(tags: Tags): ResultTags | undefined {
  const [Result, Termination] = [tagFor(tags, 'result'), tagFor(tags, 'termination')];
  const { EndReason } = tags;
  if ((isUnknown(Result ?? '') || Result?.trim() === '*') && !EndReason) return undefined;
  return Object.freeze({
    ...(Result !== undefined && { Result }),
    ...(EndReason && { EndReason }),
    ...(Termination !== undefined && { Termination }),
  });
}

/** The tags with another ending in place of their own, or with none. */
export function withResultTags(tags: Tags, result: Tags = {}): Tags {
  let changed = resultTagsOf(tags) ? tagsWhere(tags, (...tag) => !isReason(...tag)) : tags;
  if (changed !== tags && tagFor(tags, 'result') !== undefined) {
    changed = withTag(changed, 'Result', '*');
  }
  for (const [name, value] of Object.entries(result)) changed = withTag(changed, name, value);
  return Object.freeze(changed);
}

export function withScore(tags: Tags, variant: Variant, winner: Winner): Tags {
  const points = pdnRowOf(variant)?.twoPointWin ? 2 : 1;
  return withTag(tags, 'Result', scoreOf(variant.firstPlayer, winner, points, '*'));
}

/** A game's tags, and those that carry its draw mode and any ending made off the board. */
export function withState(tags: Tags, draws: DrawMode | undefined, ending: Outcome | null): Tags {
  const own = withoutState(tags);
  const needsReason = ending && ending.reason !== RECORDED && ending.reason !== reasonIn(own);
  return {
    ...own,
    ...(draws === 'claimed' && { DrawMode: draws }),
    ...(needsReason && { EndReason: ending.reason }),
  };
}

export function withoutState(tags: Tags): Tags {
  const isState = (name: string, value: string): boolean =>
    isDrawMode(name, value) || (name === 'EndReason' && value !== '') || name === RESULT_PLY;
  return tagsWhere(tags, (...tag) => !isState(...tag));
}
