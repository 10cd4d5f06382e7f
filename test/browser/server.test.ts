import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';
import { BROWSERS, launch } from '../support/browser.js';
import { Tab } from '../support/tab.js';

const stop = new AbortController();
const tabs = [];
let server, chromium, firefox, isDown;

beforeAll(async () => {
  const app = createApp(memoryStore(), { stopping: stop.signal });
  const fetch = (...request) =>
    isDown ? new Response('', { status: 502 }) : app.fetch(...request);
  server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  [chromium, firefox] = await Promise.all(
    BROWSERS.map((name) => launch(name, { reducedMotion: true })),
  );
});
afterAll(async () => {
  stop.abort();
  server.close().closeAllConnections();
  await Promise.all([chromium?.close(), firefox?.close()]);
});
afterEach(async ({ task }) => {
  const faults = [];
  for (const [index, tab] of tabs.splice(0).entries()) {
    faults.push(...(await tab.close(`server-${index}-${task.name}`)));
  }
  expect(faults).toEqual([]);
});

async function open(browser, url, viewport) {
  tabs.push(await Tab.open(browser, url, viewport));
  return tabs.at(-1);
}

/** One player fills in the form, and the other opens the link that the first is given. */
async function startGame(browsers, fields) {
  const host = await open(browsers[0], `http://127.0.0.1:${server.address().port}/`);
  await host.click('summary');
  for (const [name, value] of Object.entries(fields)) await host.fill(`[name=${name}]`, value);
  await host.click('#create');
  await host.expectText('#invitation').toMatch('Send this link');
  const link = await host.run(() => document.querySelector('#invitation input').value);
  const guest = await open(browsers[1], link, { width: 390, height: 800 });
  await guest.expectText('#near').toMatch('(you)');
  return [host, guest];
}

async function play(tab, from, to) {
  await tab.expectText('#status').toBe('Your move');
  await tab.click(from, to);
}

test('two people play a timed game in two browsers, and a third watches', async () => {
  const [white, black] = await startGame([chromium, firefox], { timeControl: '300+3' });
  expect(await black.texts('.clock')).toEqual(['White 5:00', 'Black (you) 5:00']);
  await play(white, 32, 28);
  await play(black, 18, 23);
  await black.expectText('.running').toMatch(/^White 4:5\d$/);

  await play(white, 31, 26);
  await white.expectText('#moves').toMatch('31-26');
  await black.expectText('#moves').toMatch('31-26');
  await white.click('#offer-take-back');
  await black.expectText('#offer').toBe('White asks to take a move back');
  await black.click('#accept');
  await play(white, 38, 32);

  // Every connection drops, and both pages find their way back.
  await black.expectText('#moves').toMatch('38-32');
  isDown = true;
  server.closeAllConnections();
  await white.expectText('#problem').toMatch('connection is lost');
  isDown = false;
  await play(black, 12, 18);
  await white.expectText('#moves li').toBe('1. 32-28 18-23 2. 38-32 12-18');
  await black.click('#offer-draw');
  await white.expectText('#offer').toBe('Black offers a draw');
  await white.expectAccessible();

  const spectator = await open(
    firefox,
    await white.run(() => document.querySelector('#watch').href),
  );
  await spectator.expectText('#offer').toBe('Black offers a draw');
  expect(await spectator.texts('#actions button')).toEqual([]);
  await white.click('#accept');
  await spectator.expectText('#status').toBe('Draw by agreement');
});

test("a proxy's answer for a server that is down is put in plain words", async () => {
  const host = await open(chromium, `http://127.0.0.1:${server.address().port}/`);
  isDown = true;
  onTestFinished(() => void (isDown = false));
  await host.click('#create');
  await host.expectText('#problem').toBe('The server cannot be reached (status 502)');
});

test('a flag falls in a house variant, whose name stays text', async () => {
  const rules = JSON.stringify({ id: 'house', name: '<b>House</b>', extends: 'english' });
  const [black, white] = await startGame([firefox, chromium], {
    timeControl: '1',
    color: 'black',
    rules,
  });
  await play(black, 11, 15);
  await play(white, 23, 19);
  for (const tab of [white, black]) await tab.expectText('#status').toBe('White wins on time');
  expect([await black.text('#near'), await white.text('#title')]).toEqual([
    'Black (you) 0:00.0',
    '<b>House</b>',
  ]);
});
