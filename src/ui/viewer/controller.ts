import { opponent } from '../../core/index.js';
import { mustBe } from '../../plumbing/checks.js';
import type { Shapes } from '../board/types.js';
import { isShortcut } from '../dom.js';
import type { Emit } from '../element.js';
import type { Settings } from '../settings.js';
import type { Change } from './changes.js';
import type { Direction } from './history.js';
import { type Way, wayOfKey } from './navigation.js';
import { type Action, placeOf } from './state.js';
import type { ViewerStore } from './store.js';
import { Timer } from './timer.js';
import type { ViewerEvents } from './types.js';
import { type ViewerActions, ViewerView } from './view.js';
import type { ViewerValues } from './viewer-settings.js';
import { WheelInput } from './wheel.js';

/** Answers a reader's input, and has the view drawn. */
export class ViewerController implements ViewerActions {
  private readonly view: ViewerView;
  private readonly wheel: WheelInput;
  private readonly autoplay: Timer;
  private stopFollowing: (() => void) | undefined = undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly settings: Settings<ViewerValues>,
    private readonly store: ViewerStore,
    private readonly emit: Emit<ViewerEvents>,
  ) {
    this.view = new ViewerView(root, this);
    const { frame } = this.view;
    const board = this.view.board.element;
    this.wheel = new WheelInput(board, this);
    this.autoplay = new Timer(root.host, this.act.bind(this, { type: 'tick' }));
    frame.addEventListener('keydown', this.onKey.bind(this));
    // After a click on the board the arrow keys still step through the game, and not over the squares.
    for (const type of ['pointerup', 'click']) {
      board.addEventListener(type, (event) => {
        if (type === 'pointerup' || (event as MouseEvent).detail > 0) {
          frame.focus({ preventScroll: true });
        }
      });
    }
    board.addEventListener('move', ({ detail }) => {
      if (settings.values.editable) this.change({ kind: 'move', route: detail.route });
    });
    board.addEventListener('shapes', (event) => {
      event.stopPropagation();
      this.keepShapes(event.detail);
    });
  }

  draw(): void {
    const { state } = this.store;
    const { values, problems } = this.settings;
    const { length } = state.games;
    const isMissing = values.game > length && state.progress === undefined;
    const missing = isMissing ? [mustBe('game', `at most ${length}`, values.game).message] : [];
    this.view.draw(state, values, [...problems.values(), ...missing]);
    this.wheel.turn(values.wheel);
    if (state.isPlaying) this.autoplay.start(values.pace);
    else this.autoplay.stop();
    this.follow();
  }

  /** Has the tree drawn again when the app edits it. A viewer off the page is not kept alive by its tree. */
  follow(): void {
    const tree = this.root.host.isConnected ? placeOf(this.store.state).tree : undefined;
    const drawn = tree?.revision;
    this.stopFollowing?.();
    this.stopFollowing = tree?.subscribe(() => {
      if (tree.revision !== drawn) this.draw();
    });
  }

  mayGo(way: Way): boolean {
    const { node } = placeOf(this.store.state);
    return node !== undefined && way(node) !== undefined;
  }

  go(way: Way): void {
    const { node } = placeOf(this.store.state);
    const next = node && way(node);
    if (next) this.goToPath(next.path);
  }

  goToPath(path: string): void {
    this.act({ type: 'go', path });
  }

  chooseGame(game: number): void {
    this.act({ type: 'choose-game', game });
  }

  togglePlay(): void {
    this.act({ type: 'toggle-play' });
  }

  flip(): void {
    this.settings.set('orientation', opponent(this.settings.values.orientation));
    this.draw();
  }

  change(change: Change): void {
    this.act({ type: 'change', change });
  }

  retrace(direction: Direction): void {
    this.act({ type: direction });
  }

  /** Carries out what the reader has done, and tells the app what came of it. */
  private act(action: Action): void {
    const { store } = this;
    const { histories } = store.state;
    const from = placeOf(store.state).node?.path;
    store.dispatch(action);
    const isEdit = store.state.histories !== histories;
    const isChoice = action.type === 'go' || action.type === 'choose-game';
    const hasMoved = isChoice || placeOf(store.state).node?.path !== from;
    this.draw();
    if (isEdit) this.emit('edit', placeOf(store.state));
    if (hasMoved) this.emit('navigate', placeOf(store.state));
  }

  /** The app's own arrows are no part of the game. */
  private keepShapes({ arrows, circles }: Shapes): void {
    const own = arrows.filter((arrow) => !this.settings.values.arrows.includes(arrow));
    this.change({ kind: 'shapes', shapes: { arrows: own, circles } });
  }

  private onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath() as HTMLElement[];
    // A box for text has its own undo, and a list its own arrow keys.
    if (event.defaultPrevented || target!.matches('input, textarea') || target!.isContentEditable) {
      return;
    }
    const direction = this.settings.values.editable && directionOfKey(event);
    if (direction) {
      event.preventDefault();
      this.retrace(direction);
    }
    if (isShortcut(event) || target!.matches('select, ul')) return;
    if (event.key === 'Escape' && this.view.board.element.cancel()) event.preventDefault();
    const way = wayOfKey(event.key);
    if (!way) return;
    event.preventDefault();
    this.go(way);
  }
}

/** A keyboard without Latin letters goes by the places of Z and Y. */
function directionOfKey(event: KeyboardEvent): Direction | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}
