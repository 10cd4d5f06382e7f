import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.js';
import { useElements } from '../support/elements.js';

const BOARD =
  '<draughts-board id="board" fen="W:W32,45:B8,18,28,5" movable="both"></draughts-board>';

/** Plays the one legal move, and gives the offsets through which each piece is animated. */
function playAndWatch() {
  board.position = board.position.after(board.position.legalMoves()[0]);
  return findAll('.piece')
    .flatMap((piece) => piece.getAnimations())
    .map(({ effect }) =>
      effect
        .getKeyframes()
        .map(({ transform, opacity }) => transform?.match(/-?\d+/g).map(Number) ?? opacity)
        .join(' '),
    );
}

describe.each(BROWSERS)('in %s', (name) => {
  const show = useElements(name);

  test('a move is animated along its route, and its victims fade', async () => {
    const tab = await show(BOARD);
    const frames = await tab.run(playAndWatch);
    // 32, 23 and 12 lie so many hundredths of a square from 3.
    expect(frames[0].replace(/^(.*) 0(,0)?$/, '$1')).toBe('-200,600 0,400 -200,200');
    expect(frames.slice(1)).toEqual(['1 0', '1 0', '1 0']);
    await tab.settle();
    await expect.poll(() => tab.texts('.piece')).toHaveLength(3);
  });

  test('a move that was dragged is not shown again, even if the app answers a little later', async () => {
    const tab = await show(BOARD);
    await tab.run(() => {
      board.addEventListener('move', async ({ detail }) => {
        await Promise.resolve();
        board.position = board.position.after(detail.move);
        window.slides = findAll('[data-square] .piece').flatMap((piece) =>
          piece.getAnimations(),
        ).length;
      });
    });
    await tab.drag(32, 3);
    expect(await tab.run(() => window.slides)).toBe(0);
  });

  test("the last move is the one seen, or else the app's if it fits", async () => {
    const tab = await show('<draughts-board id="board"></draughts-board>');
    const lastAfter = async (action) => (await tab.run(action), tab.squares('.last'));
    await tab.run(() => void (window.game = new draughtskit.Game(draughtskit.international)));
    expect(
      await lastAfter(() => {
        ['32-28', '18-22', '37-32'].forEach((move) => game.play(move));
        Object.assign(board, { lastMove: game.lastMove, position: game.position });
      }),
    ).toEqual([32, 37]);
    expect(
      await lastAfter(() => void (game.play('12-18'), (board.position = game.position))),
    ).toEqual([12, 18]);
    expect(await lastAfter(() => void (board.lastMove = null))).toEqual([]);
    expect(
      await lastAfter(
        () => void Object.assign(board, { lastMove: game.lastMove, position: game.start }),
      ),
    ).toEqual([]);
  });

  test('orientation and coordinates', async () => {
    const tab = await show('<draughts-board id="board" variant="russian"></draughts-board>');
    const corner = () =>
      tab.run(() =>
        findAll('[role=row]:last-child > :first-child .coordinate')
          .map(({ dataset }) => dataset.label)
          .join(''),
      );
    expect(await corner()).toBe('1a');
    await tab.run(() => board.setAttribute('orientation', 'black'));
    expect(await corner()).toBe('8h');
    expect((await tab.centre(1))[1]).toBeGreaterThan((await tab.centre(32))[1]);
    await tab.run(() => board.setAttribute('coordinates', 'numeric'));
    expect([await corner(), await tab.label(4)]).toEqual(['4', '4, black man']);
    await tab.run(() => board.setAttribute('coordinates', 'none'));
    expect(await tab.texts('.coordinate')).toEqual([]);
  });

  test('it scales to its box, and several share a page', async () => {
    const tab = await show(
      `${BOARD}<draughts-board id="other" variant="spantsiretti" movable="both"></draughts-board>`,
    );
    const sizeOf = async (style) => {
      await tab.run(
        (rules) => void Object.assign(other.style, { width: '', height: '', maxHeight: '' }, rules),
        style,
      );
      const { width, height } = await tab.box('#other >> .board');
      return [width, height].map(Math.round);
    };
    expect(await sizeOf({ width: '200px' })).toEqual([200, 160]);
    expect(await sizeOf({ width: '600px', height: '160px' })).toEqual([200, 160]);
    expect(await sizeOf({ width: '100px', height: '400px' })).toEqual([100, 80]);
    expect(await sizeOf({ width: '600px', maxHeight: '240px' })).toEqual([300, 240]);
    await tab.click('#board >> [data-square="32"]');
    expect([await tab.squares('.selected'), await tab.texts('#other >> .selected')]).toEqual([
      [32],
      [],
    ]);
  });

  test('on a phone no number touches a piece, from either side', async () => {
    const tab = await show('<draughts-board id="board"></draughts-board>');
    const results = await tab.run(() => {
      Object.assign(board.style, { width: '304px' });
      board.coordinates = 'numeric';
      const boxesOf = (selector) =>
        findAll(selector)
          .map((element) => element.getBoundingClientRect())
          .filter(({ width }) => width > 0);
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return ['international', 'italian', 'canadian', 'turkish'].flatMap((variant) =>
        ['white', 'black'].map((orientation) => {
          Object.assign(board, { variant, orientation });
          const [numbers, discs] = [boxesOf('.number'), boxesOf('.disc')];
          return (
            numbers.filter((number) => !discs.some((disc) => meet(number, disc))).length ===
              numbers.length && numbers.length
          );
        }),
      );
    });
    // Where all squares are played, only the empty ones have room.
    expect(results).toEqual([50, 50, 32, 32, 72, 72, 32, 32]);
  });

  test('a tall column is spread out on hover, on a tap and by keyboard', async () => {
    const tab = await show(
      '<draughts-board id="board" variant="bashni" fen="W:Wa1=wbbwBbwWbb:Bb8"></draughts-board>',
    );
    const discs = async () => (await tab.texts('.close-up .disc')).length;
    for (const [open, close] of [
      [() => tab.press('Tab'), () => tab.press('Escape')],
      [() => tab.tap(1, 29), () => tab.tap('h1')],
      [() => tab.click(1, 29), () => tab.page.mouse.move(800, 300)],
    ]) {
      await open();
      expect(await discs()).toBe(10);
      const [column, whole] = [await tab.box('.close-up'), await tab.box('.board')];
      expect([column.height > 150, column.bottom < whole.bottom + 1]).toEqual([true, true]);
      await close();
      expect(await discs()).toBe(0);
    }
  });

  test('it is printed at its own size, and in its colours even where backgrounds are not', async () => {
    const tab = await show(
      `${BOARD}<draughts-board id="low" fen="W:W32:B"></draughts-board>
       <draughts-puzzle>[GameType "20"] 1. 32-28 *</draughts-puzzle>`,
    );
    await tab.run(() => void (low.style.height = '200px'));
    await tab.usePrintRules();
    const sizes = await tab.run(() =>
      findAll('.board').map((each) => {
        const [whole, disc] = [each, each.querySelector('.disc')].map((part) =>
          part.getBoundingClientRect(),
        );
        return [whole.width, whole.height, disc.width, disc.height].map(Math.round);
      }),
    );
    expect(sizes).toEqual(
      [
        [500, 500, 41, 37],
        [200, 200, 16, 15],
        [340, 340, 28, 25],
      ].map((row) => row.map((size) => expect.closeTo(size, -0.5))),
    );
    const modes = await tab.run(() =>
      findAll('.disc, .dark').map((element) => getComputedStyle(element).printColorAdjust),
    );
    expect([...new Set(modes)]).toEqual(['exact']);
  });

  test('the viewer and the puzzle read content that another window has made', async () => {
    const tab = await show(
      '<draughts-viewer id="viewer"></draughts-viewer><draughts-puzzle id="puzzle"></draughts-puzzle><iframe title="Other"></iframe>',
    );
    await tab.run(() => {
      const other = frames[0].document;
      for (const element of [viewer, puzzle]) {
        const paragraph = other.createElement('p');
        paragraph.append(other.createTextNode('[GameType "20"] 1. 32-28 *'));
        element.append(paragraph);
      }
    });
    expect(await tab.texts('.move, .verdict')).toEqual([
      '1. 32-28',
      'Find the best move for White.',
    ]);
  });

  test.each(['board', 'viewer', 'puzzle'])(
    'a %s keeps its styles, and works, in another document and back',
    async (kind) => {
      const tag = `draughts-${kind}`;
      const tab = await show(
        `<${tag} id="moved" movable="both">[GameType "20"] 1. 32-28 *</${tag}><iframe title="Other" width="900" height="600"></iframe>`,
      );
      const states = await tab.run(async () => {
        const element = moved;
        const { shadowRoot: root } = element.shadowRoot.querySelector('draughts-board') ?? element;
        const homes = [frames[0].document.body, document.querySelector('main')];
        const found = [];
        for (const home of homes) {
          document.createElement('template').content.append(element);
          home.append(element);
          await Promise.resolve();
          const cell = root.querySelector(`[data-square="${31 + found.length}"]`);
          cell.click();
          const { width, height } = cell.getBoundingClientRect();
          found.push([
            getComputedStyle(element.shadowRoot.querySelector('.spoken')).position,
            width > 20 && Math.abs(width - height) < 1,
            cell.ariaSelected,
          ]);
        }
        return found;
      });
      expect(states).toEqual(Array(2).fill(['absolute', true, 'true']));
    },
  );

  test('colours and pieces are themed with custom properties', async () => {
    const tab = await show(BOARD);
    const styles = await tab.run(() => {
      // A page's own property, which is nothing to the board.
      document.body.style.setProperty('--side', '20px');
      board.style.setProperty('--draughts-dark', 'rgb(1, 2, 3)');
      board.style.setProperty('--draughts-white-man', 'linear-gradient(red, blue)');
      const styleOf = (selector, part) =>
        getComputedStyle(board.shadowRoot.querySelector(selector), part);
      return [
        styleOf('.dark').backgroundColor,
        styleOf('.white.man', '::before').backgroundImage.includes('gradient'),
        styleOf('.white.man .disc').visibility,
        styleOf('.black.man .disc').visibility,
        styleOf('.black.man .disc').backgroundColor,
      ];
    });
    expect(styles).toEqual(['rgb(1, 2, 3)', true, 'hidden', 'visible', 'rgb(55, 48, 45)']);
  });

  test('all its words can be replaced', async () => {
    const tab = await show(BOARD.replace('movable', 'coordinates="none" movable'));
    const leftOver = () =>
      tab.run(() => {
        const all = [...board.shadowRoot.querySelectorAll('*')];
        const attributes = all.flatMap((element) =>
          ['aria-label', 'aria-description', 'title'].map((key) => element.getAttribute(key)),
        );
        return [board.shadowRoot.textContent, ...attributes].join('').replace(/[§. ]/g, '');
      });
    await tab.run(() => {
      const entries = Object.entries(board.words);
      board.words = Object.fromEntries(
        entries.map(([key, word]) => [key, typeof word === 'string' ? '§' : () => '§']),
      );
    });
    for (const action of [
      () => tab.click(45, 40),
      () => tab.click(32, 23),
      () => tab.press('Escape'),
      () => tab.run(playAndWatch),
      () => tab.run(() => void Object.assign(board, { editing: true, orientation: 'up' })),
    ]) {
      await action();
      expect(await leftOver()).toBe('');
    }
  });

  test.each([
    ['fen="W:W51:B1"', 'Invalid FEN at character 4: "51" is not a square of the board', 0],
    ['variant="&lt;b>chess"', 'Unknown variant "<b>chess". Known: english', 0],
    ['movable="red"', 'movable must be one of none, white, black, both, not "red"', 40],
    ['orientation="up"', 'orientation must be one of white, black, not "up"', 40],
  ])(
    'the bad attribute %s shows a message until it is mended',
    async (attribute, message, pieces) => {
      const tab = await show(`<draughts-board id="board" ${attribute}></draughts-board>`);
      expect(await tab.text('[role=alert]')).toContain(message);
      expect(await tab.texts('.piece')).toHaveLength(pieces);
      await tab.run((key) => board.removeAttribute(key), attribute.split('=')[0]);
      expect(await tab.text('[role=alert]')).toBe('');
      expect(await tab.texts('.piece')).toHaveLength(40);
    },
  );

  test('a position with too many captures to list shows a message, and leaves no trace', async () => {
    const tab = await show(BOARD);
    await tab.run(() => {
      const wide = draughtskit.createBoard({ width: 16, height: 16 });
      const lattice = wide.squares.filter((square) => {
        const { file, rank } = wide.coordinates(square);
        return rank % 2 === 1 && rank < 15 && file < 15;
      });
      board.variant = draughtskit.defineVariant({
        ...draughtskit.frisian,
        id: 'huge',
        board: wide,
      });
      board.fen = `W:WK${wide.parse('c1')}:B${lattice}`;
    });
    expect(await tab.text('[role=alert]')).toContain('2000000 jumps');
    await tab.run(() => void (board.fen = 'B:W100:B1'));
    expect([await tab.text('[role=alert]'), await tab.squares('.movable')]).toEqual(['', [1]]);
  });

  test('no bad property throws', async () => {
    const tab = await show(BOARD);
    const silent = await tab.run(() =>
      [
        'position',
        'variant',
        'fen',
        'lastMove',
        'movable',
        'coordinates',
        'arrows',
        'circles',
        'words',
      ].flatMap((key) =>
        [7, 'x', { piece: 1 }, [null], () => {}].flatMap((value) => {
          board[key] = value;
          const isTold = findAll('[role=alert]').length > 0;
          board[key] = undefined;
          return isTold && findAll('[role=alert]').length === 0 ? [] : `${key} ${value}`;
        }),
      ),
    );
    expect(silent).toEqual([]);
  });

  test('the order of variant and fen is free, and the last of them and position counts', async () => {
    const tab = await show(
      '<draughts-board id="board" fen="W:WK72:B1" variant="canadian"></draughts-board>',
    );
    const states = await tab.run(() =>
      [
        {},
        { position: draughtskit.parseFen(draughtskit.english, 'B:W30:B2'), fen: undefined },
        { fen: 'W:W29:B3' },
        { variant: 'Italian' },
      ].map((settings) => `${Object.assign(board, settings).variant.id} ${board.fen}`),
    );
    expect(states).toEqual([
      'canadian W:WK72:B1',
      'english B:W30:B2',
      'english W:W29:B3',
      'italian W:W29:B3',
    ]);
  });

  test('properties that were set before it was defined are kept', async () => {
    const tab = await show('<draughts-board id="board"></draughts-board>', { script: '' });
    await tab.run(() => void Object.assign(board, { variant: 'english', movable: 'black' }));
    await tab.run("import('/ui.js').then((ui) => ui.defineElements())");
    await tab.run(() => void (board.fen = 'B:W30:B2'));
    expect(await tab.label(2)).toBe('2, black man, can move');
  });

  test('it passes an accessibility check, at rest and in mid-capture, and is one tab stop', async () => {
    const tab = await show(`${BOARD}<button id="after">Next</button>`);
    await tab.expectAccessible();
    await tab.press('Tab', 'ArrowUp', 'Tab');
    expect(await tab.run(() => document.activeElement.id)).toBe('after');
    await tab.click(32, 23);
    await tab.expectAccessible();
  });
});

describe.each(BROWSERS)('in %s, with reduced motion', (name) => {
  const show = useElements(name, { reducedMotion: true });

  test('nothing is animated', async () => {
    const tab = await show(BOARD);
    expect(await tab.run(playAndWatch)).toEqual([]);
    expect(await tab.texts('.piece')).toHaveLength(3);
  });
});
