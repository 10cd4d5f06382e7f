import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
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

/** An app that edits its tree in place, and tells the viewer nothing. */
function vueApp() {
  const contents = `import { createApp, h, ref } from 'vue';
    const tree = (window.tree = ref(new draughtskit.GameTree(draughtskit.english)));
    createApp(() => h('draughts-viewer', { id: 'viewer', tree: tree.value, editable: true })).mount('#app');`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const options = { bundle: true, minify: true, write: false };
  return buildSync({ stdin: { contents, resolveDir }, ...options }).outputFiles[0].text;
}

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  test("the opening's name follows the game, as text, and the buttons stay put", async () => {
    const tab = await show(viewerOf(REVIEWED), { viewport: { width: 360, height: 800 } });
    const topOf = () =>
      tab.run((query) => findAll(query)[0].getBoundingClientRect().top, part('next'));
    expect(await tab.texts('.opening')).toEqual([]);
    await tab.run(() => {
      viewer.openingOf = ({ ply }) => (ply > 0 ? { name: '<b>Club', native: `${ply}` } : undefined);
    });
    const top = await topOf();
    await tab.click(part('next'));
    expect([await tab.text('.opening'), await topOf()]).toEqual(['<b>Club (1)', top]);
  });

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
    // A problem: a position with its result, and no moves.
    await tab.run(() => void (viewer.pdn = '[GameType "20"] [FEN "W:W32:B19"] 2-0'));
    expect(await tab.texts('.side')).toEqual(['White to move']);
  });

  test('beside a small board, the names stay whole and every control shows', async () => {
    const pdn = REVIEWED.replace('Ann', 'Annabel').replace('"600"', '"7200"');
    const tab = await show(viewerOf(`${pdn}\n${pdn}`), { viewport: { width: 600 } });
    const states = await tab.run(() =>
      [false, true].map((editable) => {
        viewer.editable = editable;
        const [panel, name, board] = ['.panel', '.player', '.board'].map(
          (each) => findAll(each)[0],
        );
        const tops = [panel, board].map((each) => each.getBoundingClientRect().top);
        return [
          panel.scrollHeight - panel.clientHeight,
          name.getClientRects().length,
          tops[0] - tops[1],
        ];
      }),
    );
    expect(states).toEqual(Array(2).fill([0, 1, 0]));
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
      () => tab.swipe(at(0.75), [at(0.75)[0], at(0.75)[1] - 100]),
      ...['PageUp', 'ArrowLeft', 'End', 'PageDown'].map((key) => () => tab.press(key)),
    ]) {
      await act();
      plies.push(await plyOf(tab));
    }
    expect(plies).toEqual([2, 4, 1, 1, 3, 2, 4, 3]);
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

  test('in columns, each side has its own, also after a comment', async () => {
    const tab = await show(viewerOf(REVIEWED, 'columns'));
    const [xs, ys] = await tab.run(() =>
      ['offsetLeft', 'offsetTop'].map((key) => findAll('.moves > .move').map((move) => move[key])),
    );
    expect([xs[0] < xs[1], xs.slice(2), ys[0] === ys[1], ys[2] < ys[3]]).toEqual([
      true,
      xs.slice(0, 2),
      true,
      true,
    ]);
    expect(await tab.texts('.row-number, .gap')).toEqual(['1', '2', '2', '…']);
    await tab.expectAccessible();
  });

  test('a game plays by itself to its end, and a step stops it', async () => {
    const tab = await show(viewerOf(REVIEWED, 'autoplay pace="50"'));
    const label = () => tab.run(() => findAll('[part~=play]')[0].title);
    await expect.poll(() => plyOf(tab)).toBe(4);
    expect([(await tab.events('navigate')).length, await label()]).toEqual([
      4,
      'Play through the moves',
    ]);
    await tab.run(() => void (viewer.pace = 600_000));
    await tab.click(part('play'));
    expect([await plyOf(tab), await label()]).toEqual([0, 'Pause']);
    await tab.click(part('next'));
    expect([await plyOf(tab), await label()]).toEqual([1, 'Play through the moves']);
  });

  test('the wheel, sounds and another speed are there only when asked for', async () => {
    const tab = await show(viewerOf('[GameType "20"] 1. 32-28 19-23 2. 28x19 *'));
    await tab.run(() => {
      window.tones = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.tones++;
        start.call(this, at);
      };
      addEventListener('wheel', () => (window.hasTurned = true));
      viewer.addEventListener('navigate', () => {
        const animations = findAll('draughts-board')[0].shadowRoot.getAnimations();
        window.rates = [...new Set(animations.map(({ playbackRate }) => playbackRate))];
      });
    });
    const seen = () => tab.run(() => [viewer.node.ply, window.tones, window.rates]);
    const turn = async (deltaY) => {
      await tab.run(() => void (window.hasTurned = false));
      await tab.page.mouse.move(...(await tab.centre(25)));
      await tab.page.mouse.wheel({ deltaY });
      await expect.poll(() => tab.run(() => window.hasTurned)).toBe(true);
      return seen();
    };
    await tab.click(part('next'));
    expect(await turn(100)).toEqual([1, 0, [1]]);
    await tab.run(
      () => void Object.assign(viewer, { wheel: true, sounds: true, animation: 'none' }),
    );
    expect(await turn(100)).toEqual([2, 1, []]);
    await tab.run(() => void (viewer.animation = 'fast'));
    expect(await turn(-100)).toEqual([1, 1, [2]]);
  });

  test("sound is resumed from Safari's interrupted state, without the knocks that it held back", async () => {
    const tab = await show(viewerOf('[GameType "20"] 1. 32-28 19-23 2. 28x19 *', 'sounds'));
    await tab.run(() => {
      window.calls = [];
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
      AudioContext.prototype.resume = async () => void window.calls.push('resume');
      GainNode.prototype.disconnect = () => window.calls.push('drop');
    });
    await tab.click(part('next'), part('next'));
    expect(await tab.run(() => window.calls)).toEqual(['resume', 'drop', 'resume']);
  });

  test("each move's time shows, and with no clock, what each side has used", async () => {
    const moves = '1. 32-28 {[%emt 0:00:07]} 19-23 {[%emt 0:00:00.4]} 2. 28x19 {[%emt 0:01:02]} *';
    const tab = await show(viewerOf(`[GameType "20"] ${moves}`));
    await tab.click(part('last'));
    expect(await tab.texts('.move')).toEqual(['1. 32-28 7s', '19-23 0.4s', '2. 28x19 1:02']);
    expect(await tab.texts('.clock')).toEqual(['1:09 used', '0:00 used']);
  });

  test('a step draws the board once', async () => {
    const tab = await show(viewerOf(REVIEWED));
    await tab.run(() => {
      window.draws = 0;
      viewer.words = { board: () => `Board ${++window.draws}` };
      window.draws = 0;
    });
    await tab.click(part('next'), part('last'), part('previous'));
    expect(await tab.run(() => window.draws)).toBe(3);
  });

  test('printed, it has a diagram and the whole game, and no controls', async () => {
    const long = REVIEWED.replace('Loses two men', 'Loses two men. '.repeat(300));
    const tab = await show(viewerOf(`${long}\n${long}`, 'editable'));
    await tab.click(part('next'));
    await tab.run(() => void (viewer.style.height = '400px'));
    await tab.usePrintRules();
    const [board, ending, host] = [
      await tab.box('.board'),
      ...(await tab.run(() =>
        [findAll('.ending')[0], viewer].map((each) => each.getBoundingClientRect().bottom),
      )),
    ];
    expect([Math.round(board.width), ending <= host, await tab.text('.caption')]).toEqual([
      340,
      true,
      'After 1. 32-28',
    ]);
    const [heading, diagram] = await tab.run(() =>
      ['.heading', '.board'].map((query) => findAll(query)[0].getBoundingClientRect().toJSON()),
    );
    expect(heading.bottom).toBeLessThan(diagram.top);
    expect(await tab.texts('button:not(.move), select, input, textarea')).toEqual([]);
  });

  test('in Vue, a tree that is edited in place shows', async () => {
    const tab = await show('<div id="app"></div>');
    await tab.run(`${vueApp()}; undefined`);
    await tab.run(() => void window.tree.value.root.play('11-15').play('23-19'));
    await tab.expectText('.move').toBe('1. 11-15 23-19');
    await tab.run(() => void (window.tree.value.mainLine()[0].comments = ['Old Faithful']));
    await tab.expectText('.comment').toBe('Old Faithful');
    const count = () => tab.run(() => [...window.tree.value.walk()].length - 1);
    await tab.click(part('next'), part('remove'));
    expect(await count()).toBe(0);
    await tab.click(part('undo'));
    expect(await count()).toBe(2);
  });
});
