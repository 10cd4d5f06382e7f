import { Game, getVariant, parseFen, parseMove, perft, Position, variants } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { conformance, errorOf, expectError, identity, perftCases } from '../../support/helpers.js';

describe('published perft counts', () => {
  test.each(perftCases())('$name', ({ position, counts }) => {
    const expected = counts.filter((count) => count < 5e6);
    expect(expected.map((_, depth) => perft(position, depth + 1))).toEqual(expected);
  });
});

describe('rule cases', () => {
  test.each(conformance('rule-cases'))('$variant: $about', ({ variant: id, fen, moves }) => {
    const variant = getVariant(id);
    const { parse } = variant.board;
    const expected = moves.map(({ from, to, captures }) =>
      identity({ from: parse(from), to: parse(to), captures: captures.map(parse) }),
    );
    expect(parseFen(variant, fen).legalMoves().map(identity).sort()).toEqual(expected.sort());
  });
});

describe('faults of other programs', () => {
  const CHECKS = {
    legal: (game, routes) =>
      expect(game.legalMoves().map(identity).sort()).toEqual(
        routes
          .map((route) => identity(parseMove(game.position, { path: route.split(/[-x]/) })))
          .sort(),
      ),
    legalCount: (game, count) => expect(game.legalMoves()).toHaveLength(count),
    destinations: (game, table) =>
      Object.entries(table).forEach(([from, squares]) =>
        expect(game.position.destinations(from)).toEqual(squares),
      ),
    ambiguous: (game, texts) =>
      texts.forEach((text) => expect(errorOf(() => game.play(text)).code).toBe('ambiguous')),
    illegal: (game, texts) => texts.forEach((text) => expect(game.validate(text).ok).toBe(false)),
    fen: (game, fen) => expect(game.position).toEqual(parseFen(game.variant, fen)),
    status: ({ outcome }, status) =>
      expect(outcome.winner ? `${outcome.winner} wins` : 'draw').toBe(status),
    reason: (game, reason) => expect(game.outcome.reason).toBe(reason),
    turn: (game, turn) => expect(game.turn).toBe(turn),
  };

  test.each(conformance('common-faults'))(
    '$about: $fen',
    ({ variant, fen, play, expect: { fenValid = true, ...expected } }) => {
      const start = () => new Game(getVariant(variant), { fen });
      if (!fenValid) return expectError(start, 'invalid-fen');
      const game = start();
      for (const move of play) game.play(move);
      for (const [name, value] of Object.entries(expected)) CHECKS[name](game, value);
    },
  );
});

describe('dense captures', () => {
  const cases = conformance('dense-captures');

  test.each(cases)('$variant gives its exact moves', ({ variant, fen, moves, captured }) => {
    const game = new Game(getVariant(variant), { fen });
    expect(game.legalMoves().map((move) => move.captures.length)).toEqual(
      Array(moves).fill(captured),
    );
  });

  test.each(cases)(
    '$variant validates a route other than the listed one',
    ({ variant, fen, captured }) => {
      const game = new Game(getVariant(variant), { fen });
      const path = [];
      for (
        let next = game.position.movablePieces();
        next.length > 0;
        next = game.position.followRoute(path).next
      ) {
        path.push(next.at(-1));
      }
      const { move } = game.validate({ path });
      expect(move.captures).toHaveLength(captured);
      expect(move.path).toEqual(path);
      expect(game.legalMoves().map(identity)).toContain(identity(move));
    },
  );

  test.each(cases.filter(({ routes }) => routes < 300))(
    '$variant has every route',
    ({ variant, fen, routes }) => {
      const position = parseFen(getVariant(variant), fen);
      const count = (path) => {
        const { next, move } = position.followRoute(path);
        return move ? 1 : next.reduce((sum, square) => sum + count([...path, square]), 0);
      };
      expect(count([])).toBe(routes);
    },
  );
});

describe('starting positions', () => {
  const EIGHT = 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8';
  const TEN = 'W:W31-50:B1-20';
  const STARTS = {
    english: 'B:W21-32:B1-12',
    pool: 'B:W21-32:B1-12',
    italian: 'W:W21-32:B1-12',
    spanish: 'W:W1-12:B21-32',
    portuguese: 'W:W1-12:B21-32',
    thai: 'B:W1-8:B25-32',
    'thai-association': 'W:W1-8:B25-32',
    ...{ zamma: 'B:W42-81:B1-40', srand: 'B:W42-81:B1-40' },
    canadian: 'W:W43-72:B1-30',
    frysk: 'W:W46-50:B1-5',
    turkish:
      'W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3:Ba6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7,h7',
    spantsiretti:
      'W:Wa1,c1,e1,g1,i1,b2,d2,f2,h2,j2,a3,c3,e3,g3,i3:Bb6,d6,f6,h6,j6,a7,c7,e7,g7,i7,b8,d8,f8,h8,j8',
    ...{ brazilian: EIGHT, russian: EIGHT, czech: EIGHT, bashni: EIGHT, poddavki: EIGHT },
    suicide: 'B:W21-32:B1-12',
    srilankan: 'W:W43-72:B1-30',
    filipino: 'W:Wb1,d1,f1,h1,a2,c2,e2,g2,b3,d3,f3,h3:Ba6,c6,e6,g6,b7,d7,f7,h7,a8,c8,e8,g8',
    diagonal: 'W:Wc1,e1,g1,d2,f2,h2,e3,g3,f4,h4,g5,h6:Ba3,b4,a5,c5,b6,d6,a7,c7,e7,b8,d8,f8',
    ...Object.fromEntries(
      conformance('more-cases')
        .perft.slice(0, 5)
        .map(({ variant, fen }) => [variant, fen]),
    ),
    ...{ international: TEN, frisian: TEN, antidraughts: TEN, breakthrough: TEN, killer: TEN },
  };

  test('there are 31 variants', () => {
    expect(variants.map(({ id }) => id).sort()).toEqual(Object.keys(STARTS).sort());
  });

  test.each(Object.entries(STARTS))('%s', (id, fen) => {
    expect(Position.initial(getVariant(id))).toEqual(parseFen(getVariant(id), fen));
  });
});
