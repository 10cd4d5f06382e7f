import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';
import { exampleText, sampleIn } from '../support/helpers.js';

const [, MARKUP, SCRIPT] = /(<draughts-board[^]*)<script>([^]*)<\/script>/.exec(
  sampleIn('your-own-variant', 'html'),
);
const boardOf = (definition) =>
  `<draughts-board id="board" movable="both" variant='${definition}'></draughts-board>`;

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  test("the manual's page plays the manual's file", async () => {
    const tab = await show(MARKUP);
    await tab.run(`${SCRIPT}; undefined`);
    // b6-a5 and c3-b4, on a board whose numbers skip e5 and d4.
    await tab.click(9, 13, 20, 16);
    const [fen, rules, fileRules] = await tab.run(
      (file) => {
        const { position } = document.querySelector('draughts-board');
        const variants = [position.variant, draughtskit.variantFromJSON(file)];
        return [draughtskit.formatFen(position), ...variants.map(draughtskit.variantToJSON)];
      },
      sampleIn('your-own-variant', 'json'),
    );
    expect(fen).toMatch(/^B:Wb4,a3,e3,.*:B.*,h6,a5$/);
    expect(rules).toEqual(fileRules);
    expect([(await tab.texts('.hole')).length, (await tab.squares('')).length]).toEqual([2, 30]);
    await tab.expectAccessible();
  });

  test('an alquerque board is lines and points, and is played along them', async () => {
    const tab = await show(boardOf(exampleText('alquerque')));
    const halfLines = await tab.run(() =>
      findAll('.point path').map((path) => path.getAttribute('d').match(/L/g).length),
    );
    // a5, b5, b4 and c4.
    expect([0, 1, 6, 7].map((index) => halfLines[index])).toEqual([3, 3, 8, 4]);
    expect(await tab.squares('.dark')).toEqual([]);
    await tab.drag(17, 13);
    expect(await tab.routes()).toEqual(['17-13']);
    await tab.expectAccessible();
  });

  test('the keyboard steps over a row of holes', async () => {
    const holes = ['b4', 'd4', 'f4', 'h4'];
    const tab = await show(boardOf(JSON.stringify({ extends: 'russian', board: { holes } })));
    await tab.click(17);
    await tab.press('ArrowUp');
    expect(await tab.squares(':focus')).toEqual([13]);
    await tab.expectAccessible();
  });

  test('the viewer reads a game in a variant that it is given as an object', async () => {
    const tab = await show('<draughts-viewer id="viewer"></draughts-viewer>');
    await tab.run((text) => {
      viewer.variant = JSON.parse(text);
      viewer.pdn = '[Variant "custom:konane"] 1. d3xd5 *';
    }, exampleText('konane'));
    await expect.poll(() => tab.run(() => viewer.tree?.mainLine().length)).toBe(1);
  });

  test('a mistake in the JSON is shown as text', async () => {
    const tab = await show(boardOf('{"extends": "pool", "<b>": 1}'));
    await tab.expectText('[part=problem]').toContain('no field "<b>"');
  });
});
