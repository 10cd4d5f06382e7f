import type { Position } from '../position/position.js';
import type { Step, Variant } from '../rules/variant.js';
import { lazyArray } from './lazy-array.js';
import { mapMoves, type Moment, momentAt } from './timeline.js';

/** Longer histories are not copied out, so that reading one after every move takes linear time. */
const MAX_COPIED_PLIES = 500;

// Kept outside the game, so that reading changes nothing that a framework watches.
const steps = /* @__PURE__ */ new WeakMap<Position, Step<Position>>();
const histories = /* @__PURE__ */ new WeakMap<
  object,
  { last: Moment; steps: readonly Step<Position>[] }
>();

/** A frozen list, which stays the same object until the game moves on. */
export function historyOf<V extends Variant>(
  game: object,
  last: Moment<V>,
): readonly Step<Position<V>>[] {
  let history = histories.get(game);
  if (history?.last !== last) {
    const list =
      last.ply <= MAX_COPIED_PLIES
        ? Object.freeze(mapMoves(last, stepTo))
        : lazyArray(last.ply, (index) => stepTo(momentAt(last, index + 1)));
    histories.set(game, (history = { last, steps: list }));
  }
  return history.steps as readonly Step<Position<V>>[];
}

function stepTo({ move, previous, position }: Moment): Step<Position> {
  let step = steps.get(position);
  if (!step) {
    step = Object.freeze({ move: move!, before: previous!.position, after: position });
    steps.set(position, step);
  }
  return step;
}
