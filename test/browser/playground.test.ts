import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.js';

let server, url, browser, page, errors;

beforeAll(async () => {
  server = spawn(process.execPath, ['--import', 'tsx', 'examples/playground/serve.ts'], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  server?.kill();
});
beforeEach(async () => {
  page = await browser.newPage({
    permissions: ['clipboard-read', 'clipboard-write'],
    viewport: { width: 1100, height: 720 },
  });
  page.setDefaultTimeout(10_000);
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
});
afterEach(async ({ task }) => {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${task.name.replace(/\W+/g, '-')}.png`),
      fullPage: true,
    });
  }
  await page.close();
  expect(errors).toEqual([]);
});

const text = (id) => page.textContent(`#${id}`);
const fen = () => page.inputValue('#fen');
const squaresWith = (name) =>
  page
    .locator(`[data-square]:has(.${name})`)
    .evaluateAll((groups) =>
      groups.map((group) => Number(group.dataset.square)).sort((a, b) => a - b),
    );

async function click(...squares) {
  for (const square of squares) await page.click(`[data-square="${square}"]`);
}

async function load(variant, position) {
  await page.selectOption('#variant', variant);
  await page.fill('#fen', position);
  await page.click('#load-fen');
}

test('every variant can be played', async () => {
  const ids = await page
    .locator('#variant option')
    .evaluateAll((options) => options.map(({ value }) => value));
  expect(ids).toHaveLength(28);
  for (const id of ids) {
    await page.selectOption('#variant', id);
    const before = await text('status');
    await click((await squaresWith('mark'))[0]);
    await click((await squaresWith('mark'))[0]);
    expect(await text('status'), id).not.toBe(before);
  }
});

test('a capture is entered hop by hop, ends the game, and is undone', async () => {
  await load('international', 'W:W32:B17,18,27,28');
  await click(32, 23, 12);
  expect([await squaresWith('victim'), await squaresWith('mark')]).toEqual([[18, 28], [21]]);
  await click(21, 32);
  expect(await text('status')).toBe('White wins: no pieces');
  await click(32);
  expect(await text('message')).toMatch(/game is over/);
  await page.click('#undo');
  expect([await text('status'), await fen()]).toEqual(['White to move', 'W:W32:B17,18,27,28']);
});

test('a refusal is explained', async () => {
  await load('international', 'W:W32,33,K46:B29,K5,19');
  await click(32, 28);
  expect(await text('message')).toBe('32-28 is not allowed: a capture is compulsory (33x13)');
});

test('FEN and PDN are loaded and copied', async () => {
  await page.fill('#pdn', '[GameType "25"] 1. c3-d4 f6-e5 2. d4:f6 1-0');
  await page.click('#load-pdn');
  expect([await page.inputValue('#variant'), await text('status')]).toEqual([
    'russian',
    'White wins: recorded',
  ]);
  for (const [id, content] of [
    ['pdn', '1. c3-d4 f6-e5 2. d4xf6 *'],
    ['fen', await fen()],
  ]) {
    await page.click(`#copy-${id}`);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(content);
  }
});

test('bad text is reported, stays text, and is not lost', async () => {
  await load('english', 'B:W<b>9:B1');
  expect([await text('message'), await fen()]).toEqual([
    expect.stringContaining('"<b>9" is not a square'),
    'B:W<b>9:B1',
  ]);
  expect(await squaresWith('man')).toHaveLength(24);
});

test('the computer replies', async () => {
  await page.selectOption('#computer', 'white');
  await click(11, 15);
  await page.waitForFunction(() => /11-15 \d/.test(document.querySelector('#pdn').value));
  await page.click('#undo');
  expect(await page.inputValue('#pdn')).not.toContain('11-15');
});

test('the page fits a phone', async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await load('turkish', 'W:WKd1,a2,b3,g3:Bd3,f5,Kh8,b7,g7');
  await click(60, 28);
  expect(await squaresWith('victim')).toEqual([44]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
