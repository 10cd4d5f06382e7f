import { html, setAttributes, setText } from '../dom.js';
import type { ListedGame } from './games.js';
import { titleOf } from './tags.js';
import type { Words } from './words.js';

/** A longer list gets a search box. */
const SHORT_LIST = 20;
/** A browser stalls on a list of many thousands. */
const MOST_LISTED = 500;

interface Shown {
  readonly games: readonly ListedGame[];
  readonly number: number;
  readonly words: Words;
}

/** Whether some of its moves, or all, could not be read. */
function isDamaged({ problems }: ListedGame): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** The choice among a file's games, which are numbered from 1. */
export class Picker {
  private readonly search = html('input', { type: 'search', autocomplete: 'off' });
  private readonly select = html('select', { autocomplete: 'off' });
  private readonly found = html('p', { class: 'found', role: 'status', dir: 'auto' });
  readonly element = html(
    'div',
    { class: 'picker', part: 'picker' },
    this.search,
    this.select,
    this.found,
  );
  private shown: Shown | undefined = undefined;
  /** By number. Each is made when it is first needed, which for most of a large file is never. */
  private labels: (string | undefined)[] = [];

  constructor(onChoose: (number: number) => void) {
    this.search.addEventListener('input', this.fill.bind(this));
    this.select.addEventListener('change', () => {
      onChoose(Number(this.select.value));
    });
  }

  draw(games: readonly ListedGame[], number: number, words: Words): void {
    const { shown, search } = this;
    const isSameList = games === shown?.games && words === shown.words;
    if (isSameList && number === shown.number) return;
    if (!isSameList) this.labels = [];
    if (games !== shown?.games) search.value = '';
    this.shown = { games, number, words };
    this.element.hidden = games.length < 2;
    search.hidden = games.length <= SHORT_LIST;
    setAttributes(search, { 'aria-label': words.findGame, placeholder: words.findGame });
    setAttributes(this.select, { 'aria-label': words.game });
    if (!this.element.hidden) this.fill();
  }

  private labelOf(number: number): string {
    const { games, words } = this.shown!;
    const game = games[number - 1]!;
    return (this.labels[number] ??=
      `${number}. ${isDamaged(game) ? words.damagedGame(titleOf(game)) : titleOf(game)}`);
  }

  /** The game that is shown is always listed. */
  private fill(): void {
    const { select } = this;
    const { games, number, words } = this.shown!;
    const terms = this.search.value.toLowerCase().match(/\S+/g) ?? [];
    const found = games
      .map((_, index) => index + 1)
      .filter((each) => terms.every((term) => this.labelOf(each).toLowerCase().includes(term)));
    const listed = [...new Set([...found.slice(0, MOST_LISTED), number])].sort((a, b) => a - b);
    select.replaceChildren(
      ...listed.map((value) => html('option', { value }, this.labelOf(value))),
    );
    if (found.length > MOST_LISTED) {
      select.append(html('option', { disabled: '' }, words.moreGames(found.length - MOST_LISTED)));
    }
    select.value = `${number}`;
    setText(this.found, terms.length > 0 ? words.gamesFound(found.length) : '');
  }
}
