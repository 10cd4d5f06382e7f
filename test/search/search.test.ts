import {
  antidraughts,
  breakthrough,
  createBoard,
  Cursor,
  defineVariant,
  english,
  formatMove,
  Game,
  international,
  opponentCannotMove,
  parseFen,
  Position,
  russian,
  suicide,
  turkish,
  variants,
} from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { chooseMove, evaluate, search } from 'draughtskit/search';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { check, SCENES } from '../support/arbitraries.js';
import { englishTables } from '../support/endgames.js';
import { conformance, expectError, played } from '../support/helpers.js';

const start = Position.initial(international);

function playOut(game, playerOf) {
  while (!game.outcome && game.ply < 400) game.play(playerOf(game.turn)(game));
  return game.outcome;
}

describe('limits', () => {
  test.each([{ depth: 6 }, { nodes: 5000 }])('%j gives the same result every time', (limits) => {
    const first = search(start, limits);
    search(Position.initial(international).withTurn('black'), { depth: 5 });
    expect(search(start, limits)).toEqual(first);
    expect(first).toMatchObject(limits);
  });

  test.each([{ nodes: 1 }, { milliseconds: 1e-9 }, { signal: AbortSignal.abort() }])(
    '%j still gives a move',
    (limits) => {
      const { move, depth, line } = search(start, limits);
      expect([start.legalMoves().includes(move), depth, line]).toEqual([true, 0, [move]]);
    },
  );

  test('progress comes at each depth, and a signal stops it', () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (result) => reports.push(result) === 3 && controller.abort();
    const result = search(start, { depth: 50, signal: controller.signal, onProgress });
    expect([reports.map(({ depth }) => depth), result]).toEqual([[1, 2, 3], reports[2]]);
  });

  test.each([
    [{ depth: 0 }, 'options.depth must be a whole number from 1 to 100, not 0'],
    [{ milliseconds: NaN }, 'options.milliseconds'],
    [{ time: 5 }, 'has no field "time"'],
    [{ evaluate: () => undefined }, 'result of options.evaluate must be a number'],
    [
      { tables: buildTables(english, { pieces: 1 }) },
      'must be in International draughts, not English',
    ],
    [5, 'plain object'],
  ])('bad options are refused (%#)', (options, message) => {
    expectError(() => search(start, options), 'invalid-argument', message);
  });
});

test.each(SCENES)('in %s, the lines are legal, distinct and in order', (_, scenes, weight) => {
  check(5 * weight, scenes, ({ variant, fen }) => {
    const game = new Game(variant, { fen });
    const { move, lines } = search(game, { nodes: 300, lines: 3 });
    expect([game.ply, lines.length, move]).toEqual([
      0,
      Math.min(3, game.legalMoves().length),
      lines[0]?.move,
    ]);
    expect(new Set(lines.map((line) => JSON.stringify(line.move))).size).toBe(lines.length);
    expect(lines.map(({ score }) => score)).toEqual(
      lines.map(({ score }) => score).sort((a, b) => b - a),
    );
    for (const { line } of lines) {
      line.reduce((position, next) => position.after(next), game.position);
    }
  });
});

test("with a user's evaluation, few pieces give plain minimax's score", () => {
  const advance = (view) =>
    [...view.toPosition().pieces()].reduce(
      (sum, [square, { color }]) => sum + (color === view.turn ? 1 : -1) * ((square * square) % 17),
      0,
    );
  const minimax = (position, depth) =>
    depth === 0
      ? advance(new Cursor(position))
      : Math.max(...position.legalMoves().map((move) => -minimax(position.after(move), depth - 1)));
  // The sides stay out of touch, and every piece has a choice.
  const position = parseFen(
    defineVariant({ ...international, board: createBoard({ width: 16, height: 16 }) }),
    'W:W123,126:B3,6',
  );
  const { lines } = search(position, { depth: 5, lines: 4, evaluate: advance });
  expect(lines).toHaveLength(4);
  expect(lines.map(({ score }) => score)).toEqual(
    lines.map(({ move }) => 0 - minimax(position.after(move), 4)),
  );
});

