import { Game, variantFromJSON } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';
import { exampleText, sampleIn } from '../support/helpers.js';

const [, MARKUP, SCRIPT] = /(<draughts-board[^]*)<script>([^]*)<\/script>/.exec(
  sampleIn('your-own-variant', 'html'),
);
const boardOf = (definition) =>
  `<draughts-board id="board" movable="both" variant='${definition}'></draughts-board>`;

// Three sets of rules, two with one id, and a built-in game. Only a flying king can play 29-4.
const HOUSE_GAMES = [
  [{ id: 'club', name: '<b>Flying</b>', movement: { flyingKings: true } }, 'W:WK29:B1', '29-4'],
  [{ id: 'club', name: 'Giveaway', wins: ['self-cannot-move'] }, 'W:W22:B18', '22x15'],
  [
    { id: 'small', name: 'Small', board: { width: 6, height: 6 }, layout: { rows: 2 } },
    undefined,
    '4-7',
  ],
].map(([rules, fen, move]) => {
  const game = new Game(variantFromJSON({ extends: 'english', ...rules }), { fen });
  game.play(move);
  return game.toPdn();
});
const CLUB_FILE = [...HOUSE_GAMES, '[GameType "20"]\n\n1. 32-28 *\n'].join('\n');
const LONG_GAME = `\n[GameType "20"]\n\n{${'Long.'.repeat(20_000)}}\n*\n`;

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
    const rules = { extends: 'russian', board: { holes }, layout: { rows: 2 } };
    const tab = await show(boardOf(JSON.stringify(rules)));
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

  test.each([
    ['a small file', CLUB_FILE, 4],
    ['a large file', CLUB_FILE + LONG_GAME, 5],
  ])(
    'the viewer opens %s with several sets of rules, and writes it back',
    async (_, pdn, count) => {
      const tab = await show('<draughts-viewer id="viewer" editable></draughts-viewer>');
      await tab.run((text) => void (viewer.pdn = text), pdn);
      await tab.expectText('.facts').toBe('<b>Flying</b>');
      const seen = [];
      for (const game of ['2', '3', '4', '1']) {
        await tab.fill('select', game);
        seen.push([
          await tab.text('.facts'),
          (await tab.squares('')).length,
          await tab.text('.result'),
        ]);
      }
      expect(seen).toEqual([
        ['Giveaway', 32, 'Black wins'],
        ['Small', 18, ''],
        ['International draughts', 50, ''],
        ['<b>Flying</b>', 32, ''],
      ]);
      expect(await tab.run(() => viewer.toPdn())).toBe(pdn);
      expect(await tab.run(() => [viewer.gameCount, viewer.toPdn({ game: 2 })])).toEqual([
        count,
        HOUSE_GAMES[1],
      ]);
      await tab.click(29, 8);
      expect(await tab.run(() => viewer.toPdn())).toBe(pdn.replace('29-4', '29-4 (1... 29-8)'));
    },
  );

  test('the puzzle plays each game of a file by its own rules', async () => {
    const tab = await show('<draughts-puzzle id="puzzle"></draughts-puzzle>');
    await tab.run((text) => void (puzzle.pdn = text), CLUB_FILE);
    for (const move of [
      [29, 4],
      [22, 15],
      [4, 7],
    ]) {
      await tab.click(...move, '[part~="next"]');
    }
    expect((await tab.events('solved')).length).toBe(3);
  });

  test('rules that cannot be used are explained, and their game is written back', async () => {
    const tab = await show('<draughts-viewer id="viewer"></draughts-viewer>');
    const pdn = CLUB_FILE.replace('flyingKings', 'flyingQueens');
    await tab.run((text) => void (viewer.pdn = text), pdn);
    await tab.expectText('.notes').toContain('no field "flyingQueens"');
    expect(await tab.run(() => viewer.toPdn())).toBe(pdn);
  });

  test('a mistake in the JSON is shown as text', async () => {
    const tab = await show(boardOf('{"extends": "pool", "<b>": 1}'));
    await tab.expectText('[part=problem]').toContain('no field "<b>"');
  });
});
