import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';

const GAME = `[GameType "20"] [White "Ann"] [Black "Bob"] [Event "Club night"] [Date "2020.??.??"]
  1. 32-28 {The usual start [%cal G1923]} 19-23 (1... 18-23 2. 33-29 (2. 38-32 $1 {Solid}) 23x32) 2. 28x19 14x23 1-1`;
const viewerOf = (pdn, attributes = '') =>
  `<draughts-viewer id="viewer" ${attributes}>${pdn}</draughts-viewer>`;
const CURRENT = '.move[aria-current]';
const part = (name) => `[part="button ${name}"]`;
const movetextOf = (tab) =>
  tab.run(() => viewer.toPdn().split('\n\n')[1].replace(/\s+/g, ' ').trim());

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  test('one script tag shows a game, with its variations and comments', async () => {
    const tab = await show(viewerOf(GAME));
    expect(await tab.texts('.heading p')).toEqual([
      'Ann to move',
      'Bob',
      'Club night · 2020 · International draughts',
    ]);
    expect(await tab.texts('.moves > .move')).toEqual([
      '1. 32-28',
      '1… 19-23',
      '2. 28x19',
      '14x23',
    ]);
    expect(await tab.texts('.variation .variation')).toEqual(['2. 38-32! Solid']);
    expect([await tab.texts('.comment'), await tab.text('.result')]).toEqual([
      ['The usual start', 'Solid'],
      'Draw',
    ]);
    await tab.expectAccessible();
  });

  test.each(['click', 'tap'])('the buttons and the moves answer a %s', async (press) => {
    const tab = await show(viewerOf(GAME));
    const after = async (target) => (await tab[press](target), tab.text(CURRENT));
    expect(await after(part('next'))).toBe('1. 32-28');
    expect([await tab.label(28), await tab.texts('.arrow')]).toEqual([
      '28, white man, last move',
      [''],
    ]);
    expect(await after(part('last'))).toBe('14x23');
    expect(await after(part('previous'))).toBe('2. 28x19');
    expect(await after('.variation .variation .move')).toBe('2. 38-32!');
    expect(await tab.squares('.last')).toEqual([32, 38]);
    expect(await after(part('first'))).toBe('');
    await tab[press](part('flip'));
    expect(await tab.run(() => viewer.orientation)).toBe('black');
    expect(await tab.events('navigate')).toHaveLength(5);
  });

  test.each([
    ['Tab', (tab) => tab.press('Tab')],
    ['focus()', (tab) => tab.run(() => viewer.focus())],
    ['a click on the board', (tab) => tab.click(25)],
    ['a tap on the board', (tab) => tab.tap(25)],
  ])('after %s, the arrow keys step through moves and variations', async (_, enter) => {
    const tab = await show(viewerOf(GAME));
    await enter(tab);
    const seen = [];
    for (const key of [
      'ArrowRight',
      'ArrowRight',
      'ArrowDown',
      'End',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowUp',
      'Home',
    ]) {
      await tab.press(key);
      seen.push(await tab.text(CURRENT));
    }
    expect(seen).toEqual([
      '1. 32-28',
      '1… 19-23',
      '1… 18-23',
      '2… 23x32',
      '2. 33-29',
      '1… 18-23',
      '1… 19-23',
      '',
    ]);
  });

  test('names and comments stay text', async () => {
    const tab = await show(viewerOf(''));
    const markup = '<img src=x onerror=alert(1)>';
    await tab.run(
      (text) =>
        void (viewer.pdn = `[White "${text}"] [GameType "20"] 1. 32-28 {${text}} ${text} *\n[Event "${text}"] [GameType "20"] *`),
      markup,
    );
    expect([await tab.text('.player'), (await tab.texts('.comment'))[0]]).toEqual([markup, markup]);
    expect(await tab.run(() => viewer.shadowRoot.querySelector('img'))).toBe(null);
  });

  test('content is read as a page editor saves it, and again when it changes', async () => {
    const tab = await show(
      viewerOf(
        '<p>[GameType &#8220;21&#8221;]<br>[Black &#8220;Ann&#8221;]</p><p>1.&nbsp;11-15<br>23-19</p>',
      ),
    );
    expect([await tab.text('.player'), await tab.texts('.move'), await tab.text('.notes')]).toEqual(
      ['Ann', ['1. 11-15', '23-19'], ''],
    );
    await tab.run(() => ((viewer.textContent = '[GameType "25"] 1. c3-d4'), viewer.game));
    expect(await tab.texts('.move')).toEqual(['1. c3-d4']);
  });

  test('a GameTree is shown, and a copy of it keeps the place', async () => {
    const tab = await show(viewerOf(GAME));
    await tab.run(() => {
      viewer.tree = new draughtskit.GameTree(draughtskit.english);
      viewer.tree.root.play('11-15').play('23-19');
    });
    await tab.click(part('last'));
    await tab.run(() => void (viewer.tree = viewer.tree.clone()));
    expect(await tab.text(CURRENT)).toBe('23-19');
  });

  test("the app's edits show by themselves, also after the viewer has moved in the page", async () => {
    const tab = await show(viewerOf('[GameType "20"] *'));
    await tab.run(() => void viewer.tree.root.play('32-28'));
    expect(await tab.texts('.move')).toEqual(['1. 32-28']);
    await tab.run(() => {
      const element = viewer;
      element.remove();
      document.body.append(element);
      element.tree.mainLine()[0].play('19-23');
    });
    expect(await tab.texts('.move')).toEqual(['1. 32-28', '19-23']);
  });

  test("a change in edit() is one step of undo, apart from the reader's", async () => {
    const tab = await show(viewerOf('[GameType "20"] *', 'editable'));
    await tab.click(32, 28);
    await tab.run(() =>
      viewer.edit(({ root }) => {
        root.children[0].glyphs = ['?'];
        viewer.path = root.play('33-28').path;
      }),
    );
    expect([await tab.text(CURRENT), await tab.events('edit')]).toMatchObject([
      '1. 33-28',
      { length: 1 },
    ]);
    await tab.click(part('undo'));
    expect(await movetextOf(tab)).toBe('1. 32-28 *');
    await tab.click(part('redo'));
    expect(await movetextOf(tab)).toBe('1. 32-28? (1. 33-28) *');
  });

  test('there is a choice among several games, each of which keeps its edits', async () => {
    const tab = await show(
      viewerOf(`${GAME}\n[GameType "21"] [Black "Cy"] [White "Di"] 1. 9-13 *`, 'editable'),
    );
    expect(await tab.run(() => [...findAll('select')[0].options].map(({ text }) => text))).toEqual([
      '1. Ann – Bob, Club night, 2020',
      '2. Cy – Di',
    ]);
    await tab.fill('select', '2');
    await tab.click(11, 15);
    await tab.fill('select', '1');
    expect(await tab.squares('')).toHaveLength(50);
    expect(await tab.run(() => viewer.toPdn())).toMatch(/14x23 \*[^]+1\. 9-13 \(1\. 11-15\) \*/);
    await tab.expectAccessible();
  });

  test('a large file is read while the page goes on, and can be searched', async () => {
    const tab = await show(viewerOf(''));
    const [ticks, progress] = await tab.run(async (game) => {
      const games = Array.from({ length: 3000 }, (_, index) =>
        game.replace('Ann', `Player${index + 1}`),
      );
      const shown = new Set();
      const ticker = setInterval(() => shown.add(findAll('.progress')[0]?.textContent));
      viewer.pdn = new TextEncoder().encode(games.join('\n\n'));
      await new Promise((resolve) => viewer.addEventListener('ready', resolve));
      clearInterval(ticker);
      return [shown.size, [...shown].at(-1)];
    }, GAME);
    expect(ticks).toBeGreaterThan(1);
    expect(progress).toMatch(/^Reading… \d+ games so far$/);
    await tab.fill('input', 'bob player2999');
    await tab.fill('select', '2999');
    expect([await tab.texts('.player'), await tab.texts('.variation .variation')]).toEqual([
      ['Player2999', 'Bob'],
      ['2. 38-32! Solid'],
    ]);
  });

  test.each([
    [
      '[GameType "20"] 1. 32-28 19-23 2. 33-29 *',
      '',
      'Line 1: 33-29 is not allowed: a capture is compulsory (28x19).',
      2,
    ],
    [
      '1. 11-15 *',
      '',
      'The rules of this game are not certain. It is shown as English draughts.',
      1,
    ],
    ['1. 11-15 *', 'variant="international"', 'It is shown as English draughts.', 1],
    ['[Event "a"] 1. 32-23 *', '', 'Line 1: "32-23" is not a first move in any variant.', 0],
    [
      '[Variant "custom:mine"] 1. 11-15 *',
      '',
      'The game is in the custom variant "mine", but does not hold its rules.',
      0,
    ],
    ['Dear all,', '', 'No game was found in this text.', 0],
  ])('the problems of %s %s are told in plain words', async (pdn, attributes, message, moves) => {
    const tab = await show(viewerOf(pdn, attributes));
    expect(await tab.text('.notes')).toContain(message);
    expect(await tab.text('.notes')).not.toMatch(/option|parsePdn|GameType|plies/);
    expect(await tab.texts('.move')).toHaveLength(moves);
    await tab.expectAccessible();
  });

  test('the variant is for games that name none, and a bad attribute shows a message', async () => {
    const tab = await show(
      viewerOf('1. 32-28 *\n\n[GameType "21"] 1. 11-15 *', 'variant="frisian"'),
    );
    expect([await tab.text('.facts'), await tab.text('.notes')]).toEqual(['Frisian draughts', '']);
    await tab.run(() => viewer.setAttribute('game', '2'));
    expect(await tab.text('.facts')).toBe('English draughts');
    await tab.run(() => viewer.setAttribute('game', '3'));
    expect([await tab.text('[role=alert]'), await tab.text('.facts')]).toEqual([
      'game must be at most 2, not 3',
      'Frisian draughts',
    ]);
    await tab.run(() => viewer.setAttribute('game', 'last'));
    expect(await tab.text('[role=alert]')).toBe(
      'game must be a whole number of 1 or more, not "last"',
    );
  });

  test('without editable, nothing can be changed', async () => {
    const tab = await show(viewerOf(GAME));
    await tab.drag(31, 27);
    expect([await tab.routes(), await tab.texts('.tools')]).toEqual([[], []]);
  });

  test('with editable, variations are added, commented, promoted and removed', async () => {
    const tab = await show(viewerOf('[GameType "20"] 1. 32-28 19-23 *', 'editable'));
    await tab.click(32, 28);
    expect(await tab.events('edit')).toEqual([]);
    await tab.drag(18, 23);
    await tab.tap(33, 29);
    await tab.click('textarea');
    await tab.page.keyboard.type('Sharp }');
    await tab.press('ArrowLeft', 'a', ' ');
    await tab.drag(23, 32, { button: 'right' });
    expect(await movetextOf(tab)).toMatch(
      /^1. 32-28 19-23 \(1... 18-23 2. 33-29 \{.*Sharp a &#125;.*\) \*$/,
    );
    expect(await tab.run(() => viewer.node.arrows)).toEqual([{ from: 23, to: 32, color: 'green' }]);
    await tab.click(part('promote'));
    expect(await tab.texts('.moves > .move')).toEqual(['1. 32-28', '18-23', '2. 33-29']);
    await tab.click('.variation .move', part('makeMainLine'));
    expect(await tab.texts('.moves > .move')).toEqual(['1. 32-28', '19-23']);

    const whole = await movetextOf(tab);
    await tab.click('.variation .move', part('remove'));
    expect([await movetextOf(tab), await tab.text(CURRENT)]).toEqual([
      '1. 32-28 19-23 *',
      '1. 32-28',
    ]);
    await tab.expectAccessible();
    await tab.events('edit');
    await tab.click(part('undo'));
    expect([await movetextOf(tab), await tab.text(CURRENT)]).toEqual([whole, '1… 18-23']);
    await tab.page.keyboard.down('Control');
    await tab.press('y');
    expect(await movetextOf(tab)).toBe('1. 32-28 19-23 *');
    await tab.press('z');
    await tab.page.keyboard.up('Control');
    expect([await movetextOf(tab), (await tab.events('edit')).length]).toEqual([whole, 3]);
  });

  test('a result goes with its main line, comes back with undo, and can be set', async () => {
    const tab = await show(
      viewerOf('[GameType "20"] [Result "4-6"] 1. 32-28 (1. 31-27) *', 'editable'),
    );
    const shown = async () => [
      await tab.text('.ending'),
      await tab.run(() => findAll('.winner')[0].selectedOptions[0].text),
      await tab.text('.lost'),
    ];
    await tab.click('.variation .move');
    await tab.page.mouse.click(...(await tab.centre(part('promote'))), { count: 2 });
    expect(await shown()).toEqual(['', 'No result', expect.stringContaining('Undo')]);
    await tab.click(part('undo'));
    expect(await shown()).toEqual(['4-6', '4-6', '']);
    await tab.fill('.winner', 'black');
    expect([await shown(), await tab.run(() => viewer.tree.winner)]).toEqual([
      ['0-2 Black wins', 'Black wins', ''],
      'black',
    ]);
    await tab.fill('.winner', 'none');
    expect(await shown()).toEqual(['', 'No result', '']);
  });

  test('a comment before a move is edited, and undone as a whole', async () => {
    const tab = await show(viewerOf('[GameType "20"] 1. 32-28 ({Or} 1. 31-27) *', 'editable'));
    await tab.click('.variation .move', '.commentsBefore');
    await tab.page.keyboard.type(' else');
    expect(await movetextOf(tab)).toBe('1. 32-28 ({Or else} 1. 31-27) *');
    await tab.click(part('undo'));
    expect([
      await tab.text('.comment'),
      await tab.run(() => findAll('.commentsBefore')[0].value),
    ]).toEqual(['Or', 'Or']);
  });

  test('a move that is tried after the end, and removed, leaves the result', async () => {
    const tab = await show(viewerOf('[GameType "20"] 1. 32-28 2-0', 'editable'));
    await tab.click(part('last'), 19, 23, part('remove'));
    expect([await tab.texts('.moves > .move'), await tab.text('.result')]).toEqual([
      ['1. 32-28'],
      'White wins',
    ]);
  });

  test('a guess in a large file is not written as known once the game is edited', async () => {
    const tab = await show(viewerOf('', 'editable variant="frisian"'));
    await tab.run(async () => {
      viewer.pdn = `1. 32-28 {${'Long. '.repeat(20_000)}} *`;
      await new Promise((resolve) => viewer.addEventListener('ready', resolve));
    });
    await tab.click(33, 29);
    const [id, pdn] = await tab.run(() => [viewer.tree.variant.id, viewer.toPdn()]);
    expect([id, pdn.match(/GameType|33-29/g)]).toEqual(['frisian', ['33-29']]);
  });

  test('edits outlast a change of variant, and white space added to the content', async () => {
    const tab = await show(viewerOf('1. 32-28 *\n\n1. 31-27 *', 'editable'));
    await tab.click(33, 29);
    await tab.run(() => viewer.insertAdjacentText('afterbegin', '\n'));
    await tab.run(() => void (viewer.variant = 'frisian'));
    expect(await tab.text(CURRENT)).toBe('1. 33-29');
    await tab.fill('select', '2');
    expect(await tab.text('.facts')).toBe('Frisian draughts');
  });

  test.each([800, 400])('at a width of %i it fits the height that it is given', async (width) => {
    const tab = await show(viewerOf(GAME), { viewport: { width } });
    await tab.run(() => void (viewer.style.height = '300px'));
    const { bottom } = await tab.box('#viewer');
    for (const inner of ['.board', '.panel']) {
      const box = await tab.box(inner);
      expect([box.bottom <= bottom + 1, box.height > 100]).toEqual([true, true]);
    }
  });

  test('setting the game starts it afresh, and removing a first move is a navigation', async () => {
    const tab = await show(viewerOf('[GameType "20"] 1. 32-28 *\n\n'.repeat(2), 'editable'));
    await tab.click(part('last'));
    await tab.run(() => void (viewer.game = 2));
    expect(await tab.text(CURRENT)).toBe('');
    await tab.run(() => void (viewer.path = viewer.tree.mainLine()[0].path));
    await tab.events('navigate');
    await tab.click(part('remove'));
    expect(await tab.events('navigate')).toEqual([{ node: '' }]);
  });

  test("an app that hands back the viewer's own PDN does not lose the reader's place", async () => {
    const tab = await show(viewerOf('', 'editable pdn=\'[GameType "20"] *\''));
    await tab.run(() => viewer.addEventListener('edit', () => (viewer.pdn = viewer.toPdn())));
    await tab.click(32, 28, 19, 23);
    expect(await tab.text(CURRENT)).toBe('19-23');
  });

  test('its words, and those of its board, can be replaced', async () => {
    const tab = await show(viewerOf(GAME));
    await tab.run(
      () =>
        void (viewer.words = {
          next: 'Volgende zet',
          result: () => 'Remise',
          piece: () => 'schijf',
        }),
    );
    expect([
      await tab.texts('[aria-label="Volgende zet"]'),
      await tab.text('.result'),
      await tab.label(1),
    ]).toEqual([[''], 'Remise', '1, schijf']);
  });

  test('very deep variations and very long names stay within a phone', async () => {
    const tab = await show(viewerOf(''), { viewport: { width: 320, height: 600 } });
    await tab.run(() => {
      const tree = new draughtskit.GameTree(draughtskit.english, {
        fen: 'W:WK1:BK32',
        tags: { White: 'x'.repeat(500) },
      });
      for (let depth = 0, node = tree.root; depth < 2000; depth++) {
        // The kings shuffle in their corners, and each shuffle is the variation of another move.
        const isShuffle = ({ to }) => [1, 5, 28, 32].includes(to);
        const moves = node.position.legalMoves();
        node.play(moves.find((move) => !isShuffle(move)));
        node = node.play(moves.find(isShuffle));
      }
      viewer.tree = tree;
    });
    expect(await tab.texts('.move')).toHaveLength(2 * 256 + 1);
    expect(
      await tab.run(() =>
        [document.documentElement, findAll('.moves')[0]].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      ),
    ).toEqual([0, 0]);
  });
});
