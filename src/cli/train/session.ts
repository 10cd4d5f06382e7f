import { counted } from '../../plumbing/text.js';
import { type Variant, variantToJSON } from '../../core/index.js';
import { type Lessons, Trainer, type Weights } from '../../search/index.js';
import { withCrew } from '../crew.js';
import { levelOpenings } from '../match/openings.js';
import { formatScore, type Score } from '../match/score.js';
import type { Output } from '../output.js';
import type { Terminal } from '../terminal.js';
import type { TrainingRole } from '../worker-role.js';
import type { Practice, Trial } from './worker.js';

/** A worker plays more games at a time, until they take this long. */
const ROUND_MILLISECONDS = 300;
const SAVE_MILLISECONDS = 30_000;

/** One run of `train`. */
export class TrainingSession {
  readonly variant: Variant;
  readonly role: TrainingRole;
  /** As they stand. */
  weights: Weights;

  constructor(
    private readonly first: Weights,
    readonly output: Output,
    readonly threads: number,
    readonly terminal: Terminal,
  ) {
    this.variant = first.variant;
    this.role = { job: 'train', definition: variantToJSON(first.variant) };
    this.weights = first;
  }

  get games(): number {
    return this.weights.games - this.first.games;
  }

  /** Learns until the signal, or the first round past the time. It saves now and then, and at any end. */
  async train(signal: AbortSignal, milliseconds: number): Promise<void> {
    const endTime = performance.now() + milliseconds;
    const trainer = new Trainer(this.variant, { weights: this.first });
    await this.save();
    let lastSave = performance.now();
    try {
      await withCrew(this, signal, async (ask) => {
        for (let games = 1; ;) {
          const start = performance.now();
          const task: Practice = { weights: this.weights.toBytes(), games };
          trainer.learn(await ask<Lessons>(task));
          this.weights = trainer.toWeights();
          const now = performance.now();
          if (now - start < ROUND_MILLISECONDS) games *= 2;
          const seconds = Math.max(0, Math.round((endTime - now) / 1000));
          const status = `${counted(this.games, 'game')} played, ${seconds} s left`;
          this.terminal.progress(status);
          if (now >= endTime) return;
          if (now - lastSave < SAVE_MILLISECONDS) continue;
          lastSave = now;
          await this.save();
          const { savedIn } = this.output;
          if (savedIn) this.terminal.printError(`${savedIn}: saved, ${status}`);
        }
      });
    } finally {
      await this.save();
    }
  }

  /** The score of the weights against the first ones, in pairs of games until there are so many, or the signal. */
  async test(signal: AbortSignal, games: number): Promise<Score> {
    const score = { wins: 0, draws: 0, losses: 0 };
    const openings = levelOpenings(this.variant);
    const [weights, rival] = [this.weights.toBytes(), this.first.toBytes()];
    let begun = 0;
    await withCrew(this, signal, async (ask) => {
      while (begun < games) {
        begun += 2;
        const opening = openings.next().value.history.map(({ move }) => move);
        const task: Trial = { weights, rival, opening };
        const { wins, draws, losses } = await ask<Score>(task);
        score.wins += wins;
        score.draws += draws;
        score.losses += losses;
        this.terminal.progress(`against the first weights: ${formatScore(score)}`);
      }
    });
    return score;
  }

  private save(): Promise<void> {
    return this.output.save(this.weights.toBytes());
  }
}
