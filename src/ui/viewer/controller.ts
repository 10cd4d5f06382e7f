import { opponent, type TreeNode } from '../../core/index.js';
import { mustBe } from '../../plumbing/checks.js';
import type { Shapes } from '../board/types.js';
import { isShortcut } from '../dom.js';
import type { Emit } from '../element.js';
import type { Settings } from '../settings.js';
import { type Way, wayOfKey } from './navigation.js';
import type { Shelf } from './shelf.js';
import type { ViewerEvents } from './types.js';
import { type ViewerActions, ViewerView } from './view.js';
import type { ViewerValues } from './viewer-settings.js';

/** Answers a reader's input, and has the view drawn. */
export class ViewerController implements ViewerActions {
  private readonly view: ViewerView;
  private drawnPath: string | undefined = undefined;

  constructor(
    root: ShadowRoot,
    private readonly settings: Settings<ViewerValues>,
    private readonly shelf: Shelf,
    private readonly emit: Emit<ViewerEvents>,
  ) {
    const { board, frame } = (this.view = new ViewerView(root, this));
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
      const { node } = shelf;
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

  /** `isEdited` has the move list made afresh. */
  draw(isEdited: boolean = false): void {
    const { values, problems } = this.settings;
    const { games, number, progress, tree, node } = this.shelf;
    this.drawnPath = node?.path;
    const isMissing = values.game > games.length && progress === undefined;
    const missing = isMissing
      ? [mustBe('game', `at most ${games.length}`, values.game).message]
      : [];
    this.view.draw(
      {
        games,
        number,
        progress,
        tree,
        node,
        isEdited,
        problems: [...problems.values(), ...missing],
      },
      values,
    );
  }

  go(way: Way): void {
    const { node } = this.shelf;
    const next = node && way(node);
    if (next) this.goToPath(next.path);
  }

  goToPath(path: string): void {
    this.shelf.visited.path = path;
    this.draw();
    this.tell('navigate');
  }

  chooseGame(game: number): void {
    this.shelf.visited.game = game;
    this.goToPath('');
  }

  flip(): void {
    this.settings.set('orientation', opponent(this.settings.values.orientation));
    this.draw();
  }

  edited({ path }: TreeNode): void {
    const hasMoved = path !== this.drawnPath;
    this.shelf.visited.path = path;
    this.draw(true);
    this.tell('edit');
    if (hasMoved) this.tell('navigate');
  }

  private tell(type: 'navigate' | 'edit'): void {
    const { tree, node } = this.shelf;
    this.emit(type, { tree, node });
  }

  /** The app's own arrows are no part of the game. */
  private keepShapes({ arrows, circles }: Shapes): void {
    const node = this.shelf.node!;
    node.arrows = arrows.filter((arrow) => !this.settings.values.arrows.includes(arrow));
    node.circles = circles;
    this.edited(node);
  }

  private onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath() as HTMLElement[];
    const usesKeys = target!.matches('input, select, textarea, ul') || target!.isContentEditable;
    if (event.defaultPrevented || usesKeys || isShortcut(event)) return;
    if (event.key === 'Escape' && this.view.board.cancel()) event.preventDefault();
    const way = wayOfKey(event.key);
    if (!way) return;
    event.preventDefault();
    this.go(way);
  }
}
