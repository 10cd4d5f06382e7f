import { variants } from 'draughtskit';
import { create, element } from '../page.js';
import type { Rules } from '../work/work.js';
import { variantOf } from './rules.js';

export const BY_NAME = [...variants].sort((a, b) => a.name.localeCompare(b.name));

/** Sets that share a name are told apart by a number. */
export function namesOf(houses: readonly Rules[]): string[] {
  const names = houses.map((rules) => variantOf(rules).name);
  return names.map((name, index) => {
    const namesakes = names.slice(0, index).filter((other) => other === name).length;
    return namesakes > 0 ? `${name} (${namesakes + 1})` : name;
  });
}

/** Fills a list with the built-in variants and then the house rules, and ends it with `more`. */
export function listRules(id: string, houses: readonly Rules[], ...more: Node[]): void {
  const own = namesOf(houses).map((name, index) => new Option(name, houses[index]));
  const group = create('optgroup', { label: 'House rules' }, ...own, ...more);
  element(id).replaceChildren(
    ...BY_NAME.map((variant) => new Option(variant.name, variant.id)),
    ...(group.hasChildNodes() ? [group] : []),
  );
}
