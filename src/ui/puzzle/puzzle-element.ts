import type { Color, GameTree, PdnChunk, Variant } from '../../core/index.js';
import type { CoordinateStyle } from '../board/types.js';
import {
  attachStyledShadow,
  claimEarlyProperties,
  ElementBase,
  emitterOf,
  type Listen,
} from '../element.js';
import { isUnset } from '../settings.js';
import { contentOf } from '../viewer/content.js';
import { PuzzleController } from './controller.js';
import { createPuzzleSettings, PUZZLE_ATTRIBUTES, type PuzzleValues } from './puzzle-settings.js';
import { PuzzleStore } from './store.js';
import { PUZZLE_STYLES } from './styles.js';
import type { PuzzleEvents } from './types.js';
import type { PuzzleWords } from './words.js';

/**
 * `<draughts-puzzle>`. Its puzzles are the games in its content, or its `pdn` or `trees`, whichever
 * was set last. A bad attribute or property is shown as a message, and never thrown.
 */
export class DraughtsPuzzle extends ElementBase {
  /** @internal */
  static get observedAttributes(): string[] {
    return PUZZLE_ATTRIBUTES;
  }

  /** Listens for one of the {@link PuzzleEvents}, or for any other event. */
  declare addEventListener: Listen<PuzzleEvents>;
  /** Stops listening. */
  declare removeEventListener: Listen<PuzzleEvents>;

  readonly #root = attachStyledShadow(this, PUZZLE_STYLES);
  readonly #settings = createPuzzleSettings();
  readonly #store = new PuzzleStore(this.#settings.values, this.#update.bind(this));
  readonly #contentWatcher = new MutationObserver(this.#update.bind(this));
  #controller: PuzzleController | undefined;

  /** The PDN that was set, as text or as a file's bytes. Also an attribute. */
  get pdn(): PdnChunk | undefined {
    return this.#settings.values.pdn;
  }
  set pdn(pdn: PdnChunk | undefined) {
    this.#change('pdn', pdn);
  }

  /** The puzzles that were set. The attempt under way goes on if its tree keeps its place in a new list. */
  get trees(): readonly GameTree[] | undefined {
    return this.#settings.values.trees;
  }
  set trees(trees: readonly GameTree[] | undefined) {
    this.#change('trees', trees);
  }

  /** The rules for games whose tags and moves leave them open: a variant, its name, or its JSON. Also an attribute. */
  get variant(): Variant | undefined {
    return this.#settings.values.variant;
  }
  set variant(variant: Variant | string | object | undefined) {
    this.#change('variant', variant);
  }

  /** Which of several puzzles is shown, from 1. Also an attribute. */
  get game(): number {
    return this.#loaded().state.number;
  }
  set game(number: number | undefined) {
    this.#change('game', number);
  }

  /** The side at the bottom; the solver's if it is not set. Also an attribute. */
  get orientation(): Color | undefined {
    return this.#settings.values.orientation;
  }
  set orientation(color: Color | undefined) {
    this.#change('orientation', color);
  }

  /** How squares are written, on the board and in the moves. Also an attribute. */
  get coordinates(): CoordinateStyle {
    return this.#settings.values.coordinates;
  }
  set coordinates(style: CoordinateStyle | undefined) {
    this.#change('coordinates', style);
  }

  /** All that it shows or speaks. Set any of them; the rest are English. */
  get words(): PuzzleWords {
    return this.#settings.values.words;
  }
  set words(words: Partial<PuzzleWords> | undefined) {
    this.#change('words', words);
  }

  /** @internal */
  connectedCallback(): void {
    claimEarlyProperties(this);
    // The parser may not have come to the content yet.
    this.#contentWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    this.#controller ??= new PuzzleController(
      this.#root,
      this.#settings,
      this.#store,
      emitterOf(this),
    );
    this.#update();
  }

  /** @internal */
  attributeChangedCallback(name: keyof PuzzleValues, _old: unknown, value: string | null): void {
    this.#change(name, value);
  }

  #loaded(): PuzzleStore {
    this.#store.load(() => contentOf(this));
    return this.#store;
  }

  /** Nothing is read before the element joins a page, so that setting several properties reads once. */
  #update(): void {
    if (!this.#controller) return;
    this.#loaded();
    this.#controller.draw();
  }

  #change(name: keyof PuzzleValues, given: unknown): void {
    const settings = this.#settings;
    settings.set(name, given);
    if (name === 'pdn' && !isUnset(given)) settings.set('trees', undefined);
    if (name === 'trees' && !isUnset(given)) settings.set('pdn', undefined);
    const { game } = settings.values;
    if (name === 'game' && game !== this.#store.state.number) this.#store.open(game);
    this.#update();
  }
}
