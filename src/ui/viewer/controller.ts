import { opponent, type TreeNode } from '../../core/index.js';
import { mustBe } from '../../plumbing/checks.js';
import type { Shapes } from '../board/types.js';
import { isShortcut } from '../dom.js';
import type { Emit } from '../element.js';
import type { Settings } from '../settings.js';
import { type Way, wayOfKey } from './navigation.js';
import { type Action, placeOf } from './state.js';
import type { ViewerStore } from './store.js';
import { Timer } from './timer.js';
import { TreeWatcher } from './tree-watcher.js';
import type { ViewerEvents } from './types.js';
import { type ViewerActions, ViewerView } from './view.js';
import type { ViewerValues } from './viewer-settings.js';
import { WheelInput } from './wheel.js';

/** Answers a reader's input, and has the view drawn. */
export class ViewerController implements ViewerActions {
  private readonly view: ViewerView;
  private readonly wheel: WheelInput;
  private readonly autoplay: Timer;
  private readonly watcher: TreeWatcher;
  private drawnPath: string | undefined = undefined;
  private drawnRevision: number | undefined = undefined;

  constructor(
    root: ShadowRoot,
    private readonly settings: Settings<ViewerValues>,
    private readonly store: ViewerStore,
    private readonly emit: Emit<ViewerEvents>,
  ) {
    this.view = new ViewerView(root, this);
    const { frame } = this.view;
    const board = this.view.board.element;
    this.wheel = new WheelInput(board, this);
    this.autoplay = new Timer(root.host, this.play.bind(this, 'tick'));
    this.watcher = new TreeWatcher(root.host, () => {
      store.dispatch({ type: 'refresh' });
      this.draw();
    });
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
      const { node } = placeOf(store.state);
      if (!node || !settings.values.editable) return;
      const known = node.children.length;
      const child = node.play({ path: detail.route });
      if (node.children.length > known) this.edited(child);
      else this.goToPath(child.path);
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
    this.drawnPath = placeOf(state).node?.path;
    this.view.draw(state, values, [...problems.values(), ...missing]);
    this.wheel.turn(values.wheel);
    if (state.isPlaying) this.autoplay.start(values.pace);
    else this.autoplay.stop();
    this.watcher.watch(values.tree, state.revision !== this.drawnRevision);
    this.drawnRevision = state.revision;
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
    this.act({ type: 'go', path }, 'navigate');
  }

  chooseGame(game: number): void {
    this.act({ type: 'choose-game', game }, 'navigate');
  }

  togglePlay(): void {
    this.play('toggle-play');
  }

  flip(): void {
    this.settings.set('orientation', opponent(this.settings.values.orientation));
    this.draw();
  }

  edited({ path }: TreeNode): void {
    const hasMoved = path !== this.drawnPath;
    this.store.dispatch({ type: 'refresh' });
    this.act({ type: 'go', path }, 'edit');
    if (hasMoved) this.emit('navigate', placeOf(this.store.state));
  }

  private play(type: 'toggle-play' | 'tick'): void {
    const { drawnPath } = this;
    this.store.dispatch({ type });
    this.draw();
    if (this.drawnPath !== drawnPath) this.emit('navigate', placeOf(this.store.state));
  }

  private act(action: Action, event: 'navigate' | 'edit'): void {
    this.store.dispatch(action);
    this.draw();
    this.emit(event, placeOf(this.store.state));
  }

  /** The app's own arrows are no part of the game. */
  private keepShapes({ arrows, circles }: Shapes): void {
    const node = placeOf(this.store.state).node!;
    node.arrows = arrows.filter((arrow) => !this.settings.values.arrows.includes(arrow));
    node.circles = circles;
    this.edited(node);
  }

  private onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath() as HTMLElement[];
    const usesKeys = target!.matches('input, select, textarea, ul') || target!.isContentEditable;
    if (event.defaultPrevented || usesKeys || isShortcut(event)) return;
    if (event.key === 'Escape' && this.view.board.element.cancel()) event.preventDefault();
    const way = wayOfKey(event.key);
    if (!way) return;
    event.preventDefault();
    this.go(way);
  }
}
