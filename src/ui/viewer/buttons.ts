import type { TreeNode } from '../../core/index.js';
import { button, html, setAttributes, svg } from '../dom.js';
import { type Way, WAYS } from './navigation.js';
import type { Words } from './words.js';

const ICONS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  previous: 'M15 5l-8 7 8 7',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5h1.5v14H8zM14.5 5H16v14h-1.5z',
  next: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
};

type IconName = keyof typeof ICONS;

/** A button with a picture, whose word is its name. */
export class IconButton {
  readonly element: HTMLElement;
  private readonly path = svg('path', {});

  constructor(
    private readonly name: IconName,
    action: () => void,
  ) {
    const icon = svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true });
    this.element = button(action, { part: `button ${name}` });
    this.element.appendChild(icon).append(this.path);
  }

  /** Not `disabled`, which would drop the focus when the button has done all that it can. */
  draw(words: Words, isUsable: boolean, name: IconName = this.name): void {
    setAttributes(this.path, { d: ICONS[name] });
    setAttributes(this.element, {
      title: words[name],
      'aria-label': words[name],
      'aria-disabled': !isUsable,
    });
  }
}

export interface ButtonActions {
  go(way: Way): void;
  togglePlay(): void;
  flip(): void;
}

/** The row of buttons that step through a game, play it, and turn the board. */
export class Buttons {
  readonly element = html('div', { class: 'buttons', part: 'buttons' });
  private readonly buttons: Readonly<Record<keyof typeof WAYS | 'play' | 'flip', IconButton>>;

  constructor(actions: ButtonActions) {
    const step = (name: keyof typeof WAYS): IconButton =>
      new IconButton(name, actions.go.bind(actions, WAYS[name]));
    this.buttons = {
      first: step('first'),
      previous: step('previous'),
      play: new IconButton('play', actions.togglePlay.bind(actions)),
      next: step('next'),
      last: step('last'),
      flip: new IconButton('flip', actions.flip.bind(actions)),
    };
    this.element.append(...Object.values(this.buttons).map(({ element }) => element));
  }

  draw(node: TreeNode | undefined, isPlaying: boolean, words: Words): void {
    const { first, previous, play, next, last, flip } = this.buttons;
    const [goesBack, goesOn] = [node?.parent !== undefined, node?.children[0] !== undefined];
    for (const each of [first, previous]) each.draw(words, goesBack);
    for (const each of [next, last]) each.draw(words, goesOn);
    play.draw(words, goesBack || goesOn, isPlaying ? 'pause' : 'play');
    flip.draw(words, true);
  }
}
