import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';
import { BROWSERS, launch } from '../support/browser.js';
import { client } from '../support/http.js';
import { startProxy } from '../support/proxy.js';
import { Tab } from '../support/tab.js';

const LOST = 'The connection is lost. Trying again…';
const PATIENTLY = { timeout: 20_000 };
const stop = new AbortController();
const downloads = mkdtempSync(join(tmpdir(), 'draughtskit-'));
const [tabs, proxies, browsers] = [[], [], {}];
let server, request;

beforeAll(async () => {
  const { fetch } = createApp(memoryStore(), { stopping: stop.signal });
  server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  request = client(`http://127.0.0.1:${server.address().port}`);
  await Promise.all(
    BROWSERS.map(async (name) => {
      browsers[name] = await launch(name, { reducedMotion: true, downloads });
    }),
  );
});
afterAll(async () => {
  stop.abort();
  server.close().closeAllConnections();
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  rmSync(downloads, { recursive: true });
});
afterEach(async ({ task }) => {
  const faults = [];
  for (const [index, tab] of tabs.splice(0).entries()) {
    faults.push(...(await tab.close(`server-${index}-${task.name}`)));
  }
  for (const proxy of proxies.splice(0)) proxy.close();
  expect(faults).toEqual([]);
});

/** Each is another origin to a browser, and so shares no storage with the others. */
async function network() {
  proxies.push(await startProxy(server.address().port));
  return proxies.at(-1);
}

async function open(browser, url, viewport) {
  tabs.push(await Tab.open(browsers[browser], url, viewport));
  return tabs.at(-1);
}

function linkIn(tab, box) {
  return tab.run((id) => document.querySelector(`${id} input`).value, box);
}

async function create(browser, url, fields, viewport) {
  const host = await open(browser, url, viewport);
  for (const [name, value] of Object.entries(fields)) await host.fill(`[name=${name}]`, value);
  await host.click('#create');
  await host.expectText('#invitation').toMatch('Send this link');
  return host;
}

/** A game in which White is a page, and Black sends requests by a network that works. */
async function against(browser, proxy, settings, viewport) {
  const { id, tokens } = await request('/games', {
    variant: 'international',
    private: true,
    ...settings,
  });
  const view = () => request(`/games/${id}`, undefined, tokens.black);
  const black = async (route, move) => {
    const { version } = await view();
    const answer = await request(`/games/${id}/${route}`, { move, version }, tokens.black);
    expect(answer.error).toBeUndefined();
  };
  return {
    white: await open(browser, `${proxy.url}#${id}/${tokens.white}`, viewport),
    black,
    view,
  };
}

async function play(tab, from, to) {
  await tab.expectText('#status').toBe('Your move');
  await tab.page.bringToFront();
  await tab.click(from, to);
}

async function press(tab, button) {
  await tab.expectText(`${button}:enabled`).not.toBe('');
  await tab.click(button);
}

