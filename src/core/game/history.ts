import type { Square } from '../board/board.js';
import { byRoute } from '../board/move.js';
import { moveText } from '../notation/move-text.js';
import type { Position } from '../position/position.js';
import type { Step, Variant } from '../rules/variant.js';
import { lazyArray } from './lazy-array.js';
import { mapMoves, type Moment, momentAt } from './timeline.js';

/** A move of a game. */
export interface GameStep<V extends Variant = Variant> extends Step<Position<V>> {
  /** The whole route that the player entered. It differs from the move's `path` only if it has several. */
  readonly route: readonly Square[];
  /** The move as {@link formatMove} writes it, such as `11-15`. */
  readonly text: string;
}

/** Longer histories are not copied out, so that reading one after every move takes linear time. */
const MAX_COPIED_PLIES = 500;

// Kept outside the game, so that reading changes nothing that a framework watches.
const steps = /* @__PURE__ */ new WeakMap<Position, GameStep>();
const histories = /* @__PURE__ */ new WeakMap<
  object,
  { last: Moment; steps: readonly GameStep[] }
>();

/** A frozen list, which stays the same object until the game moves on. */
export function historyOf<V extends Variant>(
  game: object,
  last: Moment<V>,
): readonly GameStep<V>[] {
  let history = histories.get(game);
  if (history?.last !== last) {
    const list =
      last.ply <= MAX_COPIED_PLIES
        ? Object.freeze(mapMoves(last, stepTo))
        : lazyArray(last.ply, (index) => stepTo(momentAt(last, index + 1)));
    histories.set(game, (history = { last, steps: list }));
  }
  return history.steps as readonly GameStep<V>[];
}

function stepTo({ move, route, previous, position }: Moment): GameStep {
  let step = steps.get(position);
  if (!step) {
    step = Object.freeze({
      move: move!,
      route: route!,
      text: moveText(previous!.position, byRoute({ move: move!, route })),
      before: previous!.position,
      after: position,
    });
    steps.set(position, step);
  }
  return step;
}
