import { english, formatPdn, Game, international, parsePdn, russian, thai } from 'draughtskit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { expectError, fixture, played } from '../../support/helpers.js';
import { contentOf, onlyGame } from '../../support/pdn.js';

const hostileText = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        '"',
        '\\',
        '{',
        '}',
        '[',
        ']',
        '(',
        ')',
        '\n',
        '\r',
        '%',
        '*',
        ' ',
        '&#125;',
        '&',
        '\n[Event "x"]\n',
        '1-0',
      ),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    ),
  )
  .map((parts) => parts.join(''));

test('an annotated game is written in the standard form', () => {
  expect(formatPdn(parsePdn(fixture('pdn/annotated.pdn'))[0]).split('\n')).toEqual([
    '[Event "Café \\"Zur Dame\\""]',
    '[White "Сергей"]',
    '[GameType "20"]',
    '[Result "2-0"]',
    '',
    '{A remark above the first game} {Before the moves} 1. 32-28!',
    '{[%clk 1:55:21] solid} 1... 19-23 $7 (1... 18-23 2. 38-32 ({risky} 2. 37-32??',
    '23-29) 2... 12-18) (1... 17-21) {instead} {back} 2. 28x19 14x23!? *',
    '',
  ]);
});

test.each(['annotated', 'damaged'])('%s.pdn reads back the same', (name) => {
  const games = parsePdn(fixture(`pdn/${name}.pdn`));
  const again = parsePdn(formatPdn(games));
  expect(again.map(contentOf)).toEqual(games.map(contentOf));
  expect(again.map(({ unread }) => unread)).toEqual(games.map(({ unread }) => unread));
});

test('a game of no known variant loses nothing', () => {
  expect(formatPdn(parsePdn('[Variant "custom:mine"] {hi} 1. 5-9 {a  b} (1. 6-9) 1-0'))).toBe(
    '[Variant "custom:mine"]\n[Result "1-0"]\n\n{hi} 1. 5-9 {a  b} (1. 6-9) *\n',
  );
});

test('lines are wrapped', () => {
  const game = new Game(international);
  while (game.ply < 60) game.play(game.legalMoves()[0]);
  expect(
    Math.max(
      ...game
        .toPdn()
        .split('\n')
        .map(({ length }) => length),
    ),
  ).toBeLessThan(80);
});

test.each([
  [russian, 'W:Wc3:Bd4,d6,h8', 'c3xc7', {}, '1. c3xc7 *'],
  [
    russian,
    'W:Wc3:Bd4,d6,h8',
    'c3xc7',
    { fullRoute: true, captureSeparator: 'game-type' },
    '1. c3:e5:c7 *',
  ],
  [russian, 'W:Wc3:Bd4,d6', 'c3xc7', { squares: 'numeric', terminator: 'result' }, '1. 22x6 1-0'],
  [russian, 'W:Wc3:Bh8', 'c3-d4', { terminator: 'result' }, '1. c3-d4 *'],
  [thai, 'W:WK4:B15,32', '4x18', { captureSeparator: 'game-type' }, '1... 4-18 *'],
  [international, 'W:WK4:B13,20,32,37', '4x31x42x15', {}, '1. 4x31x42x15 *'],
])('options %#', (variant, fen, move, options, movetext) => {
  expect(played(variant, fen, move).toPdn(options).trim().split('\n').at(-1)).toBe(movetext);
});

test("a user's text stays text", () => {
  const base = onlyGame('[GameType "21"] 1. 11-15 22-18 *');
  check(300, hostileText, hostileText, hostileText, (name, value, comment) => {
    const moves = [{ ...base.moves[0], comments: [comment] }, base.moves[1]];
    const again = onlyGame(
      formatPdn({
        ...base,
        tags: { Event: value, [`.${name}`]: 'odd' },
        comments: [comment],
        moves,
      }),
    );
    expect([
      again.tags.Event,
      Object.values(again.tags)[1],
      again.comments,
      again.moves[0].comments,
    ]).toEqual([value, 'odd', [comment.trim()], [comment.trim()]]);
    expect([again.moves.length, Object.keys(again.tags).length, again.problems]).toEqual([
      2,
      3,
      [],
    ]);
  });
});

test('tag names are mended without merging', () => {
  const tags = JSON.parse(
    '{"my tag":"1","My_tag":"2","my-tag":"3","Élo":"4","__proto__":"5","Я":"6"}',
  );
  expect(onlyGame(new Game(english, { tags }).toPdn()).tags).toMatchObject({
    My_tag_1: '1',
    My_tag: '2',
    My_tag_3: '3',
    Elo: '4',
    Tag__proto__: '5',
    U42f: '6',
  });
});

test('what cannot be written is refused', () => {
  const game = onlyGame('[GameType "21"] 11-15');
  expectError(() => formatPdn([new Game(english)]), 'invalid-argument', 'toPdn');
  expectError(() => formatPdn({ ...game, tags: { Round: 1 } }), 'invalid-argument', '"Round"');
  expectError(
    () => formatPdn({ ...game, moves: [{ ...game.moves[0], glyphs: ['} 1-0'] }] }),
    'invalid-argument',
    'glyph',
  );
  expectError(() => formatPdn(game, { terminator: '1-0' }), 'invalid-argument', 'terminator');
});
