import { defineVariant, DraughtsError, english, Game, parseFen, russian } from 'draughtskit';
import { buildTables, solve } from 'draughtskit/endgames';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/endgames/verdicts/budget.js';
import { plansFor } from '../../src/endgames/verdicts/own-tables.js';
import { Prover } from '../../src/endgames/verdicts/prover.js';
import { expectError, played } from '../support/helpers.js';
import { smallGame } from '../support/small-games.js';
import {
  checkSmallGames,
  expectLineToShow,
  plainResults,
  testStudies,
} from '../support/verdicts.js';

const resultsOf = ({ moves }) => moves.map(({ result }) => result);
const TWO_KINGS = 'W:WK1,K2:BK14'; // The longest win of two kings against one: 33 plies.
const tables = buildTables(english, { material: { side: { kings: 2 }, against: { kings: 1 } } });

describe('against plain recursion', () => {
  test('small games under random rules', () => checkSmallGames(25, 800));

  // Each of these goes wrong if what is remembered of a position leaves out the thing named.
  test.each([
    [
      'the counts, in the search',
      'english 5 5',
      [
        ['repetition', 2],
        ['emptyPost', 7, 2],
      ],
      'B:WK6:BK13:H2',
      '13-10',
    ],
    [
      'the state of a rule of our own, in checking a win',
      'english 4 5',
      [['noProgress', 9, 'capture-or-crowning'], ['thirdVisit']],
      'W:W4,K9:BK3',
    ],
    [
      'the positions of the game so far',
      'english 5 5',
      [['repetition', 2]],
      'W:WK2:BK13',
      '2-5 13-10 5-2 10-12 2-4',
    ],
    [
      'the positions of the line, where a detour restarts a count',
      'english 5 5',
      [
        ['repetition', 2],
        ['emptyPost', 5, 3],
      ],
      'B:WK2,K10:BK12',
    ],
    [
      'where the pieces stand, for a count',
      'english 5 6 hill',
      [
        ['noProgress', 6, 'capture-or-crowning'],
        ['emptyPost', 4, 6],
      ],
      'W:W14:BK3:H2',
    ],
    [
      'the last ply of a count',
      'english 5 4 giveaway',
      [
        ['repetition', 3],
        ['emptyPost', 2, 7, 'capture'],
      ],
      'B:WK2:B5,K10',
    ],
    [
      'a draw that overrides a win',
      'english 4 4',
      [['curfew', 5, true]],
      'B:WK4:B6',
      '6-8 4-2 8-5',
    ],
  ])('%s', (_, play, draws, fen, moves = undefined) => {
    const game = smallGame({ play, draws, fen, moves: moves?.split(' ') });
    const expected = plainResults(game);
    expect(resultsOf(solve(game))).toEqual(expected);
    const given = buildTables(game.variant, { pieces: 3 });
    expect(resultsOf(solve(game, { tables: given }))).toEqual(expected);
  });
});

describe('the draw rules', () => {
  test.each([
    [80 - 33, 'win'],
    [80 - 32, 'draw'],
  ])('a win in 33 plies, with %i counted, is a %s', (counted, result) => {
    const game = played(english, `${TWO_KINGS}:H${counted}`);
    const verdict = solve(game, { tables });
    expect(verdict.result).toBe(result);
    expectLineToShow(game, verdict);
  });

  test.each(['W:WK18:BK29,K30', 'B:WK14,K15:BK6', 'W:WK1:BK32'])(
    'with none, endless play is a draw, and the search alone agrees with tables in %s',
    (fen) => {
      const game = played(defineVariant({ ...english, id: 'endless', draws: [] }), fen);
      const findings = game.legalMoves().map(() => ({ wins: [undefined, undefined], line: [] }));
      new Prover(game, findings, [], new Budget({})).run(Infinity);
      const expected = game.legalMoves().map((move) => {
        const { result } = tables.probe(parseFen(english, game.position.after(move).toJSON()));
        return [result === 'loss', result === 'win'];
      });
      expect(findings.map(({ wins }) => wins)).toEqual(expected);
    },
  );

  test('a draw that can be claimed is the result, and the moves say what playing on gives', () => {
    const game = played(english, 'W:WK22:BK18:H80', '', { draws: 'claimed' });
    expect(solve(game)).toMatchObject({ result: 'draw', line: [], moves: [{ result: 'win' }] });
  });

  test('columns, which have no tables', () => {
    const game = smallGame({ play: 'lasca 5 5', draws: [['curfew', 7]], fen: 'W:W11,12:B2' });
    expect(resultsOf(solve(game))).toEqual(plainResults(game));
  });
});

