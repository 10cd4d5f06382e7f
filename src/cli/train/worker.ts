import type { MessagePort } from 'node:worker_threads';
import { Game, type Move, type Variant, variantFromJSON } from '../../core/index.js';
import { Engine, type Lessons, loadWeights, Trainer } from '../../search/index.js';
import type { TrainingRole } from '../worker-role.js';

/** Self-play, with the weights as they stand. */
export interface Practice {
  readonly weights: Uint8Array;
  readonly games: number;
}

/** Two games from an opening, with the colours swapped. */
export interface Trial {
  readonly weights: Uint8Array;
  readonly rival: Uint8Array;
  readonly opening: readonly Move[];
}

export type TrialResult = readonly ('wins' | 'draws' | 'losses')[];

export const TRIAL_NODES = 2000;
const MAX_PLIES = 300;

export function serveTraining(port: MessagePort, { definition }: TrainingRole): void {
  const variant = variantFromJSON(definition);
  port.on('message', (task: Practice | Trial) => {
    port.postMessage('games' in task ? practise(variant, task) : playTrial(variant, task));
  });
}

function practise(variant: Variant, { weights, games }: Practice): Lessons {
  return new Trainer(variant, { weights: loadWeights(variant, weights) }).play(games);
}

function playTrial(variant: Variant, { weights, rival, opening }: Trial): TrialResult {
  const [ours, theirs] = [weights, rival].map(
    (bytes) => new Engine(variant, { weights: loadWeights(variant, bytes) }),
  );
  return ['white', 'black'].map((color) => {
    const game = new Game(variant);
    for (const move of opening) game.play(move);
    while (!game.outcome && game.ply < MAX_PLIES) {
      game.play((game.turn === color ? ours : theirs)!.search(game, { nodes: TRIAL_NODES }).move!);
    }
    const winner = game.outcome?.winner;
    return !winner ? 'draws' : winner === color ? 'wins' : 'losses';
  });
}
