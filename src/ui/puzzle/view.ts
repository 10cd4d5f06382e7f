import { squareStyleOf } from '../board/grid.js';
import { InnerBoard } from '../board/inner-board.js';
import { button, html, problemLine, setAttributes, setText } from '../dom.js';
import { type Action, allows, type Attempt, isInRefutation, isOver, solverOf } from './attempt.js';
import { factsOf, piecesOf } from './facts.js';
import { excuseFor, type Feedback, feedbackOn, shapesOf } from './feedback.js';
import { Line } from './line.js';
import type { PuzzleValues } from './puzzle-settings.js';
import type { PuzzleState } from './state.js';
import type { PuzzleWords } from './words.js';

export interface PuzzleActions {
  act(action: Action): void;
  next(): void;
}

const HELPS = ['hint', 'reveal', 'retry'] as const;

/** A puzzle's shadow DOM. It holds no move that the solver has yet to find. */
export class PuzzleView {
  private readonly board = new InnerBoard();
  private readonly frame = html('div', { class: 'puzzle', part: 'puzzle', role: 'group' });
  private readonly problem = problemLine();
  private readonly title = html('p', { class: 'title', 'aria-live': 'polite' });
  private readonly pieces = html('p', { class: 'spoken' });
  private readonly facts = html('p', { class: 'facts', part: 'facts' });
  private readonly status = html('div', { role: 'status', dir: 'auto' });
  private readonly line: Line;
  private readonly helps = new Map<(typeof HELPS)[number], HTMLElement>();
  private readonly next: HTMLElement;
  private told: string | undefined = undefined;

  constructor(
    private readonly root: ShadowRoot,
    actions: PuzzleActions,
  ) {
    this.board.element.addEventListener('move', ({ detail: { move } }) => {
      actions.act({ type: 'move', move });
    });
    this.line = new Line((node) => {
      actions.act({ type: 'show', node });
    });
    for (const type of HELPS) {
      this.helps.set(type, button(actions.act.bind(actions, { type }), { part: `button ${type}` }));
    }
    this.next = button(actions.next.bind(actions), { part: 'button next' });
    for (const starter of [this.helps.get('retry')!, this.next]) {
      starter.addEventListener('click', () => {
        this.board.element.focus({ preventScroll: true });
      });
    }
    const panel = html(
      'div',
      { class: 'panel', part: 'panel' },
      this.problem,
      this.status,
      html('div', { class: 'buttons', part: 'buttons' }, ...this.helps.values(), this.next),
      this.line.element,
      html('div', { class: 'heading', part: 'heading', dir: 'auto' }, this.title, this.facts),
      html('slot', { name: 'panel' }),
    );
    this.frame.append(this.pieces, this.board.element, panel);
    root.append(this.frame);
  }

  draw(state: PuzzleState, values: PuzzleValues, problems: readonly string[]): void {
    const { games, number, attempt } = state;
    const { words, coordinates } = values;
    const squares = squareStyleOf(coordinates);
    const focused = this.root.activeElement;
    const title = words.puzzle(number, games.length);
    setAttributes(this.frame, { 'aria-label': title });
    setText(this.problem, problems.map((message) => words.problem(message)).join(' '));
    setText(this.title, attempt || games.length > 1 ? title : '');
    setText(this.facts, factsOf(state, words).join('\n'));
    setText(this.pieces, attempt ? piecesOf(attempt.shown.position, words, squares) : '');
    this.drawBoard(attempt, values);
    this.tell(
      attempt
        ? feedbackOn(attempt, words, squares)
        : { tone: 'plain', text: excuseFor(state, words), comments: [] },
      state,
    );
    this.line.draw(attempt, words, squares);
    this.drawButtons(state, words);
    // What goes away must not take the focus with it.
    if (focused && (!focused.isConnected || (focused as HTMLElement).hidden)) {
      (attempt ? this.board.element : this.next).focus({ preventScroll: true });
    }
  }

  private drawBoard(attempt: Attempt | undefined, values: PuzzleValues): void {
    this.board.element.hidden = !attempt;
    if (!attempt) return;
    const { orientation = solverOf(attempt), coordinates, words } = values;
    this.board.show({
      position: attempt.shown.position,
      lastMove: attempt.shown.move ?? null,
      movable: isOver(attempt) || isInRefutation(attempt) ? 'none' : solverOf(attempt),
      orientation,
      coordinates,
      words,
      ...shapesOf(attempt),
    });
  }

  /** The same words are put there anew, and so spoken, only for another puzzle or another mistake. */
  private tell(feedback: Feedback, { number, attempt }: PuzzleState): void {
    const { tone, text, comments } = feedback;
    const solver = attempt && solverOf(attempt);
    const told = JSON.stringify([feedback, number, solver, attempt?.help.mistakes]);
    if (told === this.told) return;
    this.told = told;
    setAttributes(this.status, { class: `status ${tone}`, part: `status ${tone}` });
    this.status.replaceChildren(
      html('p', { class: 'verdict', 'data-solver': solver }, text),
      ...comments.map((comment) => html('p', { class: 'comment', part: 'comment' }, comment)),
    );
  }

  /** Not `disabled`, which would drop the focus. */
  private drawButtons({ games, number, attempt }: PuzzleState, words: PuzzleWords): void {
    for (const [type, element] of this.helps) {
      setText(element, words[type]);
      element.hidden = !attempt;
      setAttributes(element, { 'aria-disabled': !attempt || !allows(attempt, type) });
    }
    setText(this.next, words.nextPuzzle);
    this.next.hidden = number >= games.length;
    this.next.classList.toggle('leading', !attempt || isOver(attempt));
  }
}
