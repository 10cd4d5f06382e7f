import {
  createBoard,
  defineVariant,
  english,
  formatFen,
  frisian,
  Game,
  getVariant,
  IllegalMoveError,
  international,
  parsePdn,
  russian,
} from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { errorOf, expectError, played } from '../../support/helpers.js';

test.each([
  [
    'international',
    'W:W32,33:B29',
    '32-28',
    'capture-required',
    '32-28 is not allowed: a capture is compulsory (33x24)',
    1,
  ],
  [
    'international',
    undefined,
    '28-23',
    'no-piece',
    '28-23 is not allowed: there is no piece on 28',
    9,
  ],
  [
    'international',
    undefined,
    '19-23',
    'not-your-turn',
    "19-23 is not allowed: the piece on 19 is Black's, and it is White's turn",
    9,
  ],
  [
    'international',
    undefined,
    '32-22',
    'unreachable',
    '32-22 is not allowed: men cannot move along a file',
    9,
  ],
  [
    'international',
    undefined,
    '37-32',
    'unreachable',
    '37-32 is not allowed: there is a piece on 32',
    9,
  ],
  [
    'international',
    undefined,
    '32-28-23',
    'unreachable',
    '32x28x23 is not allowed: there is nothing to capture between 32 and 28',
    9,
  ],
  [
    'international',
    'W:W32,33:B29',
    '32-37',
    'unreachable',
    '32-37 is not allowed: men cannot move backwards, and a capture is compulsory (33x24)',
    1,
  ],
  [
    'international',
    'W:W32:B17,27',
    '32x21',
    'capture-incomplete',
    '32x21 is not allowed: the capture must go on to 12',
    1,
  ],
  [
    'english',
    'W:W29:B25,18,11',
    '29x15',
    'capture-incomplete',
    '29x15 is not allowed: the whole capture must be made (29x22x15x8)',
    1,
  ],
  [
    'english',
    'W:W29:B25,18,11',
    { path: [29, 22, 15] },
    'capture-incomplete',
    '29x22x15 is not allowed: the capture must go on to 8',
    1,
  ],
  [
    'russian',
    'W:WKa1:Bc3,f4',
    'a1xh8',
    'capture-incomplete',
    'a1xh8 is not allowed: the whole capture must be made (a1xe5xg3 or a1xe5xh2)',
    2,
  ],
  [
    'international',
    'W:W32,35:B17,27,30',
    '35x24',
    'capture-outranked',
    '35x24 is not allowed: the capture that takes the most pieces is compulsory (32x12)',
    1,
  ],
  [
    'international',
    'W:W48:B24,K31,34,K42,43',
    '48x37',
    'capture-outranked',
    '48x37 is not allowed: the capture that takes the most pieces is compulsory (48x19)',
    1,
  ],
  [
    'italian',
    'W:WK23:B19,K28',
    '23x14',
    'capture-outranked',
    '23x14 is not allowed: the capture that takes the most kings is compulsory (23x32)',
    1,
  ],
  [
    'czech',
    'W:WKc1,e3:Bb2,f4,f6',
    'e3xe7',
    'capture-outranked',
    'e3xe7 is not allowed: a capture by a king comes before one by a man (c1xa3)',
    1,
  ],
  [
    'international',
    'W:WK4:B13,20,32,37',
    '4x15',
    'ambiguous',
    '4x15 is ambiguous: give the whole route (4x27x38x15 or 4x31x42x15)',
    2,
  ],
  [
    'frisian',
    'W:WK43,35:B2:+0+3',
    '43-48',
    'king-move-limit',
    '43-48 is not allowed: a king may make only 3 quiet moves in a row while its side has a man',
    1,
  ],
  [
    'frisian',
    'W:WK43,35:B30:+0+3',
    '43-48',
    'capture-required',
    '43-48 is not allowed: a capture is compulsory (43x25)',
    1,
  ],
  [
    'international',
    'B:W50:B',
    '50-44',
    'game-over',
    'The game is over: White has won (no-pieces)',
    0,
  ],
  [
    'international',
    undefined,
    '32-51',
    'malformed',
    '"32-51" is not a move: "51" is not a square of the board',
    9,
  ],
  [
    'international',
    undefined,
    '32',
    'malformed',
    '"32" is not a move: write its squares, joined by - or x',
    9,
  ],
  [
    'international',
    'W:W28:B23',
    { from: 28, to: 19, captures: [] },
    'malformed',
    '28-19 is not allowed: its captures or promotes field does not fit the move (28x19)',
    1,
  ],
])('%s %s: %j is %s', (id, fen, input, code, message, candidates) => {
  const game = played(getVariant(id), fen);
  const before = JSON.stringify(game);
  const checked = game.validate(input);
  expect(checked).toMatchObject({ ok: false, error: { code, message } });
  expect(checked.error.candidates).toHaveLength(candidates);
  expect(JSON.parse(JSON.stringify(checked))).toEqual(checked);

  const error = errorOf(() => game.play(input));
  expect(error).toBeInstanceOf(IllegalMoveError);
  expect(error).toMatchObject(checked.error);
  expect(JSON.stringify(game)).toBe(before);
});

