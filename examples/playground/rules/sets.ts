import { ask, create, dialog, element } from '../page.js';
import type { Desk } from '../work/desk.js';
import type { Rules } from '../work/work.js';
import { definitionOf } from './definition.js';
import { summaryOf } from './fields.js';
import { namesOf } from './list.js';

/** The user's sets of house rules, in the House rules dialog. Only its button removes one. */
export function wireSets(desk: Desk): void {
  let listed: readonly Rules[] | undefined;

  async function remove(rules: Rules, name: string): Promise<void> {
    const question = `Remove “${name}” from your list? Games that were played by it keep their rules.`;
    if (!(await ask(question, 'Remove it'))) return;
    desk.change({ houses: desk.work.houses.filter((house) => house !== rules) });
    element('house-title').focus();
  }

  desk.onChange(() => {
    const { houses } = desk.work;
    if (houses === listed || !dialog('house').open) return;
    listed = houses;
    const rows = namesOf(houses).map((name, index) => {
      const onclick = (): void => void remove(houses[index]!, name);
      const button = create('button', { ariaLabel: `Remove ${name}`, onclick }, 'Remove');
      const summary = summaryOf(definitionOf(houses[index]!));
      const about = create('div', {}, name, create('p', { className: 'small' }, summary));
      return create('li', {}, about, button);
    });
    element('house-sets').hidden = rows.length === 0;
    element('house-list').replaceChildren(...rows);
  });
}
