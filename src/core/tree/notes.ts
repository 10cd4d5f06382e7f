import { checkList, checkString, checkTags } from '../../plumbing/checks.js';
import { isSameData } from '../../plumbing/same-data.js';
import type { Board } from '../board/board.js';
import type { Color } from '../board/piece.js';
import { commandsIn, setCommands, withoutCommands } from '../pdn/commands.js';
import {
  checkClocks,
  checkTime,
  type Clocks,
  formatTimes,
  fractionsIn,
  type Milliseconds,
  readTimes,
  type TimeCommand,
  type Times,
} from './clocks.js';
import { type Evaluation, formatEvaluation, readEvaluation } from './evaluation.js';
import { type Arrow, type Circle, formatShapes, readShapes } from './shapes.js';

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);
export const NO_FRACTIONS: Milliseconds = {};

/**
 * What is written after a move, or before a game's first. A setter checks its value and takes a
 * copy; one that throws has changed nothing.
 */
export abstract class Notes {
  /** @internal The comments with their commands in place, so that what is not edited stays as it was. */
  written: readonly string[] = NONE;
  /** @internal What the commands' whole seconds leave out. */
  milliseconds: Milliseconds = NO_FRACTIONS;

  /** The comments, without the commands in them. */
  get comments(): readonly string[] {
    return Object.freeze(withoutCommands(this.written));
  }

  /** Replaces the comments and keeps the commands. A `[%name value]` in one sets that command. */
  set comments(comments: readonly string[]) {
    const given = checkList('comments', comments, checkString);
    const replaced = commandsIn(given);
    const kept = Object.entries(this.commands).filter(([name]) => !Object.hasOwn(replaced, name));
    this.write(setCommands(given, new Map(kept)));
  }

  /** The embedded commands: `[%clk 1:55:21]` is `{ clk: '1:55:21' }`. */
  get commands(): Readonly<Record<string, string>> {
    return Object.freeze(commandsIn(this.written));
  }

  /** Replaces all the commands. */
  set commands(commands: Readonly<Record<string, string>>) {
    const given = new Map(Object.entries(checkTags('commands', commands)));
    const present = new Map(Object.entries(this.commands));
    const names = [...given.keys(), ...present.keys()].filter(
      (name) => given.get(name) !== present.get(name),
    );
    this.write(setCommands(this.written, new Map(names.map((name) => [name, given.get(name)]))));
  }

  /** The seconds left to the side that has just moved: `%clk`, or else its time in `%clock`. */
  get clock(): number | undefined {
    const times = this.times();
    return times.clock ?? times[this.mover()];
  }

  /** Sets or clears `%clk`, and the mover's time in `%clock` if that has one. */
  set clock(seconds: number | undefined) {
    const clock = seconds === undefined ? undefined : checkTime('clock', seconds);
    const times = { ...this.times(), clock };
    if (times[this.mover()] !== undefined) times[this.mover()] = clock;
    this.setTimes(times, 'clk', 'clock');
  }

  /** Both sides' times: `%clock`. */
  get clocks(): Clocks | undefined {
    const sides = Object.entries(this.times()).filter(
      ([field]) => field !== 'clock' && field !== 'elapsed',
    );
    return sides.length > 0 ? Object.fromEntries(sides) : undefined;
  }

  /** Sets or clears `%clock`. */
  set clocks(clocks: Clocks | undefined) {
    const sides = clocks === undefined ? {} : checkClocks(clocks);
    const { clock, elapsed } = this.times();
    const own = this.commands.clk === undefined ? undefined : clock;
    this.setTimes({ ...sides, clock: own, elapsed }, 'clock', 'clk');
  }

  /** The seconds spent on the move: `%emt`. */
  get elapsed(): number | undefined {
    return this.times().elapsed;
  }

  /** Sets `%emt`. */
  set elapsed(seconds: number | undefined) {
    const elapsed = seconds === undefined ? undefined : checkTime('elapsed', seconds);
    this.setTimes({ ...this.times(), elapsed }, 'emt');
  }

  /** An engine's score for the position, for White: `%eval`. */
  get evaluation(): Evaluation | undefined {
    return readEvaluation(this.commands.eval);
  }

  /** Sets or clears `%eval`. */
  set evaluation(evaluation: Evaluation | undefined) {
    this.setCommand('eval', evaluation === undefined ? '' : formatEvaluation(evaluation));
  }

  /** The arrows drawn: `%cal`. */
  get arrows(): readonly Arrow[] {
    return readShapes(this.board(), ['from', 'to'], this.commands.cal);
  }

  /** Sets `%cal`. */
  set arrows(arrows: readonly Arrow[]) {
    this.setCommand('cal', formatShapes(this.board(), ['from', 'to'], 'arrows', arrows));
  }

  /** The circles drawn: `%csl`. */
  get circles(): readonly Circle[] {
    return readShapes(this.board(), ['square'], this.commands.csl);
  }

  /** Sets `%csl`. */
  set circles(circles: readonly Circle[]) {
    this.setCommand('csl', formatShapes(this.board(), ['square'], 'circles', circles));
  }

  /** @internal */
  protected abstract board(): Board;
  /** @internal */
  protected abstract mover(): Color;
  /** @internal Throws if the notes may no longer be edited. */
  protected abstract checkInTree(): void;
  /** @internal */
  protected abstract touch(): void;

  private times(): Times {
    return readTimes(this.commands, this.milliseconds);
  }

  /** The `other` command may hold some of the same times. If it holds none, it is left as it is. */
  private setTimes(times: Times, name: TimeCommand, other?: TimeCommand): void {
    const values = formatTimes(times);
    const edits = new Map([[name, values[name]]]);
    if (other && (values[other] ?? /\d:\d/.test(this.commands[other] ?? ''))) {
      edits.set(other, values[other]);
    }
    this.write(setCommands(this.written, edits), fractionsIn(times));
  }

  /** An empty value removes it. */
  private setCommand(name: string, value: string): void {
    this.write(setCommands(this.written, new Map([[name, value || undefined]])));
  }

  /** @internal */
  protected write(comments: readonly string[], exact: Milliseconds = this.milliseconds): void {
    this.checkInTree();
    // A fraction goes with the time that it belonged to.
    const fractions =
      exact === NO_FRACTIONS ? exact : fractionsIn(readTimes(commandsIn(comments), exact));
    // No change is told of, or a listener that sets a note would never rest.
    if (isSameData([comments, fractions], [this.written, this.milliseconds])) return;
    this.written = Object.freeze(comments);
    this.milliseconds = fractions;
    this.touch();
  }
}
