import {
  bashni,
  checkSetup,
  columns,
  Cursor,
  defineVariant,
  english,
  formatDiagram,
  formatFen,
  formatMove,
  formatSvg,
  Game,
  gameFromJSON,
  gameFromPdn,
  GameTree,
  lasca,
  onePieceEach,
  parseFen,
  parsePdn,
  Position,
  positionFromBytes,
  repetition,
  russian,
  sameMove,
  treeFromJSON,
  treeFromPdn,
} from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { errorOf, expectError, played } from '../../support/helpers.js';

const man = (color) => ({ color, kind: 'man' });
const roundTrips = defineVariant({
  ...bashni,
  id: 'again',
  capture: { ...bashni.capture, removal: 'immediate' },
});

describe('two routes that stack the same victims differently', () => {
  const fen = 'W:Wc1:Bb2,Kd2,b4,d4,h8';
  const ROUTES = { c1xa3xc5xe3xc1: 'B:Wc1=wbbbB:Bh8', c1xe3xc5xa3xc1: 'B:Wc1=wBbbb:Bh8' };
  const position = parseFen(bashni, fen);

  test('are not the same move, also as copies', () => {
    const [a, b] = JSON.parse(JSON.stringify(position.legalMoves()));
    expect([sameMove(a, b), sameMove(a, position.legalMoves()[0])]).toEqual([false, true]);
    expect(position.after(a).equals(position.after(b))).toBe(false);
  });

  test.each(['c1xc1', { from: 'c1', to: 'c1', captures: ['b2', 'b4', 'd4', 'd2'] }])(
    'make %j ambiguous',
    (input) => {
      expect(new Game(bashni, { fen }).validate(input).error.code).toBe('ambiguous');
    },
  );

  test.each(Object.entries(ROUTES))('%s survives text, saves and PDN', (route, after) => {
    const game = played(bashni, fen, route);
    expect(formatMove(position, game.lastMove)).toBe(route);
    expect(position.followRoute(route.split('x')).move).toBe(
      position.legalMoves().find((move) => sameMove(move, game.lastMove)),
    );
    for (const copy of [game, gameFromJSON(JSON.stringify(game)), gameFromPdn(game.toPdn())]) {
      expect(copy.toFen()).toBe(after);
    }
  });

  test('are two nodes of a tree, whose paths do not depend on their order', () => {
    const grow = (routes) => {
      const tree = new GameTree(bashni, { fen });
      for (const route of routes) tree.root.play(route);
      return tree;
    };
    const tree = grow(Object.keys(ROUTES));
    for (const copy of [
      grow(Object.keys(ROUTES).reverse()),
      treeFromJSON(tree.toJSON()),
      treeFromPdn(tree.toPdn()),
    ]) {
      expect(tree.root.children.map(({ path }) => formatFen(copy.nodeAt(path).position))).toEqual(
        Object.values(ROUTES),
      );
    }
  });

  test('are one move if the prisoners are alike', () => {
    expect(parseFen(bashni, 'W:Wc1:Bb2,d2,b4,d4,Kh8').legalMoves()).toHaveLength(1);
  });
});

describe('with immediate removal', () => {
  test('a column is jumped again after a round trip', () => {
    const game = played(roundTrips, 'W:Wc1:Bb2=bb,Kd2,b4,d4', 'c1xa3xc5xe3xc1xa3');
    expect(game.toFen()).toBe('B:Wa3=wbbbBb:B');
    expect(game.start.after({ ...game.lastMove }).equals(game.position)).toBe(true);
  });

  test('but never by turning straight back', () => {
    expect(played(roundTrips, 'W:Wc3:Bd4=bb').validate('c3xe5xc3').error.detail.kind).toBe(
      'reversal',
    );
  });
});

describe.each([bashni, lasca, roundTrips])('in random games of $id', (variant) => {
  test('no piece leaves, no king is uncrowned, and colours change at most once', () => {
    const each = variant === lasca ? 11 : 12;
    let tallest = 0;
    check(25, fc.array(fc.noBias(fc.nat(999)), { minLength: 120, maxLength: 120 }), (choices) => {
      const game = new Game(variant);
      let kings = 0;
      for (const choice of choices) {
        const moves = game.legalMoves();
        if (moves.length === 0) break;
        if (game.play(moves[choice % moves.length]).promotes) kings++;
        const stacks = game.position.pieces().map(([, top]) => [top, ...top.under]);
        const all = stacks.flat();
        expect([
          all.length,
          all.filter(({ color }) => color === 'white').length,
          all.filter(({ kind }) => kind === 'king').length,
        ]).toEqual([2 * each, each, kings]);
        const changes = stacks.map(
          (stack) =>
            stack.filter(({ color }, depth) => depth > 0 && color !== stack[depth - 1].color)
              .length,
        );
        expect(Math.max(...changes)).toBeLessThanOrEqual(1);
        tallest = Math.max(tallest, ...stacks.map(({ length }) => length));
      }
      expect(checkSetup(game.position)).toEqual([]);
    });
    expect(tallest).toBeGreaterThanOrEqual(7);
  });
});

describe('repetition', () => {
  test('counts a position that comes back after captures', () => {
    const cycle = 'b2-a3 c5-b4 a3xc5 e3-f4 b4-a3 f4-e3 c5-d4 e3xc5 a3-b2 d4-e3';
    const game = played(lasca, 'W:WKb2:BKe3,c5=BW', `${cycle} ${cycle}`);
    expect(game.outcome).toEqual({ winner: null, reason: 'repetition' });
  });

  test('compares whole columns', () => {
    const [a, b] = ['W:Wc3=Wbw:BKh8', 'W:Wc3=Wwb:BKh8'].map((fen) => parseFen(bashni, fen));
    expect([a.equals(b), a.key === b.key, new Cursor(a).hash === new Cursor(b).hash]).toEqual([
      false,
      false,
      false,
    ]);
  });
});

