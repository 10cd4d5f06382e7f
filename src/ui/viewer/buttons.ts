import type { TreeNode } from '../../core/index.js';
import { button, html, setAttributes, svg } from '../dom.js';
import { type Way, WAYS } from './navigation.js';
import type { Words } from './words.js';

const ICONS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  previous: 'M15 5l-8 7 8 7',
  next: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
};

type Name = keyof typeof ICONS;

/** The row of buttons that step through a game, and turn the board. */
export class Buttons {
  readonly element = html('div', { class: 'buttons', part: 'buttons' });
  private readonly buttons = new Map<Name, HTMLElement>();

  constructor(go: (way: Way) => void, flip: () => void) {
    for (const [name, d] of Object.entries(ICONS) as [Name, string][]) {
      const icon = svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': true });
      const element = button(name === 'flip' ? flip : go.bind(undefined, WAYS[name]), {
        part: `button ${name}`,
      });
      element.appendChild(icon).append(svg('path', { d }));
      this.buttons.set(name, this.element.appendChild(element));
    }
  }

  /** Not `disabled`, which would drop the focus at the end of the game. */
  draw(node: TreeNode | undefined, words: Words): void {
    const [goesBack, goesOn] = [node?.parent, node?.children[0]];
    const leads = { first: goesBack, previous: goesBack, next: goesOn, last: goesOn, flip: true };
    for (const [name, element] of this.buttons) {
      setAttributes(element, {
        title: words[name],
        'aria-label': words[name],
        'aria-disabled': !leads[name],
      });
    }
  }
}
