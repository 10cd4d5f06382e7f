import {
  canadian,
  checkSetup,
  createBoard,
  english,
  formatFen,
  frisian,
  Game,
  international,
  parseFen,
  Position,
  positionFromBytes,
  russian,
  turkish,
  variants,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { errorOf, expectError } from '../../support/helpers.js';

const MAN = { color: 'white', kind: 'man' };
const KING = { color: 'black', kind: 'king' };
const position = Position.from(english, {
  turn: 'black',
  pieces: new Map([
    ['c3', MAN],
    [1, KING],
  ]),
});

test('a position is built and edited without changing', () => {
  expect(position.pieces()).toEqual([
    [1, KING],
    [22, MAN],
  ]);
  expect(
    [
      position.with(22, undefined),
      position.with(22, KING),
      position.with('a1', MAN),
      position.withTurn('white'),
      position.flipped(),
      position,
    ].map((each) => formatFen(each)),
  ).toEqual(['B:W:BK1', 'B:W:BK1,K22', 'B:W22,29:BK1', 'W:W22:BK1', 'W:WK32:B11', 'B:W22:BK1']);
  expect(new Game(english, { position }).toJSON().fen).toBe('B:W22:BK1');
});

test("a run of king moves lasts only as long as its king and its side's men", () => {
  const running = parseFen(frisian, 'W:WK43,35:B2:+0+243');
  expect(
    [running.with(1, KING), running.with(43, undefined), running.with(35, undefined)].map((each) =>
      formatFen(each),
    ),
  ).toEqual(['W:W35,K43:BK1,2:+0+243', 'W:W35:B2', 'W:WK43:B2']);
});

test.each([
  [() => Position.from(english, { turn: 'red', pieces: [] }), /^setup.turn/],
  [() => Position.from(english, { turn: 'white', pieces: [[33, MAN]] }), /^setup.pieces\[0\]\[0\]/],
  [
    () =>
      Position.from(english, {
        turn: 'white',
        pieces: [
          [22, MAN],
          ['c3', KING],
        ],
      }),
    /^setup.pieces\[1\]\[0\].*not yet filled/,
  ],
  [() => position.with(1, { color: 'white', kind: 'queen' }), /^piece.kind/],
  [() => position.with(0, MAN), /square/],
  [() => position.withTurn('w'), /color/],
  [
    () => Position.initial({ ...english, board: createBoard({ width: 7, height: 8 }) }).flipped(),
    /7×8/,
  ],
  [() => new Game(russian, { position }), /one in English/],
  [() => new Game(english, { position, fen: 'B:W22:B1' }), /not both/],
])('bad argument %# is named', (action, message) => {
  expectError(action, 'invalid-argument', message);
});

describe('checkSetup', () => {
  test.each(variants)('finds nothing in the start of $id', (variant) => {
    expect(checkSetup(Position.initial(variant))).toEqual([]);
  });

  test.each([
    [
      english,
      'W:W2,K3,20:B30',
      [
        ['uncrowned-man', [2]],
        ['uncrowned-man', [30]],
      ],
    ],
    [english, 'W:WK1,21-32:B5', [['too-many-pieces', expect.arrayContaining([1, 32])]]],
    [english, 'W:W21:B', [['no-pieces', []]]],
    [english, 'B:W21:B', []],
    [turkish, 'W:Wa1,Kb1:Ba7', [['man-behind-start', [57]]]],
    [
      { ...english, layout: { white: [29, 30], black: [1], kings: [30] } },
      'W:W21,22:B1',
      [['too-many-men', [21, 22]]],
    ],
  ])('%#', (variant, fen, expected) => {
    expect(checkSetup(parseFen(variant, fen)).map(({ code, squares }) => [code, squares])).toEqual(
      expected,
    );
  });
});

describe('bytes', () => {
  const bytes = Position.initial(international).toBytes();

  // Worked out from the format in the manual. These stand for what users have stored.
  test.each([
    [english, 'B:W22:BK1', [3, 4, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]],
    [frisian, 'W:WK43,35:B2:+0+243', [2, 10, ...Array(10).fill(0), 5, 0, 0, 3, 0, 0, 2, 42, 0, 0]],
  ])('are laid out as documented: %#', (variant, fen, body) => {
    const checksum = Number(
      (BigInt(`0x${Buffer.from([...Buffer.from(variant.id), ...body]).toString('hex')}`) * 65536n) %
        65521n,
    );
    const stored = Uint8Array.from([...body, checksum >> 8, checksum & 255]);
    expect(parseFen(variant, fen).toBytes()).toEqual(stored);
    expect(positionFromBytes(variant, stored.buffer).equals(parseFen(variant, fen))).toBe(true);
  });

  test('number 20 in international, and any one that is damaged is noticed', () => {
    expect(bytes).toHaveLength(20);
    const codes = new Set();
    for (let index = 0; index < bytes.length; index++) {
      for (let change = 1; change < 256; change++) {
        codes.add(
          errorOf(() => positionFromBytes(international, bytes.with(index, bytes[index] ^ change)))
            .code,
        );
      }
    }
    expect([...codes]).toEqual(['invalid-bytes']);
  });

  test('of another length or variant are refused', () => {
    expectError(
      () => positionFromBytes(international, bytes.subarray(1)),
      'invalid-bytes',
      '20 bytes, not 19',
    );
    expectError(() => positionFromBytes(canadian, bytes), 'invalid-bytes');
    expectError(() => positionFromBytes(russian, position.toBytes()), 'invalid-bytes', 'Russian');
    expectError(() => positionFromBytes(english, [...position.toBytes()]), 'invalid-argument');
  });
});

test.each([
  [russian, 'W:Wb6:Bc7,f6', ['b6', 'd8'], { crowned: true }],
  [international, 'W:W13:B7,8', [13, 2], {}],
  [turkish, 'W:Wa3:Ba4,a6', ['a3', 'a5'], { removed: [turkish.board.parse('a4')] }],
  [english, 'W:W5:B12', [5, 1], { crowned: true }],
])('followRoute says what to draw: %#', (variant, fen, route, expected) => {
  const { crowned, removed } = parseFen(variant, fen).followRoute(route);
  expect({ crowned, removed }).toEqual(expected);
});
