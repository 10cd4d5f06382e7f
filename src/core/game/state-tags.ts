import type { Outcome } from '../rules/outcome.js';
import type { DrawMode } from './options.js';

// PDN has no place for a game's draw mode or the reason for its ending, so two tags carry them.
// They are the game's state, and so never among its `tags`.

type Tags = Readonly<Record<string, string>>;

/** The reason for an ending of which PDN gives only the score. */
export const RECORDED = 'recorded';

export function tagsWithState(tags: Tags, draws: DrawMode, ending: Outcome | null): Tags {
  return {
    ...splitStateTags(tags).tags,
    ...(draws === 'claimed' && { DrawMode: draws }),
    ...(ending && ending.reason !== RECORDED && { EndReason: ending.reason }),
  };
}

export function splitStateTags(all: Tags): {
  tags: Tags;
  draws: DrawMode | undefined;
  reason: string | undefined;
} {
  const draws = all.DrawMode === 'claimed' ? 'claimed' : undefined;
  const reason = all.EndReason === '' ? undefined : all.EndReason;
  const isState = (name: string): unknown =>
    (name === 'DrawMode' && draws) || (name === 'EndReason' && reason);
  return {
    tags: Object.fromEntries(Object.entries(all).filter(([name]) => !isState(name))),
    draws,
    reason,
  };
}
