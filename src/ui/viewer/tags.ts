import { summarize } from '../../archives/index.js';
import { type Color, type GameTree, opponent, type Variant } from '../../core/index.js';
import type { ListedGame } from './games.js';

// What a game's tags say. Whatever is not known is `''`.

type Tags = ListedGame['tags'];

export interface Player {
  readonly name: string;
  readonly title: string;
  readonly rating: string;
}

/** Drops a value, or the end of a date, that says only that it is not known. */
function known(value: string = ''): string {
  return value.replace(/^[-?.\s]*$|([-./]\?\?){1,2}$/, '').trim();
}

/** `name` is in lower case. */
export function tagOf(tags: Tags, name: string): string {
  return known(Object.entries(tags).find(([key]) => key.toLowerCase() === name)?.[1]);
}

function joinKnown(parts: readonly string[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function dateOf(tags: Tags): string {
  return tagOf(tags, 'date') || (summarize(tags).date ?? '');
}

/** The side that moves first, and then the other. */
export function sidesOf(variant: Variant | undefined): Color[] {
  const first = variant?.firstPlayer ?? 'white';
  return [first, opponent(first)];
}

export function playerOf(tags: Tags, color: Color): Player {
  const ratings = [`${color}elo`, `${color}rating`].map((name) => tagOf(tags, name));
  return {
    name: known(summarize(tags)[color]),
    title: tagOf(tags, `${color}title`),
    rating: ratings.find((rating) => Number(rating) !== 0) ?? '',
  };
}

/** Where and when a game was played, and by which `rules`. */
export function factsOf(tags: Tags, rules: string): string {
  return joinKnown([tagOf(tags, 'event'), tagOf(tags, 'site'), dateOf(tags), rules], ' · ');
}

/** One line that tells a game from the others of its file. */
export function titleOf({ tags, variant }: ListedGame): string {
  const summary = summarize(tags);
  const names = sidesOf(variant).map((color) => known(summary[color]));
  const facts = [tagOf(tags, 'event'), dateOf(tags)];
  return joinKnown([joinKnown(names, ' – '), ...facts], ', ');
}

/** The main line's result as it is recorded, even a score such as `4-6` that names no winner. */
export function scoreOf(tree: GameTree): string {
  const score = known(tree.resultNode?.result?.Result);
  return score === '*' ? '' : score;
}
