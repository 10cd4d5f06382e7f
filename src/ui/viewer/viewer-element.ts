import type { Arrow, Color, GameTree, PdnChunk, TreeNode, Variant } from '../../core/index.js';
import { checkBoolean, checkFunction, checkOptions, wholeNumber } from '../../plumbing/checks.js';
import type { CoordinateStyle, Movable } from '../board/types.js';
import {
  attachStyledShadow,
  claimEarlyProperties,
  ElementBase,
  emitterOf,
  type Listen,
} from '../element.js';
import { isUnset } from '../settings.js';
import { contentOf } from './content.js';
import { ViewerController } from './controller.js';
import { gameNumberOf, pdnOf, placeOf, type ViewerState } from './state.js';
import { ViewerStore } from './store.js';
import { VIEWER_STYLES } from './styles.js';
import type { AnimationSpeed, OpeningNamer, ViewerEvents, ViewerPdnOptions } from './types.js';
import { createViewerSettings, VIEWER_ATTRIBUTES, type ViewerValues } from './viewer-settings.js';
import type { ViewerWords } from './words.js';

/**
 * `<draughts-viewer>`. It shows the PDN in its content, or its `pdn` or `tree`, whichever was set
 * last. A bad attribute or property is shown as a message, and never thrown.
 */
export class DraughtsViewer extends ElementBase {
  /** @internal */
  static get observedAttributes(): string[] {
    return VIEWER_ATTRIBUTES;
  }

  /** Listens for one of the {@link ViewerEvents}, or for any other event. */
  declare addEventListener: Listen<ViewerEvents>;
  /** Stops listening. */
  declare removeEventListener: Listen<ViewerEvents>;

