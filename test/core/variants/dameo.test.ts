import {
  dameo,
  defineVariant,
  formatMove,
  Game,
  gameFromPdn,
  parseFen,
  parsePdn,
  turkish,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { conformance, expectError, played } from '../../support/helpers.js';

test.each([
  ['W:Wd1,d2:Bh8', 'd1-d4', 'unreachable', 'broken-line'],
  ['W:Wd1,d2:Bd3,d4', 'd1-d3', 'unreachable', 'occupied'],
  ['W:Wd1,e2:Bf3', 'd1-g4', 'unreachable', 'broken-line'],
  ['W:Wd1,e1:Bh8', 'd1-f1', 'unreachable', 'own-piece'],
  ['W:WKd1,d2:Bh8', 'd1-d3', 'unreachable', 'own-piece'],
  ['W:Wd1:Be2', 'd1xf3', 'unreachable', 'wrong-capture-direction'],
  ['W:Wd1,d2,a4:Ba5', 'd1-d3', 'capture-required', 'capture-available'],
])('in %s, %s is refused as %s', (fen, move, code, kind) => {
  const { error } = new Game(dameo, { fen }).validate(move);
  expect([error.code, error.detail.kind]).toEqual([code, kind]);
});

test('a line is entered by its rear man and its new front square', () => {
  const position = parseFen(dameo, 'W:Wa1,a2,a3:Bh8');
  const name = (square) => dameo.board.name(square);
  expect(position.followRoute(['a1']).next.map(name)).toEqual(['a4', 'b2']);
  expect(position.followRoute(['a1', 'a4']).move.captures).toEqual([]);
});

test('king against king is drawn four plies after it arises', () => {
  const game = played(dameo, 'W:WKa1:Ba3,Kh7', 'a1xa4 h7-h8 a4-a5 h8-h7');
  expect(game.outcome).toBeNull();
  game.play('a5-a4');
  expect(game.outcome).toEqual({ winner: null, reason: 'endgame-limit' });
});

test.each([
  ['printed', (from, to, isJump) => `${from}${isJump ? 'x' : '-'}${to}`],
  ['stored', (from, to, _, crowns) => `${from}${to}${crowns ? 'K' : ''}`],
])("PlayStrategy's hops read as whole moves, as they are %s", (_, write) => {
  const { moves, after } = conformance('more-cases').games[0];
  const { history } = played(dameo, undefined, moves.join(' '));
  const hops = moves.flatMap((text, ply) =>
    text
      .split(/[-x]/)
      .flatMap((to, index, names) =>
        index === 0
          ? []
          : write(
              names[index - 1],
              to,
              text.includes('x'),
              index === names.length - 1 && history[ply].move.promotes,
            ),
      ),
  );
  const movetext = hops.map((hop, index) => (index % 2 ? hop : `${index / 2 + 1}. ${hop}`));
  const [game] = parsePdn(`[P1 "a"][P2 "b"][Variant "Dameo"]\n\n${movetext.join(' ')} 1-0`);
  expect(game.problems).toEqual([]);
  expect(
    game.moves.map(({ before, move }) => formatMove(before, move, { fullRoute: true })),
  ).toEqual(moves);
  expect(gameFromPdn(game).position.equals(parseFen(dameo, after))).toBe(true);
});

test("PlayStrategy's FEN is read, unless it is from mid-capture", () => {
  expect(new Game(dameo, { fen: 'B:Wa1,b1,b2,Kc5:Ba8,h8:H3:F20' }).moveNumber).toBe(20);
  expectError(
    () => parseFen(dameo, 'W:WAd6:BGd5,d7'),
    'invalid-fen',
    '"Ad6" marks a piece in mid-move',
  );
});

test('lines need men that step forwards', () => {
  const movement = { ...turkish.movement, man: ['left', 'right'], linear: true };
  expectError(
    () => defineVariant({ ...turkish, movement }),
    'invalid-variant',
    'lines move forwards',
  );
});
