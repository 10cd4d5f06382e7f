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
/** A name for loopback that, as an address on a LAN, makes no secure context. */
const LAN = 'lan.test';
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
      const args = [`--host-resolver-rules=MAP ${LAN} 127.0.0.1`, '--no-proxy-server'];
      browsers[name] = await launch(name, { reducedMotion: true, downloads, args });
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

/** `prepare` runs before the page's own scripts. */
async function open(browser, url, { prepare, ...viewport } = {}) {
  const newPage = async () => {
    const page = await browsers[browser].newPage();
    if (prepare) await page.evaluateOnNewDocument(prepare);
    return page;
  };
  tabs.push(await Tab.open({ newPage }, url, viewport));
  return tabs.at(-1);
}

function blockStorage() {
  for (const method of ['getItem', 'setItem']) {
    Storage.prototype[method] = () => {
      throw new DOMException('Storage is blocked', 'SecurityError');
    };
  }
}

/** Moves the page's time on. The client's own tests check how long it waits. */
function skipTime(tab, milliseconds) {
  return tab.run((skipped) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipped;
  }, milliseconds);
}

/** Forgets more than a reload does, as closing the tab would. */
async function reopen(tab) {
  const address = await tab.run(() => location.href);
  await tab.page.goto('about:blank');
  await tab.page.goto(address);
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

/** A game with a link for White, in which Black sends requests by a network that works. */
async function newGame(proxy, settings) {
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
  return { link: `${proxy.url}#${id}/${tokens.white}`, black, view };
}

async function against(browser, proxy, settings, viewport) {
  const game = await newGame(proxy, settings);
  return { ...game, white: await open(browser, game.link, viewport) };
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
  const invitation = await linkIn(white, '#invitation');
  const black = await open('firefox', invitation);
  await black.expectText('#welcome p').toMatch(/International.* 5:00 on your clock, and 3 s more/);
  await press(black, '#join');
  await white.expectText('#offer').toBe('Your opponent has come');
  await black.expectText('.clock').toBe('White 5:00 Black (you) 5:00');
  await play(white, 32, 28);
  await play(black, 18, 23);
  await black.expectText('.running').toMatch(/^White 4:\d\d$/);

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

  const returning = await open('firefox', invitation);
  await returning.expectText('#near').toMatch('Black (you)');

  await white.click('#pdn');
  const saved = () => readdirSync(downloads).join();
  await expect.poll(saved, PATIENTLY).toMatch(/^draughts-\w+\.pdn$/);
  expect(readFileSync(join(downloads, saved()), 'utf8')).toMatch(/Date "\d{4}\.[^]*12-18/);
  expect(proxy.count(/\?/)).toBe(0);
});

test('links outlast the first tab, and only a guest who accepts takes the seat', async () => {
  const [home, elsewhere, guests] = [await network(), await network(), await network()];
  const first = await create('chromium', home.url, { color: 'black' });
  const moved = (link, proxy) => proxy.url + new URL(link).hash;
  const own = await first.run(() => location.href);
  const again = await open('chromium', moved(own, elsewhere).replace('127.0.0.1', LAN));
  await again.expectText('#invitation').toMatch('Send this link');
  const invitation = await linkIn(first, '#invitation');
  expect(moved(await linkIn(again, '#invitation'), home)).toBe(invitation);
  expect(await again.run(() => isSecureContext)).toBe(false);
  await again.click('#invitation button');
  await again.expectText('#invitation button').toBe('Copied');

  const mistaken = await open('chromium', invitation);
  await mistaken.expectText('#welcome p').toMatch('This is your own invitation');
  expect(await mistaken.run(() => document.querySelector('#back').href)).toBe(own);
  const preview = await open('chromium', moved(invitation, elsewhere));
  await preview.expectText('#join').toBe('Play as White');
  expect(home.count(/join$/) + elsewhere.count(/join$/)).toBe(0);

  // The guest has no storage, hears no answer, and loads the page again.
  const guest = await open('chromium', moved(invitation, guests), { prepare: blockStorage });
  await guest.expectText('#join').toBe('Play as White');
  guests.fate = (line, way) => way === 'down' && line.includes('/games/') && 'drop';
  await guest.click('#join');
  await preview.expectText('#problem').toMatch(/^This invitation has been used/);
  await reopen(guest);
  guests.fate = undefined;
  await guest.expectText('#near').toMatch('White (you)');
  await preview.expectText('.clock').toBe('Black 5:00 White 5:00');
  await mistaken.expectText('#near').toMatch('Black (you)');
  await again.expectText('#invitation').toBe('');

  const cut = await open('chromium', (await linkIn(first, '#watch')).slice(0, -1));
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
  expect(await host.text('#create')).toBe('Creating the game…');
  proxy.fate = undefined;
  proxy.release();
  await host.expectText('#title, #near').toMatch(/^White \(you\) 1:00 Russian/);
  expect(proxy.count(/POST/)).toBe(1);
});

describe.each(BROWSERS)('in %s', (browser) => {
  test('a winning move that hangs is shown as unsent, and outlasts a reload', async () => {
    const proxy = await network();
    const layout = { white: [32], black: [28] };
    const variant = { id: 'last', name: '<b>Last</b>', extends: 'international', layout };
    const { white, view } = await against(browser, proxy, { variant });
    proxy.fate = (line) => line.startsWith('POST') && 'hold';
    await play(white, 32, 23);
    await expect.poll(() => proxy.count(/moves$/), PATIENTLY).toBeGreaterThan(0);
    await reopen(white);
    await white.expectText('#status').not.toBe('');
    expect(await white.texts('#status, #title, .unsent li')).toEqual([
      'Sending your move…',
      '<b>Last</b>',
      '1. 32x23',
    ]);
    expect((await view()).ply).toBe(0);
    proxy.fate = undefined;
    await white.run(() => dispatchEvent(new Event('online')));
    await white.expectText('#status').toBe('White wins: Black has no pieces left');
  });

  test('a silent network is noticed, and a move made meanwhile is kept', async () => {
    const proxy = await network();
    const { white, black, view } = await against(browser, proxy);
    await white.expectText('#status').toBe('Your move');
    await expect.poll(() => proxy.count(/socket$/), PATIENTLY).toBe(1);
    proxy.fate = () => 'hold';
    await black('draw');
    await skipTime(white, 4000);
    await white.expectText('#problem').toBe(LOST);
    await play(white, 32, 28);
    proxy.fate = undefined;
    // The socket that was opened meanwhile hangs too, and is then replaced.
    await skipTime(white, 5000);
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

  // Six would use up a browser's connections. Frames share them as tabs do, and are all visible.
  test('seven games in sight at once all send and follow', async () => {
    const proxy = await network();
    const games = await Promise.all(Array.from({ length: 7 }, () => newGame(proxy)));
    const host = await open(browser, `${proxy.url}?frames`, { width: 1300, height: 700 });
    await host.run(
      (links) => {
        const frameOf = (src) =>
          Object.assign(document.createElement('iframe'), { src, width: 240, height: 300 });
        document.body.replaceChildren(document.createElement('div'));
        document.body.firstChild.append(...links.map(frameOf));
      },
      games.map(({ link }) => link),
    );
    await expect.poll(() => proxy.count(/socket$/), PATIENTLY).toBeGreaterThanOrEqual(7);
    for (const [index, frame] of (await host.page.$$('iframe')).entries()) {
      const white = new Tab(await frame.contentFrame());
      await white.expectText('#status').toBe('Your move');
      for (const square of [32, 28]) {
        const [x, y] = await white.centre(square);
        const corner = await host.box(`iframe:nth-child(${index + 1})`);
        await host.click([corner.x + x, corner.y + y]);
      }
      await white.expectText('#status').toBe('Black to move');
      await games[index].black('moves', '18-23');
      await white.expectText('#moves li').toBe('1. 32-28 18-23');
    }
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

test('a take-back undoes an unsent move, and a resignation that crosses a move counts', async () => {
  const proxy = await network();
  const { white, black, view } = await against('chromium', proxy);
  await play(white, 32, 28);
  await white.expectText('#status').toBe('Black to move');
  await black('moves', '18-23');
  await white.expectText('#status').toBe('Your move');
  await press(white, '#offer-take-back');
  await white.expectText('#withdraw:enabled').toBe('Withdraw');
  proxy.fate = (line) => line.startsWith('POST') && 'hold';
  await play(white, 31, 26);
  await white.expectText('#status').toBe('Sending your move…');
  await black('accept-take-back');
  await white.expectText('#problem').toMatch('The game changed before your move arrived');
  expect(await white.text('#moves')).toBe('');
  proxy.fate = undefined;
  proxy.release();
  await play(white, 33, 29);
  await white.expectText('#status').toBe('Black to move');
  await black('moves', '19-23');
  await play(white, 31, 26);
  await white.expectText('#status').toBe('Black to move');

  proxy.fate = (line) => line.startsWith('POST') && 'hold';
  white.page.once('dialog', (dialog) => dialog.accept());
  await press(white, '#resign');
  await expect.poll(() => proxy.count(/resign$/), PATIENTLY).toBeGreaterThan(0);
  proxy.fate = undefined;
  await black('moves', '17-21');
  await white.expectText('#status, #problem').toBe('Black wins by resignation');
  expect((await view()).moves).toEqual(['33-29', '19-23', '31-26', '17-21']);
});

test('a clock at zero decides nothing until the server has spoken', async () => {
  const proxy = await network();
  const { white, black } = await against('firefox', proxy, { timeControl: '600' });
  await play(white, 32, 28);
  await white.expectText('#status').toBe('Black to move');
  proxy.fate = (line) => line.startsWith('POST') && 'hold';
  // A premove.
  await white.click(31, 26);
  await black('moves', '18-23');
  await white.expectText('#status').toBe('Sending your move…');
  proxy.fate = () => 'hold';
  await skipTime(white, 600_000);
  await white.expectText('#near').toBe('White (you) 0:00.0');
  expect(await white.text('#status')).toBe('Sending your move…');
  proxy.fate = (line) => line.startsWith('POST') && 'hold';
  await black('resign');
  await white.run(() => dispatchEvent(new Event('online')));
  await white.expectText('#status').toBe('White wins by resignation');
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

  const { white, black, view } = await against('chromium', proxy, { timeControl: '600' }, viewport);
  await play(white, 32, 28);
  await white.expectText('#status').toBe('Black to move');
  await black('moves', '18-23');
  await black('take-back');
  await white.expectText('#offer').toBe('Black asks to take a move back');
  expect(await outOfSight(white, 'draughts-board, .clock, #notice, #actions')).toEqual([]);
  if (width === 360) await white.expectAccessible();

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
