/** `addEventListener` or `removeEventListener`, which also knows an element's own events. */
export type Listen<Details> = (<Type extends keyof Details>(
  type: Type,
  listener: (event: CustomEvent<Details[Type]>) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

/** Raises an event, and says whether it went uncancelled. */
export type Emit<Details> = <Type extends keyof Details & string>(
  type: Type,
  detail: Details[Type],
) => boolean;

export function emitterOf<Details>(host: HTMLElement): Emit<Details> {
  return (type, detail) =>
    host.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }),
    );
}

const SHARED_STYLES = `
[hidden], :host([hidden]) { display: none !important; }
* { box-sizing: border-box; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.problem { margin: 0; padding: 0.5em 0.75em; border-radius: 6px; background: #fdecea; color: #7a1710; overflow-wrap: anywhere; }
.problem:empty { display: none; }
`;

const stylesOf = /* @__PURE__ */ new WeakMap<HTMLElement, string>();
const sheetsIn = /* @__PURE__ */ new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A sheet serves only the document whose window made it. There, every element of a kind shares one. */
function adoptStyles(host: HTMLElement): void {
  const { ownerDocument: owner, shadowRoot } = host;
  // A template's document has no window, and the simulated DOMs of apps' unit tests have no such sheets.
  if (!owner.defaultView || !('adoptedStyleSheets' in owner)) return;
  const styles = stylesOf.get(host)!;
  const sheets = sheetsIn.get(owner) ?? new Map<string, CSSStyleSheet>();
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheetsIn.set(owner, sheets.set(styles, (sheet = new owner.defaultView.CSSStyleSheet())));
    sheet.replaceSync(SHARED_STYLES + styles);
  }
  shadowRoot!.adoptedStyleSheets = [sheet];
}

/** An open shadow root. */
export function attachStyledShadow(host: HTMLElement, styles: string): ShadowRoot {
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  stylesOf.set(host, styles);
  adoptStyles(host);
  return root;
}

/** An element that keeps its styles in another document, or a stand-in that lets a server import it. */
export const ElementBase: typeof HTMLElement =
  typeof HTMLElement === 'undefined'
    ? (Object as unknown as typeof HTMLElement)
    : class extends HTMLElement {
        adoptedCallback(): void {
          adoptStyles(this);
        }
      };

/** A property that was set before the element was defined hides its setter, so it is set again. */
export function claimEarlyProperties(host: HTMLElement): void {
  for (const [name, value] of Object.entries(host) as [string, unknown][]) {
    if (!(name in Object.getPrototypeOf(host))) continue;
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
}

/** Vue looks for `:last-move` under that very name, and would otherwise write an attribute. */
function addKebabNames(prototype: object): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const kebab = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    if (member.set) Object.defineProperty(prototype, kebab, member);
  }
}

export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  addKebabNames(element.prototype as object);
  customElements.define(tag, element);
}
