/** `HTMLElement`, or a stand-in that lets a server import the elements. */
export const ElementBase: typeof HTMLElement =
  typeof HTMLElement === 'undefined' ? (Object as unknown as typeof HTMLElement) : HTMLElement;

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

const sheets = /* @__PURE__ */ new Map<string, CSSStyleSheet>();

/** An open shadow root. Every element of a kind shares one style sheet. */
export function attachStyledShadow(host: HTMLElement, styles: string): ShadowRoot {
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  // The simulated DOMs of apps' unit tests lack this, and need no styles.
  if (!('adoptedStyleSheets' in document)) return root;
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheets.set(styles, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(SHARED_STYLES + styles);
  }
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** A property that was set before the element was defined hides its setter, so it is set again. */
export function claimEarlyProperties(host: HTMLElement): void {
  for (const [name, value] of Object.entries(host) as [string, unknown][]) {
    if (!(name in Object.getPrototypeOf(host))) continue;
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
}

export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
}
