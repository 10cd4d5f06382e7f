import { randomUUID } from 'node:crypto';
import { arrivalClock, Arrivals } from './arrivals.js';
import type { GameStore } from './store.js';

/** A time in which no move could be made. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** For tests that set the date, which would otherwise pass for a stall or an outage. */
export interface AttendanceOptions {
  readonly now?: () => number;
  readonly shortestOutage?: number;
}

/** What one process says of itself. */
interface Report {
  readonly madeAt: number;
  /** Each action that reached it before this time is settled, or else is among `unsettled`. */
  readonly readUntil: number;
  readonly unsettled: Readonly<Record<string, number>>;
}

/** A row of the store that all processes share. */
interface Register {
  readonly signedAt: number;
  readonly reports: Readonly<Record<string, Report>>;
  readonly outages: readonly Outage[];
}

const ROW = 'attendance';
const SIGNING_INTERVAL = 1000;
const SHORTEST_OUTAGE = 2000;
/** Added to an outage, since players must find out that it is over. */
const TIME_TO_RETURN = 2000;
const OUTAGES_KEPT = 50;
/** A process that has not reported for so long is taken for dead, and holds up no flag. */
const LONGEST_SILENCE = 5000;
const POLL_INTERVAL = 50;

/**
 * Keeps the servers' own faults off the players' clocks. Each process signs a register every second.
 * A gap in it is an outage, unless the process that ends it was only kept waiting by a slow store.
 * Its reports tell whether any process still holds a move.
 */
export class Attendance {
  readonly arrivals = new Arrivals();
  /** The time to give a request that is read now. */
  readonly now: () => number;
  private readonly name = randomUUID();
  private readonly shortestOutage: number;
  private register: Register = { signedAt: -Infinity, reports: {}, outages: [] };
  /** When this process last started, woke from a sleep, or failed to reach the store. */
  private awayUntil = Date.now();
  private awakeAt = Date.now();
  private signing: Promise<Register> | undefined;

  constructor(
    private readonly store: GameStore,
    private readonly stopping: AbortSignal,
    options: AttendanceOptions = {},
  ) {
    this.now = options.now ?? arrivalClock(stopping);
    this.shortestOutage = options.shortestOutage ?? SHORTEST_OUTAGE;
    // The store logs a failure, and the next signature makes up for it.
    const sign = (): void => {
      this.noteSleep();
      void Promise.allSettled([this.sign()]);
    };
    const timer = setInterval(sign, SIGNING_INTERVAL).unref();
    stopping.addEventListener('abort', () => {
      clearInterval(timer);
      void Promise.allSettled([this.signing]).then(sign);
    });
  }

  /** The latest outages, with any that has only just ended. */
  async outages(): Promise<readonly Outage[]> {
    this.noteSleep();
    if (this.awayUntil > this.register.signedAt) {
      // A signature that is under way may be from before the outage.
      await this.signing;
      await this.sign();
    }
    return this.register.outages;
  }

  /** Resolves once no process has an action for this game that arrived before the deadline. */
  async waitForActions(id: string, deadline: number): Promise<void> {
    const isClear = ({ readUntil, unsettled }: Report): boolean =>
      readUntil >= deadline && (unsettled[id] ?? deadline) >= deadline;
    while (!Object.values((await this.sign()).reports).every(isClear)) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
    }
  }

  private noteSleep(): void {
    const now = Date.now();
    if (now - this.awakeAt > this.shortestOutage) this.awayUntil = now;
    this.awakeAt = now;
  }

  private sign(): Promise<Register> {
    return (this.signing ??= this.write().finally(() => (this.signing = undefined)));
  }

  private async write(): Promise<Register> {
    try {
      for (;;) {
        const row = await this.store.load(ROW);
        this.noteSleep();
        const register = this.signed(row && (JSON.parse(row.json) as Register));
        if (await this.store.save(ROW, JSON.stringify(register), row?.version ?? 0)) {
          return (this.register = register);
        }
      }
    } catch (error) {
      this.awayUntil = Date.now();
      throw error;
    }
  }

  private signed(last: Register | undefined): Register {
    const now = Date.now();
    const { signedAt = now, reports = {}, outages = [] } = last ?? {};
    const isBack = this.awayUntil > signedAt && now - signedAt > this.shortestOutage;
    // While nobody could sign, the silence of the others says nothing about them.
    const excused = Math.max(now - signedAt - SIGNING_INTERVAL, 0);
    const others = Object.entries(reports)
      .map(([name, report]) => [name, { ...report, madeAt: report.madeAt + excused }] as const)
      .filter(([name, { madeAt }]) => name !== this.name && now - madeAt <= LONGEST_SILENCE);
    const unsettled = this.arrivals.earliest();
    const hasLeft = this.stopping.aborted && Object.keys(unsettled).length === 0;
    const own = { madeAt: now, readUntil: this.now(), unsettled };
    return {
      signedAt: Math.max(now, signedAt),
      reports: { ...Object.fromEntries(others), ...(!hasLeft && { [this.name]: own }) },
      outages: isBack
        ? [...outages, { from: signedAt, to: now + TIME_TO_RETURN }].slice(-OUTAGES_KEPT)
        : outages,
    };
  }
}
