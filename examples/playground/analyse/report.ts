import { type Color, formatLine } from 'draughtskit';
import type { Review, ReviewedMove } from 'draughtskit/review';
import { button, create, element, write } from '../page.js';
import { sideName } from '../wording.js';
import type { Desk } from '../work/desk.js';
import { MARKS, mistakesIn, reviewOf, showMove } from './findings.js';

/** The Review button, its progress, and then what it found. The viewer draws the graph and the marks. */
export function wireReport(desk: Desk): void {
  const list = element('mistakes');
  let listed: Review | undefined;

  function drawSide({ moves, accuracy }: Review, side: Color): void {
    const [inaccuracies, mistakes, blunders] = Object.keys(MARKS).map(
      (wanted) => moves.filter(({ color, verdict }) => color === side && verdict === wanted).length,
    );
    const cells = element(`report-${side}`).querySelectorAll('td');
    [`${Math.round(accuracy[side])}%`, inaccuracies, mistakes, blunders].forEach(
      (value, column) => {
        cells[column]!.textContent = `${value}`;
      },
    );
    const isMine = !desk.work.isOpened && desk.work.human === side;
    write(`practise-${side}`, `Practise ${isMine ? 'my' : `${sideName(side)}'s`} mistakes`);
    button(`practise-${side}`).hidden = !mistakes && !blunders;
  }

  function createRow(mistake: ReviewedMove, isTurningPoint: boolean): HTMLElement {
    const { node, move, verdict } = mistake;
    const mark = MARKS[verdict] ?? '';
    const text = formatLine(node.before!, [move], { moveNumber: node.moveNumber }) + mark;
    const label = isTurningPoint ? 'turning point' : verdict;
    const onclick = showMove.bind(undefined, desk, mistake);
    const properties = { className: verdict, value: node.path, onclick };
    return create('button', properties, create('b', {}, text), ` ${label}`);
  }

  function markRow(row: HTMLButtonElement): void {
    const isShown = row.value === desk.viewer.path;
    // Not `scrollIntoView`, which would scroll the page too.
    if (isShown && row.ariaCurrent !== 'true') {
      list.scrollTo(
        row.offsetLeft - (list.clientWidth - row.offsetWidth) / 2,
        row.offsetTop - (list.clientHeight - row.offsetHeight) / 2,
      );
    }
    row.ariaCurrent = `${isShown}`;
  }

  desk.onChange(() => {
    const { viewer, work } = desk;
    if (work.mode !== 'analyse') return;
    const review = work.isReviewing ? undefined : reviewOf(viewer.tree);
    button('review').hidden = work.isReviewing || !!review;
    button('review').disabled = !viewer.tree?.root.children.length;
    element('reviewing').hidden = !work.isReviewing;
    element('report').hidden = !review;
    if (review !== listed) {
      const mistakes = review ? mistakesIn(review) : [];
      list.replaceChildren(
        ...mistakes.map((each) => createRow(each, each === review?.turningPoint)),
      );
      list.hidden = mistakes.length === 0;
      listed = review;
    }
    list.querySelectorAll('button').forEach(markRow);
    if (review) for (const side of ['white', 'black'] as const) drawSide(review, side);
  });
}
