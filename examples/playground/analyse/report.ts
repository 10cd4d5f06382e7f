import { button, element, write } from '../page.js';
import { sideName } from '../wording.js';
import type { Desk } from '../work/desk.js';
import { findingsFor } from './findings.js';

const SIDES = ['white', 'black'] as const;

/** The Review button, its progress, and then what it found. The viewer draws the graph and the marks. */
export function wireReport(desk: Desk): void {
  desk.onChange(() => {
    const { viewer, work } = desk;
    if (work.mode !== 'analyse') return;
    const findings = findingsFor(work, viewer.tree);
    button('review').hidden = work.isReviewing || !!findings;
    button('review').disabled = !viewer.tree?.root.children.length;
    element('reviewing').hidden = !work.isReviewing;
    element('report').hidden = work.isReviewing || !findings;
    if (!findings) return;
    for (const side of SIDES) {
      const { accuracy, inaccuracies, mistakes, blunders, puzzles } = findings.sides[side];
      const cells = element(`report-${side}`).querySelectorAll('td');
      [`${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders].forEach((value, column) => {
        cells[column]!.textContent = `${value}`;
      });
      const isMine = !work.isOpened && work.human === side;
      write(`practise-${side}`, `Practise ${isMine ? 'my' : `${sideName(side)}'s`} mistakes`);
      button(`practise-${side}`).hidden = puzzles === '';
    }
  });
}
