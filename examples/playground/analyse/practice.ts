import type { Color } from 'draughtskit';
import { mistakePuzzles, type Review, type ReviewProgress } from 'draughtskit/review';
import { searcherFor } from '../engine/searcher.js';
import { element, on, write } from '../page.js';
import type { Desk } from '../work/desk.js';
import { reviewOf } from './findings.js';

interface Lesson {
  readonly review: Review;
  readonly pupil: Color;
  readonly stop: AbortController;
}

/** One side's mistakes in a reviewed game, as puzzles. The game stays on show until they are set. */
export class Practice {
  private readonly puzzle = document.querySelector('draughts-puzzle')!;
  private lesson: Lesson | undefined;

  constructor(private readonly desk: Desk) {
    for (const pupil of ['white', 'black'] as const) {
      on(`practise-${pupil}`, 'click', () => {
        desk.change({ mode: 'practise', pupil, puzzle: 1 });
        scrollTo(0, 0);
      });
    }
    for (const id of ['leave-practice', 'cancel-practice']) on(id, 'click', this.leave.bind(this));
    this.puzzle.addEventListener('click', () => {
      if (this.lesson && this.puzzle.game !== desk.work.puzzle) this.keepPlace();
    });
    desk.onChange(this.follow.bind(this));
  }

  private leave(): void {
    this.desk.change({ mode: 'analyse' });
  }

  private follow(): void {
    const { puzzle, lesson } = this;
    const { viewer, work } = this.desk;
    const review = work.mode === 'practise' ? reviewOf(viewer.tree) : undefined;
    if (review !== lesson?.review || (lesson && lesson.pupil !== work.pupil)) {
      lesson?.stop.abort();
      puzzle.hidden = true;
      this.lesson = review && { review, pupil: work.pupil, stop: new AbortController() };
      if (this.lesson) void this.prepare(this.lesson);
    }
    element('preparing').hidden = !review || !puzzle.hidden;
    if (work.mode === 'practise' && !review) this.leave();
  }

  private async prepare({ review, pupil, stop: { signal } }: Lesson): Promise<void> {
    const { desk, puzzle } = this;
    const bar = element('practice-progress') as HTMLProgressElement;
    const onProgress = ({ done, total }: ReviewProgress): void => {
      bar.value = done / total;
    };
    bar.value = 0;
    try {
      const searcher = searcherFor(review.tree.variant);
      const trees = await mistakePuzzles(review, { color: pupil, searcher, signal, onProgress });
      signal.throwIfAborted();
      const game = desk.work.puzzle <= trees.length ? desk.work.puzzle : 1;
      Object.assign(puzzle, { trees, game, hidden: false });
      this.keepPlace();
      puzzle.focus({ preventScroll: true });
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.leave();
      write('review-error', 'The computer could not set the puzzles. Please try again.');
    }
  }

  /** The game goes to the puzzle's position, so that Save, Set up and the review have it too. */
  private keepPlace(): void {
    const { desk, puzzle } = this;
    const start = puzzle.trees?.[puzzle.game - 1]?.root;
    const mistake = this.lesson!.review.moves.find(
      ({ node }) => node.moveNumber === start?.moveNumber && node.before!.equals(start.position),
    );
    if (mistake) desk.viewer.path = mistake.node.parent!.path;
    desk.change({ puzzle: puzzle.game });
  }
}
