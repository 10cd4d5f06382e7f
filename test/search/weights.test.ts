import {
  Cursor,
  english,
  filipino,
  Game,
  brazilian,
  parseFen,
  Position,
  russian,
  variantFromJSON,
  variants,
} from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { Engine, loadWeights, Trainer, trainWeights } from 'draughtskit/search';
import { russianWeights, weightsFor } from 'draughtskit/weights';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { StoredWriter } from '../../src/common/stored.js';
import { Evaluator, judgeOf } from '../../src/search/evaluation/evaluator.js';
import { Tally } from '../../src/search/evaluation/tally.js';
import { exampleVariant, expectError, openVariant } from '../support/helpers.js';

const FORMAT = { name: 'draughtskit-weights', version: 1 };

function stored(variant, numbers, format = FORMAT) {
  const writer = new StoredWriter(format, variant, { games: 0, scale: 100 });
  for (const number of numbers) writer.write(number);
  return writer.finish();
}

const LAYOUT = {
  men: [
    [4, 0],
    [-2, 2],
  ],
  kings: [[0, 2]],
  balances: true,
  mobility: false,
};

function laidOut(variant, layout, numbers) {
  const fields = { games: 0, scale: 100, layout };
  const writer = new StoredWriter({ ...FORMAT, version: 2 }, variant, fields);
  for (const number of numbers) writer.write(number);
  return writer.finish();
}

function* randomPositions(variant, plies) {
  const random = seededRandom(3);
  for (const game = new Game(variant); !game.outcome && game.ply < plies;) {
    yield game.position;
    game.play(game.legalMoves()[Math.floor(random() * game.legalMoves().length)]);
  }
}

test.each([...variants, openVariant('lakes'), exampleVariant('konane')])(
  'the full weights of $id survive their bytes, and judge a position alike by any way to it',
  (variant) => {
    const weights = weightsFor(variant);
    const bytes = weights.toBytes();
    const positions = [...randomPositions(variant, 90)];
    const scores = positions.map((position) => weights.evaluate(position));
    const loaded = loadWeights(variant, bytes);
    const backwards = positions
      .toReversed()
      .map((position) => loaded.evaluate(new Cursor(position)));
    expect([backwards.toReversed(), loaded.toBytes()]).toEqual([scores, bytes]);
    expect(new Set(scores).size).toBeGreaterThan(5);
  },
);

test('a board in a mirror is judged as its image', () => {
  const mirrored = (position) =>
    Position.from(filipino, {
      turn: position.turn,
      pieces: position.pieces().map(([square, piece]) => {
        const { file, rank } = brazilian.board.coordinates(square);
        return [filipino.board.squareAt(7 - file, rank), piece];
      }),
    });
  for (const position of randomPositions(brazilian, 40)) {
    expect(weightsFor(filipino).evaluate(mirrored(position))).toBe(
      weightsFor(brazilian).evaluate(position),
    );
  }
});

test.each([
  ...variants,
  ...[
    [6, 6],
    [10, 8],
    [4, 10],
  ].flatMap(([width, height]) =>
    ['a1-color', 'other-color'].map((played) =>
      variantFromJSON({
        extends: 'english',
        board: { width, height, played },
        layout: { rows: 2 },
      }),
    ),
  ),
  variantFromJSON({ extends: 'english', board: { holes: ['d4'] } }),
])('the quick way to sum the weights gives what the plain one does, in $id (%#)', (variant) => {
  const { geometry } = weightsFor(english).adaptedTo(variant);
  const random = seededRandom(4);
  const values = new Float32Array(2 * geometry.featureCount);
  for (let index = 0; index < values.length; index++) {
    values[index] = Math.round(200 * random()) - 100;
  }
  const judges = [judgeOf(geometry, values), new Evaluator(geometry, new Tally(geometry, values))];
  const positions = [...randomPositions(variant, 150)];
  const [quick, plain] = judges.map((judge) =>
    positions.map((each) => judge.evaluate(new Cursor(each))),
  );
  expect(quick).toEqual(plain);
});