test('a game that is over has the result that it ended with, and no moves', () => {
  const ended = (end) => {
    const game = new Game(russian);
    end(game);
    return solve(game);
  };
  expect(solve(played(english, 'W:W22:B18', '22x15'))).toEqual({
    result: 'loss',
    line: [],
    moves: [],
    nodes: 0,
  });
  expect(ended((game) => game.resign('black')).result).toBe('win');
  expect(ended((game) => game.agreeDraw()).result).toBe('draw');
  expect(ended((game) => game.abort()).result).toBe('unknown');
});

test('a move that leads to a too-complex position is unknown, and costs no other', () => {
  function refuseKingOn23(position) {
    if (position.pieceAt(23)) throw new DraughtsError('too-complex', 'There are too many captures');
  }
  const wins = [refuseKingOn23, ...english.wins];
  const variant = defineVariant({ ...english, id: 'complex', wins });
  // 18x9x2 takes both kings. After 10x1, the other must play 14x23.
  const { result, moves } = solve(played(variant, 'W:W10,18:BK6,K14'));
  expect(result).toBe('win');
  expect(moves.find(({ move }) => move.from === 10).result).toBe('unknown');
});

describe('the budget', () => {
  const start = new Game(english);

  test('ends in unknown, at the same point each time, and changes no game', () => {
    const verdict = solve(start, { nodes: 5000 });
    expect(verdict).toMatchObject({ result: 'unknown', line: [] });
    expect(verdict.moves.map(({ move }) => move)).toEqual(start.legalMoves());
    expect(Math.abs(verdict.nodes - 5000)).toBeLessThan(500);
    expect(solve(start, { nodes: 5000 })).toEqual(verdict);
    expect(start.toJSON()).toEqual(new Game(english).toJSON());
  });

  test('is shared, so that moves that cannot be settled do not hide a shot', () => {
    const game = played(english, 'W:WK16,18:B10,K26');
    const verdict = solve(game, { nodes: 1200 });
    expect(new Set(resultsOf(verdict))).toEqual(new Set(['win', 'unknown']));
    expectLineToShow(game, verdict);
  });

  test('may settle half of the result', () => {
    // The lone king is soon shown not to win, but the other side's win is long.
    const game = played(english, 'W:WK1:BK31,K32');
    expect(solve(game, { nodes: 2000 })).toMatchObject({ result: 'unknown', ruledOut: 'win' });
    expect(solve(game, { tables })).toMatchObject({ result: 'loss' });
    expect(solve(game, { tables })).not.toHaveProperty('ruledOut');
  });

  test('is spent on the tables that those of one ending leave out', () => {
    const piecesFor = (given) =>
      plansFor(start.position, given, new Budget({})).map(({ scope }) => scope.pieces);
    expect([piecesFor(undefined), piecesFor(tables)]).toEqual([[3], [3]]);
  });

  test('is spent on smaller tables, where the memory has no room for those of the position', () => {
    const budget = new Budget({ nodes: 4e7, maxBytes: 1e8 });
    const plans = plansFor(parseFen(english, 'W:W21,22,K23:B1,K2'), undefined, budget);
    expect(plans.map(({ scope }) => scope)).toEqual([{ pieces: 3 }, { pieces: 4 }]);
  });

  test('reports progress, and stops on a signal', () => {
    const controller = new AbortController();
    const reports = [];
    const { nodes } = solve(start, {
      nodes: 1e9,
      signal: controller.signal,
      onProgress: (progress) => reports.push(progress) === 2 && controller.abort(),
    });
    expect(reports.map(({ total }) => total)).toEqual([1e9, 1e9]);
    expect(reports[1].done).toBeGreaterThan(reports[0].done);
    expect(nodes - reports[1].done).toBeLessThan(500);
    expect(solve(start, { signal: controller.signal }).nodes).toBeLessThan(500);
  });

  test('stops at the limit on memory', () => {
    expect(solve(start, { nodes: 1e9, maxBytes: 1e6 }).nodes).toBeLessThan(50_000);
  });
});

test('bad arguments are refused', () => {
  const game = played(english, TWO_KINGS);
  expectError(() => solve(TWO_KINGS), 'invalid-argument', 'a Game or a Position');
  expectError(() => solve(game, { nodes: 0 }), 'invalid-argument', 'options.nodes');
  expectError(() => solve(game, { depth: 3 }), 'invalid-argument', 'no field "depth"');
  expectError(() => solve(game, { tables: {} }), 'invalid-argument', 'endgame tables');
  expectError(() => solve(new Game(russian), { tables }), 'invalid-argument', 'must be in Russian');
});

test('tables send a game to solve', () => {
  expectError(() => tables.probe(new Game(english)), 'invalid-argument', 'solve(game, { tables })');
});

describe('studies', () => testStudies((name) => name === 'One king holds two'));