test('a long list of captures is cut short', () => {
  expect(played(english, 'B:W6,7,8,14,15,16,22,23,24:BK2').validate('2-1').error.message).toContain(
    ' or 4 more)',
  );
});

test('victims name the outranked one of two captures with the same ends', () => {
  const game = played(getVariant('spanish'), 'W:W11:BK14,15,K22,23');
  expect(game.validate({ from: 11, to: 27 }).move.captures).toEqual([14, 22]);
  expect(game.validate({ from: 11, to: 27, captures: [15, 23] }).error.code).toBe(
    'capture-outranked',
  );
});

describe('untrusted input', () => {
  const game = new Game(international);
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const MALFORMED = [
    '32junk',
    '32-28junk',
    '32-28-',
    '-32-28',
    '32--28',
    '3228',
    '32.0-28',
    '',
    32,
    null,
    undefined,
    true,
    [32, 28],
    Symbol('move'),
    32n,
    () => 1,
    {},
    { from: 32 },
    { from: '32junk', to: 28 },
    { from: 32, to: 28.9 },
    { from: [32], to: 28 },
    { from: 32, to: null },
    { from: { valueOf: () => 32 }, to: 28 },
    { path: '32-28' },
    { path: [32] },
    { path: [32, undefined] },
    { path: [32, 28], from: 33 },
    { path: [32, 28], to: 27 },
    { path: null, from: 32, to: 28 },
    { from: 32, to: 28, captures: [19] },
    { from: 32, to: 28, captures: [19, 19] },
    { from: 32, to: 28, captures: 0 },
    { from: 32, to: 28, promotes: true },
    { from: 32, to: 28, promotes: 0 },
    {
      get from() {
        throw new Error('no');
      },
    },
    revoked.proxy,
    '3'.repeat(1e7),
    { path: new Array(1e9) },
    { from: 'x'.repeat(1e6), to: 28 },
  ];

  test.each(MALFORMED.map((_, index) => index))(
    'value %i is malformed, with a short message',
    (index) => {
      const { error } = game.validate(MALFORMED[index]);
      expect(error.code).toBe('malformed');
      expect(error.message.length).toBeLessThan(200);
    },
  );

  test('a misnamed option does not switch the turn check off', () => {
    expect(game.validate('32-28', { color: 'black' }).error.code).toBe('malformed');
  });

  test('a path must name every landing square', () => {
    expect(played(international, 'W:W32:B17,27').validate({ path: [32, 12] }).error.message).toBe(
      "32-12 is not allowed: that is not the move's route (32x21x12)",
    );
  });

  test('nothing makes it throw', () => {
    const square = fc.oneof(fc.integer({ min: 0, max: 51 }), fc.anything());
    const shaped = fc.record(
      { from: square, to: square, path: fc.array(square), captures: fc.array(square) },
      { requiredKeys: [] },
    );
    check(
      500,
      fc.oneof(fc.anything(), shaped, fc.stringMatching(/^[0-9a-jx -]{0,9}$/)),
      fc.anything(),
      (input, options) => {
        for (const { ok, move } of [game.validate(input), game.validate(input, options)]) {
          expect(game.legalMoves().includes(move)).toBe(ok);
        }
      },
    );
  });

  test("the move returned is the library's own, and each field is read once", () => {
    let reads = 0;
    const input = {
      get path() {
        return reads++ === 0 ? [32, 28] : [1, 2];
      },
      extra: 'ignored',
    };
    expect(game.legalMoves()).toContain(game.validate(input).move);
    expect(reads).toBe(1);
    const double = played(international, 'W:W32:B17,27');
    expect(double.validate('32x12').move).toBe(double.legalMoves()[0]);
  });

  test.each([
    ['black', 'not-your-turn'],
    [null, 'not-your-turn'],
    ['White', 'malformed'],
    ['', 'malformed'],
    [0, 'malformed'],
  ])('player %j may not move for White', (player, code) => {
    expect(game.validate('32-28', { player }).error.code).toBe(code);
    const message = code === 'malformed' ? '"white" or "black"' : "It is White's turn";
    expectError(() => game.play('32-28', { player }), code, message);
    expect(game.validate('32-28', { player: 'white' }).ok).toBe(true);
  });
});

