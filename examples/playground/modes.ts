import { element, on } from './page.js';
import type { Desk } from './work/desk.js';
import { AT_REST, type Mode } from './work/work.js';

const TABS: readonly Mode[] = ['play', 'analyse', 'setup'];

/** Shows the part of the page that belongs to the mode. Practice is reached from a review. */
export function wireModes(desk: Desk): void {
  for (const mode of TABS) {
    on(`mode-${mode}`, 'click', () => {
      if (mode !== desk.work.mode) desk.change({ mode, ...AT_REST });
    });
  }
  desk.onChange(() => {
    const { viewer, work } = desk;
    for (const mode of TABS) {
      element(`mode-${mode}`).setAttribute('aria-pressed', `${mode === work.mode}`);
      element(mode).hidden = mode !== work.mode || (mode !== 'setup' && !viewer.node);
    }
    viewer.hidden = work.mode === 'setup' || !element('practise').hidden;
    viewer.classList.toggle('analysing', work.mode === 'analyse');
    viewer.classList.toggle('own-game', work.mode === 'play' && !work.isOpened);
    // A review's notes replace the game's, so nothing may be edited until they are in.
    viewer.editable = work.mode === 'analyse' && !work.isReviewing;
  });
}