test.each([
  [['K22', 'K23', 'K24', 'K29', 'K30', 'K32'], 'K1'],
  [['K22', 'K23', 'K32', '24', '25'], 'K1,K7'],
  [['K22', 'K23', 'K30', 'K32'], 'K1,K3,K7'],
  [['K22', 'K23'], '5,6,7'],
])('with short kings, each piece lost from %j lowers the score', (white, black) => {
  const scores = white.map((_, lost) =>
    evaluate(parseFen(english, `W:W${white.slice(lost)}:B${black}`)),
  );
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
});

describe('forced ends', () => {
  const short = Object.entries(conformance('endgames').publishedLongestWins.international).filter(
    ([, plies]) => plies <= 7,
  );

  test.each(short)('%s is won in %i plies', (fen, plies) => {
    const position = parseFen(international, fen);
    const { winIn, move, line } = search(position, { depth: plies });
    expect([winIn, line.length, search(position.after(move), { depth: plies }).winIn]).toEqual([
      plies,
      plies,
      1 - plies,
    ]);
  });

  // The lengths are those of an exhaustive search.
  test.each([
    [breakthrough, 'B:W25,27,29,41,45:B3,11,12,38', 3],
    [turkish, 'W:WKd8,h5,d4,a3,c3,f3,a2,d2,e2,h2:Ba5', 3],
    [english, 'B:WK2,K3,16,20,21,29:B1', -4],
  ])('an end in two moves is not pruned away (%#)', (variant, fen, winIn) => {
    expect(search(parseFen(variant, fen), { depth: 4 }).winIn).toBe(winIn);
  });

  test('a game that is over has no move', () => {
    const resigned = played(english);
    resigned.resign('black');
    for (const over of [
      resigned,
      played(turkish, 'W:Wa2:Bh7'),
      parseFen(english, 'W:W:B1'),
      parseFen(breakthrough, 'B:WK1:B20'),
    ]) {
      expect([search(over).move, chooseMove(over)]).toEqual([undefined, undefined]);
    }
  });

  const hill = (position) =>
    position.pieceAt(23) ? { winner: position.pieceAt(23).color, reason: 'hill' } : null;
  test.each([
    [antidraughts, 'W:W33:B22,5', '33-28', 2],
    [suicide, 'W:W23:B14,4', '23-18', 2],
    [breakthrough, 'W:W16:B5,25', '16-11', 5],
    [
      defineVariant({ ...international, wins: [hill, opponentCannotMove] }),
      'W:W32,50:B1,5',
      '32-28',
      3,
    ],
  ])("the variant's own win is found (%#)", (variant, fen, text, plies) => {
    const position = parseFen(variant, fen);
    const { move, winIn } = search(position, { depth: 8 });
    expect([formatMove(position, move), winIn]).toEqual([text, plies]);
  });
});

describe('given a game', () => {
  test('the side that is behind takes a repetition, and the one ahead avoids it', () => {
    const fen = 'W:WK29,K30,K31:BK4';
    const behind = played(english, fen, '29-25 4-8 25-29 8-4 29-25 4-8 25-29');
    expect(search(behind, { depth: 4 })).toMatchObject({ move: { from: 8, to: 4 }, score: 0 });
    const { move } = search(parseFen(english, fen), { depth: 1 });
    const [there, back] = [`${move.from}-${move.to}`, `${move.to}-${move.from}`];
    const ahead = played(english, fen, `${there} 4-8 ${back} 8-4`);
    expect(search(ahead, { depth: 1 }).move).not.toEqual(move);
  });

  test.each(['automatic', 'claimed'])(
    'it resets a count that is about to run out, with %s draws',
    (draws) => {
      const game = new Game(english, { fen: 'W:WK14,K15,K19,32:BK1:H79', draws });
      expect(search(game, { depth: 6 }).move.from).toBe(32);
    },
  );

  test('a win that comes too late for the count is a draw', () => {
    const fen = 'W:WK1,K7:BK50';
    expect(
      [0, 4].map((count) => search(played(international, `${fen}:H${count}`), { depth: 9 }).score),
    ).toEqual([100_000 - 7, 0]);
  });
});

