import { element, write } from '../page.js';
import { clockText } from '../wording.js';
import type { Desk } from '../work/desk.js';
import type { Mode } from '../work/work.js';
import type { Referee } from './referee.js';
import { isPaused } from './timing.js';

const TICK_MS = 100;
const LOW_MS = 10_000;

/** Shows the clocks. They run only while the game is on show in Play, so a reload costs no time. */
export class Clocks {
  private mode: Mode;
  private wasOnShow = false;
  private timer: number | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly referee: Referee,
  ) {
    this.mode = desk.work.mode;
    document.addEventListener('visibilitychange', this.follow.bind(this));
    desk.onChange(this.giveChosenClock.bind(this));
    desk.onChange(this.follow.bind(this));
  }

  /** To a game that was begun elsewhere, when it comes to Play. */
  private giveChosenClock(): void {
    const { mode, isOpened } = this.desk.work;
    const hasCome = mode === 'play' && this.mode !== 'play';
    this.mode = mode;
    if (hasCome && !isOpened) this.referee.setClocks();
  }

  private follow(): void {
    const { desk, referee, wasOnShow } = this;
    const { mode, timing, awaited } = desk.work;
    const live = mode === 'play' ? referee.live : undefined;
    const isOnShow = !!live && !referee.outcome && !document.hidden;
    this.wasOnShow = isOnShow;
    element('clocks').hidden = !live;
    clearInterval(this.timer);

    if (isOnShow && live.paused) {
      referee.resume();
      if (awaited === undefined) referee.askIfDue();
    } else if (timing && wasOnShow && !isOnShow && !isPaused(timing)) {
      // Only the tab that had the game on show stops it, or a hidden tab would undo every start.
      referee.pause();
    } else {
      if (isOnShow) this.timer = window.setInterval(this.tick.bind(this), TICK_MS);
      if (live) this.draw();
    }
  }

  private tick(): void {
    this.referee.checkFlag(Date.now());
    this.draw();
  }

  private draw(): void {
    const times = this.referee.live?.times(Date.now());
    if (!times) return;
    for (const side of ['white', 'black'] as const) {
      const { classList } = element(`clock-${side}`);
      write(`time-${side}`, clockText(times[side]));
      classList.toggle('running', this.wasOnShow && times.running === side);
      classList.toggle('low', times[side] < LOW_MS);
    }
  }
}
