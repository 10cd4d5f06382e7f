import type { GameTree } from '../../core/index.js';
import { html, setAttributes, setText } from '../dom.js';
import { scoreOf } from './tags.js';
import type { Words } from './words.js';

type Winner = GameTree['winner'];

const WINNERS = { none: undefined, white: 'white', black: 'black', draw: null } as const;

/** The list that shows and sets a game's result. */
export class ResultChoice {
  readonly element = html('select', { class: 'winner', part: 'winner', autocomplete: 'off' });
  private readonly options = new Map<Winner, HTMLOptionElement>();
  /** Stands for a recorded score that names no winner. */
  private readonly score = html('option', { value: 'score', disabled: '' });

  constructor(onChoose: (winner: Winner) => void) {
    const { element } = this;
    for (const [value, winner] of Object.entries(WINNERS)) {
      this.options.set(winner, element.appendChild(html('option', { value })));
    }
    element.append(this.score);
    element.addEventListener('change', () => {
      onChoose(WINNERS[element.value as keyof typeof WINNERS]);
    });
  }

  draw(tree: GameTree, words: Words): void {
    const { winner } = tree;
    const score = winner === undefined ? scoreOf(tree) : '';
    setAttributes(this.element, { 'aria-label': words.setResult, title: words.setResult });
    for (const [each, option] of this.options) {
      setText(option, each === undefined ? words.noResult : words.result(each));
    }
    // A result that the moves give cannot be cleared.
    this.options.get(undefined)!.disabled = winner !== undefined && !tree.resultNode;
    setText(this.score, score);
    this.score.hidden = !score;
    (score ? this.score : this.options.get(winner)!).selected = true;
  }
}
