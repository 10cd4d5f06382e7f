import {
  checkSetup,
  formatDiagram,
  formatFen,
  formatSvg,
  Game,
  gameFromJSON,
  gameFromPdn,
  isSymmetric,
  parseFen,
  Position,
  positionFromBytes,
  promotionSquares,
  treeFromJSON,
  treeFromPdn,
  variantFromJSON,
  zamma,
} from 'draughtskit';
import { chooseMove, search } from 'draughtskit/search';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/cli/match/random.js';
import { exampleVariant, expectError, openVariant, played } from '../../support/helpers.js';

const lakes = openVariant('lakes');
const [alquerque, konane] = ['alquerque', 'konane'].map(exampleVariant);
const onRussian = (change) => variantFromJSON({ extends: 'russian', ...change });

test('a hole has no number, and the numbers close up', () => {
  const { board } = lakes;
  expect([board.squares.length, board.parse('d4'), board.squareAt(3, 3)]).toEqual([
    30,
    undefined,
    undefined,
  ]);
  expect(['c5', 'g5', 'b4', 'f4'].map(board.parse)).toEqual([14, 15, 16, 17]);
  expectError(() => parseFen(lakes, 'W:Wd4:Bh8'), 'invalid-fen', '"d4"');
});

test('neighbours follow the lines of the board', () => {
  const next = ({ board }, name, way) => {
    const square = board.neighbor(board.parse(name), way);
    return square && board.name(square);
  };
  expect([
    next(zamma, 'a1', 'forward-right'),
    next(zamma, 'b1', 'forward-right'),
    next(zamma, 'b1', 'forward'),
    next(lakes, 'c3', 'forward-right'),
    next(lakes, 'c3', 'forward-left'),
  ]).toEqual(['b2', undefined, 'b2', undefined, 'b4']);
});

test('men are crowned on the promotion squares, and nowhere else', () => {
  expect(played(lakes, 'W:Wa5:Bh4', 'a5-b6').toFen()).toBe('B:WKb6:Bh4');
  expect(played(alquerque, 'W:Wa4:Be2', 'a4-a5').toFen()).toBe('B:Wa5:Be2');
  expect([promotionSquares(konane, 'white'), promotionSquares(zamma, 'white')]).toEqual([
    [],
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
  ]);
});

test.each([
  [lakes, 'W:Wb6:Bh4', ['uncrowned-man']],
  [alquerque, 'W:Wa5:Be1', []],
  [alquerque, 'W:WKa5:Be1', ['too-many-kings']],
])('checkSetup knows them (%#)', (variant, fen, codes) => {
  expect(checkSetup(parseFen(variant, fen)).map(({ code }) => code)).toEqual(codes);
});

test.each([
  [{ board: { holes: ['d4'] } }, '8×8 board'],
  [{ extends: 'turkish', board: { height: 7, diagonals: 'alternate' } }, '8×7 board'],
  [{ promotion: { squares: { white: ['b8'], black: ['a1'] } } }, 'promotion squares'],
])('a position is not flipped where the sides differ: %j', (change, cause) => {
  const variant = onRussian(change);
  expect(isSymmetric(variant)).toBe(false);
  expectError(() => Position.initial(variant).flipped(), 'invalid-argument', cause);
});

test('a position is flipped where they do not', () => {
  expect(formatFen(parseFen(lakes, 'W:Wc3:BKa7').flipped())).toBe('B:WKh2:Bf6');
});

test.each([lakes, alquerque, konane, zamma])(
  'a game of $id against the computer survives every stored form',
  (variant) => {
    const game = new Game(variant);
    const random = seededRandom(5);
    while (!game.outcome && game.ply < 80) game.play(chooseMove(game, { level: 2, random }));
    const options = { variant };
    const tree = treeFromJSON(treeFromPdn(game.toPdn(), options).toJSON(), options);
    expect(game.ply).toBeGreaterThan(10);
    expect(
      [
        gameFromJSON(game.toJSON(), options).position,
        gameFromPdn(game.toPdn(), options).position,
        tree.mainLine().at(-1).position,
        parseFen(variant, game.toFen()),
        positionFromBytes(variant, game.position.toBytes()),
      ].map((position) => position.equals(game.position)),
    ).toEqual(Array(5).fill(true));
  },
);

test('a text diagram draws the lines, and leaves a hole blank', () => {
  expect(formatDiagram(Position.initial(alquerque)).split('\n').slice(0, 5)).toEqual([
    '5  b b b b b',
    '   |\\|/|\\|/|',
    '4  b b b b b',
    '   |/|\\|/|\\|',
    '3  b b . w w',
  ]);
  expect(formatDiagram(Position.initial(lakes))).toContain('5  .   .       .\n4    .       .   .');
});

test('an SVG diagram draws each line from both its ends, and each hole', () => {
  const lines = formatSvg(Position.initial(alquerque)).match(/M0 0L/g);
  // Five rows and five files of four lines each, and one diagonal in each of the 16 cells.
  expect(lines).toHaveLength(2 * (20 + 20 + 16));
  const svg = formatSvg(Position.initial(lakes));
  expect([svg.match(/class="hole"/g).length, svg.includes('class="lines"')]).toEqual([2, false]);
});

test('a search of depth 1 is short where every move is a capture', () => {
  expect(search(Position.initial(konane), { depth: 1, nodes: 1e6 }).nodes).toBeLessThan(20_000);
});
