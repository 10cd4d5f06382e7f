import type { TreeNode } from '../../core/index.js';
import { squareStyleOf } from '../board/grid.js';
import { InnerBoard } from '../board/inner-board.js';
import { Announcer, html, problemLine, setAttributes, setText } from '../dom.js';
import { type ButtonActions, Buttons } from './buttons.js';
import { type EditActions, EditTools } from './edit-tools.js';
import type { ListedGame } from './games.js';
import { Graph } from './graph.js';
import { Heading } from './heading.js';
import { type ListStyle, MoveList } from './move-list.js';
import { labelOf } from './move-text.js';
import { Picker } from './picker.js';
import { playSound } from './sounds.js';
import { gameNumberOf, gameOf, placeOf, type ViewerState } from './state.js';
import type { AnimationSpeed } from './types.js';
import type { ViewerValues } from './viewer-settings.js';
import type { ViewerWords } from './words.js';

/** How many times as fast as the board's own. */
const ANIMATION_RATES = { slow: 0.5, fast: 2 };

export interface ViewerActions extends ButtonActions, EditActions {
  goToPath(path: string): void;
  chooseGame(number: number): void;
}

/** What was last drawn, so that a step redraws only what it changes. */
interface Drawn extends ListStyle {
  readonly state: ViewerState;
  readonly node: TreeNode | undefined;
  readonly revision: number | undefined;
}

/** A viewer's shadow DOM. */
export class ViewerView {
  readonly board = new InnerBoard();
  /** The viewer's first tab stop, from which the arrow keys step through the game. */
  readonly frame = html('div', { class: 'viewer', part: 'viewer', role: 'group', tabindex: 0 });
  private readonly caption = html('p', { class: 'caption', part: 'caption' });
  private readonly problem = problemLine();
  private readonly progress = html('p', { class: 'progress' });
  private readonly heading = new Heading();
  private readonly notes = html('div', { class: 'notes' });
  private readonly announcer = new Announcer();
  private readonly picker: Picker;
  private readonly list: MoveList;
  private readonly graph: Graph;
  private readonly tools: EditTools;
  private readonly buttons: Buttons;
  private drawn: Drawn | undefined = undefined;

  constructor(
    private readonly root: ShadowRoot,
    actions: ViewerActions,
  ) {
    this.picker = new Picker(actions.chooseGame.bind(actions));
    this.list = new MoveList(actions.goToPath.bind(actions));
    this.graph = new Graph(actions.goToPath.bind(actions));
    this.tools = new EditTools(actions);
    this.buttons = new Buttons(actions);
    const panel = html(
      'div',
      { class: 'panel', part: 'panel' },
      this.problem,
      this.progress,
      html('slot', { name: 'panel' }),
      this.picker.element,
      this.heading.element,
      this.notes,
      this.list.element,
      this.graph.element,
      this.tools.element,
      this.buttons.element,
    );
    this.frame.append(this.board.element, this.caption, panel, this.announcer.element);
    root.append(this.frame);
  }

  draw(state: ViewerState, values: ViewerValues, problems: readonly string[]): void {
    const { drawn, heading, graph, list, tools } = this;
    const { games, progress, isPlaying } = state;
    const { tree, node } = placeOf(state);
    const { words, coordinates, columns, editable } = values;
    const style = { words, columns, squares: squareStyleOf(coordinates) };
    const game = gameOf(state);
    this.drawn = { state, node, revision: tree?.revision, ...style };
    const listHasFocus = list.element.contains(this.root.activeElement);

    setAttributes(this.frame, { 'aria-label': words.viewer });
    setText(this.problem, problems.map((message) => words.problem(message)).join(' '));
    setText(this.progress, progress === undefined ? '' : words.reading(progress));
    this.picker.draw(games, gameNumberOf(state), words);
    const isSameGame = drawn !== undefined && gameOf(drawn.state) === game && drawn.words === words;
    if (!isSameGame) this.notes.replaceChildren(...(game ? problemsOf(game, words) : []));
    const isSameStyle = drawn?.squares === style.squares && drawn?.columns === columns;
    if (!isSameGame || !isSameStyle || drawn.revision !== tree?.revision) {
      heading.fill(game, tree, words);
      graph.fill(tree, style);
      list.fill(tree, style);
    }
    heading.mark(tree, node, words);
    heading.nameOpening(node, values.openingOf, words);
    graph.mark(node, style);
    tools.element.hidden = !editable || !node;
    if (editable && tree && node) tools.draw(state, tree, node, words);
    this.buttons.draw(node, isPlaying, words);
    // After the rest of the panel, which decides how much of the list can be seen.
    list.mark(node?.path ?? '', listHasFocus);
    setText(this.caption, node ? words.diagram(node.move && labelOf(node, style.squares)) : '');
    this.drawBoard(node, values);
    if (node && drawn?.node && node.path !== drawn.node.path) {
      this.announce(node, drawn.node, values.sounds);
    }
  }

  private drawBoard(node: TreeNode | undefined, values: ViewerValues): void {
    const { editable, movable, premoves, orientation, coordinates, arrows, words } = values;
    this.board.element.hidden = !node;
    if (!node) return;
    this.board.show({
      position: node.position,
      lastMove: node.move ?? null,
      arrows: [...node.arrows, ...arrows],
      circles: node.circles,
      movable: movable ?? (editable ? 'both' : 'none'),
      drawable: editable,
      premoves,
      orientation,
      coordinates,
      words,
    });
    this.setSpeed(values.animation);
  }

  private setSpeed(speed: AnimationSpeed): void {
    if (speed === 'normal') return;
    // The simulated DOMs of apps' unit tests have no animations.
    const root: Partial<ShadowRoot> = this.board.element.shadowRoot!;
    for (const animation of root.getAnimations?.() ?? []) {
      if (speed === 'none') animation.finish();
      else animation.playbackRate = ANIMATION_RATES[speed];
    }
  }

  /** The board speaks a move that it has seen made. */
  private announce(node: TreeNode, from: TreeNode, isHeard: boolean): void {
    const { words, squares } = this.drawn!;
    const place = node.parent ? labelOf(node, squares) : words.first;
    const isNext = node.parent?.path === from.path;
    this.announcer.say([...(isNext ? [] : [place]), ...node.comments].join('. '));
    if (isNext && isHeard) playSound(node.move!);
  }
}

/** A game's problems: folded away, unless moves are missing. */
function problemsOf({ problems, variant }: ListedGame, words: ViewerWords): Node[] {
  const texts = [...new Set(problems.map((problem) => words.pdnProblem(problem, variant)))];
  if (texts.length === 0) return [];
  const isOpen =
    !variant || texts.length === 1 || problems.some(({ severity }) => severity === 'error');
  return [
    html(
      'details',
      { part: 'notes', dir: 'auto', open: isOpen ? '' : undefined },
      html('summary', {}, words.problems(texts.length)),
      html('ul', { tabindex: 0 }, ...texts.map((text) => html('li', {}, text))),
    ),
  ];
}
