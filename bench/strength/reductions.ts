import { gameFromJSON } from '../../src/core/index.js';
import { Deepening } from '../../src/search/deepening.js';
import { evaluate } from '../../src/search/evaluation/evaluate.js';
import { Budget } from '../../src/search/limits.js';
import type { Player } from './match.js';

/** The search from its source, since the package has no switch for reductions. */
export function selfPlayer(milliseconds: number, reduces: boolean): Player {
  return (game) => {
    const copy = gameFromJSON(game.toJSON());
    const knowledge = { evaluate, tables: undefined, reduces };
    return new Deepening(copy, new Budget({ milliseconds }), knowledge, 1).run().move!;
  };
}
