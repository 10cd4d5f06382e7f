import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';

/** Runs in the page, before its own scripts. */
function installHelpers() {
  const rootsIn = (root) => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? rootsIn(shadowRoot) : [],
    ),
  ];
  /** What is displayed and matches, in any shadow root. `a >> b` looks for b within a. */
  window.findAll = (selector) =>
    selector.split(' >> ').reduce(
      (parents, part) =>
        parents
          .flatMap((parent) => [parent, parent.shadowRoot].filter(Boolean).flatMap(rootsIn))
          .flatMap((root) => [...root.querySelectorAll(part)])
          .filter((element) => element.checkVisibility()),
      [document],
    );
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    if (!blockedURI.endsWith('favicon.ico')) window.faults.push(violatedDirective);
  });
}

/** A page, driven as a user would: by real pointer and key events. A number stands for that square. */
export class Tab {
  static async open(browser, url, viewport) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1000, height: 700, ...viewport });
    await page.evaluateOnNewDocument(installHelpers);
    await page.goto(url);
    return new Tab(page);
  }

  constructor(page) {
    this.page = page;
  }

  run(action, ...values) {
    return this.page.evaluate(action, ...values);
  }

  texts(selector) {
    return this.run(
      (query) =>
        window.findAll(query).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
      selector,
    );
  }

  async text(selector) {
    return (await this.texts(selector)).join(' ');
  }

  /** An assertion on the text, which waits for it to hold. */
  expectText(selector) {
    return expect.poll(() => this.text(selector), { timeout: 20_000, interval: 25 });
  }

  /** The squares that match, such as `.target`, in ascending order. */
  squares(selector) {
    return this.run(
      (query) =>
        window
          .findAll(`[data-square]${query}`)
          .map(({ dataset }) => Number(dataset.square))
          .sort((a, b) => a - b),
      selector,
    );
  }

  /** What a screen reader says of a square. */
  label(square) {
    return this.run(
      (number) => window.findAll(`[data-square="${number}"]`)[0].getAttribute('aria-label'),
      square,
    );
  }

  async box(target) {
    const selector = typeof target === 'number' ? `[data-square="${target}"]` : target;
    const box = await this.run((query) => {
      const [element] = window.findAll(query);
      element?.scrollIntoView({ block: 'nearest' });
      return element?.getBoundingClientRect().toJSON();
    }, selector);
    if (!box) throw new Error(`Nothing shown matches ${selector}`);
    return box;
  }

  async centre(target) {
    if (Array.isArray(target)) return target;
    const { x, y, width, height } = await this.box(target);
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  async click(...targets) {
    for (const target of targets) await this.page.mouse.click(...(await this.centre(target)));
  }

  async tap(...targets) {
    for (const target of targets) await this.page.touchscreen.tap(...(await this.centre(target)));
  }

  async drag(from, to, { button = 'left', meanwhile } = {}) {
    const { mouse } = this.page;
    await mouse.move(...(await this.centre(from)));
    await mouse.down({ button });
    await mouse.move(...(await this.centre(to)), { steps: 3 });
    await meanwhile?.();
    await mouse.up({ button });
  }

  async swipe(from, to) {
    const [[x, y], [endX, endY]] = [await this.centre(from), await this.centre(to)];
    const finger = await this.page.touchscreen.touchStart(x, y);
    await finger.move(Math.round((x + endX) / 2), Math.round((y + endY) / 2));
    await finger.move(endX, endY);
    await finger.end();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Picks an option of a list, or puts text in a box as pasting would. */
  fill(selector, value) {
    return this.run(
      (query, text) => {
        const [element] = window.findAll(query);
        element.value = text;
        for (const type of ['input', 'change']) {
          element.dispatchEvent(new Event(type, { bubbles: true }));
        }
      },
      selector,
      value,
    );
  }

  /**
   * Gives the elements' print rules to the screen, since Firefox cannot be told to emulate print. As
   * when it prints, nothing there is a container, so container units measure the page.
   */
  usePrintRules() {
    return this.run(() => {
      const sheets = window
        .findAll('*')
        .flatMap((each) => each.shadowRoot?.adoptedStyleSheets ?? []);
      for (const sheet of new Set(sheets)) {
        for (const { media } of sheet.cssRules) {
          if (media?.mediaText === 'print') media.mediaText = 'all';
        }
        if (navigator.userAgent.includes('Firefox')) {
          sheet.insertRule(':host, * { container-type: normal !important }');
        }
      }
    });
  }

  async settle() {
    await this.run(() =>
      Promise.allSettled(
        window
          .findAll('.piece')
          .flatMap((piece) => piece.getAnimations().map(({ finished }) => finished)),
      ).then(() => {}),
    );
  }

  async expectAccessible() {
    await this.settle();
    await this.run(`${axe.source}; undefined`);
    const violations = await this.run(async () => {
      const results = await window.axe.run({ preload: false });
      return results.violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      );
    });
    expect(violations).toEqual([]);
  }

  /** Returns what went wrong in the page. It leaves nothing in storage. */
  async close(title) {
    if (process.env.SCREENSHOTS) {
      await this.page.bringToFront();
      await this.page.screenshot({
        path: join(process.env.SCREENSHOTS, `${title.replace(/\W+/g, '-').slice(0, 90)}.png`),
      });
    }
    const faults = await this.run(() => {
      localStorage.clear();
      // A page may store its work once more as it closes.
      Storage.prototype.setItem = () => {};
      return window.faults;
    });
    await this.page.close();
    return faults;
  }
}
