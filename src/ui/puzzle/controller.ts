import { mustBe } from '../../plumbing/checks.js';
import { durationOf } from '../board/animation.js';
import type { Emit } from '../element.js';
import type { Settings } from '../settings.js';
import { type Action, type Attempt, awaitsTick } from './attempt.js';
import type { PuzzleValues } from './puzzle-settings.js';
import type { PuzzleStore } from './store.js';
import type { PuzzleEvents } from './types.js';
import { type PuzzleActions, PuzzleView } from './view.js';

/** How long a move stands on the board before the next one is made. */
const PAUSE_MS = 400;

/** Answers a solver's input, times the replies, and has the view drawn. */
export class PuzzleController implements PuzzleActions {
  private readonly view: PuzzleView;
  private timed: Attempt | undefined = undefined;
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(
    root: ShadowRoot,
    private readonly settings: Settings<PuzzleValues>,
    private readonly store: PuzzleStore,
    private readonly emit: Emit<PuzzleEvents>,
  ) {
    this.view = new PuzzleView(root, this);
  }

  draw(): void {
    const { values, problems } = this.settings;
    const { state } = this.store;
    const count = state.games.length;
    const messages = [...problems.values()];
    if (count > 0 && values.game > count) {
      messages.push(mustBe('game', `at most ${count}`, values.game).message);
    }
    this.view.draw(state, values, messages);
    this.time(state.attempt);
  }

  act(action: Action): void {
    const before = this.store.state.attempt;
    this.store.act(action);
    const { attempt, number } = this.store.state;
    if (!attempt || attempt === before) return;
    this.draw();
    const { tree, reached, help, phase, wrong } = attempt;
    const progress = { tree, game: number, node: reached, ...help };
    if (wrong && wrong !== before?.wrong) this.emit('mistake', { ...progress, move: wrong.move });
    else if (phase === 'solved' && before?.phase !== 'solved') this.emit('solved', progress);
  }

  next(): void {
    this.store.open(this.store.state.number + 1);
    this.draw();
  }

  private time(attempt: Attempt | undefined): void {
    if (attempt === this.timed) return;
    this.timed = attempt;
    clearTimeout(this.timer);
    if (!attempt || !awaitsTick(attempt)) return;
    const wait = durationOf(attempt.shown.route ?? []) + PAUSE_MS;
    this.timer = setTimeout(this.act.bind(this, { type: 'tick' }), wait);
  }
}
