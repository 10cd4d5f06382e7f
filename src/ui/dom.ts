// No markup is ever parsed and no style attribute is written, so users' text stays text and the
// strictest content policy allows all of it.

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** An attribute that is `undefined` is removed. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  return element;
}

export function button(action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes });
  element.addEventListener('click', action);
  return element;
}

/** Where an element tells of its bad settings. */
export function problemLine(): HTMLElement {
  return html('p', {
    class: 'problem',
    part: 'problem',
    role: 'alert',
    dir: 'auto',
  });
}

/** Sets custom properties, named without their dashes. */
export function setVariables(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

/** Leaves the same text alone, which a screen reader would read out again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Whether the key was pressed with one that makes it a shortcut of the browser's. */
export function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** Text that a screen reader speaks, and nobody sees. */
export class Announcer {
  readonly element = html('div', { class: 'spoken', role: 'status' });

  say(text: string): void {
    this.element.replaceChildren(html('span', {}, text));
  }
}
