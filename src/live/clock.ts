import { type Period, periodAfter, timeAddedAt } from '../common/time-control.js';
import { type Color, opponent } from '../core/index.js';
import type { Settings } from './settings.js';

/** Both clocks at one moment, in milliseconds. */
export interface Times {
  /** White's time left; `Infinity` with no clock. */
  readonly white: number;
  /** Black's time left; `Infinity` with no clock. */
  readonly black: number;
  /** Whose clock is running, if any. */
  readonly running: Color | undefined;
}

/** The milliseconds that each side was given, by the index of the turn during which it was. */
export type Gifts = Record<number, Readonly<Partial<Record<Color, number>>>>;

/** The most that a tree's node, and so PDN, takes: over thirty years. */
export const MAX_TIME = 1e12;

/** Both sides' time, which follows from each turn's length and gifts. It knows nothing of the board. */
export class Clock {
  /** How long each finished turn took; 0 for one that was untimed. */
  readonly turns: number[] = [];
  /** Whose turn it is. */
  mover: Color;
  /** When this turn began, moved on by the length of any pause in it. */
  turnStarted: number;
  /** When the game last changed. An earlier time counts as this one, so time never runs backwards. */
  changedAt: number;
  /** At the start of this turn, with what has been given during it. */
  private moverTime: number;
  private waiterTime: number;

  constructor(
    private readonly settings: Settings,
    private readonly first: Color,
    readonly gifts: Gifts = {},
  ) {
    const { controls, clocksStart } = settings;
    this.mover = first;
    this.moverTime = controls[first].time;
    this.waiterTime = controls[opponent(first)].time;
    this.turnStarted = this.changedAt = typeof clocksStart === 'number' ? clocksStart : -Infinity;
    this.credit(gifts[0]);
  }

  /** Whether this turn is timed. */
  get hasStarted(): boolean {
    const { clocksStart } = this.settings;
    return (
      this.turns.length >= (clocksStart === 'both-moved' ? 2 : clocksStart === 'first-move' ? 1 : 0)
    );
  }

  /** How long this turn may take before the flag falls; `Infinity` if it never does. */
  get allowance(): number {
    const { delay, lag, flagFall } = this.settings;
    return this.hasStarted && flagFall !== 'ignored' ? this.moverTime + delay + lag : Infinity;
  }

  /** The period that a side's next move is in. */
  periodOf(color: Color): Period {
    const plies = this.turns.length + (color === this.mover ? 0 : 1);
    return periodAfter(this.settings.controls[color], Math.floor(plies / 2));
  }

  timesAt(now: number): Times {
    const used = this.cost(this.elapsedAt(now));
    const [own, other] = [this.moverTime - used, this.waiterTimeAfter(used)];
    const running = this.hasStarted && own < Infinity ? this.mover : undefined;
    return this.mover === 'white'
      ? { white: own, black: other, running }
      : { white: other, black: own, running };
  }

  /** Notes a change to the game, and for an ending thereby the time at which the clocks stopped. */
  touch(now: number): void {
    this.changedAt = Math.max(this.changedAt, now);
  }

  /** Goes on from the last change, as if no time had passed since. */
  resume(now: number): void {
    this.turnStarted += Math.max(now - this.changedAt, 0);
    this.touch(now);
  }

  give(color: Color, time: number, now: number): void {
    if (color === this.mover) {
      // Where flags are ignored, a clock stays at 0, and owes nothing out of the gift.
      const { delay, lag } = this.settings;
      this.turnStarted += Math.max(this.elapsedAt(now) - this.moverTime - delay - lag, 0);
    }
    const given = this.gifts[this.turns.length];
    this.gifts[this.turns.length] = { ...given, [color]: plus(given?.[color] ?? 0, time) };
    this.credit({ [color]: time });
  }

  /** Ends this turn, and starts the other side's. */
  press(now: number, endsGame: boolean): void {
    this.addTurn(this.elapsedAt(now), endsGame);
    this.startTurn(now);
  }

  /** The arithmetic of `press`; returns the mover's time left. A move that ends the game earns nothing. */
  addTurn(elapsed: number, endsGame: boolean): number {
    const control = this.settings.controls[this.mover];
    const moves = Math.floor(this.turns.length / 2);
    const used = this.cost(elapsed - this.settings.lag);
    const increment = this.hasStarted ? this.periodOf(this.mover).increment : 0;
    const earned = endsGame ? 0 : increment + timeAddedAt(control, moves + 1);
    const left = plus(this.moverTime - used, earned);
    this.moverTime = this.waiterTimeAfter(used);
    this.waiterTime = left;
    this.mover = opponent(this.mover);
    this.turns.push(elapsed);
    this.credit(this.gifts[this.turns.length]);
    return left;
  }

  /** The clock as it stood so many plies ago, with that turn starting now. Time given since stays given. */
  rewound(plies: number, now: number): Clock {
    const clock = new Clock(this.settings, this.first);
    clock.startTurn(Math.max(now, this.changedAt));
    for (let turn = 0; turn <= this.turns.length; turn++) {
      for (const [color, time] of Object.entries(this.gifts[turn] ?? {})) {
        clock.give(color as Color, time, now);
      }
      if (turn < this.turns.length - plies) clock.addTurn(this.turns[turn]!, false);
    }
    return clock;
  }

  private credit(given: Gifts[number] | undefined): void {
    if (!given) return;
    this.moverTime = plus(this.moverTime, given[this.mover] ?? 0);
    this.waiterTime = plus(this.waiterTime, given[opponent(this.mover)] ?? 0);
  }

  private startTurn(now: number): void {
    this.touch(now);
    this.turnStarted = this.changedAt;
  }

  private elapsedAt(now: number): number {
    return this.hasStarted ? Math.max(now, this.changedAt) - this.turnStarted : 0;
  }

  private cost(elapsed: number): number {
    return Math.min(Math.max(elapsed - this.settings.delay, 0), this.moverTime);
  }

  /** A side with an hourglass gains what the other uses. */
  private waiterTimeAfter(used: number): number {
    const { isHourglass } = this.periodOf(opponent(this.mover));
    return isHourglass ? plus(this.waiterTime, used) : this.waiterTime;
  }
}

function plus(time: number, added: number): number {
  return time === Infinity ? time : Math.min(time + added, MAX_TIME);
}

/** `undefined` if neither side has a clock. */
export function clockFor(settings: Settings, first: Color, gifts?: Gifts): Clock | undefined {
  const { white, black } = settings.controls;
  return Math.min(white.time, black.time) < Infinity
    ? new Clock(settings, first, gifts)
    : undefined;
}
