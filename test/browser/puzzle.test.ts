import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';

/** f4 is square 19, g5 16, g3 24, a5 13 and h4 20. */
const SHOT = `[GameType "25"] [FEN "W:Wf4,g3,h2:Bb4,d4,h6"] [Themes "sacrifice,wins-material"] [Difficulty "2"]
  [Source "&lt;b>Club night"] 1. f4-g5 {Gives one} h6xf4 2. g3xa5 {Takes three} *`;
const FOR_BLACK = '[GameType "20"] [Event "A3"] [FEN "B:W46:B19"] 1... 19-23 (1... 19-24) *';
const STATUS = '.status > *';

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);
  const puzzleOf = (content, options) =>
    show(`<draughts-puzzle id="puzzle">${content}</draughts-puzzle>`, options);

  test('it hides the solution, refuses a mistake, replies, and goes on to the next', async () => {
    const tab = await puzzleOf(`${SHOT}\n${FOR_BLACK}`);
    expect(await tab.text('.heading p')).toBe(
      'Puzzle 1 of 2 Russian draughts · Difficulty 2 <b>Club night',
    );
    expect(await tab.run(() => puzzle.shadowRoot.innerHTML + puzzle.innerText)).not.toMatch(
      /g5|a5|Gives|sacrifice/,
    );
    await tab.expectAccessible();

    await tab.drag(24, 20);
    expect(await tab.text(STATUS)).toBe('g3-h4 is not the move. Try another.');
    expect(await tab.events('mistake')).toMatchObject([{ move: { from: 24, to: 20 }, node: '' }]);
    await tab.click(19, 16);
    await tab.expectText(STATUS).toBe('Right so far. Find the next move. Gives one');
    expect([await tab.label(19), await tab.events('solved')]).toEqual([
      'f4, black man, last move',
      [],
    ]);
    await tab.tap(24, 13);
    expect(await tab.text(STATUS)).toBe('Solved! Takes three');
    expect(await tab.events('solved')).toMatchObject([
      { game: 1, mistakes: 1, hints: 0, revealed: false },
    ]);
    expect(await tab.text('.facts')).toContain('Themes: sacrifice, winning material');
    await tab.click('.move');
    expect([await tab.label(16), await tab.events('solved')]).toEqual([
      'g5, white man, last move',
      [],
    ]);
    await tab.expectAccessible();

    await tab.click('[part~=next]');
    expect(await tab.text(STATUS)).toBe('Find the best move for Black.');
    expect(await tab.text('.facts')).toBe('International draughts A3');
    expect((await tab.centre(1))[1]).toBeGreaterThan((await tab.centre(50))[1]);
    await tab.drag(19, 24);
    expect([await tab.events('solved'), await tab.text('[part~=next]')]).toMatchObject([
      [{ game: 2, mistakes: 0 }],
      '',
    ]);
  });

  test('hints, the solution and another try work by keyboard, on a phone', async () => {
    const tab = await puzzleOf(SHOT, { viewport: { width: 320, height: 600 } });
    expect(await tab.text('.puzzle > .spoken')).toMatch(/^f4, white man\. g3, .* d4, black man$/);
    await tab.press('Tab', 'Tab', 'Enter');
    expect(await tab.text(STATUS)).toBe('Move the piece on f4.');
    await tab.press('Enter');
    expect([await tab.text(STATUS), await tab.texts('.arrow')]).toEqual(['Play f4-g5.', ['']]);
    await tab.press('Tab', 'Enter');
    expect(await tab.texts('.move')).toEqual(['1. f4-g5', 'h6xf4', '2. g3xa5']);
    await tab.expectText('[aria-current]').toBe('2. g3xa5');
    expect(await tab.events('solved')).toEqual([]);
    expect(await tab.run(() => document.documentElement.scrollWidth)).toBeLessThan(321);

    await tab.press('Tab', 'Enter', 'f', '4', 'Enter', 'g', '5', 'Enter');
    await tab.expectText('draughts-board >> [role=status]').toBe('Black h6 to f4, taking g5');
    await tab.press('g', '3', 'Enter', 'a', '5', 'Enter');
    expect(await tab.events('solved')).toMatchObject([{ hints: 2, revealed: true }]);
  });

  test('it takes trees, PDN or new content, and a reply never reaches the next puzzle', async () => {
    const tab = await puzzleOf('');
    expect(await tab.text(STATUS)).toBe('There is no puzzle here.');
    await tab.run((pdn) => void (puzzle.textContent = pdn), FOR_BLACK);
    expect(await tab.label(19)).toBe('19, black man, can move');
    await tab.run((pdn) => {
      window.trees = [pdn, pdn].map((text) => draughtskit.treeFromPdn(text));
      puzzle.trees = trees.slice(0, 1);
      for (const square of [19, 16]) findAll(`[data-square="${square}"]`)[0].click();
      puzzle.trees = trees;
      window.kept = findAll('.move').length;
      puzzle.game = 2;
      return new Promise((resolve) => setTimeout(resolve, 700));
    }, SHOT);
    expect([await tab.run(() => kept), await tab.text('.title'), await tab.text('.move')]).toEqual([
      1,
      'Puzzle 2 of 2',
      '',
    ]);
    await tab.run((pdn) => {
      puzzle.pdn = new TextEncoder().encode(`${pdn}\n`.repeat(2000));
    }, FOR_BLACK);
    await tab.expectText('.title').toBe('Puzzle 2 of 2000');
  });

  test('it says what is no puzzle, and what is a bad setting', async () => {
    const tab = await puzzleOf(
      `[GameType "20"] [FEN "W:W32:B19"] *\n[GameType "20"] 1. 32-23 *\n${FOR_BLACK}`,
    );
    expect([await tab.text(STATUS), await tab.squares('')]).toEqual([
      'This is not a puzzle. It has no moves, and so no solution.',
      [],
    ]);
    await tab.expectAccessible();
    await tab.press('Tab', 'Enter');
    expect(await tab.text(STATUS)).toMatch(/^This is not a puzzle\. Line 2: .*32-23/);
    await tab.press('Enter', '1', '9', 'Enter', '2', '3', 'Enter');
    expect(await tab.text(STATUS)).toBe('Solved!');
    await tab.run(() => void Object.assign(puzzle, { trees: ['1. 32-28'], game: 9 }));
    expect(await tab.text('[role=alert]')).toBe(
      'trees[0] must be a GameTree, not "1. 32-28" game must be at most 3, not 9',
    );
  });

  test('content in a data block never shows, and all the words can be replaced', async () => {
    const tab = await puzzleOf(`<script type="text/plain">${FOR_BLACK}</script>`, { script: '' });
    expect(await tab.run(() => puzzle.innerText)).toBe('');
    await tab.run(() => void (puzzle.coordinates = 'none'));
    await tab.run("import('/draughtskit.min.js').then(() => {})");
    await tab.run(() => {
      const entries = Object.entries(puzzle.words);
      puzzle.words = Object.fromEntries(
        entries.map(([key, word]) => [key, typeof word === 'string' ? '§' : () => '§']),
      );
    });
    for (const part of ['hint', 'hint', 'reveal', 'retry']) {
      await tab.click(`[part~=${part}]`);
      expect(await tab.run(() => puzzle.shadowRoot.textContent)).not.toMatch(/[a-z]/);
    }
    expect([await tab.label(19), await tab.texts('.coordinate')]).toEqual(['§', []]);
  });
});
