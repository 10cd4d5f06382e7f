import type { Color, GameTree, TreeNode } from '../../core/index.js';
import { html, setAttributes, setText } from '../dom.js';
import { timeLeftAt, timeUsedAt, type Timing, timingOf } from './clocks.js';
import type { ListedGame } from './games.js';
import { factsOf, playerOf, sidesOf } from './tags.js';
import type { OpeningNamer } from './types.js';
import type { Words } from './words.js';

interface Row {
  readonly color: Color;
  readonly element: HTMLElement;
  readonly turn: HTMLElement;
  readonly clock: HTMLElement;
}

/** Who played, where and when; and at each move, the clocks and whose turn it is. */
export class Heading {
  readonly element = html('div', { class: 'heading', part: 'heading' });
  private readonly opening = html('p', { class: 'opening', part: 'opening' });
  private rows: readonly Row[] = [];
  /** With no names and no clocks, only the side to move has its row shown. */
  private isAnonymous = true;
  private timing: Timing | undefined = undefined;

  fill(game: ListedGame | undefined, tree: GameTree | undefined, words: Words): void {
    const { tags = {}, variant } = tree ?? game ?? {};
    const sides = sidesOf(variant);
    this.timing = tree && timingOf(tree);
    this.isAnonymous = !this.timing && sides.every((color) => !playerOf(tags, color).name);
    this.rows = sides.map((color) => createRow(tags, color, words));
    const rows = this.rows.map(({ element }) => element);
    this.element.replaceChildren(
      html(
        'div',
        { class: this.isAnonymous ? 'sides anonymous' : 'sides', part: 'players' },
        ...rows,
      ),
      html(
        'p',
        { class: 'facts', part: 'facts' },
        factsOf(tags, variant ? words.variant(variant) : ''),
      ),
      this.opening,
    );
  }

  mark(tree: GameTree | undefined, node: TreeNode | undefined, words: Words): void {
    const toMove = tree && node && !isOver(tree, node) ? node.position.turn : undefined;
    for (const { color, element, turn, clock } of this.rows) {
      const isToMove = color === toMove;
      element.hidden = this.isAnonymous && !isToMove;
      element.classList.toggle('to-move', isToMove);
      setAttributes(element, { part: isToMove ? 'player to-move' : 'player' });
      setText(turn, isToMove ? words.toMove : '');
      setText(clock, tree && node ? this.clockText(tree, node, color, words) : '');
    }
  }

  private clockText(tree: GameTree, node: TreeNode, color: Color, words: Words): string {
    if (this.timing === 'used') return words.timeUsed(timeUsedAt(node, color));
    const time = this.timing && timeLeftAt(tree, node, color);
    return time === undefined ? '' : words.clock(time);
  }

  /** Before a game's first name, the line stays empty, so that the buttons do not jump. */
  nameOpening(node: TreeNode | undefined, openingOf: OpeningNamer | undefined, words: Words): void {
    const found = node && openingOf?.(node);
    let end = node;
    while (openingOf && !found && end?.children[0]) end = end.children[0];
    this.opening.hidden = !found && !(end && openingOf?.(end));
    setText(this.opening, found ? words.opening(found.name, found.native) : '');
  }
}

/** A problem has its result on its first position, where the reader most needs to know the turn. */
function isOver(tree: GameTree, { path, parent, position }: TreeNode): boolean {
  const end = tree.resultNode ?? (tree.winner === undefined ? undefined : tree.mainLine().at(-1));
  const isEnd = parent !== undefined && path === end?.path;
  return isEnd || position.variant.wins.some((wins) => wins(position));
}

function createRow(tags: ListedGame['tags'], color: Color, words: Words): Row {
  const { name, title, rating } = playerOf(tags, color);
  const side = words.side(color);
  const turn = html('span', { class: 'turn', part: 'turn' });
  const clock = html('span', { class: 'clock', part: 'clock' });
  const dot = name ? { role: 'img', 'aria-label': side } : {};
  const who = html(
    'span',
    { class: 'who' },
    html('bdi', { class: 'title' }, title),
    ' ',
    html('bdi', { class: name ? 'player' : 'unnamed' }, name || side),
    ' ',
    html('bdi', { class: 'rating', part: 'rating' }, rating),
  );
  const parts = [html('span', { class: `dot ${color}`, ...dot }), who, ' ', turn, ' ', clock];
  return { color, element: html('p', { class: 'side' }, ...parts), turn, clock };
}
