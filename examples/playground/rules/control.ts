import { create } from '../page.js';
import { type Definition, inheritedValue, isSame, valueAt } from './definition.js';
import { type Field, typedAs, wordsFor } from './fields.js';

/** The box or the list for one field. */
export class Control {
  readonly label: HTMLLabelElement;
  private readonly input: HTMLInputElement | HTMLSelectElement;
  /** Stand for values that the list has no words for. */
  private readonly inherited = new Option('As in the base game', 'inherited');
  private readonly other = create('option', { value: '', disabled: true }, 'As in the JSON');

  constructor(
    readonly field: Field,
    onEdit: (value: unknown) => void,
  ) {
    const { input, label, path } = field;
    const words = typeof input === 'string' ? [] : Object.keys(input);
    this.input =
      typeof input === 'string'
        ? create('input', { type: input === 'number' ? 'number' : 'text', spellcheck: false })
        : create('select', {}, ...words.map((text) => new Option(text)));
    Object.assign(this.input, { name: path, autocomplete: 'off' });
    if (input === 'squares') this.input.setAttribute('placeholder', 'Squares, such as d4 e5');
    this.input.addEventListener('input', () => {
      onEdit(this.value);
    });
    this.label = create('label', {}, label, this.input);
  }

  /** `undefined` if the field is left to the base game. */
  private get value(): unknown {
    const { input } = this.field;
    const text = this.input.value;
    if (typeof input !== 'string') return input[text];
    if (input === 'squares') return text.match(/[^\s,]+/g) ?? [];
    if (text.trim() === '') return undefined;
    return input === 'number' ? Number(text) : text;
  }

  /** With no definition, the JSON is too broken to be edited from here. */
  draw(definition: Definition | undefined, isAtFault: boolean): void {
    const { input, path } = this.field;
    this.input.disabled = !definition;
    this.input.setAttribute('aria-invalid', `${isAtFault}`);
    if (!definition) return;
    const value = valueAt(definition, path);
    if (typeof input !== 'string') {
      this.drawChoice(input, value, inheritedValue(definition, path));
    } else if (document.activeElement !== this.input) {
      this.input.value = typedAs(value);
    }
  }

  private drawChoice(choices: Definition, value: unknown, inherited: unknown): void {
    const isInherited = inherited !== undefined && isSame(value, inherited);
    const shown = wordsFor(choices, value) ?? (isInherited ? this.inherited : this.other).value;
    this.offer(this.inherited, inherited !== undefined && !wordsFor(choices, inherited));
    this.offer(this.other, shown === this.other.value);
    this.input.value = shown;
  }

  private offer(option: HTMLOptionElement, isOffered: boolean): void {
    if (!isOffered) option.remove();
    else if (!option.parentNode) this.input.prepend(option);
  }
}
