import { html } from '../dom.js';
import type { ListedGame } from './games.js';
import type { ViewerWords } from './words.js';

/** A game's problems: folded away, unless moves are missing. */
export function problemsOf({ problems, variant }: ListedGame, words: ViewerWords): Node[] {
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
