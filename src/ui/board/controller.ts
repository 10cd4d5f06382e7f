import { opponent, type Position, type ShapeColor, type Square } from '../../core/index.js';
import type { Emit } from '../element.js';
import { messageOf } from '../settings.js';
import { slide } from './animation.js';
import type { BoardSettings, BoardValues } from './board-settings.js';
import { type Answer, type Entry, NoEntry, type Refused } from './entry.js';
import { MoveEntry } from './move-entry.js';
import { Playback } from './playback.js';
import { PremoveEntry } from './premove-entry.js';
import { SetupEntry } from './setup-entry.js';
import { withStroke } from './shapes.js';
import { Speaker } from './speaker.js';
import type { BoardEvents, EnteredMove, Premove, Shapes } from './types.js';
import { type Actions, BoardRenderer } from './view.js';

const MESSAGE_MS = 5000;

/** The refusals of a square that the piece could reach, but for a rule that the player should hear. */
const JUMP_REFUSALS = ['several-moves', 'outranked', 'restricted'];

type Mode = 'none' | 'move' | 'premove' | 'setup';

/** Holds what the player is doing, answers their input, and has the view drawn. */
export class BoardController implements Actions {
  premove: Premove | undefined = undefined;
  private readonly view: BoardRenderer;
  private readonly speaker: Speaker;
  private readonly playback: Playback;
  private mode: Mode = 'none';
  private entry: Entry;
  private message: string | undefined = undefined;
  private messageTimer: ReturnType<typeof setTimeout> | undefined = undefined;
  private sketch: Shapes | undefined = undefined;
  /** Why the position's moves cannot be listed. */
  private fault: string | undefined = undefined;

  constructor(
    root: ShadowRoot,
    private readonly settings: BoardSettings,
    private readonly emit: Emit<BoardEvents>,
  ) {
    this.view = new BoardRenderer(root, this);
    this.speaker = new Speaker(this.view, settings.values);
    this.playback = new Playback(this.view);
    this.entry = new NoEntry(settings.position);
  }

  /** Follows the settings. A position equal to the one shown leaves the player undisturbed. */
  update(changed: readonly (keyof BoardValues)[] = []): void {
    const { entry, playback } = this;
    const { position, values } = this.settings;
    const hasMoved = !position.equals(entry.position);
    if (hasMoved) this.message = this.fault = undefined;
    if (values.editing) playback.forget();
    else if (hasMoved) playback.follow(entry.position, position);
    if (changed.includes('lastMove') || changed.includes('state')) {
      playback.deferTo(this.settings.lastMove);
    }
    try {
      const mode = this.modeFor(position);
      if (hasMoved || mode !== this.mode) this.begin(mode, position);
    } catch (error) {
      this.fault = messageOf(error);
      this.begin('none', position);
    }
    // A premove and a piece in hand outlast the opponent's move, and no other change.
    const goesOn = this.mode === 'move' && playback.last;
    const [held] = entry.route;
    if (this.entry !== entry && !goesOn) this.premove = undefined;
    if (hasMoved && goesOn && held && this.entry.liftable().includes(held)) this.entry.lift(held);
    this.draw();
    if (!hasMoved) return;
    this.speaker.tellSteps(playback.play());
    // Not at once, or the app's handler would run inside its own assignment.
    if (this.premove) queueMicrotask(this.playPremove.bind(this));
  }

  choose(square: Square | undefined): void {
    if (square === undefined) {
      if (this.entry.route.length < 2) this.cancel();
      else this.speaker.tellTargets(this.entry);
      return;
    }
    this.view.keyboard.follow(square);
    this.act(() => this.entry.choose(square));
    if (this.mode === 'setup') this.speaker.tellSquare(square);
  }

  lift(square: Square): boolean {
    if (!this.entry.liftable().includes(square)) return false;
    this.view.keyboard.follow(square);
    this.act(() => {
      this.entry.lift(square);
      return undefined;
    });
    return true;
  }

  drop(square: Square | undefined): void {
    this.view.keyboard.follow(square);
    this.act(() => this.entry.drop(square), square);
  }

  stop(): void {
    this.choose(this.entry.route.at(-1));
  }

  erase(square: Square): boolean {
    const { entry } = this;
    if (!(entry instanceof SetupEntry)) return false;
    this.act(() => entry.erase(square));
    this.speaker.tellSquare(square);
    return true;
  }

  cancel(): boolean {
    if (!this.isBusy()) return false;
    this.act(() => {
      this.entry.cancel();
      return undefined;
    });
    this.speaker.say(this.settings.values.words.cancelled);
    return true;
  }

  mayStroke(): boolean {
    return this.settings.values.drawable || this.isBusy();
  }

  /** While a move is being entered, the right button cancels it instead. */
  stroke(from: Square, to: Square, color: ShapeColor, isFinished: boolean): void {
    if (this.isBusy()) {
      if (isFinished) this.cancel();
      return;
    }
    const { settings } = this;
    if (!settings.values.drawable) return;
    const shapes = withStroke(settings.values, from, to, color);
    const { arrows, circles } = settings.values;
    this.sketch = isFinished ? undefined : shapes;
    // An app that has set shapes of its own in the handler has the last word.
    const isTaken = isFinished && this.emit('shapes', shapes);
    if (isTaken && settings.values.arrows === arrows && settings.values.circles === circles) {
      settings.change('arrows', shapes.arrows);
      settings.change('circles', shapes.circles);
    }
    this.draw();
  }