test('two people play a timed game in two browsers, and a third watches', async () => {
  const proxy = await network();
  const white = await create('chromium', proxy.url, {});
  await white.expectText('#offer').toBe('Waiting for Black');
  const black = await open('firefox', await linkIn(white, '#invitation'));
  await white.expectText('#offer').toBe('Your opponent has come');
  await black.expectText('.clock').toBe('White 5:00 Black (you) 5:00');
  await play(white, 32, 28);
  await play(black, 18, 23);
  await black.expectText('.running').toMatch(/^White 4:5\d$/);

  await play(white, 31, 26);
  await press(white, '#offer-take-back');
  await black.expectText('#offer').toBe('White asks to take a move back');
  await black.click('#accept');
  await white.expectText('#offer').toBe('Black allowed the take-back');
  await play(white, 38, 32);
  await black.expectText('#moves').toMatch('38-32');
  await press(black, '#give-time');
  await white.expectText('#offer').toBe('Black gave you more time');
  await press(white, '#offer-draw');
  await black.expectText('#offer').toBe('White offers a draw');
  await press(white, '#withdraw');
  await black.expectText('#offer').toBe('White withdrew the offer');
  await press(white, '#offer-draw');
  await black.expectText('#offer').toBe('White offers a draw');
  await play(black, 12, 18);
  await white.expectText('#offer').toBe('Black declined the draw');
  await press(black, '#offer-draw');

  const spectator = await open('firefox', await linkIn(black, '#watch'));
  await spectator.expectText('#offer').toBe('Black offers a draw');
  expect(await spectator.texts('button')).toEqual(['Download the PDN']);
  await press(white, '#accept');
  await spectator.expectText('#status').toBe('Draw by agreement');

  await white.click('#pdn');
  const saved = () => readdirSync(downloads).join();
  await expect.poll(saved, PATIENTLY).toMatch(/^draughts-\w+\.pdn$/);
  expect(readFileSync(join(downloads, saved()), 'utf8')).toMatch(/Date "\d{4}\.[^]*12-18/);
  expect(proxy.count(/\?/)).toBe(0);
});

test('links outlast the first tab, and a used invitation gives no seat', async () => {
  const [home, elsewhere, guests] = [await network(), await network(), await network()];
  const first = await create('chromium', home.url, { color: 'black' });
  const moved = (link, proxy) => proxy.url + new URL(link).hash;
  const again = await open('chromium', moved(await first.run(() => location.href), elsewhere));
  await again.expectText('#invitation').toMatch('Send this link');
  const invitation = await linkIn(again, '#invitation');
  expect(moved(invitation, home)).toBe(await linkIn(first, '#invitation'));
  await again.click('#invitation button');
  await again.expectText('#invitation button').toBe('Copied');

  // The answer to the guest's first request is lost.
  guests.fate = (line, way) =>
    way === 'down' && line.endsWith('/join') && guests.count(/join$/) < 3 && 'drop';
  await (
    await open('chromium', moved(invitation, guests))
  )
    .expectText('#near')
    .toMatch('White (you)');
  await again.expectText('#invitation').toBe('');
  const late = await open('chromium', invitation);
  await late.expectText('#problem').toBe('This invitation has been used, so you can only watch');
  await late.expectText('.clock').toBe('Black 5:00 White 5:00');
  await (
    await open('chromium', moved(invitation, guests))
  )
    .expectText('#near')
    .toMatch('White (you)');
  const cut = await open('chromium', (await linkIn(again, '#watch')).slice(0, -1));
  await cut.expectText('#problem').toMatch('Check that you copied all of it');
});

test('the form says what failed, ignores hidden rules, and makes one game of a double click', async () => {
  const proxy = await network();
  const host = await open('chromium', proxy.url, { width: 360, height: 640 });
  await host.fill('[name=variant]', 'own');
  await host.fill('[name=rules]', '{ "id": "house", "name": "House", "extends": "english" }');
  await host.fill('[name=timeControl]', 'own');
  await host.fill('[name=ownTime]', 'five');
  await host.click('#create');
  await host.expectText('#problem').toMatch(/^The time control must be/);
  await host.expectAccessible();
  await host.fill('[name=variant]', 'russian');
  await host.fill('[name=timeControl]', '60');
  proxy.fate = () => ({ status: 502 });
  await host.click('#create');
  await host.expectText('#problem').toBe('The server cannot be reached (status 502)');

  proxy.requests.length = 0;
  proxy.fate = (line) => line === 'POST /games' && 'hold';
  await host.page.mouse.click(...(await host.centre('#create')), { count: 2 });
  await expect.poll(() => proxy.count(/POST/), PATIENTLY).toBeGreaterThan(0);
  proxy.fate = undefined;
  proxy.release();
  await host.expectText('#title, #near').toMatch(/^White \(you\) 1:00 Russian/);
  expect(proxy.count(/POST/)).toBe(1);
});

describe.each(BROWSERS)('in %s', (browser) => {
  test('a winning move that hangs is shown as unsent, and is sent again', async () => {
    const proxy = await network();
    const layout = { white: [32], black: [28] };
    const variant = { id: 'last', name: '<b>Last</b>', extends: 'international', layout };
    const { white, view } = await against(browser, proxy, { variant });
    proxy.fate = (line) => line.startsWith('POST') && 'hold';
    await play(white, 32, 23);
    await expect.poll(() => proxy.count(/moves$/), PATIENTLY).toBeGreaterThan(1);
    expect(await white.texts('#status, #title, .unsent li')).toEqual([
      'Sending your move…',
      '<b>Last</b>',
      '1. 32x23',
    ]);
    expect((await view()).ply).toBe(0);
    proxy.fate = undefined;
    await white.expectText('#status').toBe('White wins: Black has no pieces left');
  });

  test('a silent network is noticed, and a move made meanwhile is kept', async () => {
    const proxy = await network();
    const { white, black, view } = await against(browser, proxy);
    await white.expectText('#status').toBe('Your move');
    await expect.poll(() => proxy.count(/socket$/), PATIENTLY).toBe(1);
    proxy.fate = () => 'hold';
    await black('draw');
    await white.expectText('#problem').toBe(LOST);
    await play(white, 32, 28);
    proxy.fate = undefined;
    await white.expectText('#status').toBe('Black to move');
    expect(await white.text('#problem')).toBe('');

    // The first tries arrive at last, after the move has been taken back.
    await press(white, '#offer-take-back');
    await white.expectText('#withdraw').toBe('Withdraw');
    await black('accept-take-back');
    proxy.release();
    await play(white, 31, 26);
    await white.expectText('#status').toBe('Black to move');
    expect((await view()).moves).toEqual(['31-26']);
  });

  // Six would use up a browser's connections. Firefox is slower to open tabs.
  const many = browser === 'firefox' ? 7 : 12;
  test(`${many} games in one browser all send and follow`, async () => {
    const proxy = await network();
    const games = [];
    while (games.length < many) games.push(await against(browser, proxy));
    for (const { white, black } of games) {
      await play(white, 32, 28);
      await white.expectText('#status').toBe('Black to move');
      await black('moves', '18-23');
    }
    for (const { white } of games) await white.expectText('#moves li').toBe('1. 32-28 18-23');
    expect(proxy.count(/socket$/)).toBeGreaterThanOrEqual(many);
  });
});

test('with no sockets, a failed first load and lost answers, each action counts once', async () => {
  const proxy = await network();
  let isDown = true;
  proxy.fate = (line, way) => {
    if (line.endsWith('/socket')) return { status: 400 };
    if (isDown && line.includes('/games/')) return { status: 502 };
    return line.startsWith('POST') && way === 'down' ? 'drop' : 50;
  };
  const { white, black, view } = await against('chromium', proxy, { timeControl: '60' });
  await white.expectText('#problem').toBe(LOST);
  isDown = false;
  await press(white, '#give-time');
  await white.expectText('#offer').toBe('You gave Black more time');
  await play(white, 32, 28);
  await white.expectText('#status').toBe('Black to move');
  await black('moves', '18-23');
  await white.expectText('#status, #problem').toBe('Your move');
  expect(await view()).toMatchObject({ revision: 4, times: { black: 75_000 } });
});

test('a clock at zero decides nothing until the server has spoken', async () => {
  const proxy = await network();
  const settings = { timeControl: { white: '2', black: '60' } };
  const { white, black } = await against('firefox', proxy, settings);
  await play(white, 32, 28);
  await white.expectText('#status').toBe('Black to move');
  proxy.fate = (line) => line.startsWith('POST') && 'hold';
  // As a premove, so that the test need not race the clock.
  await white.click(31, 26);
  await black('moves', '18-23');
  await white.expectText('#status').toBe('Sending your move…');
  proxy.fate = () => 'hold';
  await white.expectText('#near').toBe('White (you) 0:00.0');
  expect(await white.text('#status')).toBe('Sending your move…');
  proxy.fate = (line) => line.startsWith('POST') && 'hold';
  await white.expectText('#status').toBe('Black wins on time');
  await white.expectText('#problem').toBe('The game ended before your move arrived.');
  expect((await white.box('#problem')).left).toBeGreaterThan((await white.box(5)).right);
  expect(await white.text('#moves li')).toBe('1. 32-28 18-23');
});

test.each([
  [360, 640],
  [390, 844],
  [640, 360],
  [844, 390],
])('on a phone of %i by %i, all that matters is in sight', async (width, height) => {
  const proxy = await network();
  const viewport = { width, height, isMobile: true, hasTouch: true };
  const outOfSight = (tab, selector) =>
    tab.run((query) => {
      scrollTo(0, 0);
      const misfits = (all, isWrong) =>
        window.findAll(all).filter((each) => isWrong(each.getBoundingClientRect()));
      return [
        ...misfits(query, (box) => box.bottom > innerHeight || box.right > innerWidth),
        ...misfits(
          'a, input, button[id], .link button',
          (box) => Math.min(box.width, box.height) < 44,
        ),
      ].map(({ outerHTML }) => outerHTML);
    }, selector);
  const host = await create('chromium', proxy.url, {}, viewport);
  expect(await outOfSight(host, '#invitation button')).toEqual([]);

  const { white, black, view } = await against('chromium', proxy, { timeControl: '60' }, viewport);
  await play(white, 32, 28);
  await white.expectText('#status').toBe('Black to move');
  await black('moves', '18-23');
  await black('take-back');
  await white.expectText('#offer').toBe('Black asks to take a move back');
  expect(await outOfSight(white, 'draughts-board, .clock, #notice, #actions')).toEqual([]);
  await white.expectAccessible();

  const spot = await white.centre('#decline');
  await white.tap(spot);
  await white.expectText('#offer').toBe('You declined the take-back');
  await white.tap(spot);
  await black('resign');
  await white.expectText('#status').toBe('White wins by resignation');
  expect(proxy.requests.filter((line) => line.startsWith('POST')).at(-1)).toMatch(
    /decline-take-back$/,
  );
  expect((await view()).lastActions.white.type).toBe('decline');
  expect(await outOfSight(white, '#notice')).toEqual([]);
});
