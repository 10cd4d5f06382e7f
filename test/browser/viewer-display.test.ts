import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';

const REVIEWED = `[GameType "20"] [White "Ann"] [WhiteElo "2104"] [Black "Bob"] [TimeControl "600"]
  1. 32-28 {[%eval 0.10] [%clk 0:09:58]} 18-23 {[%eval 0.15] [%clk 0:09:50]}
  2. 37-32?? {[%eval -2.05] [%clk 0:09:41] Loses two men} (2. 33-29 $1) 23-29 {[%eval #-9]} 0-2`;
const viewerOf = (pdn, attributes = '') =>
  `<draughts-viewer id="viewer" ${attributes}>${pdn}</draughts-viewer>`;
const part = (name) => `[part="button ${name}"]`;
const plyOf = (tab) => tab.run(() => viewer.node.ply);
const styleOf = (tab, selector, name) =>
  tab.run(
    (query, key) => findAll(query).map((each) => getComputedStyle(each)[key]),
    selector,
    name,
  );

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  test('the players, their clocks and the turn follow the game, beside its scores and marks', async () => {
    const tab = await show(viewerOf(REVIEWED));
    expect(await tab.texts('.side')).toEqual(['Ann 2104 to move 10:00', 'Bob 10:00']);
    await tab.click(part('next'));
    expect(await tab.texts('.side')).toEqual(['Ann 2104 9:58', 'Bob to move 10:00']);
    expect(await tab.texts('.evaluation')).toEqual(['+0.10', '+0.15', '−2.05', '#−9']);
    expect([await tab.texts('.mark'), await styleOf(tab, '.mark', 'backgroundColor')]).toEqual([
      ['??', '!'],
      ['rgb(208, 38, 38)', 'rgb(27, 122, 47)'],
    ]);
    await tab.expectAccessible();
    await tab.click(part('last'));
    expect([await tab.texts('.side'), await tab.text('.ending')]).toEqual([
      ['Ann 2104 9:41', 'Bob 9:50'],
      '0-2 Black wins',
    ]);
    await tab.run(() => void (viewer.pdn = '[GameType "21"] [Result "4-6"] 1. 11-15 *'));
    expect([
      await tab.texts('.side'),
      await tab.text('.ending'),
      await tab.texts('.graph'),
    ]).toEqual([['Black to move'], '4-6', []]);
  });

  test('the graph goes to a move by click, drag, tap and key', async () => {
    const tab = await show(viewerOf(REVIEWED));
    const { x, y, width } = await tab.box('.graph');
    const at = (share) => [Math.round(x + 3 + share * (width - 6)), Math.round(y + 20)];
    const plies = [];
    for (const act of [
      () => tab.click(at(0.5)),
      () => tab.drag(at(0), at(1)),
      () => tab.tap(at(0.25)),
      ...['PageUp', 'ArrowLeft', 'End', 'PageDown'].map((key) => () => tab.press(key)),
    ]) {
      await act();
      plies.push(await plyOf(tab));
    }
    expect(plies).toEqual([2, 4, 1, 3, 2, 4, 3]);
    const value = () => tab.run(() => findAll('.graph')[0].getAttribute('aria-valuetext'));
    expect(await value()).toBe('2. 37-32??, −2.05');
    await tab.click('.variation .move');
    expect(await value()).toBe('1… 18-23, +0.15');
  });

  test('the list of games has names in any language, marks damage, and says what a search finds', async () => {
    const game = (moves) =>
      `[GameType "20"] [Bianco "Anna"] [Nero "Bruno"] [Anno "2005"] ${moves} *\n`;
    const tab = await show(viewerOf(game('1. 32-28').repeat(20) + game('1. 32-28 19-23 2. 33-29')));
    const options = () => tab.run(() => [...findAll('select')[0].options].map(({ text }) => text));
    expect(await tab.texts('.player')).toEqual(['Anna', 'Bruno']);
    await tab.fill('input', 'damaged');
    expect([await options(), await tab.text('.found')]).toEqual([
      ['1. Anna – Bruno, 2005', '21. ⚠ Damaged: Anna – Bruno, 2005'],
      '1 game found',
    ]);
    await tab.fill('input', 'Carla');
    expect(await tab.text('.found')).toBe('No game matches this search.');
  });
});
