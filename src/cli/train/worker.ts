import type { MessagePort } from 'node:worker_threads';
import { Game, type Move, type Variant, variantFromJSON } from '../../core/index.js';
import { Engine, type Lessons, loadWeights, Trainer } from '../../search/index.js';
import { Match } from '../match/match.js';
import type { Player } from '../match/player.js';
import type { Score } from '../match/score.js';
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

export const TRIAL_NODES = 2000;

export function serveTraining(port: MessagePort, { definition }: TrainingRole): void {
  const variant = variantFromJSON(definition);
  port.on('message', (task: Practice | Trial) => {
    if ('games' in task) {
      port.postMessage(practise(variant, task));
    } else {
      void playTrial(variant, task).then((score) => {
        port.postMessage(score);
      });
    }
  });
}

function practise(variant: Variant, { weights, games }: Practice): Lessons {
  return new Trainer(variant, { weights: loadWeights(variant, weights) }).play(games);
}

async function playTrial(variant: Variant, { weights, rival, opening }: Trial): Promise<Score> {
  const players = [weights, rival].map((bytes): Player => {
    const engine = new Engine(variant, { weights: loadWeights(variant, bytes) });
    return {
      name: 'draughtskit',
      choose: (game) => engine.search(game, { nodes: TRIAL_NODES }).move!,
    };
  });
  const start = new Game(variant);
  for (const move of opening) start.play(move);
  const match = new Match(players);
  await match.playBothSides(start);
  return match.score;
}
