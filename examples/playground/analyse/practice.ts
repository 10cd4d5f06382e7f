import { on } from '../page.js';
import type { Desk } from '../work/desk.js';

/** One side's mistakes in the game that was reviewed, as puzzles. */
export function wirePractice(desk: Desk): void {
  const puzzle = document.querySelector('draughts-puzzle')!;
  on('leave-practice', 'click', () => {
    desk.change({ mode: 'analyse' });
  });
  puzzle.addEventListener('click', () => {
    const { mode, puzzle: number } = desk.work;
    if (mode === 'practise' && puzzle.game !== number) desk.change({ puzzle: puzzle.game });
  });
  desk.onChange(() => {
    const { viewer, work } = desk;
    puzzle.hidden = work.mode !== 'practise';
    const pdn = puzzle.hidden ? undefined : work.reviews[work.game]?.sides[work.pupil].puzzles;
    if (pdn === puzzle.pdn) return;
    Object.assign(puzzle, { variant: viewer.tree?.variant, pdn, game: pdn && work.puzzle });
  });
}
