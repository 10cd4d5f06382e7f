import type { GameTree, TreeNode } from '../../core/index.js';
import type { DraughtsBoard } from '../board/board-element.js';
import { squareStyleOf } from '../board/grid.js';
import { BOARD_WORDS, type BoardWords } from '../board/words.js';
import { Announcer, html, problemLine, setAttributes, setText } from '../dom.js';
import { Buttons } from './buttons.js';
import { EditTools } from './edit-tools.js';
import type { ListedGame } from './games.js';
import { headingOf, problemsOf } from './heading.js';
import { type ListStyle, MoveList } from './move-list.js';
import { labelOf } from './move-text.js';
import type { Way } from './navigation.js';
import { Picker } from './picker.js';
import type { ViewerValues } from './viewer-settings.js';
import type { ViewerWords } from './words.js';

export interface ViewerActions {
  go(way: Way): void;
  goToPath(path: string): void;
  chooseGame(number: number): void;
  flip(): void;
  /** The tree has been changed, and this node is the one to show. */
  edited(node: TreeNode): void;
}

/** All that is drawn at one moment. */
export interface ViewerPicture {
  readonly games: readonly ListedGame[];
  readonly number: number;
  readonly tree: GameTree | undefined;
  readonly node: TreeNode | undefined;
  /** Whether the tree may have changed since it was last drawn. */
  readonly isEdited: boolean;
  readonly progress: number | undefined;
  readonly problems: readonly string[];
}

/** A viewer's shadow DOM. */
export class ViewerView {
  readonly board: DraughtsBoard = html('draughts-board', {
    part: 'board',
    exportparts: 'square, piece, coordinate, notice, light, dark, white, black, man, king',
  });
  /** The viewer's first tab stop, from which the arrow keys step through the game. */
  readonly frame = html('div', { class: 'viewer', part: 'viewer', role: 'group', tabindex: 0 });
  private readonly problem = problemLine();
  private readonly progress = html('p', { class: 'progress' });
  private readonly heading = html('div', { class: 'heading', part: 'heading' });
  private readonly notes = html('div', { class: 'notes' });
  private readonly announcer = new Announcer();
  private readonly picker: Picker;
  private readonly list: MoveList;
  private readonly tools: EditTools;
  private readonly buttons: Buttons;
  private drawn: (ViewerPicture & ListStyle) | undefined = undefined;

  constructor(
    private readonly root: ShadowRoot,
    actions: ViewerActions,
  ) {
    this.picker = new Picker(actions.chooseGame.bind(actions));
    this.list = new MoveList(actions.goToPath.bind(actions));
    this.tools = new EditTools(actions.edited.bind(actions));
    this.buttons = new Buttons(actions.go.bind(actions), actions.flip.bind(actions));
    const panel = html(
      'div',
      { class: 'panel', part: 'panel' },
      this.problem,
      this.progress,
      html('slot', { name: 'panel' }),
      this.picker.element,
      this.heading,
      this.notes,
      this.list.element,
      this.tools.element,
      this.buttons.element,
    );
    this.frame.append(this.board, panel, this.announcer.element);
    root.append(this.frame);
  }

  draw(picture: ViewerPicture, values: ViewerValues): void {
    const { drawn, list, tools } = this;
    const { games, number, tree, node, isEdited, progress, problems } = picture;
    const { words, coordinates, editable } = values;
    const squares = squareStyleOf(coordinates);
    const game = games[number - 1];
    this.drawn = { ...picture, words, squares };
    const listHasFocus = list.element.contains(this.root.activeElement);

    setAttributes(this.frame, { 'aria-label': words.viewer });
    setText(this.problem, problems.map((message) => words.problem(message)).join(' '));
    setText(this.progress, progress === undefined ? '' : words.reading(progress));
    this.picker.draw(games, number, words);
    const isSameGame = drawn?.games === games && drawn.number === number && drawn.words === words;
    if (!isSameGame) this.notes.replaceChildren(...(game ? problemsOf(game, words) : []));
    if (!isSameGame || isEdited || drawn.squares !== squares) {
      this.heading.replaceChildren(...headingOf((tree ?? game)?.tags ?? {}, game?.variant, words));
      list.fill(tree, { words, squares });
    }
    list.mark(node?.path ?? '', listHasFocus);
    tools.element.hidden = !editable || !node;
    if (editable && tree && node) tools.draw({ tree, node, words, squares });
    this.buttons.draw(node, words);
    if (words !== drawn?.words) this.board.words = boardWordsOf(words);
    this.drawBoard(node, values);
    if (node && drawn?.node && node.path !== drawn.node.path) this.announce(node, drawn.node);
  }

  private drawBoard(node: TreeNode | undefined, values: ViewerValues): void {
    const { board } = this;
    const { editable, movable, premoves, orientation, coordinates, arrows } = values;
    board.hidden = !node;
    if (!node) return;
    const wanted: Partial<DraughtsBoard> = {
      orientation,
      coordinates,
      position: node.position,
      lastMove: node.move ?? null,
      premoves,
      drawable: editable,
      movable: movable ?? (editable ? 'both' : 'none'),
    };
    for (const [name, value] of Object.entries(wanted)) {
      if (Reflect.get(board, name) !== value) Reflect.set(board, name, value);
    }
    board.arrows = [...node.arrows, ...arrows];
    board.circles = node.circles;
  }

  /** The board speaks a move that it has seen made. */
  private announce(node: TreeNode, from: TreeNode): void {
    const { words, squares } = this.drawn!;
    const place = node.parent ? labelOf(node, squares) : words.first;
    const isNext = node.parent?.path === from.path;
    this.announcer.say([...(isNext ? [] : [place]), ...node.comments].join('. '));
  }
}

function boardWordsOf(words: ViewerWords): Partial<BoardWords> {
  return Object.fromEntries(Object.entries(words).filter(([name]) => name in BOARD_WORDS));
}