// Three kings beat two, but so few nodes leave no room for tables, and see nothing of the win.
test.each([
  ['small', undefined],
  ['full', weightsFor(english)],
])(
  'the %s weights of English usually lead a search to the win with three kings against two',
  (_, weights) => {
    const fens = [
      'W:WK19,K20,K31:BK6,K28',
      'W:WK2,K15,K19:BK1,K14',
      'W:WK10,K11,K12:BK26,K27',
      'W:WK29,K30,K31:BK1,K5',
    ];
    const winners = fens.map((fen) => {
      const game = new Game(english, { fen });
      const engine = new Engine(english, { weights });
      while (!game.outcome) game.play(engine.search(game, { nodes: 3000 }).move);
      return game.outcome.winner;
    });
    expect(winners.filter((winner) => winner === 'white').length).toBeGreaterThanOrEqual(3);
  },
);

describe('the format', () => {
  test('is as the manual gives it', () => {
    // A man is worth 100 and 200. Feature 11, a man on a1, adds -7 and 0. So does the first window,
    // 75, with only that man in it.
    const weights = loadWeights(russian, stored(russian, [0, 200, 400, 10, 13, 0, 64, 13, 0]));
    const start = Position.initial(russian);
    const half = (...squares) =>
      Position.from(russian, {
        turn: 'white',
        pieces: squares.map((square) => [square, { color: 'white', kind: 'man' }]),
      });
    // With one piece of 24, a weight is 1/24 of the way from its ending value to its opening one.
    expect([start, half('g1'), half('a1')].map((position) => weights.evaluate(position))).toEqual([
      0,
      Math.trunc(200 - 100 / 24),
      Math.trunc(200 - 114 / 24),
    ]);
  });

  // After 75 terms and places, these kinds have 2, 3 and 9 windows of 6,561 patterns each.
  const window = (index) => 75 + 6561 * index;
  test.each([
    // Its second half starts at e1.
    ['a wide window', window(0) + 3 ** 5, 'W:Wg1:Bd6', 'W:Wg1,a1:Bd6'],
    // Its first half starts at c1, and its second at a3.
    ['a slanting window', window(2) + 1 + 2 * 3 ** 4, 'W:Wc1:Ba3', 'W:Wc1:BKa3'],
    ['a window of kings', window(5) + 1 + 2 * 3, 'W:WKa1,b2:BKc1', 'W:Wa1,Kh8:Bc1'],
    // Two pieces with one king, against one with none. A lead of more counts the same.
    ['a balance', window(14) + 32 * (4 * 2 + 1) + 4, 'W:WKa1,c1,e1:Bh8', 'W:WKa1,Kc1:Bh8'],
  ])('places %s as the manual says', (_, feature, fen, otherFen) => {
    const relaxed = variantFromJSON({
      extends: 'russian',
      capture: { kingLanding: 'directly-behind' },
    });
    const weights = loadWeights(relaxed, laidOut(relaxed, LAYOUT, [feature, 80, 80]));
    const scoreOf = (text) => weights.evaluate(parseFen(relaxed, text));
    expect([scoreOf(fen), scoreOf(otherFen)]).toEqual([40, 0]);
  });

  test.each([
    [russianWeights().toBytes(), 'invalid-bytes', 'for "russian", not english'],
    [weightsFor(english).toBytes().with(900, 255), 'invalid-bytes', 'checksum'],
    [stored(english, [1e9, 1, 1]), 'invalid-bytes', 'do not fit'],
    [stored(english, [0, 1]), 'invalid-bytes', 'do not fit'],
    [stored(english, [0, 1e6, 1]), 'invalid-bytes', 'too large'],
    [stored(english, [], { ...FORMAT, version: 3 }), 'unsupported-format', 'upgrade'],
    ...[
      undefined,
      { ...LAYOUT, men: [[0.5, 2]] },
      { ...LAYOUT, kings: [[0, -2]] },
      { ...LAYOUT, men: Array(9).fill([0, 2]) },
      { ...LAYOUT, mobility: 'no' },
    ].map((layout) => [laidOut(english, layout, []), 'invalid-bytes', 'no usable layout']),
    [
      weightsFor(variantFromJSON({ extends: 'english', capture: { compulsory: false } })).toBytes(),
      'invalid-bytes',
      'capture.compulsory',
    ],
  ])('is checked (%#)', (bytes, code, message) => {
    expectError(() => loadWeights(english, bytes), code, message);
  });
});

