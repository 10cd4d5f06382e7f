import type { Variant } from '../../core/index.js';
import { checkFunction, checkOptions, checkSignal, wholeNumber } from '../../plumbing/checks.js';
import type { Weights } from '../evaluation/weights.js';
import type { SearchLimits } from '../limits.js';
import { Trainer, type TrainerOptions } from './trainer.js';

/** How far training has got. */
export interface TrainingProgress {
  /** The games played. */
  readonly done: number;
  /** The games to play in all. */
  readonly total: number;
}

/** What {@link trainWeights} takes. */
export interface TrainOptions extends TrainerOptions, Pick<SearchLimits, 'signal'> {
  /** How many games to play. The default is 1,000. */
  readonly games?: number | undefined;
  /** Called after every few games. */
  readonly onProgress?: ((progress: TrainingProgress) => void) | undefined;
}

const GAMES_IN_ROUND = 20;

/**
 * Learns weights for any variant by self-play. It blocks its thread. If it is stopped, it gives
 * what it has learnt so far.
 *
 * @example
 * ```ts
 * import { Position, variantFromJSON } from 'draughtskit';
 * import { search, trainWeights } from 'draughtskit/search';
 *
 * const small = variantFromJSON({ extends: 'russian', board: { width: 6, height: 6 }, layout: { rows: 2 } });
 * const weights = trainWeights(small, { games: 100 });
 * search(Position.initial(small), { weights, depth: 6 }).depth; // => 6
 * ```
 */
export function trainWeights(variant: Variant, options: TrainOptions = {}): Weights {
  checkOptions('options', options, {
    games: wholeNumber(1),
    weights: null,
    tables: null,
    random: null,
    signal: checkSignal,
    onProgress: checkFunction,
  });
  const { games: total = 1000, signal, onProgress, ...rest } = options;
  const trainer = new Trainer(variant, rest);
  for (let done = 0; done < total && !signal?.aborted;) {
    const games = Math.min(GAMES_IN_ROUND, total - done);
    trainer.learn(trainer.play(games));
    done += games;
    onProgress?.({ done, total });
  }
  return trainer.toWeights();
}
