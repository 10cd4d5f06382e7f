import type { Rules } from '../work/work.js';
import { checkHouse } from './rules.js';

/** The rules go in the fragment, which no server sees. */
export function linkTo(rules: Rules, page: string): string {
  const link = new URL(page);
  link.hash = new URLSearchParams({ rules }).toString();
  return link.href;
}

/** `undefined` if the link has no rules. */
export function houseIn(link: string): ReturnType<typeof checkHouse> | undefined {
  const json = new URLSearchParams(new URL(link).hash.slice(1)).get('rules');
  return json === null ? undefined : checkHouse(json);
}
