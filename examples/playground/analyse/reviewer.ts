import type { GameTree } from 'draughtskit';
import { reviewGame, type ReviewProgress } from 'draughtskit/review';
import { searcherFor } from '../engine/searcher.js';
import { element, on, write } from '../page.js';
import type { Desk } from '../work/desk.js';
import { AT_REST } from '../work/work.js';
import { mistakesIn, showMove } from './findings.js';

/** Reviews the game that is shown while `work.isReviewing`. One that is stopped changes nothing. */
export class Reviewer {
  private running: { readonly tree: GameTree; readonly stop: AbortController } | undefined;

  constructor(private readonly desk: Desk) {
    for (const id of ['review', 'review-again', 'review-played']) {
      on(id, 'click', () => {
        desk.change({ ...AT_REST, mode: 'analyse', isReviewing: true });
      });
    }
    on('cancel-review', 'click', () => {
      desk.change(AT_REST);
    });
    desk.onChange(this.follow.bind(this));
  }

  private follow(): void {
    const { viewer, work } = this.desk;
    const tree = work.isReviewing ? viewer.tree : undefined;
    write('review-error', '');
    if (tree === this.running?.tree) return;
    this.running?.stop.abort();
    this.running = tree && { tree, stop: new AbortController() };
    if (this.running) void this.review(this.running.tree, this.running.stop.signal);
  }

  private async review(tree: GameTree, signal: AbortSignal): Promise<void> {
    const { desk } = this;
    const searcher = searcherFor(tree.variant);
    const bar = element('review-progress') as HTMLProgressElement;
    const onProgress = ({ done, total }: ReviewProgress): void => {
      if (!signal.aborted) bar.value = done / total;
    };
    bar.value = 0;
    try {
      const review = await reviewGame(tree, { searcher, signal, onProgress });
      signal.throwIfAborted();
      desk.viewer.edit((shown) => {
        shown.copyFrom(review.tree);
      });
      desk.edited(AT_REST);
      // A drawn game has no turning point.
      const worst = review.turningPoint ?? mistakesIn(review).sort((a, b) => b.loss - a.loss)[0];
      if (worst) showMove(desk, worst);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      desk.change(AT_REST);
      write('review-error', 'The computer could not review this game. Please try again.');
    }
  }
}
