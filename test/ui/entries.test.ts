import {
  english,
  international,
  parseFen,
  Position,
  russian,
  sameMove,
  turkish,
  variants,
} from 'draughtskit';
import { defineElements, DraughtsBoard } from 'draughtskit/ui';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MoveEntry } from '../../src/ui/board/move-entry.js';
import { stepsBetween } from '../../src/ui/board/steps.js';
import { check } from '../support/arbitraries.js';

function enter(position, squares) {
  const entry = new MoveEntry(position);
  return { entry, answer: squares.map((square) => entry.choose(square)).at(-1) };
}

/** The positions of a game that picks its moves by a fixed stride. */
function* positionsOf(variant, stride) {
  let position = Position.initial(variant);
  for (let ply = 0; ply < 120 && position.legalMoves().length > 0; ply++) {
    yield position;
    const moves = position.legalMoves();
    position = position.after(moves[(stride * (ply + 1) ** 2) % moves.length]);
  }
}

test('it can be imported, and defined, where there is no DOM', () => {
  expect([typeof HTMLElement, typeof DraughtsBoard, defineElements()]).toEqual([
    'undefined',
    'function',
    undefined,
  ]);
});

test.each(variants)(
  'every move of a game of $id can be entered, and is seen to be made',
  (variant) => {
    for (const position of positionsOf(variant, 7)) {
      const moves = position.legalMoves();
      for (const move of moves) {
        const { from, to, path } = move;
        expect(sameMove(enter(position, path).answer.move, move)).toBe(true);
        const isPlain =
          from !== to &&
          moves.every((other) => other === move || other.from !== from || !other.path.includes(to));
        if (isPlain && path.length > 2) expect(enter(position, [from, to]).answer.move).toBe(move);
      }
      const next = position.after(moves[0]);
      expect(position.after(stepsBetween(position, next)[0].move).equals(next)).toBe(true);
    }
  },
);

test('a round trip is played by a second click only if it is forced', () => {
  const forced = parseFen(international, 'W:W32:B17,18,27,28');
  expect(enter(forced, [32, 32]).answer.move.captures).toHaveLength(4);
  const free = parseFen(english, 'W:WK30,12:B25,26,17,18,8');
  expect(enter(free, [30, 30])).toMatchObject({ answer: undefined, entry: { route: [] } });
  expect(enter(free, [30, 21, 30]).answer.move.captures).toHaveLength(4);
});

test('in mid-capture a man is a king once crowned, and victims leave where the rules say so', () => {
  const crowned = enter(parseFen(russian, 'W:Wb6:Bc7,f6'), ['b6', 'd8'].map(russian.board.parse));
  expect([...crowned.entry.pieces().values()].map(({ kind }) => kind)).toEqual([
    'man',
    'man',
    'king',
  ]);
  const removing = enter(parseFen(turkish, 'W:Wa2:Ba3,a5'), ['a2', 'a4'].map(turkish.board.parse));
  expect([...removing.entry.pieces().keys()].map((square) => turkish.board.name(square))).toEqual([
    'a5',
    'a4',
  ]);
});

test('from mid-capture, a last square counts only if the hops made so far lead to it', () => {
  const squares = ['d8', 'f6', 'a3'].map(russian.board.parse);
  const { entry, answer } = enter(parseFen(russian, 'W:WKd8:Be7,e3,b2'), squares);
  expect([answer.refusal.code, entry.route]).toEqual(['unreachable', squares.slice(0, 2)]);
  const crowded = parseFen(international, 'W:WK49:B1,K7,8,14,K23,24,K38,39,46');
  expect(enter(crowded, [49, 32, 44]).answer.route.slice(0, 2)).toEqual([49, 32]);
});

test.each(variants)(
  'in $id, a last square plays the one move whose routes go on from the hops',
  (variant) => {
    const { squares, diagonals } = variant.board;
    // A king that flies eight ways among more men has too many routes to walk them all.
    const most = diagonals === 'alternate' ? 7 : 10;
    const lengths = { minLength: most - 1, maxLength: most };
    const scattered = fc.uniqueArray(fc.constantFrom(...squares), lengths);
    check(100, scattered, ([king, ...men]) => {
      const position = parseFen(variant, `W:WK${king}:B${men}`);
      const routesFrom = (route) => {
        const { move, next } = position.followRoute(route);
        return [
          ...(move ? [{ move, route }] : []),
          ...next.flatMap((to) => routesFrom([...route, to])),
        ];
      };
      for (const hop of position.followRoute([king])?.next ?? []) {
        const { next } = position.followRoute([king, hop]);
        if (next.length === 0) continue;
        const ways = routesFrom([king, hop]);
        for (const end of new Set(position.legalMoves().map(({ to }) => to))) {
          if (end === hop || next.includes(end)) continue;
          const moves = [...new Set(ways.map(({ move }) => move).filter(({ to }) => to === end))];
          const { answer } = enter(position, [king, hop, end]);
          expect(answer.move).toBe(moves.length === 1 ? moves[0] : undefined);
          if (answer.move) expect(ways.map(({ route }) => route)).toContainEqual(answer.route);
        }
      }
    });
  },
);
