import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { international, treeFromPdn } from 'draughtskit';
import { reviewGame } from 'draughtskit/review';
import { Engine } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { scratchFolder } from '../support/bundle.js';
import { BLUNDERED, buildPlayground, usePlayground } from '../support/playground.js';

const CURRENT = '.move[aria-current]';
const WEIGHTS = '/play/weights/international.weights';
/** White walks into the Haarlem shot, Black misses it, and White gives a man away. */
const ERRATIC =
  '[GameType "20"] 1. 32-28 18-23 2. 37-32 12-18 3. 34-29 23x34 4. 39x30 7-12 5. 28-23 *';
const DAMAGED = `[White "Anna"] [Black "Boris"] [GameType "20"] [TimeControl "600"]
  1. 32-28 {[%clk 0:09:58]} 19-23 {[%clk 0:09:50]} 2. 37-11 *`;
const folder = scratchFolder();

const reviewedPdn = async (pdn, weights) => {
  const searcher = new Engine(international, { weights });
  return (await reviewGame(treeFromPdn(pdn), { searcher })).tree.toPdn();
};
let byWeights, erratic;

beforeAll(async () => {
  buildPlayground(folder);
  const full = weightsFor(international);
  byWeights = { small: await reviewedPdn(BLUNDERED), full: await reviewedPdn(BLUNDERED, full) };
  erratic = await reviewedPdn(ERRATIC, full);
});

describe.each(BROWSERS)('in %s', (name) => {
  const pages = new Map();
  const visit = usePlayground(name, folder, { pages });

  async function withGame(pdn, viewport) {
    const tab = await visit(viewport);
    await tab.paste(pdn);
    await tab.expectMoves().not.toEqual([]);
    return tab;
  }

  /** Those of the things that are not wholly on the screen. */
  const outOfView = (tab, ...selectors) =>
    tab.run(
      (queries) =>
        queries.filter((query) => {
          const box = findAll(query)[0]?.getBoundingClientRect();
          return !(box?.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth);
        }),
      selectors,
    );

  test('a review ends on its turning point, with the board in view', async () => {
    const tab = await withGame(BLUNDERED.replace('*', '0-2'), { width: 360, height: 640 });
    await tab.click('[part="button last"]', '#review');
    await tab.expectText('#mistakes [aria-current=true]').toBe('2. 37-32?? turning point');
    expect(await tab.text(CURRENT)).toContain('37-32??');
    expect(await outOfView(tab, '.board', '#mistakes [aria-current=true]')).toEqual([]);
  });

  test('a reviewed file lists its mistakes, and is practised with no second review', async () => {
    const tab = await withGame(erratic);
    expect((await tab.texts('#mistakes b')).slice(0, 2)).toEqual(['2. 37-32??', '2... 12-18??']);
    await tab.click('#mistakes button:nth-child(2)');
    expect(await tab.text(CURRENT)).toContain('12-18??');

    await tab.click('#practise-white');
    await tab.expectText('.status.task').toMatch(/White/);
    await tab.click(37, 32);
    await tab
      .expectText('.status.wrong')
      .toContain('This was played in the game. Black answers 23-29 and wins 2 pieces.');
    expect((await tab.texts('.move')).slice(0, 2)).toEqual(['2. 37-32?', '23-29']);
    await tab.click('.move:nth-child(2)');
    expect(await tab.label(29)).toMatch(/black/i);
    await tab.click('[part~=retry]', 38, 32);
    await tab.expectText('.status.right, .move').toBe('Solved! 2. 38-32');

    await tab.expectText('[part~=next]').toBe('Next puzzle');
    await tab.click('[part~=next]');
    await tab.page.reload();
    await tab.expectText('draughts-puzzle >> .title').toMatch(/^Puzzle 2 /);
    await tab.click('#leave-practice', '#practise-black');
    await tab.expectText('.status.task').toMatch(/Black/);
    await tab.click('[part~=reveal]');
    expect(await tab.text('.move')).toBe('2… 23-29');
    expect(await tab.run(() => viewer.toPdn())).toBe(erratic);
  });

  test('the first puzzle is shown before the later ones are set', async () => {
    const tab = await withGame(erratic);
    await tab.run(() =>
      new MutationObserver(() => {
        if (!practise.hidden) {
          window.first ??= [practise.trees.length, findAll('.title')[0].textContent];
        }
      }).observe(practise, { attributeFilter: ['hidden'] }),
    );
    await tab.click('#practise-white');
    await tab.expectText('[part~=next]').toBe('Next puzzle');
    expect(await tab.run(() => window.first)).toEqual([1, expect.stringMatching(/1 of [23]$/)]);
  });

  test('a report holds only for the rules that the game was reviewed by', async () => {
    const tab = await withGame(erratic.replace('[GameType "20"]', ''));
    for (const [rules, offer] of [
      ['antidraughts', 'Review the game'],
      ['international', 'Review again'],
    ]) {
      await tab.fill('#variant', rules);
      await tab.expectText('#review, #review-again').toBe(offer);
    }
  });

  test('on a phone, the players, the clocks and a note on damage are beside the board', async () => {
    const tab = await withGame(DAMAGED);
    for (const [width, height] of [
      [360, 640],
      [390, 844],
      [640, 360],
      [844, 390],
    ]) {
      await tab.page.setViewport({ width, height });
      const near = ['.board', '.sides', '.clock', '[part~=next]', '[part=notes]'];
      await expect.poll(() => outOfView(tab, ...near)).toEqual([]);
    }
    expect(await tab.text('.sides')).toBe('Anna to move 10:00 Boris 10:00');
  });

  // One in each browser, since each waits out the page's patience.
  test.each([name === 'chromium' ? 'body' : 'headers'])(
    'while the weights hang at their %s, it thinks with the small ones, and later with the full',
    async (part) => {
      const bytes = readFileSync(join(folder, WEIGHTS));
      const sent = part === 'body' ? 2000 : 0;
      const held = [];
      pages.set(WEIGHTS, (response) => {
        if (sent) response.write(bytes.subarray(0, sent));
        held.push(response);
      });
      onTestFinished(() => void pages.clear());
      const tab = await withGame(BLUNDERED);
      const reviewBy = async (id) => {
        await tab.click(id);
        await tab.expectText('#report').toContain('%');
        return tab.run(() => viewer.toPdn());
      };
      expect(await reviewBy('#review')).toBe(byWeights.small);
      // With no result there is no turning point, so the costliest move is shown.
      expect(await tab.text(CURRENT)).toContain('37-32??');
      expect(held).toHaveLength(1);
      held[0].end(bytes.subarray(sent));
      await expect.poll(() => reviewBy('#review-again'), { timeout: 60_000 }).toBe(byWeights.full);
      expect(byWeights.full).not.toBe(byWeights.small);
    },
  );
});