test('with tables, it sees to the end at once', () => {
  const { tables } = englishTables();
  const { winIn, line, depth } = search(parseFen(english, 'W:W29,30:B7'), { tables });
  expect([winIn, line.length, depth]).toEqual([61, 61, 1]);
  // An exchange leads into them.
  expect(search(parseFen(english, 'W:WK1,K2,K22:BK18'), { tables, depth: 1 }).winIn).toBe(1);
  expect(
    search(parseFen(english, 'W:WK1,K22:BK18,K4'), { tables, depth: 1 }).winIn,
  ).toBeGreaterThan(1);
});

describe('the evaluation', () => {
  test.each(variants)('is the same for either colour in $id', (variant) => {
    const game = new Game(variant);
    const random = seededRandom(5);
    while (!game.outcome && game.ply < 30) {
      expect(evaluate(game.position.flipped())).toBe(evaluate(game.position));
      game.play(game.legalMoves()[Math.floor(random() * game.legalMoves().length)]);
    }
  });

  test.each([english, international, russian, turkish])(
    'counts a man as about 100 in $id',
    (variant) => {
      const whole = Position.initial(variant).withTurn('white');
      const losses = whole
        .pieces()
        .filter(([, { color }]) => color === 'white')
        .map(([square]) => evaluate(whole) - evaluate(whole.with(square, undefined)));
      expect(Math.abs(losses.reduce((sum, loss) => sum + loss) / losses.length - 100)).toBeLessThan(
        50,
      );
    },
  );
});

describe('levels', () => {
  test.each(variants)('level 4 beats random moves in $id', (variant) => {
    const random = seededRandom(7);
    const computer = (game) => chooseMove(game, { level: 4, random });
    const chance = (game) => game.legalMoves()[Math.floor(random() * game.legalMoves().length)];
    const results = ['white', 'black', 'white'].map(
      (color) =>
        playOut(new Game(variant), (turn) => (turn === color ? computer : chance))?.winner ===
        color,
    );
    expect(results.filter(Boolean).length).toBeGreaterThanOrEqual(2);
  });

  test('the same random numbers give the same move, and others give others', () => {
    const choose = (seed) => chooseMove(start, { level: 3, random: seededRandom(seed * 7919) });
    expect(choose(1)).toBe(choose(1));
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(choose)).size).toBeGreaterThan(2);
  });

  test('level 1 overlooks a reply, but never the larger capture', () => {
    const movesIn = (fen) => {
      const position = parseFen(russian, fen);
      const random = seededRandom(9);
      return new Set(
        Array.from({ length: 40 }, () =>
          formatMove(position, chooseMove(position, { level: 1, random })),
        ),
      );
    };
    expect(movesIn('W:Wc3,a1,g1:Be5,h8,b8')).toContain('c3-d4');
    expect(movesIn('W:Wa1,g1,c1,e1:Bb2,d4,f6,b8,a7')).toEqual(new Set(['a1xg7']));
  });

  test('from level 2, a side that is far ahead is never hasty', () => {
    // The sacrifice takes both black men, which a glance does not show.
    const position = parseFen(international, 'W:W26,27,32,38:B16,17');
    const random = seededRandom(3);
    const movesAt = (level) =>
      new Set(
        Array.from({ length: 40 }, () =>
          formatMove(position, chooseMove(position, { level, random })),
        ),
      );
    expect(movesAt(1).size).toBeGreaterThan(1);
    expect(movesAt(2)).toEqual(new Set(['27-21']));
  });

  test('bad options are refused', () => {
    expectError(() => chooseMove(start, { level: 9 }), 'invalid-argument', 'from 1 to 8');
    expectError(() => chooseMove(start, { random: () => 2 }), 'invalid-argument', 'options.random');
    expectError(() => chooseMove('32-28'), 'invalid-argument', 'a Game or a Position');
  });
});