describe('training', () => {
  const small = variantFromJSON({
    extends: 'russian',
    board: { width: 6, height: 6 },
    layout: { rows: 2 },
  });
  const train = (options) => trainWeights(small, { random: seededRandom(1), ...options });

  test('from nothing, it learns to beat what it was, and that a man is worth 100', () => {
    const ignorant = loadWeights(small, stored(small, []));
    const weights = train({ games: 300, weights: ignorant });
    const random = seededRandom(2);
    let lead = 0;
    for (let round = 0; round < 40; round++) {
      const color = round % 2 ? 'white' : 'black';
      const game = new Game(small);
      while (!game.outcome) {
        const engine = new Engine(small, { weights: game.turn === color ? weights : ignorant });
        game.play(engine.chooseMove(game, { level: 3, random }));
      }
      if (game.outcome.winner) lead += game.outcome.winner === color ? 1 : -1;
    }
    expect(lead).toBeGreaterThan(15);
    const start = Position.initial(small);
    const loss = weights.evaluate(start) - weights.evaluate(start.with('d2', undefined));
    expect(Math.abs(loss - 100)).toBeLessThan(50);
  });

  test('tables give the results of the endings in its lessons', () => {
    const tables = buildTables(small, { pieces: 3 });
    const { positions } = new Trainer(small, { tables, random: seededRandom(1) }).play(40);
    // A lesson is White's result, the 18 squares, and the terms, of which the fourth is the turn.
    const results = [];
    for (let at = 0; at < positions.length; at += 30) {
      const pieces = [...positions.subarray(at + 1, at + 19)].flatMap((piece, index) =>
        piece
          ? [
              [
                index + 1,
                { color: piece % 2 ? 'white' : 'black', kind: piece > 2 ? 'king' : 'man' },
              ],
            ]
          : [],
      );
      const mover = positions[at + 22];
      const probe = tables.probe(
        Position.from(small, { turn: mover > 0 ? 'white' : 'black', pieces }),
      );
      if (!probe) continue;
      const size = 127 * (1 - 2 * 0.002 * probe.plies);
      const expected = { win: size * mover, draw: 0, loss: -size * mover }[probe.result];
      expect(Math.abs(positions[at] - expected)).toBeLessThanOrEqual(0.5);
      results.push(probe.result);
    }
    expect(new Set(results).size).toBe(3);
  });

  test('it is repeatable, reports progress, stops with its work, and goes on', () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 2 && controller.abort();
    const stopped = train({ games: 500, signal: controller.signal, onProgress });
    expect(reports).toEqual([20, 40].map((done) => ({ done, total: 500 })));
    expect(stopped.toBytes()).toEqual(train({ games: 40 }).toBytes());
    expect(train({ games: 5, weights: stopped }).games).toBe(45);
  });

  test.each([
    exampleVariant('konane'),
    openVariant('lakes'),
    ...variants.filter(({ stacking }) => stacking),
  ])('it changes the weights of $id', (variant) => {
    const trainer = new Trainer(variant, { random: seededRandom(1) });
    const saved = () => loadWeights(variant, trainer.toWeights().toBytes());
    const before = saved();
    const lessons = structuredClone(trainer.play(1));
    expect(saved().toBytes()).toEqual(before.toBytes());
    trainer.learn(lessons);
    const after = saved();
    const positions = [...randomPositions(variant, 40)];
    const changed = positions.filter((each) => after.evaluate(each) !== before.evaluate(each));
    expect(changed.length).toBeGreaterThan(positions.length / 2);
    expect(after.games).toBe(before.games + 1);
  });
});
