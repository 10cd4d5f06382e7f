import { checkFields, checkList, checkString, checkTags } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { isSameData } from '../../plumbing/same-data.js';
import type { Board } from '../board/board.js';
import type { Color } from '../board/piece.js';
import { commandsIn, setCommands, withoutCommands } from '../pdn/commands.js';
import { checkGlyph } from '../pdn/write/movetext.js';
import {
  checkClocks,
  checkMilliseconds,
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

const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);
const NO_FRACTIONS: Milliseconds = {};

/** All of a node's notes as plain data. What is empty is left out. */
export interface SavedNotes {
  /** The comments that lead up to the move. */
  readonly commentsBefore?: readonly string[];
  /** The comments after it, with their commands in them. */
  readonly comments?: readonly string[];
  /** Its strengths and glyphs. */
  readonly glyphs?: readonly string[];
  /** The times that were set with a fraction, which its commands have in whole seconds. */
  readonly milliseconds?: Readonly<Record<string, number>>;
}

/**
 * What is written around a move, or before a game's first. A setter checks its value and takes a
 * copy; one that throws has changed nothing.
 */
export abstract class Notes {
  /** @internal The comments with their commands in place, so that what is not edited stays as it was. */
  written: readonly string[] = NONE;
  /** @internal What the commands' whole seconds leave out. */
  milliseconds: Milliseconds = NO_FRACTIONS;
  private glyphList: readonly string[] = NONE;
  private leadingComments: readonly string[] = NONE;

  /** Strengths and glyphs, such as `'!?'` and `'$7'`. */
  get glyphs(): readonly string[] {
    return this.glyphList;
  }

  /** Replaces the glyphs. */
  set glyphs(glyphs: readonly string[]) {
    this.setMoveNotes(this.leadingComments, glyphs);
  }

  /** The comments that lead up to the move. */
  get commentsBefore(): readonly string[] {
    return this.leadingComments;
  }

  /** Replaces the comments that lead up to the move. */
  set commentsBefore(comments: readonly string[]) {
    this.setMoveNotes(comments, this.glyphList);
  }

  /** All its comments, commands and glyphs just as they are written, to keep or to give to another node. */
  get notes(): SavedNotes {
    const { commentsBefore, written, glyphs, milliseconds } = this;
    return {
      ...(commentsBefore.length > 0 && { commentsBefore: [...commentsBefore] }),
      ...(written.length > 0 && { comments: [...written] }),
      ...(glyphs.length > 0 && { glyphs: [...glyphs] }),
      ...(Object.keys(milliseconds).length > 0 && { milliseconds: { ...milliseconds } }),
    };
  }

  /** Replaces them all. */
  set notes(notes: SavedNotes) {
    checkFields('notes', notes, ['commentsBefore', 'comments', 'glyphs', 'milliseconds']);
    const { commentsBefore = NONE, comments = NONE, glyphs = NONE, milliseconds } = notes;
    const written = checkList('comments', comments, checkString);
    const exact = milliseconds === undefined ? NO_FRACTIONS : checkMilliseconds(milliseconds);
    this.setMoveNotes(commentsBefore, glyphs);
    this.write(written, exact);
  }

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

  /** @internal Takes lists that are checked and frozen, and so can be shared. */
  takeNotes(notes: Pick<Notes, 'commentsBefore' | 'written' | 'glyphs' | 'milliseconds'>): void {
    const { commentsBefore, written, glyphs, milliseconds } = notes;
    const isSame =
      commentsBefore === this.leadingComments &&
      written === this.written &&
      glyphs === this.glyphList;
    [this.leadingComments, this.written, this.glyphList] = [commentsBefore, written, glyphs];
    this.milliseconds = milliseconds;
    if (!isSame) this.touch();
  }

  /** @internal */
  protected abstract board(): Board;
  /** @internal */
  protected abstract hasMove(): boolean;
  /** @internal */
  protected abstract mover(): Color;
  /** @internal Throws if the notes may no longer be edited. */
  protected abstract checkInTree(): void;
  /** @internal */
  protected abstract touch(): void;

  private setMoveNotes(commentsBefore: unknown, glyphs: unknown): void {
    const comments = checkList('commentsBefore', commentsBefore, checkString);
    const marks = checkList('glyphs', glyphs, checkGlyph);
    this.checkInTree();
    if (isSameList(comments, this.leadingComments) && isSameList(marks, this.glyphList)) return;
    if (!this.hasMove()) {
      const name = marks.length > 0 ? 'glyphs' : 'commentsBefore';
      throw new DraughtsError('invalid-argument', `The root has no move, so it takes no ${name}`);
    }
    [this.leadingComments, this.glyphList] = [comments, marks];
    this.touch();
  }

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

  private write(comments: readonly string[], exact: Milliseconds = this.milliseconds): void {
    this.checkInTree();
    // A fraction goes with the time that it belonged to.
    const fractions =
      exact === NO_FRACTIONS ? exact : fractionsIn(readTimes(commandsIn(comments), exact));
    if (isSameList(comments, this.written) && isSameData(fractions, this.milliseconds)) return;
    this.written = Object.freeze(comments);
    this.milliseconds = fractions;
    this.touch();
  }
}

/** Setting a note as it is must be no change, or a listener that sets one would never rest. */
function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
