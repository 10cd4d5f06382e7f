import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Tab } from './tab.js';

export const BROWSERS = ['chromium', 'firefox'];

/** No inline script or style, no images, and no markup from strings. */
export const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css' };

function findProgram(setting, names) {
  const folders = process.env.PATH.split(delimiter);
  const path =
    process.env[setting] ??
    folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${setting} to its path`);
  return path;
}

export function launch(name, { reducedMotion = false, downloads, args = [] } = {}) {
  if (name === 'firefox') {
    return puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
      extraPrefsFirefox: {
        'ui.prefersReducedMotion': Number(reducedMotion),
        'dom.w3c_touch_events.enabled': 1,
        ...(downloads && { 'browser.download.folderList': 2, 'browser.download.dir': downloads }),
      },
    });
  }
  return puppeteer.launch({
    executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    args: [
      ...args,
      '--disable-quic',
      '--disable-component-update',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(reducedMotion ? ['--force-prefers-reduced-motion'] : []),
    ],
    ...(downloads && { downloadBehavior: { policy: 'allow', downloadPath: downloads } }),
  });
}

/** Serves `pages` (a path and its text, or a function that answers) and then a folder's files, on loopback. */
export async function serve(folder, { pages = new Map(), policy } = {}) {
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const file = join(folder, pathname.replace(/\/$/, '/index.html'));
    const body = pages.get(pathname) ?? (existsSync(file) ? readFileSync(file) : undefined);
    if (typeof body === 'function') return body(response);
    response.writeHead(body !== undefined ? 200 : pathname === '/favicon.ico' ? 204 : 404, {
      'content-type': `${TYPES[extname(pathname)] ?? 'text/html'}; charset=utf-8`,
      ...(policy && { 'content-security-policy': policy }),
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}

/**
 * Gives the tests of a suite a browser and a server. `open(path)` makes a tab. A test fails if any of
 * its tabs raises an error or breaks the content policy.
 */
export function useBrowser(name, folder, options = {}) {
  let browser, server;
  const tabs = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launch(name, options), serve(folder, options)]);
  });
  afterAll(async () => {
    server?.close();
    await browser?.close();
  });
  afterEach(async ({ task }) => {
    const faults = [];
    for (const tab of tabs.splice(0)) {
      faults.push(...(await tab.close(`${name}-${task.name}`)));
    }
    expect(faults).toEqual([]);
  });
  return async (path, viewport) => {
    const tab = await Tab.open(browser, server.url + path, viewport);
    tabs.push(tab);
    return tab;
  };
}
