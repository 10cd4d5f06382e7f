import { fileURLToPath } from 'node:url';
import { STRICT_POLICY, useBrowser } from './browser.js';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** The page's own script: it names the elements, and notes their events. */
function watch() {
  window.events = [];
  const types = 'move refusal setup shapes navigate edit ready solved mistake';
  for (const type of types.split(' ')) {
    document.addEventListener(type, ({ detail }) => window.events.push({ type, detail }));
  }
}

/**
 * Gives a suite `show(markup)`, which opens a page of that markup and the ready-made script, under
 * the strictest content policy.
 */
export function useElements(name, options) {
  const pages = new Map([
    ['/watch.js', `(${watch})()`],
    ['/page.css', 'draughts-board { width: 500px }'],
  ]);
  const open = useBrowser(name, DIST, { ...options, pages, policy: STRICT_POLICY });
  return async function show(
    markup,
    { viewport, script = '<script src="draughtskit.min.js"></script>' } = {},
  ) {
    const path = `/page-${pages.size}`;
    pages.set(
      path,
      `<!doctype html><html lang="en"><title>Club</title><link rel="stylesheet" href="page.css">
       <script src="watch.js"></script>${script}<main><h1>Club</h1>${markup}</main></html>`,
    );
    const tab = await open(path, viewport);
    /** The details of the events of a type since it was last asked, as JSON. */
    tab.events = (type) =>
      tab.run((wanted) => {
        const found = window.events.filter((event) => event.type === wanted);
        window.events = window.events.filter((event) => event.type !== wanted);
        return JSON.parse(
          JSON.stringify(
            found.map(({ detail }) => detail),
            (key, value) => (key === 'node' ? value?.path : key === 'tree' ? undefined : value),
          ),
        );
      }, type);
    tab.routes = async () => (await tab.events('move')).map(({ route }) => route.join('-'));
    return tab;
  };
}