describe('a capture search past its budget', () => {
  const board = createBoard({ width: 16, height: 16 });
  const lattice = board.squares.filter(
    (square) =>
      board.coordinates(square).rank % 2 === 1 &&
      board.coordinates(square).rank < 15 &&
      board.coordinates(square).file < 15,
  );
  const variant = defineVariant({ ...frisian, id: 'huge', board });
  const fen = `W:WK${board.parse('c1')}:B${lattice}`;

  test('is too-complex, and never a shortened list', () => {
    const game = new Game(variant, { fen });
    expect(game.outcome).toBeNull();
    expect(game.validate('c1xe3').error).toMatchObject({
      code: 'too-complex',
      candidates: [],
      detail: { kind: 'too-many-jumps', limit: 2_000_000 },
    });
    expectError(() => game.legalMoves(), 'too-complex', '2000000 jumps');
    expect(parsePdn(`[FEN "${fen}"] 1. c1xe3`, { variant })[0].problems).toMatchObject([
      { severity: 'error', code: 'too-complex' },
    ]);
    expect(
      formatFen(played(variant, 'W:Wc1:Bd2', 'c1xe3').position, { squares: 'algebraic' }),
    ).toBe('B:We3:B');
  });

  test('counts the routes listed too', () => {
    const free = defineVariant({ ...russian, id: 'free', board });
    expectError(() => new Game(free, { fen }).legalMoves(), 'too-complex');
  });
});

test.each([
  ['english', 'W:W22,32:B10,17,18,27', '22x15', 'capture-incomplete', [6]],
  ['international', 'W:WK4:B13,20,32,37', { path: [4, 22] }, 'capture-incomplete', [15, 15]],
  ['international', 'W:W32:B17,27', '32x1', 'unreachable', [12]],
  [
    'international',
    'W:W32,35:B17,27,30',
    { from: 35, to: 24, captures: [17] },
    'unreachable',
    [12],
  ],
  ['international', 'W:W32:B17,27', { from: 32, to: 12, captures: [27] }, 'malformed', [12]],
  ['international', 'W:W32:B17,27', { from: 32, to: 12, captures: [27, 27] }, 'malformed', [12]],
])('%s %s: %j is %s, with the right candidates', (id, fen, input, code, ends) => {
  const { error } = played(getVariant(id), fen).validate(input);
  expect([error.code, error.candidates.map(({ to }) => to)]).toEqual([code, ends]);
});

test.each([
  [{ to: 28 }, 'from must be a square of the board, not undefined'],
  [{ from: 32 }, 'to must be a square of the board, not undefined'],
  [{ from: 32, to: 28, captures: [51] }, 'captures[0] must be a square of the board, not 51'],
  [{ from: 32, to: 28, captures: [1, 1] }, 'captures names a square twice'],
  [{ from: 32, to: 28, promotes: null }, 'promotes must be true or false, not null'],
  [{ path: Array(257).fill(32) }, 'path must hold at most 256 squares'],
])('malformed object %# names its field', (input, message) => {
  expect(new Game(international).validate(input).error.message).toBe(message);
});
