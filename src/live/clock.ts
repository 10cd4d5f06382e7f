import { type Color, opponent } from '../core/index.js';
import type { Settings } from './settings.js';
import { periodAfter, timeAddedAt } from './time-control.js';

/** Both clocks at one moment, in milliseconds. */
export interface Times {
  /** White's time left; `Infinity` with no clock. */
  readonly white: number;
  /** Black's time left; `Infinity` with no clock. */
  readonly black: number;
  /** Whose clock is running, if any. */
  readonly running: Color | undefined;
}

/** The most that a tree's node, and so PDN, takes: over thirty years. */
const MAX_TIME = 1e12;

/** Both sides' time, which follows from how long each turn took. It knows nothing of the board. */
export class Clock {
  /** How long each finished turn took; 0 for one that was untimed. */
  readonly turns: number[] = [];
  /** Whose turn it is. */
  mover: Color;
  /** When this turn began. */
  turnStarted: number;
  /** When the game last changed. An earlier time counts as this one, so time never runs backwards. */
  changedAt: number;
  /** At the start of this turn. */
  private moverTime: number;
  private waiterTime: number;

  constructor(
    private readonly settings: Settings,
    private readonly first: Color,
  ) {
    const { controls, clocksStart } = settings;
    this.mover = first;
    this.moverTime = controls[first].time;
    this.waiterTime = controls[opponent(first)].time;
    this.turnStarted = this.changedAt = typeof clocksStart === 'number' ? clocksStart : -Infinity;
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

  /** The time that was left to the side that has just moved. */
  get lastMoverTime(): number {
    return this.waiterTime;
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

  /** Ends this turn, and starts the other side's. */
  press(now: number, endsGame: boolean): void {
    this.addTurn(this.elapsedAt(now), endsGame);
    this.startTurn(now);
  }

  /** The arithmetic of `press`. A move that ends the game earns nothing. */
  addTurn(elapsed: number, endsGame: boolean): void {
    const control = this.settings.controls[this.mover];
    const moves = Math.floor(this.turns.length / 2);
    const used = this.cost(elapsed - this.settings.lag);
    const increment = this.hasStarted ? periodAfter(control, moves).increment : 0;
    const earned = endsGame ? 0 : increment + timeAddedAt(control, moves + 1);
    const left = plus(this.moverTime - used, earned);
    this.moverTime = this.waiterTimeAfter(used);
    this.waiterTime = left;
    this.mover = opponent(this.mover);
    this.turns.push(elapsed);
  }

  /** The clock as it stood so many plies ago, with that turn starting now. */
  rewound(plies: number, now: number): Clock {
    const clock = new Clock(this.settings, this.first);
    for (const elapsed of this.turns.slice(0, -plies)) clock.addTurn(elapsed, false);
    clock.startTurn(Math.max(now, this.changedAt));
    return clock;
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
    const control = this.settings.controls[opponent(this.mover)];
    const { isHourglass } = periodAfter(control, Math.ceil(this.turns.length / 2));
    return isHourglass ? plus(this.waiterTime, used) : this.waiterTime;
  }
}

function plus(time: number, added: number): number {
  return time === Infinity ? time : Math.min(time + added, MAX_TIME);
}

/** `undefined` if neither side has a clock. */
export function clockFor(settings: Settings, first: Color): Clock | undefined {
  const { white, black } = settings.controls;
  return Math.min(white.time, black.time) < Infinity ? new Clock(settings, first) : undefined;
}