  abandon(): void {
    this.sketch = undefined;
    this.draw();
  }

  /** A board that leaves the page hears no more of the pointer. */
  letGo(): void {
    this.view.pointer.abandon();
  }

  private isBusy(): boolean {
    return this.mode !== 'setup' && (this.entry.route.length > 0 || this.premove !== undefined);
  }

  private modeFor(position: Position): Mode {
    const { values, isBlank } = this.settings;
    const { movable, editing, premoves, state } = values;
    if (isBlank) return 'none';
    if (editing) return 'setup';
    if (this.fault || movable === 'none' || state?.game.outcome) return 'none';
    if (position.variant.wins.some((wins) => wins(position))) return 'none';
    if (movable !== opponent(position.turn)) return 'move';
    return premoves ? 'premove' : 'none';
  }

  private begin(mode: Mode, position: Position): void {
    const entries = {
      none: () => new NoEntry(position),
      move: () => new MoveEntry(position),
      premove: () => new PremoveEntry(position),
      setup: () => new SetupEntry(position, () => this.view.palette.tool),
    };
    this.entry = entries[mode]();
    this.mode = mode;
  }

  /** One that the opponent's move has made illegal is dropped without a refusal. */
  private playPremove(): void {
    const { premove, entry } = this;
    if (!premove || !(entry instanceof MoveEntry)) return;
    this.act(() => {
      if (!entry.liftable().includes(premove.from)) return undefined;
      entry.lift(premove.from);
      const answer = entry.drop(premove.to);
      return answer && 'move' in answer ? answer : undefined;
    });
  }

  /** Any input gives up the premove. `droppedOn` is where a drag has left the piece. */
  private act(input: () => Answer, droppedOn?: Square): void {
    const { entry, view } = this;
    const before = entry.route;
    this.premove = this.message = undefined;
    let answer: Answer;
    try {
      answer = input();
    } catch (error) {
      this.show(messageOf(error));
    }
    if (answer && 'move' in answer) {
      this.report(answer, before, droppedOn);
      return;
    }
    if (answer) this.pass(answer);
    this.draw();
    if (answer || entry.route === before) return;
    if (entry.route.length > 1 && !droppedOn) slide(view.grid, entry.route.slice(-2));
    this.speaker.tellTargets(entry);
  }

  /** `route` is what had been entered before the last square; it is empty for a premove. */
  private report(entered: EnteredMove, route: readonly Square[], droppedOn?: Square): void {
    const standsOn = droppedOn ?? route.at(-1) ?? entered.move.from;
    const seenHops = Math.max(0, (droppedOn ? entered.route : route).length - 1);
    this.playback.awaitAnswer(entered, standsOn, seenHops, () => {
      this.emit('move', entered);
      this.draw();
    });
  }

  private pass(answer: Exclude<Answer, EnteredMove | undefined>): void {
    const { settings } = this;
    if ('premove' in answer) {
      this.premove = answer.premove;
      this.speaker.say(settings.values.words.premove);
    } else if ('refusal' in answer) {
      if (this.emit('refusal', { refusal: answer.refusal })) this.explain(answer);
    } else {
      const { position } = settings;
      if (this.emit('setup', answer) && settings.position === position) {
        settings.change('position', answer.position);
        this.update();
      }
    }
  }

  /** In mid-capture, a square that is no jump at all needs only the reminder to go on. */
  private explain({ refusal, line }: Refused): void {
    const { entry, view } = this;
    const { words } = this.settings.values;
    const [from] = entry.route;
    if (entry.route.length > 1 && !JUMP_REFUSALS.includes(refusal.detail.kind)) {
      this.speaker.tellTargets(entry);
    } else if (from && line) {
      this.show(words.moveLine!(view.grid.nameOf(from), view.grid.nameOf(line.to)));
    } else {
      this.show(words.refused(refusal));
    }
  }

  private show(message: string): void {
    this.message = message;
    this.speaker.say(message);
    clearTimeout(this.messageTimer);
    this.messageTimer = setTimeout(() => {
      this.message = undefined;
      this.draw();
    }, MESSAGE_MS);
  }

  private draw(): void {
    const { entry, premove, view } = this;
    const { values, problems, lastMove } = this.settings;
    const marks = entry.marks();
    const isMidCapture = entry.route.length > 1;
    const { movable = [], selected = [], target = [], end = [] } = marks;
    view.draw(
      {
        position: entry.position,
        pieces: entry.pieces(),
        liftable: entry.liftable(),
        marks: {
          last: values.editing ? [] : this.playback.routeToMark(entry.position, lastMove),
          premove: premove ? [premove.from, premove.to] : [],
          ...marks,
        },
        shapes: this.sketch ?? values,
        notice: {
          text: this.message ?? (isMidCapture ? values.words.goOn : undefined),
          mayCancel: isMidCapture,
          mayStop: entry instanceof MoveEntry && entry.mayStop,
          needed: [...movable, ...selected, ...target, ...end],
        },
        problems: [...problems.values(), ...(this.fault ? [this.fault] : [])],
      },
      values,
    );
    view.pointer.keepOnly(entry.route.at(-1));
  }
}
