import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { ROOT } from '../package/project.js';
import { useBrowser } from '../support/browser.js';
import { scratchFolder } from '../support/bundle.js';

// `npm run test:browser` has built the site. It is served from a folder, not from the root.
const folder = scratchFolder();
symlinkSync(join(ROOT, 'build/site'), join(folder, 'manual'), 'junction');
const open = useBrowser('chromium', folder, {
  pages: new Map([['/', '<link rel="icon" href="data:,">']]),
});
const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };

const strayRequests = [];
afterEach(() => expect(strayRequests.splice(0)).toEqual([]));

/** Opens a page, and notes each request that fails or that leaves the site's folder. */
async function visit(path, viewport) {
  const tab = await open('/', viewport);
  const site = `${tab.page.url()}manual/`;
  tab.page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(site) && !url.startsWith('data:')) strayRequests.push(url);
  });
  tab.page.on('response', (response) => {
    if (response.status() >= 400) strayRequests.push(response.url());
  });
  tab.follow = (link) => Promise.all([tab.page.waitForNavigation(), tab.click(link)]);
  await tab.page.goto(site + path);
  await tab.expectText('.site-menu, h1').toContain('draughtskit');
  return tab;
}

test('the menu has every page, with the tutorial first, and the import paths', async () => {
  const tab = await visit('');
  await tab.page.waitForSelector('#tsd-nav-container a');
  const links = await tab.run(() =>
    [...document.querySelectorAll('#tsd-nav-container a')].map(({ pathname }) => pathname),
  );
  const pages = readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `/manual/${file.replace(/md$/, 'html')}`);
  expect(links[0]).toBe('/manual/guides/tutorial.html');
  expect(links).toEqual(
    expect.arrayContaining([
      ...pages,
      '/manual/changelog.html',
      '/manual/modules/draughtskit_search.html',
    ]),
  );
});

test('the search finds a word inside a page, and a name in the API', async () => {
  const tab = await visit('guides/games.html');
  await tab.click('#tsd-search-trigger');
  // The index loads in the background, and typing does not wait for it.
  const resultsFor = (word) =>
    expect.poll(
      async () => {
        await tab.fill('#tsd-search-input', word);
        return tab.texts('#tsd-search-results a');
      },
      { timeout: 20_000, interval: 400 },
    );
  await resultsFor('chooseMove').toContain('draughtskit/search.chooseMove');
  await resultsFor('workerd').toContainEqual(expect.stringMatching(/runtimes/i));
  await tab.follow('#tsd-search-results a[href$="runtimes.html"]');
  await tab.expectText('h1').toMatch(/runtimes/i);
});

test.each(['tutorial', 'board', 'frameworks'])('%s has a board to play on', async (page) => {
  const tab = await visit(`guides/${page}.html`, PHONE);
  await expect.poll(() => tab.squares(''), { timeout: 20_000 }).toHaveLength(32);
  await tab.run(() =>
    document
      .querySelector('draughts-board')
      .scrollIntoView({ block: 'center', behavior: 'instant' }),
  );
  await tab.tap(11, 15);
  await expect.poll(() => tab.label(15), { timeout: 20_000 }).toContain('black man');
});

test.each(['index', 'guides/viewer', 'guides/puzzle', 'guides/your-own-variant'])(
  '%s shows its pieces, and fits a phone',
  async (page) => {
    const tab = await visit(`${page}.html`, PHONE);
    await expect.poll(() => tab.texts('.live >> .piece'), { timeout: 20_000 }).not.toEqual([]);
    expect(await tab.run(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  },
);

test('the playground is a link away, and links back', async () => {
  const tab = await visit('guides/playground.html');
  await tab.follow('#tsd-toolbar-links a[href*="playground"]');
  await tab.expectText('#status').not.toBe('');
  await tab.follow('#manual');
  await tab.expectText('.col-content').toContain('npm install draughtskit');
});
