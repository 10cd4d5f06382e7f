import type { Position } from '../../core/index.js';
import { Announcer, html, problemLine, setAttributes, setText, setVariables, svg } from '../dom.js';
import type { BoardValues } from './board-settings.js';
import { CloseUp } from './close-up.js';
import { Grid, type Scene } from './grid.js';
import { type KeyActions, KeyboardInput } from './keyboard.js';
import { Layout } from './layout.js';
import { Notice, type NoticeState } from './notice.js';
import { Palette } from './palette.js';
import { type PointerActions, PointerInput } from './pointer.js';
import { drawShapes } from './shapes.js';
import type { Shapes } from './types.js';

export interface Actions extends PointerActions, Omit<KeyActions, 'choose'> {
  /** Ends a capture that may stop early. */
  stop(): void;
}

/** All that is drawn at one moment. */
export interface Picture extends Omit<Scene, 'hasColumns' | 'words'> {
  readonly position: Position;
  readonly shapes: Shapes;
  readonly notice: NoticeState;
  readonly problems: readonly string[];
}

/** A board's shadow DOM. It keeps nothing of the game. */
export class BoardRenderer {
  /** There from the first drawing on. */
  grid!: Grid;
  readonly announcer = new Announcer();
  readonly ghosts = html('div', { class: 'ghosts' });
  readonly palette: Palette;
  readonly pointer: PointerInput;
  readonly keyboard: KeyboardInput;
  private readonly squares = html('div', { role: 'grid' });
  private readonly shapes = svg('svg', { 'aria-hidden': true });
  private readonly problem = problemLine();
  private readonly frame = html('div', { class: 'frame' });
  private readonly closeUp = new CloseUp(this.squares);
  private readonly notice: Notice;

  constructor(
    private readonly root: ShadowRoot,
    actions: Actions,
  ) {
    const grid = (): Grid => this.grid;
    // A button that goes away must not take the focus with it.
    const thenFocus = (action: () => unknown) => (): void => {
      this.keyboard.placeCursor().focus({ preventScroll: true });
      action();
    };
    this.pointer = new PointerInput(this.squares, grid, actions);
    this.keyboard = new KeyboardInput(this.squares, grid, actions, (square, needsHelp) => {
      this.closeUp.visit(square);
      this.notice.helpAt(needsHelp ? square : undefined);
    });
    this.palette = new Palette(actions.abandon.bind(actions));
    this.notice = new Notice({
      stop: thenFocus(actions.stop.bind(actions)),
      cancel: thenFocus(actions.cancel.bind(actions)),
    });
    const layers = [
      this.squares,
      this.ghosts,
      this.shapes,
      this.closeUp.element,
      this.notice.element,
      this.problem,
    ];
    this.frame.append(html('div', { class: 'board', part: 'board' }, ...layers));
    root.append(this.frame, this.palette.element, this.announcer.element);
  }

  draw(picture: Picture, values: BoardValues): void {
    const { position, shapes, notice, problems } = picture;
    const { words, movable, editing } = values;
    const { layout } = this.arrange(position, values);
    const help = movable !== 'none' || editing ? words.keys : undefined;
    setAttributes(this.squares, { 'aria-label': words.board(position), 'aria-description': help });
    this.grid.draw({ ...picture, hasColumns: Boolean(position.variant.stacking), words });
    drawShapes(this.shapes, layout, shapes);
    this.closeUp.draw(picture.pieces, layout);
    this.notice.draw({ ...notice, help, layout, words });
    this.palette.draw(editing, words);
    setText(this.problem, problems.map((message) => words.problem(message)).join('\n'));
  }

  private arrange(
    { variant: { board } }: Position,
    { orientation, coordinates }: BoardValues,
  ): Grid {
    const old = this.grid as Grid | undefined;
    const isSame = old?.layout.board === board && old.layout.bottom === orientation;
    if (isSame && old.coordinates === coordinates) return old;
    const hadFocus = this.squares.contains(this.root.activeElement);
    this.grid = new Grid(new Layout(board, orientation), coordinates);
    this.squares.replaceChildren(...this.grid.rows);
    this.ghosts.replaceChildren();
    setVariables(this.frame, { files: board.width, ranks: board.height });
    const cursor = this.keyboard.placeCursor();
    if (hadFocus) cursor.focus({ preventScroll: true });
    return this.grid;
  }
}
