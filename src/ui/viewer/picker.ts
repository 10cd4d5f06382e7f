import { html, setAttributes } from '../dom.js';
import type { ListedGame } from './games.js';
import { titleOf } from './heading.js';
import type { ViewerWords } from './words.js';

/** A longer list gets a search box. */
const SHORT_LIST = 20;
/** A browser stalls on a list of many thousands. */
const MOST_LISTED = 500;

/** The choice among a file's games, which are numbered from 1. */
export class Picker {
  private readonly search = html('input', { type: 'search', autocomplete: 'off' });
  private readonly select = html('select', { autocomplete: 'off' });
  readonly element = html('div', { class: 'picker', part: 'picker' }, this.search, this.select);
  private shown: { games: readonly ListedGame[]; number: number; words: ViewerWords } | undefined =
    undefined;
  private titles: string[] = [];

  constructor(onChoose: (number: number) => void) {
    this.search.addEventListener('input', this.fill.bind(this));
    this.select.addEventListener('change', () => {
      onChoose(Number(this.select.value));
    });
  }

  draw(games: readonly ListedGame[], number: number, words: ViewerWords): void {
    const { shown, search } = this;
    if (games === shown?.games && number === shown.number && words === shown.words) return;
    if (games !== shown?.games) {
      this.titles = games.map((game, index) => `${index + 1}. ${titleOf(game)}`);
      search.value = '';
    }
    this.shown = { games, number, words };
    this.element.hidden = games.length < 2;
    search.hidden = games.length <= SHORT_LIST;
    setAttributes(search, { 'aria-label': words.findGame, placeholder: words.findGame });
    setAttributes(this.select, { 'aria-label': words.game });
    this.fill();
  }

  /** The game that is shown is always listed. */
  private fill(): void {
    const { titles, select } = this;
    const { number, words } = this.shown!;
    const terms = this.search.value.toLowerCase().split(/\s+/);
    const found = titles.flatMap((title, index) =>
      terms.every((term) => title.toLowerCase().includes(term)) ? index + 1 : [],
    );
    const listed = [...new Set([...found.slice(0, MOST_LISTED), number])].sort((a, b) => a - b);
    select.replaceChildren(
      ...listed.map((value) => html('option', { value }, titles[value - 1] ?? '')),
    );
    if (found.length > MOST_LISTED) {
      select.append(html('option', { disabled: '' }, words.moreGames(found.length - MOST_LISTED)));
    }
    select.value = `${number}`;
  }
}
