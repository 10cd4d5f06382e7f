import assert from 'node:assert/strict';
import { formatFen, Game, perft } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { check, SCENES } from '../../support/arbitraries.js';
import { identity } from '../../support/helpers.js';
import { createReference, referenceFen } from '../../support/reference.js';

const sortedSet = (items) => [...new Set(items)].sort((a, b) => (a < b ? -1 : 1));

// The innermost loops use `assert`, since an `expect` costs more than the move that it checks.
describe.each(SCENES)('%s agrees with the reference generator', (_, scenes, weight) => {
  test('on the moves, and the positions they lead to', () => {
    const seen = { longCaptures: 0, limitedScenes: 0, restingKings: 0 };
    check(120 * weight, scenes, ({ reference, rules, state, position, choices }) => {
      if (rules.kingMoveLimit) seen.limitedScenes++;
      for (const choice of choices) {
        const routes = groupRoutes(reference.routes(state));
        const moves = position.legalMoves();
        assert.deepEqual(moves.map(identity).sort(), [...routes.keys()].sort());
        for (const move of moves) {
          const equivalents = routes.get(identity(move));
          const text = JSON.stringify(move);
          assert(
            equivalents.some((route) => JSON.stringify(route) === text),
            text,
          );
          assert.equal(
            move.promotes,
            equivalents.some((route) => route.promotes),
          );
        }
        if (rules.stacks) {
          const resultOf = (move) =>
            `${move.from} ${move.to} ${referenceFen(reference.after(state, move))}`;
          const results = new Set([...routes.values()].flat().map(resultOf));
          expect(moves.map(resultOf).sort()).toEqual([...results].sort());
        }
        assert.equal(perft(position, 1), routes.size);
        if (moves.length === 0) return;
        if (moves.some(({ captures }) => captures.length >= 4)) seen.longCaptures++;
        const hasSteps = moves.some(({ captures }) => captures.length === 0);
        if (hasSteps && state.runs[state.turn]?.moves >= rules.kingMoveLimit) seen.restingKings++;
        const move = moves[choice % moves.length];
        [state, position] = [reference.after(state, move), position.after(move)];
        assert.equal(formatFen(position, { squares: 'numeric' }), referenceFen(state));
      }
    });
    expect(seen.longCaptures).toBeGreaterThanOrEqual(10 * weight);
    expect(seen.restingKings).toBeGreaterThanOrEqual(seen.limitedScenes / 10);
  });

  test('on every hop of a route', () => {
    check(80 * weight, scenes, ({ reference, state, position, choices }) => {
      const routes = reference.routes(state);
      if (routes.length === 0) return;
      const route = routes[choices[0] % routes.length];
      for (let length = 0; length <= route.path.length; length++) {
        const prefix = route.path.slice(0, length);
        const sharing = routes.filter(({ path }) =>
          prefix.every((square, index) => path[index] === square),
        );
        const progress = position.followRoute(prefix);
        assert.deepEqual(
          progress.next,
          sortedSet(sharing.flatMap(({ path }) => path[length] ?? [])),
        );
        assert.deepEqual(progress.captures, route.captures.slice(0, Math.max(0, length - 1)));
        const whole = sharing.find(({ path }) => path.length === length);
        assert.equal(progress.move && identity(progress.move), whole ? identity(whole) : null);
      }
    });
  });

  test('on why a route is refused', () => {
    check(40 * weight, scenes, ({ reference, rules, state, variant, fen }) => {
      const game = new Game(variant, { fen, draws: 'claimed' });
      if (game.outcome) return;
      const legal = reference.routes(state);
      const legalPaths = new Set(legal.map(({ path }) => String(path)));
      const isLegal = (path) => legalPaths.has(String(path));
      const codeOf = (path) => game.validate({ path }).error.code;
      const lawless = createReference({
        ...rules,
        precedence: [],
        compulsory: false,
        allows: undefined,
      }).routes(state);
      for (const route of lawless.filter(({ path }) => !isLegal(path)).slice(0, 20)) {
        const usual = route.captures.length > 0 ? 'capture-outranked' : 'capture-required';
        const isForbidden = rules.allows?.(route, state.pieces.size) === false;
        assert.equal(codeOf(route.path), isForbidden ? 'restricted' : usual);
      }
      const mustGoOn = rules.mayStopEarly ? [] : legal.filter(({ path }) => path.length > 2);
      for (const route of mustGoOn.slice(0, 5)) {
        const { code, candidates } = game.validate({ path: route.path.slice(0, -1) }).error;
        expect([code, new Set(candidates.map(({ from }) => from))]).toEqual([
          'capture-incomplete',
          new Set([route.from]),
        ]);
        expect(candidates.map(identity)).toContain(identity(route));
      }
    });
  });

  test('on which routes are accepted', () => {
    check(40 * weight, scenes, ({ reference, state, variant, fen, choices }) => {
      const routes = reference.routes(state);
      const game = new Game(variant, { fen, draws: 'claimed' });
      if (game.outcome) return;
      const { path } = routes[choices[0] % routes.length];
      const byPath = new Map(routes.map((route) => [String(route.path), route]));
      const { squares } = variant.board;
      const altered = squares.map((square) => path.with(choices[1] % path.length, square));
      for (const attempt of [
        path,
        path.slice(0, -1),
        [...path, squares[choices[2] % squares.length]],
        ...altered.slice(0, 50),
      ]) {
        const route = byPath.get(String(attempt));
        const { move, error } = game.validate({ path: attempt });
        // That cause is for a wrong `captures` field, so any other refusal has found a real one.
        assert.notEqual(error?.detail.kind, 'other-victims');
        if (error?.code === 'king-move-limit') expect(state.runs[state.turn].king).toBe(attempt[0]);
        assert.equal(move && identity(move), route && identity(route));
      }
    });
  });
});

function groupRoutes(routes) {
  const groups = new Map();
  for (const route of routes) {
    const key = identity(route);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(route);
  }
  return groups;
}
