import {
  defineVariant,
  english,
  formatLine,
  formatMove,
  Game,
  gameFromJSON,
  gameFromPdn,
  international,
  opponent,
  parseFen,
  russian,
  sameMove,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { errorOf, expectError, played } from '../../support/helpers.js';

const ROUND = 'W:W32:B17,18,27,28,1';

test('start, lastMove and moveNumber follow the game', () => {
  const game = played(international, 'B:W46:B1:H0:F30');
  const seen = [[game.moveNumber, game.lastMove]];
  for (const move of ['1-6', '46-41', '6-11']) {
    seen.push([game.play(move).to, game.moveNumber, game.lastMove.to].slice(1));
  }
  expect(seen).toEqual([
    [30, undefined],
    [31, 6],
    [31, 41],
    [32, 11],
  ]);
  expect([game.start.toJSON(), played(english, undefined, '11-15 22-18').moveNumber]).toEqual([
    'B:W46:B1',
    2,
  ]);
});

test.each([[[32, 23, 12, 21, 32]], [[32, 21, 12, 23, 32]]])(
  'the route %j is kept as entered',
  (path) => {
    for (const input of [{ path }, path.join('x')]) {
      const game = played(international, ROUND);
      game.play(input);
      expect(
        [game, gameFromJSON(JSON.stringify(game))].map(({ history }) => history[0].route),
      ).toEqual([path, path]);
    }
    expect(Object.isFrozen(path)).toBe(false);
  },
);

test('each validated move keeps its own route, whatever has been validated since', () => {
  const routes = [
    { path: [32, 23, 12, 21, 32], captures: [28, 18, 17, 27] },
    { path: [32, 21, 12, 23, 32], captures: [27, 17, 18, 28] },
  ];
  const game = played(international, ROUND);
  const moves = routes.map(({ path }) => game.validate({ path }).move);
  expect(moves).toMatchObject(routes);
  for (const move of [...moves, ...JSON.parse(JSON.stringify(moves)), ...game.legalMoves()]) {
    expect(formatMove(game.position, move, { fullRoute: true })).toBe(move.path.join('x'));
    game.play(move);
    expect(game.history[0].route).toEqual(move.path);
    game.undo();
  }
});

test('a move entered by its ends has its own route', () => {
  expect(played(international, 'W:W32:B17,27', '32x12').history[0].route).toEqual([32, 21, 12]);
});

test('redo brings back moves and the ending, until another move is played', () => {
  const game = played(english, undefined, '11-15 22-18');
  game.resign('white');
  const saved = game.toJSON();
  while (game.undo());
  const copy = game.clone();
  expect([game.redo().to, game.redo().to, game.redo(), game.toJSON()]).toEqual([
    15,
    18,
    undefined,
    saved,
  ]);
  expectError(() => copy.play('1-5'), 'unreachable');
  expect(copy.redo().to).toBe(15);
  copy.play('23-19');
  expect([copy.redo(), copy.ply]).toEqual([undefined, 2]);
});

test('redo does not lift an ending, and reopen lifts only that', () => {
  const game = played(english, undefined, '11-15 22-18');
  game.undo();
  game.agreeDraw();
  expect([game.redo(), game.reopen(), game.reopen(), game.outcome, game.ply]).toEqual([
    undefined,
    true,
    false,
    null,
    1,
  ]);
  const won = played(international, 'W:W28:B23', '28x19');
  expect([won.reopen(), won.outcome.winner]).toEqual([false, 'white']);
});

test('an aborted game has no result, in a save or in PDN', () => {
  const game = played(english, undefined, '11-15');
  game.abort();
  expect(game.toPdn({ terminator: 'result' })).toMatch(/\[Result "\*"\][^]*11-15 \*\n$/);
  for (const copy of [game, gameFromJSON(game.toJSON()), gameFromPdn(game.toPdn())]) {
    expect(copy.outcome).toEqual({ winner: null, reason: 'aborted' });
  }
  expectError(() => game.abort(), 'game-over', 'aborted');
});

test.each([
  [english, 'W:WK32,21:BK1:H5:F9', '32-28 1-5', 'W:W21,K28:BK5:H7:F10'],
  [english, 'W:WK32,21:BK1:H5', '21-17 1-5', 'W:W17,K32:BK5:H1:F2'],
  // In an ending, a man's move does not restart the count.
  [international, 'W:WK46,36:BK1:H3', '36-31 1-6', 'W:W31,K46:BK6:H5:F2'],
  [{ ...english, draws: [] }, 'W:WK32,21:BK1:H5', '32-28 1-5', 'W:W21,K28:BK5:H7:F2'],
])('a FEN with counters: %#', (variant, fen, moves, expected) => {
  expect(played(variant, fen, moves).toFen({ counters: true })).toBe(expected);
});

test('formatLine numbers its moves', () => {
  const { start, history } = played(english, 'W:W22,32:B1,18', '22x15 1-5 32-28');
  const moves = history.map(({ move }) => move);
  expect([formatLine(start, moves, { moveNumber: 7 }), formatLine(start, [])]).toEqual([
    '7... 22x15 8. 1-5 32-28',
    '',
  ]);
  expectError(() => formatLine(start, moves.slice(1)), 'not-your-turn');
});

test('sameMove goes by ends and victims', () => {
  const [a, b] = parseFen(international, 'W:WK4:B13,20,32,37').legalMoves();
  const turned = { ...a, path: [], captures: a.captures.toReversed() };
  expect([sameMove(a, turned), sameMove(a, b), opponent('white'), opponent('black')]).toEqual([
    true,
    false,
    'black',
    'white',
  ]);
});

test('a house variant states its game type, and still passes for no other', () => {
  const variant = defineVariant({
    ...russian,
    id: 'diagonal',
    pdn: { gameType: 42, twoPointWin: true, separator: ':' },
  });
  const game = played(variant, 'W:Wc3:Bd4', 'c3xe5');
  const pdn = game.toPdn({ captureSeparator: 'game-type' });
  expect(pdn).toMatch(
    /\[Result "2-0"\]\n\[GameType "42"\]\n\[Variant "custom:diagonal"\][^]*c3:e5/,
  );
  expect(
    gameFromPdn(game.toPdn({ squares: 'numeric' }), { variant }).position.equals(game.position),
  ).toBe(true);
  expect(gameFromPdn(pdn).variant.pdn).toEqual(variant.pdn);
  expectError(
    () => defineVariant({ ...russian, pdn: { gameType: '42' } }),
    'invalid-variant',
    'pdn.gameType',
  );
});

test('a FEN error has its offset', () => {
  const fen = '[FEN "B:W21, 40:B1"]';
  expect(fen.slice(errorOf(() => new Game(english, { fen })).offset)).toBe('40:B1"]');
});
