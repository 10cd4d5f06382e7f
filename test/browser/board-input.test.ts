import { formatFen, Position, variants } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';

/** White's one move is 32x23x12x3. */
const CHAIN = 'W:W32,45:B8,18,28,5';

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  /** A board whose app plays each move that it reports. */
  async function game(attributes = '') {
    const tab = await show(
      `<draughts-board id="board" ${attributes} movable="both"></draughts-board>`,
    );
    await tab.run(() => {
      board.addEventListener(
        'move',
        ({ detail }) => (board.position = board.position.after(detail.move)),
      );
    });
    return tab;
  }
  const fenOf = (tab) => tab.run(() => board.fen);

  test.each([
    ['clicks', (tab) => tab.click(32, 28)],
    ['a drag', (tab) => tab.drag(32, 28)],
    ['taps', (tab) => tab.tap(32, 28)],
    ['a swipe', (tab) => tab.swipe(32, 28)],
    ['typed squares', (tab) => tab.press('Tab', '3', '2', 'Enter', 'e', '5', ' ')],
    [
      'arrow keys',
      (tab) =>
        tab.press(
          'Tab',
          'ArrowUp',
          'ArrowUp',
          'ArrowUp',
          'ArrowRight',
          'Enter',
          'ArrowUp',
          'ArrowRight',
          'Enter',
        ),
    ],
    [
      "a screen reader's clicks",
      (tab) =>
        tab.run(() =>
          [32, 28].forEach((square) => findAll(`[data-square="${square}"]`)[0].click()),
        ),
    ],
  ])('a move is made by %s', async (_, play) => {
    const tab = await game();
    await play(tab);
    expect(await tab.routes()).toEqual(['32-28']);
    expect(await tab.squares('.last')).toEqual([28, 32]);
    expect([await tab.label(28), await tab.label(32)]).toEqual([
      '28, white man, last move',
      '32, empty, last move',
    ]);
    expect(await tab.text('[role=status]')).toBe('White 32 to 28');
  });

  test('every variant can be played, from either side', async () => {
    const tab = await game();
    for (const [index, variant] of variants.entries()) {
      const start = Position.initial(variant);
      const move = start.legalMoves().at(-1);
      await tab.run(
        (id, side) => void Object.assign(board, { variant: id, orientation: side }),
        variant.id,
        index % 2 ? 'black' : 'white',
      );
      expect(await tab.squares('')).toEqual(variant.board.squares);
      await tab.drag(move.from, move.to);
      expect(await fenOf(tab)).toBe(formatFen(start.after(move)));
    }
  });

  test("a user's own variant can be played", async () => {
    const tab = await game();
    await tab.run(() => {
      const { createBoard, defineVariant, english } = draughtskit;
      const narrow = createBoard({ width: 5, height: 12, numberedFrom: 'bottom-right' });
      board.variant = defineVariant({
        ...english,
        id: 'narrow',
        board: narrow,
        layout: { rows: 1 },
        firstPlayer: 'white',
      });
    });
    await tab.click(1, 4);
    expect(await fenOf(tab)).toBe('B:W2,3,4:B29,30');
    const { width, height } = await tab.box('.board');
    expect(width / height).toBeCloseTo(5 / 12, 2);
  });

  test('it shows the pieces that can move, and their targets', async () => {
    const tab = await game();
    expect(await tab.squares('.movable')).toEqual([31, 32, 33, 34, 35]);
    await tab.click(32);
    expect([await tab.squares('.selected'), await tab.squares('.target')]).toEqual([
      [32],
      [27, 28],
    ]);
    expect(await tab.text('[role=status]')).toBe('32 can go to 27, 28');
    await tab.click(35);
    expect(await tab.squares('.target')).toEqual([30]);
    await tab.click(35);
    expect(await tab.squares('.selected')).toEqual([]);
  });

  test('the board does not move unless the app does, nor for a side that is not movable', async () => {
    const tab = await show(
      '<draughts-board id="board" variant="english" movable="black"></draughts-board>',
    );
    await tab.drag(11, 15);
    expect(await tab.routes()).toEqual(['11-15']);
    expect([await tab.label(11), await tab.label(15)]).toEqual([
      '11, black man, can move',
      '15, empty',
    ]);
    for (const movable of ['white', 'none']) {
      await tab.run((side) => void (board.movable = side), movable);
      await tab.click(11, 15, 22, 18);
      await tab.drag(11, 15);
    }
    expect([await tab.routes(), await tab.events('refusal')]).toEqual([[], []]);
  });

  test.each([
    ['clicks', (tab) => tab.click(32, 23), (tab) => tab.click(12, 3)],
    [
      'drags',
      (tab) => tab.drag(32, 23),
      async (tab) => [await tab.drag(23, 12), await tab.drag(12, 3)],
    ],
    ['touch', (tab) => tab.swipe(32, 23), (tab) => tab.tap(12, 3)],
    [
      'keys',
      (tab) => tab.press('Tab', '3', '2', 'Enter', '2', '3', 'Enter'),
      (tab) => tab.press('1', '2', 'Enter', '3', 'Enter'),
    ],
  ])('a capture is entered hop by hop, by %s', async (_, begin, finish) => {
    const tab = await game(`fen="${CHAIN}"`);
    await begin(tab);
    expect(await tab.routes()).toEqual([]);
    expect([await tab.label(32), await tab.label(23), await tab.label(28)]).toEqual([
      '32, empty',
      '23, white man, selected',
      '28, black man, jumped',
    ]);
    expect(await tab.texts('.notice > *')).toEqual(['Keep jumping', 'Cancel']);
    expect(await tab.text('[role=status]')).toBe('Keep jumping. 23 can go to 12');
    await finish(tab);
    expect(await tab.routes()).toEqual(['32-23-12-3']);
    expect(await tab.label(3)).toBe('3, white king, last move');
    expect(await tab.text('[role=status]')).toBe('White 32 to 3, taking 28, 18, 8, crowned');
  });

  test('a capture is entered by its last square, from the start or from half-way', async () => {
    const tab = await game(`fen="${CHAIN}"`);
    await tab.click(32);
    expect([await tab.squares('.target'), await tab.squares('.end')]).toEqual([[23], [3]]);
    await tab.click(3);
    await tab.run((fen) => void (board.fen = fen), CHAIN);
    await tab.click(32, 23, 3);
    expect(await tab.routes()).toEqual(['32-23-12-3', '32-23-12-3']);
  });

  test('a last square that fits two captures is refused, and the piece stays in hand', async () => {
    const tab = await game('variant="english" fen="W:W30:B25,26,17,18,1"');
    await tab.click(30, 14);
    const [{ refusal }] = await tab.events('refusal');
    expect([refusal.code, refusal.candidates.length]).toEqual(['ambiguous', 2]);
    await tab.click(23, 14);
    expect(await tab.routes()).toEqual(['30-23-14']);
  });

  test.each([
    ['the button', (tab) => tab.click('.notice button')],
    ['a tap on the button', (tab) => tab.tap('.notice button')],
    ['Escape', (tab) => tab.press('Escape')],
    ['the right button', (tab) => tab.drag(26, 26, { button: 'right' })],
  ])('a capture under way is cancelled by %s, and by no stray click', async (_, cancel) => {
    const tab = await game(`fen="${CHAIN}"`);
    await tab.click(32, 23, 45, 19);
    await tab.run((fen) => void (board.fen = fen), CHAIN);
    expect(await tab.squares('.selected')).toEqual([23]);
    await cancel(tab);
    expect([await tab.label(32), await tab.label(23)]).toEqual([
      '32, white man, can move',
      '23, empty',
    ]);
    expect([await tab.text('.notice'), await tab.routes()]).toEqual(['', []]);
  });

  test('a stray click in mid-capture says to keep jumping', async () => {
    const tab = await game(`fen="${CHAIN}"`);
    await tab.click(32, 23);
    for (const stray of [45, 19, 18, [30, 100]]) {
      await tab.click(stray);
      expect([await tab.text('.notice span'), await tab.text('[role=status]')]).toEqual([
        'Keep jumping',
        'Keep jumping. 23 can go to 12',
      ]);
    }
    await tab.run(() => void (board.fen = 'W:W32:B8,18,19,28'));
    await tab.click(32, 23, 14);
    expect(await tab.text('.notice span')).toContain('the most pieces');
  });

  test('a man dragged onto the next in its line is told where the line goes', async () => {
    const tab = await game('variant="dameo"');
    // From c1 to c2, and then to c4.
    await tab.drag(59, 51);
    expect(await tab.text('.notice')).toBe('To advance the line, move c1 to c4.');
    expect(await tab.squares('.line')).toEqual([43, 45, 50, 51, 52]);
    expect(Object.keys((await tab.events('refusal'))[0])).toEqual(['refusal']);
    await tab.click(35);
    expect(await tab.routes()).toEqual(['59-35']);
  });

  test('the chosen square is selected, and focus() returns to the last one used', async () => {
    const tab = await game();
    const refocus = () =>
      tab.run(() => {
        document.activeElement.blur();
        board.focus();
        return Number(board.shadowRoot.activeElement.dataset.square);
      });
    expect(await refocus()).toBe(46);
    await tab.click(32);
    expect([await tab.squares('[aria-selected=true]'), await refocus()]).toEqual([[32], 32]);
    await tab.drag(32, 28);
    expect([await tab.squares('[aria-selected]'), await refocus()]).toEqual([[], 28]);
    await tab.swipe(19, 23);
    expect(await refocus()).toBe(23);
    await tab.press('4', '1');
    await tab.click([30, 100]);
    expect(await tab.squares(':focus')).toEqual([41]);
  });

  test("the keyboard's help shows clear of the cursor, until a square is chosen", async () => {
    const tab = await game();
    await tab.press('Tab', '1');
    expect(await tab.text('.notice')).toContain('Use the arrow keys');
    expect((await tab.box('.notice')).top).toBeGreaterThan((await tab.box(1)).bottom);
    await tab.expectAccessible();
    await tab.press('ArrowDown', '3', '2', 'Enter', 'ArrowUp');
    expect(await tab.text('.notice')).toBe('');
    await tab.run(() => document.activeElement.blur());
    await tab.click(33);
    expect(await tab.text('.notice')).toBe('');
  });

  test("a touch does not disturb another pointer's drag", async () => {
    const tab = await game();
    await tab.drag(32, 28, { meanwhile: () => tab.tap(35) });
    expect(await tab.routes()).toEqual(['32-28']);
    await tab.tap(19, 23);
    expect(await tab.routes()).toEqual(['19-23']);
  });

  test.each([
    ['its capture is taken', () => document.body.setPointerCapture(pointerId)],
    ['the board is moved', () => board.parentNode.append(board)],
  ])('a dragged piece goes back when %s', async (_, lose) => {
    const tab = await game();
    await tab.run(() => addEventListener('pointerdown', (e) => (window.pointerId = e.pointerId)));
    const meanwhile = async () => {
      expect(await tab.texts('.dragged')).toHaveLength(1);
      await tab.run(lose);
      await tab.page.mouse.move(800, 300);
      expect(await tab.texts('.dragged')).toEqual([]);
    };
    await tab.drag(32, 28, { meanwhile });
    await tab.drag(33, 29);
    expect(await tab.routes()).toEqual(['33-29']);
  });

  test('a capture may stop early where the rules allow it', async () => {
    const tab = await game();
    await tab.run((fen) => {
      const { defineVariant, international } = draughtskit;
      const capture = { ...international.capture, mayStopEarly: true, precedence: [] };
      Object.assign(board, {
        variant: defineVariant({ ...international, id: 'lax', capture }),
        fen,
      });
    }, CHAIN);
    await tab.click(32, 23);
    expect(await tab.texts('.notice button')).toEqual(['Stop here', 'Cancel']);
    await tab.click('.notice button');
    expect(await tab.routes()).toEqual(['32-23']);
  });

  test('a column takes its prisoners under it, and frees what lay beneath', async () => {
    const tab = await game('variant="bashni" fen="W:Wc3=wb:Bd4=bW,f6,b8"');
    await tab.click(22, 8);
    expect([await tab.label(8), await tab.label(18)]).toEqual([
      'g7, white man on black man on black man on black man, last move',
      'd4, white king',
    ]);
    expect(await tab.texts('[data-square="8"] .disc')).toHaveLength(4);
  });

  test('a refused move raises an event and says why, unless the app prefers silence', async () => {
    const tab = await game(`fen="${CHAIN}"`);
    await tab.drag(45, 40);
    const [{ refusal }] = await tab.events('refusal');
    expect(refusal).toMatchObject({
      code: 'capture-required',
      detail: { kind: 'capture-available', squares: [45, 40] },
    });
    expect(await tab.text('.notice')).toBe('45-40 is not allowed: a capture is compulsory (32x3)');
    await tab.run(() => board.addEventListener('refusal', (event) => event.preventDefault()));
    await tab.click(45, 40);
    expect([(await tab.events('refusal')).length, await tab.text('.notice')]).toEqual([1, '']);
  });

  test('a piece follows the pointer, and goes back if it is dropped nowhere', async () => {
    const tab = await game();
    const meanwhile = async () => {
      const [x, y] = await tab.centre('.dragged');
      expect(Math.hypot(x - 700, y - 300)).toBeLessThan(3);
    };
    await tab.drag(32, [700, 300], { meanwhile });
    expect(await tab.centre('[data-square="32"] .piece')).toEqual(await tab.centre(32));
    expect([await tab.routes(), await tab.events('refusal')]).toEqual([[], []]);
  });

  test.each(['rotate(180deg)', 'rotate(90deg) scale(0.6)'])(
    'dragging works under %s',
    async (transform) => {
      const tab = await game();
      await tab.run((value) => void (board.style.transform = value), transform);
      await tab.drag(32, 28);
      expect(await tab.routes()).toEqual(['32-28']);
    },
  );

  describe('premoves', () => {
    async function waiting() {
      const tab = await show(
        '<draughts-board id="board" fen="B:W28,33,45:B5,19" movable="white" premoves></draughts-board>',
      );
      tab.reply = (text) =>
        tab.run(
          (move) =>
            void (board.position = board.position.after(
              draughtskit.parseMove(board.position, move),
            )),
          text,
        );
      return tab;
    }

    test('one is played when the reply allows it', async () => {
      const tab = await waiting();
      await tab.click(28);
      expect(await tab.squares('.target')).toEqual([19, 22, 23]);
      await tab.click(19);
      expect([await tab.squares('.premove'), await tab.routes()]).toEqual([[19, 28], []]);
      await tab.reply('19-23');
      expect(await tab.routes()).toEqual(['28-19']);
    });

    test('one is dropped when the reply forbids it, on a new game, and on a click', async () => {
      const tab = await waiting();
      await tab.drag(45, 40);
      await tab.reply('19-23');
      for (const giveUp of [
        () => tab.run(() => void (board.fen = 'W:W45:B1')),
        () => tab.click(1),
      ]) {
        await tab.run(() => void (board.fen = 'B:W28,33,45:B5,19'));
        await tab.drag(45, 40);
        expect(await tab.run(() => board.premove)).toEqual({ from: 45, to: 40 });
        await giveUp();
        expect(await tab.squares('.premove')).toEqual([]);
      }
      expect([await tab.routes(), await tab.events('refusal')]).toEqual([[], []]);
    });

    test('a piece in mid-drag stays in hand while the opponent moves', async () => {
      const tab = await waiting();
      await tab.drag(45, 40, { meanwhile: () => tab.reply('5-10') });
      expect(await tab.routes()).toEqual(['45-40']);
    });
  });

  test('pieces are placed, moved and removed in the editing mode', async () => {
    const tab = await show('<draughts-board id="board" fen="W:W31:B1" editing></draughts-board>');
    await tab.click(28, '[aria-label="black king"]', 5, 6, 6);
    await tab.drag(31, 33);
    expect(await fenOf(tab)).toBe('W:W28,33:B1,K5');
    await tab.drag(1, [800, 100]);
    await tab.tap('[aria-label="Remove pieces"]', 28);
    await tab.swipe(5, 10);
    await tab.click(46);
    await tab.press('3', '3', 'Delete');
    expect(await fenOf(tab)).toBe('W:W:BK10');
    expect((await tab.events('setup')).at(-1)).toEqual({ position: 'W:W:BK10' });
    await tab.expectAccessible();

    await tab.run(() => board.addEventListener('setup', (event) => event.preventDefault()));
    await tab.click(10);
    expect(await fenOf(tab)).toBe('W:W:BK10');
  });

  test('editing stacks pieces where there are columns', async () => {
    const tab = await show(
      '<draughts-board id="board" variant="bashni" fen="W:Wc3:Bb8" editing></draughts-board>',
    );
    await tab.click('[aria-label="black king"]', 22, 22, '[aria-label="Remove pieces"]', 22);
    expect(await tab.label(22)).toBe('c3, black king on white man');
  });

  test('the right button draws arrows and circles, and erases them', async () => {
    const tab = await show('<draughts-board id="board" drawable></draughts-board>');
    await tab.drag(32, 28, { button: 'right' });
    await tab.drag(19, 19, { button: 'right' });
    expect((await tab.events('shapes')).at(-1)).toEqual({
      arrows: [{ from: 32, to: 28, color: 'green' }],
      circles: [{ square: 19, color: 'green' }],
    });
    expect(await tab.centre('.circle')).toEqual(await tab.centre(19));
    await tab.drag(32, 28, { button: 'right' });
    expect(await tab.texts('.arrow')).toEqual([]);
  });
});