describe('positions', () => {
  const position = parseFen(bashni, 'B:Wd4=ww,e5=wbB:BKh8');

  test('list what lies under a piece, in column variants only', () => {
    expect(position.pieceAt('e5')).toEqual({
      ...man('white'),
      under: [man('black'), { color: 'black', kind: 'king' }],
    });
    expect(position.pieceAt('h8').under).toEqual([]);
    expect(Position.initial(russian).pieceAt('a1')).toStrictEqual(man('white'));
    expect([position.count('white'), position.count('black')]).toEqual([2, 1]);
  });

  test('can be edited and flipped', () => {
    const edited = position
      .with('d4', undefined)
      .with('a1', { ...man('black'), under: [man('white')] });
    expect(formatFen(edited.flipped())).toBe('W:Wh8=wb,Ka1:Bd4=bwW');
  });

  test.each([
    [russian, [man('black')], /piece.under must be empty/],
    [bashni, [{ color: 'red' }], /piece.under\[0\].color/],
    [bashni, [{ ...man('black'), under: [man('black')] }], /piece.under\[0\].under must be empty/],
    [bashni, Array(250).fill(man('black')), /at most 256 pieces/],
  ])('refuse a bad column (%#)', (variant, under, message) => {
    expectError(
      () => Position.initial(variant).with('d4', { ...man('white'), under }),
      'invalid-argument',
      message,
    );
  });

  test.each([
    [russian, 'W:Wc3=wb:Bh8', 'character 4: "c3=wb" is a column, and this variant has none'],
    [bashni, 'W:Wc3=bw:Bh8', 'character 4: "c3=bw" is listed for White, who is not on top'],
    [bashni, 'W:Wa1,c3=wx:Bh8', 'character 7: "c3=wx" is not a column'],
    [bashni, 'W:Wc3=:Bh8', 'is not a column'],
    [bashni, 'W:Wc4=wb:Bh8', '"c4" is not a square'],
    [bashni, 'W:Wc3=wb,c3:Bh8', 'listed twice'],
    [bashni, `W:Wc3=${'w'.repeat(256)}:Bh8`, 'more than 256 pieces'],
  ])('refuse a bad FEN (%#)', (variant, fen, message) => {
    expectError(() => parseFen(variant, fen), 'invalid-fen', message);
  });

  test('have bytes as the manual lays them out, and refuse any that are changed', () => {
    const bytes = position.toBytes();
    // h8 is square 4, e5 is 15 and d4 is 18.
    expect([...bytes.slice(0, -2)]).toEqual([
      3, 0, 4, 0, 0, 25, 25, 0, 0, 0, 0, 0, 14, 2, 14, 4, 17, 1,
    ]);
    const damaged = [...bytes.keys()].map((index) => bytes.with(index, bytes[index] ^ 1));
    for (const each of [
      ...damaged,
      bytes.slice(1),
      bytes.slice(0, -2),
      Uint8Array.of(...bytes, 0, 0),
    ]) {
      expect(errorOf(() => positionFromBytes(bashni, each)).code).toBe('invalid-bytes');
    }
  });

  test('are checked with their buried pieces', () => {
    const problems = checkSetup(parseFen(lasca, `W:Wc3=wbw:Be5=${'b'.repeat(11)}`));
    expect(problems.map(({ code, color }) => `${code} ${color}`)).toEqual([
      'mixed-column white',
      'too-many-pieces black',
    ]);
  });

  test('are drawn with every piece', () => {
    expect(formatDiagram(position).split('\n').slice(3, 5)).toEqual([
      '5  .       .       wbB     .',
      '4      .       ww      .       .',
    ]);
    expect(
      formatSvg(position)
        .match(/slice \w+-\w+/g)
        .map((name) => name.slice(6)),
    ).toEqual(['white-man', 'black-man', 'black-king', 'white-man', 'white-man']);
  });
});

describe('Lasca notation', () => {
  test("Lasker's numbers name the jumped squares too", () => {
    const [{ moves, problems }] = parsePdn('[Variant "Laska"] 1. 9-13 17-13-9 2. 5-9-13 *');
    expect([moves.map(({ before, move }) => formatMove(before, move)), problems]).toEqual([
      ['c3-d4', 'e5xc3', 'b2xd4'],
      [],
    ]);
  });

  test('a star marks a crowning', () => {
    const [{ moves }] = parsePdn('[Variant "Lasca"] [FEN "W:Wa5:Bb6,g5"] 1. a5xc7* g5-f4 *');
    expect(moves.map(({ glyphs }) => glyphs)).toEqual([[], []]);
    expect(played(lasca, 'W:Wa5:Bb6,g5').validate('a5xc7*').ok).toBe(true);
    expect(played(lasca).validate('c3-d4*').error.detail.kind).toBe('wrong-promotes');
  });
});

test.each([
  [{ stacking: true }, "stacking must be the library's export `columns`"],
  [
    { movement: { ...english.movement, linear: true } },
    'stacking cannot go with movement.linear: ',
  ],
  [
    { movement: { ...english.movement, kingMoveLimit: 3 } },
    'cannot go with movement.kingMoveLimit: ',
  ],
  [{ draws: russian.draws }, 'the draw rule kings-against-king: it counts the pieces left'],
  [{ draws: [repetition(3), onePieceEach] }, 'the draw rule one-piece-each'],
])('a column variant that cannot work is refused (%#)', (change, message) => {
  const definition = { ...english, stacking: columns, ...change };
  expectError(() => defineVariant(definition), 'invalid-variant', message);
  expectError(() => new Game(definition), 'invalid-variant', message);
});
