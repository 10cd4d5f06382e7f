import type { LiveGame } from 'draughtskit/live';
import { element, write } from '../page.js';
import { clockText } from '../wording.js';
import type { Desk } from '../work/desk.js';
import type { Referee } from './referee.js';
import { gameTime, resumed, stopped } from './timing.js';

const TICK_MS = 100;
const LOW_MS = 10_000;

/** Shows the clocks. They run only while the game is on show in Play, so a reload costs no time. */
export class Clocks {
  private live: LiveGame | undefined;
  private wasOnShow = false;
  private timer: number | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly referee: Referee,
  ) {
    document.addEventListener('visibilitychange', this.follow.bind(this));
    desk.onChange(this.follow.bind(this));
  }

  private follow(): void {
    const { desk, referee, wasOnShow } = this;
    const { mode, timing, awaited } = desk.work;
    this.live = mode === 'play' ? referee.live : undefined;
    const isOnShow = !!this.live && !desk.viewer.tree?.outcome && !document.hidden;
    this.wasOnShow = isOnShow;
    element('clocks').hidden = !this.live;
    clearInterval(this.timer);

    const isRunning = timing?.stoppedAt === undefined;
    if (timing && isOnShow && !isRunning) {
      desk.change({ timing: resumed(timing, Date.now()) });
      if (awaited === undefined) referee.askIfDue();
    } else if (timing && wasOnShow && !isOnShow && isRunning) {
      // Only the tab that had the game on show stops it, or a hidden tab would undo every start.
      desk.change({ timing: stopped(timing, Date.now()) });
    } else {
      if (isOnShow) this.timer = window.setInterval(this.tick.bind(this), TICK_MS);
      this.draw();
    }
  }

  private tick(): void {
    const { timing } = this.desk.work;
    const now = Date.now();
    const isDue = timing && gameTime(timing, now) >= (this.live?.deadline ?? Infinity);
    if (isDue) this.referee.checkFlag(now);
    this.draw();
  }

  private draw(): void {
    const { timing } = this.desk.work;
    if (!timing || !this.live) return;
    const times = this.live.times(gameTime(timing, Date.now()));
    for (const side of ['white', 'black'] as const) {
      const { classList } = element(`clock-${side}`);
      write(`time-${side}`, clockText(times[side]));
      classList.toggle('running', this.wasOnShow && times.running === side);
      classList.toggle('low', times[side] < LOW_MS);
    }
  }
}
