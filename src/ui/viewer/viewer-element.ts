import type { Arrow, Color, GameTree, PdnChunk, TreeNode, Variant } from '../../core/index.js';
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
import { Shelf } from './shelf.js';
import { VIEWER_STYLES } from './styles.js';
import type { ViewerEvents } from './types.js';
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
  readonly #shelf: Shelf = new Shelf(this.#settings.values, {
    // Later, so that a listener added after the source was set still hears of it.
    onLoad: () => {
      const load = ++this.#loads;
      queueMicrotask(() => {
        const { tree, node, progress } = this.#shelf;
        if (load !== this.#loads) return;
        this.#controller?.draw();
        if (progress === undefined) this.#emit('ready', { tree, node });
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
    return this.#loaded().tree;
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
    return this.#loaded().number;
  }
  set game(number: number | undefined) {
    this.#change('game', number);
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
    return this.#loaded().node;
  }

  /** Whether the reader can add, promote, remove and comment on moves. Also an attribute. */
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

  /** Shows the edits that the app has made to the tree. */
  refresh(): void {
    this.#controller?.draw(true);
  }

  /** All its games, with their edits. */
  toPdn(): string {
    return this.#loaded().toPdn();
  }

  /** @internal */
  connectedCallback(): void {
    claimEarlyProperties(this);
    // The parser may not have come to the content yet.
    this.#contentWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    this.#controller ??= new ViewerController(
      this.#root,
      this.#settings,
      this.#loaded(),
      this.#emit,
    );
    this.#controller.draw();
  }

  /** @internal */
  attributeChangedCallback(name: keyof ViewerValues, _old: unknown, value: string | null): void {
    this.#change(name, value);
  }

  /** Nothing is read until it is needed, so that setting several properties reads once. */
  #loaded(): Shelf {
    const { pdn, tree } = this.#settings.values;
    this.#shelf.load((tree ?? pdn) ? '' : contentOf(this));
    return this.#shelf;
  }

  #change(name: keyof ViewerValues, given: unknown): void {
    const settings = this.#settings;
    const shown = this.#shelf.number;
    settings.set(name, given);
    if (name === 'pdn' && !isUnset(given)) {
      settings.set('tree', undefined);
      this.#shelf.expect(settings.values.pdn);
    }
    if (name === 'tree' && !isUnset(given)) settings.set('pdn', undefined);
    if (name === 'path') this.#shelf.visited.path = undefined;
    if (name === 'game' && settings.values.game !== shown) this.#shelf.visited = {};
    else if (name === 'game') this.#shelf.visited.game = undefined;
    if (!this.#controller) return;
    this.#loaded();
    this.#controller.draw(name === 'tree' || name === 'pdn');
  }
}
