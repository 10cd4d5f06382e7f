import { type Color, opponent, type Variant } from '../../core/index.js';
import { html } from '../dom.js';
import type { ListedGame } from './games.js';
import type { ViewerWords } from './words.js';

type Tags = ListedGame['tags'];

/** `''` for a tag that is missing, or says only that it is not known. */
function tagOf(tags: Tags, name: string): string {
  const value = Object.entries(tags).find(([key]) => key.toLowerCase() === name)?.[1] ?? '';
  return value.replace(/^[-?.\s]*$|([-./]\?\?){1,2}$/, '');
}

function sidesOf(variant: Variant | undefined): Color[] {
  const first = variant?.firstPlayer ?? 'white';
  return [first, opponent(first)];
}

function joinKnown(parts: readonly string[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

/** One line that tells a game from the others of its file. */
export function titleOf({ tags, variant }: ListedGame): string {
  const players = joinKnown(
    sidesOf(variant).map((color) => tagOf(tags, color)),
    ' – ',
  );
  return joinKnown([players, tagOf(tags, 'event'), tagOf(tags, 'date')], ', ');
}

/** Who played, where, when, and by which rules. */
export function headingOf(tags: Tags, variant: Variant | undefined, words: ViewerWords): Node[] {
  const players = sidesOf(variant)
    .filter((color) => tagOf(tags, color))
    .map((color) =>
      html(
        'p',
        { class: 'player' },
        html('span', { class: `dot ${color}`, role: 'img', 'aria-label': words.side(color) }),
        html('bdi', {}, tagOf(tags, color)),
      ),
    );
  const facts = ['event', 'site', 'date'].map((name) => tagOf(tags, name));
  const rules = variant ? words.variant(variant) : '';
  return [
    ...players,
    html('p', { class: 'facts', part: 'facts' }, joinKnown([...facts, rules], ' · ')),
  ];
}

/** Folded away, unless moves are missing. */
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
