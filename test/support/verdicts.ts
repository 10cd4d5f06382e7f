import { Game, getVariant } from 'draughtskit';
import { buildTables, solve } from 'draughtskit/endgames';
import { expect, test } from 'vitest';
import { check, randomSources } from './arbitraries.js';
import { conformance } from './helpers.js';
import { randomSmallGame, smallGame } from './small-games.js';

const TOO_LONG = new Error('too long');

/** Each legal move's result, by plain recursion that remembers nothing; or nothing, if that is too long. */
export function plainResults(game, mostMoves = Infinity) {
  const after = (before, move) => {
    if (mostMoves-- < 0 || before.ply > game.ply + 60) throw TOO_LONG;
    const next = before.clone();
    next.play(move);
    return next;
  };
  function wins(now, color) {
    if (now.outcome || now.canClaimDraw) return now.outcome?.winner === color;
    const winsAfter = (move) => wins(after(now, move), color);
    return now.legalMoves()[now.turn === color ? 'some' : 'every'](winsAfter);
  }
  try {
    return game.legalMoves().map((move) => {
      const next = after(game, move);
      return wins(next, game.turn) ? 'win' : wins(next, next.turn) ? 'loss' : 'draw';
    });
  } catch (error) {
    if (error !== TOO_LONG) throw error;
  }
}

/** The line must be legal, pass no draw by, and end as the result says. */
export function expectLineToShow(game, { result, line }) {
  const end = game.clone();
  for (const move of line) {
    expect(end.canClaimDraw).toBe(false);
    end.play(move);
  }
  const winner = end.outcome?.winner;
  expect(winner ? (winner === game.turn ? 'win' : 'loss') : 'draw').toBe(result);
}

/** Holds `solve` to plain recursion in so many small games, with tables and without. */
export function checkSmallGames(runs, mostMoves) {
  const seen = { win: 0, draw: 0, loss: 0 };
  check(runs, randomSources(`verdicts ${runs}`), (random) => {
    const game = smallGame(randomSmallGame(random));
    const expected = !game.outcome && !game.canClaimDraw && plainResults(game, mostMoves);
    if (!expected) return;
    const result = ['win', 'draw', 'loss'].find((each) => expected.includes(each));
    seen[result]++;
    const hasTables = !game.variant.stacking && random() < 0.3;
    const tables = hasTables
      ? buildTables(game.variant, { pieces: 2 + (game.ply % 2) })
      : undefined;
    const verdict = solve(game, { tables });
    expect(verdict.moves.map((each) => each.result)).toEqual(expected);
    expect(verdict.result).toBe(result);
    expectLineToShow(game, verdict);

    // Too little to build tables with, and often too little to finish.
    const hurried = solve(game, { nodes: Math.ceil(600 * random()) });
    expect([result, 'unknown']).toContain(hurried.result);
    hurried.moves.forEach((each, index) => {
      expect([expected[index], 'unknown']).toContain(each.result);
      expect(each.ruledOut).not.toBe(expected[index]);
    });
  });
  expect(seen.win + seen.draw + seen.loss).toBeGreaterThan(runs / 4);
  if (runs > 100) expect(Math.min(...Object.values(seen))).toBeGreaterThan(runs / 40);
}

/**
 * Tests the studies that `isWanted`. They are Gould's, Petrov's and others'; the fixture names each
 * one's source. Their results ignore the draw rules, but no count cuts these wins short.
 */
export function testStudies(isWanted) {
  const studies = conformance('endgames').studies.rows.filter(([, name]) => isWanted(name));
  test.each(studies)('%s: %s', (id, _, fen, result, plies) => {
    const game = new Game(getVariant(id), { fen });
    const verdict = solve(game);
    expect(verdict.result).toBe(result);
    expectLineToShow(game, verdict);
    if (plies) expect(verdict.line.length).toBeGreaterThanOrEqual(plies);
  });
}
