import { Position, variantFromJSON } from 'draughtskit';
import { ask, button, copy, dialog, element, field, on, write } from '../page.js';
import type { Desk } from '../work/desk.js';
import type { Rules } from '../work/work.js';
import { Control } from './control.js';
import { type Definition, definitionOf, parseDefinition, withValue } from './definition.js';
import { explain, type WayOut, wayOut } from './faults.js';
import { type Field, FIELDS } from './fields.js';
import { linkTo } from './link.js';
import { checkHouse, isHouse } from './rules.js';

function textOf(definition: Definition): string {
  return JSON.stringify(definition, undefined, 2);
}

function draftOf(rules: Rules): string {
  const fresh = { name: 'House rules', extends: rules };
  return textOf(isHouse(rules) ? definitionOf(rules) : fresh);
}

/** The House rules dialog. Its controls and its text box edit the same JSON, `work.houseDraft`. */
export class HouseForm {
  private readonly preview = dialog('house').querySelector('draughts-board')!;
  private readonly controls = FIELDS.map(
    (each) =>
      new Control(each, (value) => {
        const definition = parseDefinition(this.desk.work.houseDraft)!;
        this.lastEdited = each;
        this.edit(textOf(withValue(definition, each.path, value)));
      }),
  );
  /** The JSON of the rules that the dialog was opened with. */
  private original = '';
  /** `undefined` while the JSON has a fault. */
  private rules: Rules | undefined;
  private wayOut: WayOut | undefined;
  private lastEdited: Field | undefined;

  constructor(
    private readonly desk: Desk,
    use: (rules: Rules) => Promise<void>,
  ) {
    element('house-fields').append(...this.controls.map(({ label }) => label));
    on('house-json', 'input', () => {
      this.edit(field('house-json').value);
    });
    on('house-mend', 'click', () => {
      this.edit(textOf(this.wayOut!.definition));
      if (this.rules) button('house-use').focus();
    });
    on('house-reset', 'click', async () => {
      if (await ask('This replaces what you have entered here.', 'Replace it')) {
        this.edit(this.original);
      }
    });
    on('house-use', 'click', () => {
      const rules = this.rules!;
      dialog('house').close();
      desk.change({ houseDraft: '' });
      return use(rules);
    });
    on('house-copy', 'click', () => copy(field('house-link').value, 'house-link', 'house-copied'));
    dialog('house').addEventListener('close', () => {
      // The event comes late, and the dialog may have been opened again since.
      if (dialog('house').open) return;
      if (desk.work.houseDraft === this.original) desk.change({ houseDraft: '' });
    });
    desk.onChange(this.draw.bind(this));
  }

  /** Shows the rules in use, unless others were left half written. */
  open(inUse: Rules): void {
    this.original = draftOf(inUse);
    dialog('house').showModal();
    dialog('house').querySelector('h2')!.focus();
    this.edit(this.desk.work.houseDraft || this.original);
  }

  private edit(houseDraft: string): void {
    write('house-copied', '');
    this.desk.change({ houseDraft });
  }

  private draw(): void {
    if (!dialog('house').open) return;
    const { houseDraft } = this.desk.work;
    const found = checkHouse(houseDraft);
    const fault = 'fault' in found ? found.fault : '';
    const rules = (this.rules = 'rules' in found ? found.rules : undefined);
    const { words, fields } = explain(fault);
    const definition = parseDefinition(houseDraft);
    this.wayOut = definition && wayOut(definition, fault, this.lastEdited);

    for (const control of this.controls) control.draw(definition, fields.includes(control.field));
    if (field('house-json').value !== houseDraft) field('house-json').value = houseDraft;
    write('house-error', words);
    write('house-mend', this.wayOut?.label ?? '');
    button('house-mend').hidden = !this.wayOut;
    field('house-link').value = rules ? linkTo(rules, location.href) : '';
    button('house-use').disabled = button('house-copy').disabled = !rules;
    button('house-reset').disabled = houseDraft === this.original;
    this.preview.classList.toggle('outdated', !rules);
    if (rules) this.preview.position = Position.initial(variantFromJSON(rules));
  }
}
