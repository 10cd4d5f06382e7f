import type { Color, GameTree } from 'draughtskit';
import { mistakePuzzles, type Review, type ReviewedMove } from 'draughtskit/review';
import { defaultPuzzleWords } from 'draughtskit/ui';
import { searcherFor } from '../engine/searcher.js';
import { element, on, write } from '../page.js';
import type { Desk } from '../work/desk.js';
import { mistakesToPractise, reviewOf } from './findings.js';

interface Lesson {
  readonly review: Review;
  readonly pupil: Color;
  readonly mistakes: readonly ReviewedMove[];
  readonly stop: AbortController;
}

/** One side's mistakes in a reviewed game, as puzzles. The game stays on show until the first is set. */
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
      const { pupil } = work;
      const mistakes = review ? mistakesToPractise(review, pupil) : [];
      this.lesson = review && { review, pupil, mistakes, stop: new AbortController() };
      if (this.lesson) void this.prepare(this.lesson);
    }
    element('preparing').hidden = !review || !puzzle.hidden;
    if (work.mode === 'practise' && !this.lesson?.mistakes.length) this.leave();
  }

  /** One at a time, so that the pupil can begin while the later ones are being set. */
  private async prepare({ review, mistakes, stop: { signal } }: Lesson): Promise<void> {
    const { desk, puzzle } = this;
    const game = desk.work.puzzle <= mistakes.length ? desk.work.puzzle : 1;
    puzzle.words = { puzzle: (number) => defaultPuzzleWords.puzzle(number, mistakes.length) };
    try {
      const options = { searcher: searcherFor(review.tree.variant), signal };
      const trees: GameTree[] = [];
      for (const mistake of mistakes) {
        trees.push(...(await mistakePuzzles({ ...review, moves: [mistake] }, options)));
        signal.throwIfAborted();
        puzzle.trees = [...trees];
        if (trees.length !== game) continue;
        Object.assign(puzzle, { game, hidden: false });
        this.keepPlace();
        puzzle.focus({ preventScroll: true });
      }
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
    desk.viewer.path = this.lesson!.mistakes[puzzle.game - 1]!.node.parent!.path;
    desk.change({ puzzle: puzzle.game });
  }
}
