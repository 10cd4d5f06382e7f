import { effect, reactive, ref } from '@vue/reactivity';
import { english, formatFen, Game, international, Position } from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError, played } from '../../support/helpers.js';

test('a game plays, keeps its history and undoes', () => {
  const game = new Game(english);
  expect([game.turn, game.ply, game.draws, game.undo()]).toEqual([
    'black',
    0,
    'automatic',
    undefined,
  ]);
  const moves = ['11-15', { from: 22, to: 18 }, { path: [15, 22] }].map((input) =>
    game.play(input),
  );
  expect(game.history.map(({ move }) => move)).toEqual(moves);
  expect(game.history[0].before).toBe(Position.initial(english));
  expect(game.history[2].after).toBe(game.position);
  expect(game.history).toBe(game.history);
  expect([game.history, game.history[0]].every(Object.isFrozen)).toBe(true);
  expect(game.undo()).toBe(moves[2]);
  expect([game.ply, game.history.length, game.turn]).toEqual([2, 2, 'black']);
});

test('clones and new games share nothing', () => {
  const game = played(english, undefined, '11-15', { tags: { Event: 'A' } });
  const copy = game.clone();
  copy.play('22-18');
  copy.tags = { Event: 'B' };
  copy.resign('white');
  expect([game.ply, game.tags, game.outcome, new Game(english).history]).toEqual([
    1,
    { Event: 'A' },
    null,
    [],
  ]);
});

test.each([
  [(game) => game.resign('white'), { winner: 'black', reason: 'resignation' }],
  [(game) => game.resign('black'), { winner: 'white', reason: 'resignation' }],
  [(game) => game.agreeDraw(), { winner: null, reason: 'agreement' }],
  [
    (game) => game.end({ winner: 'white', reason: 'timeout', extra: 1 }),
    { winner: 'white', reason: 'timeout' },
  ],
])('ending %# is final until undone', (end, outcome) => {
  const game = played(english, undefined, '11-15');
  end(game);
  expect([game.outcome, game.legalMoves(), game.drawCounts]).toEqual([outcome, [], []]);
  expectError(() => game.play('22-18'), 'game-over', outcome.winner ? 'has won' : 'drawn');
  expectError(() => game.resign('black'), 'game-over');
  expect(game.outcome).toEqual(outcome);
  game.undo();
  expect([game.outcome, game.ply]).toEqual([null, 0]);
});

test('undo at the start takes back an ending', () => {
  const game = new Game(english);
  game.agreeDraw();
  expect([game.undo(), game.outcome]).toEqual([undefined, null]);
});

test.each([
  [(game) => game.resign('red'), 'color'],
  [(game) => game.end({ winner: 'draw', reason: 'x' }), 'outcome.winner'],
  [(game) => game.end({ winner: null }), 'outcome.reason'],
  [(game) => game.end('timeout'), 'outcome'],
  [(game) => (game.tags = { Round: 1 }), 'tags["Round"]'],
  [(game) => (game.tags = new Map()), 'plain object'],
  [(game) => game.toFen({ squares: 1 }), 'squares'],
  [() => new Game(english, { draws: 'manual' }), 'options.draws'],
  [() => new Game(english, { FEN: 'B:W21:B1' }), '"FEN"'],
  [() => new Game(english, 'B:W21:B1'), 'options'],
  [() => new Game(), 'variant'],
  [(game) => game.position.count('White'), 'color'],
  [(game) => game.position.count('white', 'kings'), 'kind'],
])('bad argument %# names its place, and changes nothing', (action, place) => {
  const game = new Game(english);
  expectError(() => action(game), 'invalid-argument', place);
  expect(game.toJSON()).toEqual(new Game(english).toJSON());
});

test('tags are copied', () => {
  const tags = { Event: 'A' };
  const game = new Game(english, { tags });
  tags.Event = 'B';
  expect(game.tags).toEqual({ Event: 'A' });
});

test("a game is reactive in Vue's state", () => {
  const game = reactive(played(english, 'W:WK32:BK1'));
  const seen = [];
  effect(() => seen.push(`${game.history.length} ${game.outcome?.reason}`));
  for (const move of '32-28 1-5 28-32 5-1 32-28 1-5 28-32 5-1'.split(' ')) game.play(move);
  expect([seen[1], seen.at(-1)]).toEqual(['1 undefined', '8 repetition']);
  game.undo();
  game.clone().play(game.legalMoves()[0]);
  expect(JSON.parse(JSON.stringify(game))).toMatchObject({ variant: 'english', fen: 'W:WK32:BK1' });
  expect(game.toJSON().custom).toBeUndefined();
});

test.each([
  ['a ref', (value) => ref(value).value],
  ['a bare proxy', (value) => new Proxy(value, {})],
])('a position works in %s', (_, wrap) => {
  const start = Position.initial(international);
  const position = wrap(start);
  const [move] = position.legalMoves();
  expect([position.equals(start), position.key, formatFen(position.after(wrap(move)))]).toEqual([
    true,
    start.key,
    formatFen(start.after(move)),
  ]);
});
