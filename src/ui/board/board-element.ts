import type { Arrow, Circle, Color, Move, Position, Variant } from '../../core/index.js';
import type { GameState } from '../../state/index.js';
import {
  attachStyledShadow,
  claimEarlyProperties,
  define,
  ElementBase,
  emitterOf,
  type Listen,
} from '../element.js';
import { BOARD_ATTRIBUTES, BoardSettings, type BoardValues } from './board-settings.js';
import { BoardController } from './controller.js';
import { BOARD_STYLES } from './styles.js';
import type { BoardEvents, CoordinateStyle, Movable, Premove } from './types.js';
import type { BoardWords } from './words.js';

/**
 * `<draughts-board>`. It shows the position that it is given and reports moves; the app decides what
 * happens. A bad attribute or property is shown as a message, and never thrown.
 */
export class DraughtsBoard extends ElementBase {
  /** @internal */
  static get observedAttributes(): string[] {
    return BOARD_ATTRIBUTES;
  }

  /** Listens for one of the {@link BoardEvents}, or for any other event. */
  declare addEventListener: Listen<BoardEvents>;
  /** Stops listening. */
  declare removeEventListener: Listen<BoardEvents>;

  readonly #root = attachStyledShadow(this, BOARD_STYLES);
  readonly #settings = new BoardSettings();
  /** Made when the board first joins a page, so that it draws its first position only once. */
  #controller: BoardController | undefined;

  /** A game from `draughtskit/state`, which gives the position and the last move, and ends play once it is over. */
  get state(): GameState | undefined {
    return this.#settings.values.state?.given;
  }
  set state(state: GameState | undefined) {
    this.#change('state', state);
  }

  /** The position shown. One that is a move away from the last is animated. */
  get position(): Position {
    return this.#settings.position;
  }
  set position(position: Position | undefined) {
    this.#change('position', position);
  }

  /** The rules, a built-in variant's name, or a definition as JSON; international by default. Also an attribute. */
  get variant(): Variant {
    return this.position.variant;
  }
  set variant(variant: Variant | string | object | undefined) {
    this.#change('variant', variant);
  }

  /** The position as text; the variant's start by default. Also an attribute. */
  get fen(): string {
    return this.position.toJSON();
  }
  set fen(fen: string | undefined) {
    this.#change('fen', fen);
  }

  /** The move to mark, if the board has not seen it made. `null` marks none at all. */
  get lastMove(): Move | null | undefined {
    return this.#settings.values.lastMove;
  }
  set lastMove(move: Move | null | undefined) {
    this.#change('lastMove', move);
  }

  /** Whose pieces the player may move; `none` by default. Also an attribute. */
  get movable(): Movable {
    return this.#settings.values.movable;
  }
  set movable(movable: Movable | undefined) {
    this.#change('movable', movable);
  }

  /** The side at the bottom; `white` by default. Also an attribute. */
  get orientation(): Color {
    return this.#settings.values.orientation;
  }
  set orientation(color: Color | undefined) {
    this.#change('orientation', color);
  }

  /** How the squares are labelled; `auto` by default. Also an attribute. */
  get coordinates(): CoordinateStyle {
    return this.#settings.values.coordinates;
  }
  set coordinates(style: CoordinateStyle | undefined) {
    this.#change('coordinates', style);
  }

  /** Whether a player of one colour may enter a move during the other's turn. Also an attribute. */
  get premoves(): boolean {
    return this.#settings.values.premoves;
  }
  set premoves(isOn: boolean | undefined) {
    this.#change('premoves', isOn);
  }

  /** The premove that is waiting, to be reported as a `move` if the next position allows it. */
  get premove(): Premove | undefined {
    return this.#controller?.premove;
  }

  /** Whether the player sets up pieces instead of moving. Also an attribute. */
  get editing(): boolean {
    return this.#settings.values.editing;
  }
  set editing(isOn: boolean | undefined) {
    this.#change('editing', isOn);
  }

  /** Whether the right button draws arrows and circles. Also an attribute. */
  get drawable(): boolean {
    return this.#settings.values.drawable;
  }
  set drawable(isOn: boolean | undefined) {
    this.#change('drawable', isOn);
  }

  /** The arrows shown. */
  get arrows(): readonly Arrow[] {
    return this.#settings.values.arrows;
  }
  set arrows(arrows: readonly Arrow[] | undefined) {
    this.#change('arrows', arrows);
  }

  /** The circles shown. */
  get circles(): readonly Circle[] {
    return this.#settings.values.circles;
  }
  set circles(circles: readonly Circle[] | undefined) {
    this.#change('circles', circles);
  }

  /** All that it shows or speaks. Set any of them; the rest are English. */
  get words(): BoardWords {
    return this.#settings.values.words;
  }
  set words(words: Partial<BoardWords> | undefined) {
    this.#change('words', words);
  }

  /** Gives up a half-entered move or a premove, and says whether there was one. */
  cancel(): boolean {
    return this.#controller?.cancel() ?? false;
  }

  /** @internal Sets several properties, and draws once. */
  assign(values: Partial<Record<keyof BoardValues, unknown>>): void {
    const names = Object.keys(values) as (keyof BoardValues)[];
    for (const name of names) this.#settings.change(name, values[name]);
    this.#controller?.update(names);
  }

  /** @internal */
  connectedCallback(): void {
    claimEarlyProperties(this);
    this.#controller ??= new BoardController(this.#root, this.#settings, emitterOf(this));
    this.#controller.update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller?.letGo();
  }

  /** @internal */
  attributeChangedCallback(name: keyof BoardValues, _old: unknown, value: string | null): void {
    this.#change(name, value);
  }

  #change(name: keyof BoardValues, given: unknown): void {
    this.assign({ [name]: given });
  }
}

/** Defines `<draughts-board>` alone, for an app that should not bundle the viewer. */
export function defineBoard(): void {
  define('draughts-board', DraughtsBoard);
}