  readonly #root = attachStyledShadow(this, VIEWER_STYLES);
  readonly #settings = createViewerSettings();
  readonly #emit = emitterOf<ViewerEvents>(this);
  readonly #store: ViewerStore = new ViewerStore({
    // Later, so that a listener added after the source was set still hears of it.
    onLoad: () => {
      const load = ++this.#loads;
      queueMicrotask(() => {
        const { state } = this.#store;
        if (load !== this.#loads) return;
        this.#controller?.draw();
        if (state.progress === undefined) this.#emit('ready', placeOf(state));
      });
    },
    onProgress: () => this.#controller?.draw(),
  });
  readonly #contentWatcher = new MutationObserver(() => {
    this.#loaded();
  });
  #controller: ViewerController | undefined;
  #loads = 0;

  /** The PDN that was set, as text or as a file's bytes. Also an attribute. */
  get pdn(): PdnChunk | undefined {
    return this.#settings.values.pdn;
  }
  set pdn(pdn: PdnChunk | undefined) {
    this.#change('pdn', pdn);
  }

  /** The game shown, which `editable` changes in place; `undefined` if it could not be read. */
  get tree(): GameTree | undefined {
    return placeOf(this.#loaded()).tree;
  }
  set tree(tree: GameTree | undefined) {
    this.#change('tree', tree);
  }

  /** The rules for games whose tags and moves leave them open: a variant, its name, or its JSON. Also an attribute. */
  get variant(): Variant | undefined {
    return this.#settings.values.variant;
  }
  set variant(variant: Variant | string | object | undefined) {
    this.#change('variant', variant);
  }

  /** Which of several games is shown, from 1. Also an attribute. */
  get game(): number {
    return gameNumberOf(this.#loaded());
  }
  set game(number: number | undefined) {
    this.#change('game', number);
  }

  /** How many games it holds. */
  get gameCount(): number {
    return this.#loaded().games.length;
  }

  /** The path of the node shown. One that the tree does not have gives its root. Also an attribute. */
  get path(): string {
    return this.node?.path ?? '';
  }
  set path(path: string | undefined) {
    this.#change('path', path);
  }

  /** The node shown. */
  get node(): TreeNode | undefined {
    return placeOf(this.#loaded()).node;
  }

  /** Whether the reader can add, promote, remove and comment on moves, and set the result. Also an attribute. */
  get editable(): boolean {
    return this.#settings.values.editable;
  }
  set editable(isOn: boolean | undefined) {
    this.#change('editable', isOn);
  }

  /** Whose pieces may be moved. Without `editable`, a move is only reported. Also an attribute. */
  get movable(): Movable | undefined {
    return this.#settings.values.movable;
  }
  set movable(movable: Movable | undefined) {
    this.#change('movable', movable);
  }

  /** As on a board. Also an attribute. */
  get premoves(): boolean {
    return this.#settings.values.premoves;
  }
  set premoves(isOn: boolean | undefined) {
    this.#change('premoves', isOn);
  }

  /** The side at the bottom, which the reader can change. Also an attribute. */
  get orientation(): Color {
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

  /** Whether the main line is listed in two columns, one for each side. Also an attribute. */
  get columns(): boolean {
    return this.#settings.values.columns;
  }
  set columns(isOn: boolean | undefined) {
    this.#change('columns', isOn);
  }

  /** Whether new games play by themselves. Setting it starts or stops the one shown. Also an attribute. */
  get autoplay(): boolean {
    return this.#settings.values.autoplay;
  }
  set autoplay(isOn: boolean | undefined) {
    this.#change('autoplay', isOn);
  }

  /** The milliseconds between moves that play by themselves; 1000 by default. Also an attribute. */
  get pace(): number {
    return this.#settings.values.pace;
  }
  set pace(milliseconds: number | undefined) {
    this.#change('pace', milliseconds);
  }

  /** Whether the wheel, over the board, steps through the game. Also an attribute. */
  get wheel(): boolean {
    return this.#settings.values.wheel;
  }
  set wheel(isOn: boolean | undefined) {
    this.#change('wheel', isOn);
  }

  /** Whether moves are heard. Also an attribute. */
  get sounds(): boolean {
    return this.#settings.values.sounds;
  }
  set sounds(isOn: boolean | undefined) {
    this.#change('sounds', isOn);
  }

  /** How fast the pieces move; `normal` by default. Also an attribute. */
  get animation(): AnimationSpeed {
    return this.#settings.values.animation;
  }
  set animation(speed: AnimationSpeed | undefined) {
    this.#change('animation', speed);
  }

  /** Set it to `openingOf`, from `draughtskit/openings`, to show the opening's name at each move. */
  get openingOf(): OpeningNamer | undefined {
    return this.#settings.values.openingOf;
  }
  set openingOf(namer: OpeningNamer | undefined) {
    this.#change('openingOf', namer);
  }

  /** Arrows to show beside those of the game, such as an engine's move. */
  get arrows(): readonly Arrow[] {
    return this.#settings.values.arrows;
  }
  set arrows(arrows: readonly Arrow[] | undefined) {
    this.#change('arrows', arrows);
  }

  /** All that it shows or speaks. Set any of them; the rest are English. */
  get words(): ViewerWords {
    return this.#settings.values.words;
  }
  set words(words: Partial<ViewerWords> | undefined) {
    this.#change('words', words);
  }

  /**
   * Changes the tree shown as one step that the reader can undo. If `change` throws, the tree is as
   * it was. It is not called if no game could be read.
   */
  edit(change: (tree: GameTree) => void): void {
    checkFunction('The change', change);
    this.#loaded();
    this.#store.edit(change);
    this.refresh();
  }

  /** Shows the app's edits to the tree at once. Without it, they show in a microtask. */
  refresh(): void {
    this.#controller?.draw();
  }

  /** Its games, with their edits. */
  toPdn(options: ViewerPdnOptions = {}): string {
    const { games } = this.#loaded();
    checkOptions('options', options, {
      game: wholeNumber(1, games.length),
      confirmVariant: checkBoolean,
    });
    const { game, confirmVariant } = options;
    const chosen = game === undefined ? games : games.slice(game - 1, game);
    return pdnOf({ games: chosen }, confirmVariant ? this.variant : undefined);
  }

  /** @internal */
  connectedCallback(): void {
    claimEarlyProperties(this);
    // The parser may not have come to the content yet.
    this.#contentWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    this.#loaded();
    this.#controller ??= new ViewerController(this.#root, this.#settings, this.#store, this.#emit);
    this.#controller.draw();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller?.follow();
  }

  /** @internal */
  attributeChangedCallback(name: keyof ViewerValues, _old: unknown, value: string | null): void {
    this.#change(name, value);
  }

  /** Nothing is read until it is needed, so that setting several properties reads once. */
  #loaded(): ViewerState {
    const { pdn, tree, variant } = this.#settings.values;
    this.#store.load(tree ?? pdn ?? contentOf(this).trim(), variant);
    return this.#store.state;
  }

  #change(name: keyof ViewerValues, given: unknown): void {
    const [settings, store] = [this.#settings, this.#store];
    settings.set(name, given);
    const { pdn, variant, autoplay, game, path = '' } = settings.values;
    if (name === 'pdn' && !isUnset(given)) {
      settings.set('tree', undefined);
      store.expect(pdn, variant);
    }
    if (name === 'tree' && !isUnset(given)) settings.set('pdn', undefined);
    if (name === 'game') store.dispatch({ type: 'set-game', game });
    if (name === 'path') store.dispatch({ type: 'set-path', path });
    if (name === 'autoplay') store.dispatch({ type: 'set-autoplay', isOn: autoplay });
    if (!this.#controller) return;
    this.#loaded();
    this.#controller.draw();
  }
}
