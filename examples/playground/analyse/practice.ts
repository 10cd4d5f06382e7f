import { type Color, parsePdn } from 'draughtskit';
import { on } from '../page.js';
import type { Desk } from '../work/desk.js';

/** One side's mistakes in the game that was reviewed, as puzzles. */
export function wirePractice(desk: Desk): void {
  const puzzle = document.querySelector('draughts-puzzle')!;
  const puzzlesOf = (pupil: Color): string | undefined =>
    desk.work.reviews[desk.work.game]?.sides[pupil].puzzles;

  /** The game goes to the puzzle's position, so that Save, Set up and the review have it too. */
  function practise(pupil: Color, number: number): void {
    const { viewer } = desk;
    const tree = viewer.tree!;
    const { start } = parsePdn(puzzlesOf(pupil)!, { variant: tree.variant })[number - 1]!;
    const mistake = tree.mainLine().find(({ before }) => before!.equals(start!));
    viewer.path = mistake?.parent?.path ?? viewer.path;
    desk.change({ mode: 'practise', pupil, puzzle: number });
  }

  for (const pupil of ['white', 'black'] as const) {
    on(`practise-${pupil}`, 'click', () => {
      practise(pupil, 1);
      puzzle.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }
  on('leave-practice', 'click', () => {
    desk.change({ mode: 'analyse' });
  });
  puzzle.addEventListener('click', () => {
    const { mode, pupil, puzzle: number } = desk.work;
    if (mode === 'practise' && puzzle.game !== number) practise(pupil, puzzle.game);
  });
  desk.onChange(() => {
    const { viewer, work } = desk;
    puzzle.hidden = work.mode !== 'practise';
    const pdn = puzzle.hidden ? undefined : puzzlesOf(work.pupil);
    if (pdn === puzzle.pdn) return;
    Object.assign(puzzle, { variant: viewer.tree?.variant, pdn, game: pdn && work.puzzle });
  });
}
