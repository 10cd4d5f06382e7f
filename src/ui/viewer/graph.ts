import { chancesOf } from '../../common/chances.js';
import type { Evaluation, GameTree, TreeNode, Variant } from '../../core/index.js';
import { html, isShortcut, setAttributes, svg } from '../dom.js';
import { labelOf, markOf, type TextStyle } from './move-text.js';
import { branchOf } from './navigation.js';

/** From the top, in percent: White's share of the graph is White's chances, and grows from below. */
function heightOf({ score = 0, winInMoves }: Evaluation, variant: Variant): number {
  return 96 - 92 * (winInMoves ? Number(winInMoves > 0) : chancesOf(score, variant));
}

/** The scores along the main line, as a slider that goes to a move. It is hidden without two. */
export class Graph {
  readonly element = html('div', { class: 'graph', part: 'graph', role: 'slider', tabindex: 0 });
  private readonly cursor = svg('line', { class: 'cursor', y1: 0, y2: '100%' });
  /** The main line, from the root. */
  private nodes: readonly TreeNode[] = [];
  /** The cursor's place on it, and the node that is shown. */
  private ply = 0;
  private path = '';
  private pressed: PointerEvent | undefined = undefined;

  constructor(private readonly onChoose: (path: string) => void) {
    const { element } = this;
    element.addEventListener('keydown', this.onKey.bind(this));
    element.addEventListener('click', this.seek.bind(this));
    element.addEventListener('pointerdown', (event) => {
      this.pressed = event;
      if (event.button === 0) element.setPointerCapture(event.pointerId);
    });
    element.addEventListener('pointermove', (event) => {
      if (element.hasPointerCapture(event.pointerId) && this.isSliding(event)) this.seek(event);
    });
  }

  fill(tree: GameTree | undefined, { words }: TextStyle): void {
    const { element } = this;
    const nodes = (this.nodes = tree ? [tree.root, ...tree.mainLine()] : []);
    const points = nodes.flatMap((node) => {
      const { evaluation, position, ply } = node;
      if (!evaluation) return [];
      return { node, x: this.acrossAt(ply), y: heightOf(evaluation, position.variant) };
    });
    element.hidden = points.length < 2;
    if (element.hidden) return;
    const line = points.map(({ x, y }) => `L${x} ${y}`).join('');
    const area = svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' });
    const [first, last] = [points[0]!, points.at(-1)!];
    area.append(svg('path', { class: 'area', d: `M0 100V${first.y}${line}L100 ${last.y}V100Z` }));
    const dots = points.flatMap(({ node, x, y }) => {
      const mark = markOf(node);
      return mark ? svg('circle', { class: mark, cx: `${x}%`, cy: `${y}%`, r: 3.5 }) : [];
    });
    const level = svg('line', { class: 'level', x1: 0, x2: '100%', y1: '50%', y2: '50%' });
    const picture = svg('svg', { 'aria-hidden': true });
    picture.append(area, level, this.cursor, ...dots);
    element.replaceChildren(picture);
    setAttributes(element, {
      'aria-label': words.graph,
      'aria-valuemin': 0,
      'aria-valuemax': nodes.length - 1,
    });
  }

  /** In a variation, the cursor stands where that leaves the main line. */
  mark(node: TreeNode | undefined, { words, squares }: TextStyle): void {
    if (!node || this.element.hidden) return;
    let shown = node;
    for (let branch = branchOf(shown); branch; branch = branchOf(shown)) shown = branch.parent!;
    const { evaluation, parent } = shown;
    [this.ply, this.path] = [shown.ply, node.path];
    const across = `${this.acrossAt(shown.ply)}%`;
    const place = parent ? labelOf(shown, squares) : words.first;
    setAttributes(this.cursor, { x1: across, x2: across });
    setAttributes(this.element, {
      'aria-valuenow': shown.ply,
      'aria-valuetext': evaluation ? `${place}, ${words.evaluation(evaluation)}` : place,
    });
  }

  private acrossAt(ply: number): number {
    return (100 * ply) / (this.nodes.length - 1);
  }

  private choose(node: TreeNode | undefined): void {
    if (node && node.path !== this.path) this.onChoose(node.path);
  }

  /** A finger that goes up or down is about to scroll the page, and must not move the game. */
  private isSliding({ pointerType, clientX, clientY }: PointerEvent): boolean {
    const { clientX: x, clientY: y } = this.pressed!;
    return pointerType === 'mouse' || Math.abs(clientX - x) > Math.abs(clientY - y);
  }

  private seek({ clientX }: MouseEvent): void {
    const { left, width } = this.element.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (clientX - left) / width));
    this.choose(this.nodes[Math.round(share * (this.nodes.length - 1))]);
  }

  /** A slider's keys. Its large steps go from one marked move to the next. */
  private onKey(event: KeyboardEvent): void {
    const { nodes, ply } = this;
    const marked = nodes.filter(markOf);
    const targets: Record<string, TreeNode | undefined> = {
      Home: nodes[0],
      End: nodes.at(-1),
      ArrowLeft: nodes[ply - 1],
      ArrowDown: nodes[ply - 1],
      ArrowRight: nodes[ply + 1],
      ArrowUp: nodes[ply + 1],
      PageDown: marked.filter((node) => node.ply < ply).at(-1),
      PageUp: marked.find((node) => node.ply > ply),
    };
    if (!Object.hasOwn(targets, event.key) || isShortcut(event)) return;
    event.preventDefault();
    this.choose(targets[event.key]);
  }
}
