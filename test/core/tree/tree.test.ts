import { effect, reactive } from '@vue/reactivity';
import {
  breakthrough,
  canadian,
  createBoard,
  english,
  formatMove,
  formatPdn,
  gameFromPdn,
  GameTree,
  international,
  parseFen,
  parsePdn,
  russian,
  treeFromGame,
  treeFromJSON,
  treeFromPdn,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { expectError, fixture, played } from '../../support/helpers.js';

const CYCLE = ['32-28', '1-5', '28-32', '5-1'];
const textOf = ({ before, move }) => formatMove(before, move);
const movetextOf = (tree) => tree.toPdn().split('\n\n')[1].trim().replaceAll('\n', ' ');

function shuffled(plies) {
  const tree = new GameTree(english, { fen: 'W:WK32:BK1' });
  let node = tree.root;
  while (node.ply < plies) node = node.play(CYCLE[node.ply % 4]);
  return [tree, node];
}

describe('PDN', () => {
  test.each([
    ...parsePdn(fixture('pdn/annotated.pdn')).map((game) => formatPdn(game)),
    '[GameType "20"] 1. 32-28 ({a} 1. 33-28 18-23) ({b} 1. 33-28 19-23) (1. 32-28) 1... 19-23 1+ - 1-',
    '[GameType "20"] 32-28 /FEN "W:W45:B1"/ 41. 45-40 (41... /FEN "B:W50:B5"/ 5-10) 1-6 0-2',
    '[GameType "23"] 1. c3-d4 1-0',
    '[Variant "Stavropol"] [Risultato "4-6"] 1. c3-d4 *',
  ])('%# loses nothing by way of a tree and its JSON', (pdn) => {
    expect(treeFromJSON(JSON.stringify(treeFromPdn(pdn))).toPdn()).toBe(formatPdn(parsePdn(pdn)));
  });

  test('two variations with the same first move stay apart, whatever is removed', () => {
    const tree = treeFromPdn('[GameType "20"] 1. 32-28 (1. 32-28 18-23) (1. 32-28 19-23) *');
    const [first, second, third] = tree.root.children;
    expect(tree.root.play('32-28')).toBe(first);
    first.remove();
    second.remove();
    const [reply] = third.children;
    expect(textOf(treeFromJSON(tree.toJSON()).nodeAt(reply.path))).toBe('19-23');
    expect(tree.nodeAt(second.path)).toBeUndefined();
  });

  test('what a tree cannot hold is refused, or kept as a comment on request', () => {
    const damaged = '[GameType "20"] 1. 32-28 28-23 {slip} *';
    expectError(() => treeFromPdn(damaged), 'invalid-pdn', /Line 1, column 26: Illegal move/);
    expectError(
      () => treeFromPdn({ ...parsePdn(damaged)[0], problems: [] }),
      'invalid-pdn',
      'unread',
    );
    expectError(
      () => treeFromPdn('32-28 (33-28) *', { maxVariationDepth: 0 }),
      'invalid-pdn',
      'nested',
    );
    expectError(() => treeFromPdn('1. 32-28 * 1. 33-28 *'), 'invalid-pdn', '2 games');
    expect(treeFromPdn(damaged, { partial: true }).mainLine()[0].comments).toEqual([
      '28-23 {slip}',
    ]);
  });

  test('the result can be read and set', () => {
    const tree = treeFromPdn('[GameType "21"] 11-15 1-0');
    expect(tree.winner).toBe('black');
    tree.winner = null;
    expect(tree.toPdn()).toContain('[Result "1/2-1/2"]');
  });
});

describe('saves', () => {
  const saved = JSON.parse(fixture('saves/tree-format-1.json').toString());

  test('format 1 loads and saves', () => {
    const tree = treeFromJSON(saved);
    expect(movetextOf(tree)).toBe(
      '{White to play} 7. 32-28! {[%clk 0:09:57] solid} ({Or again} 7. 32-28 19-23) /FEN "W:W45:B1"/ 41. 45-40 /FEN "B:W50:B5"/ *',
    );
    expect(tree.toJSON()).toStrictEqual(saved);
  });

  test('a path is the digest that the manual describes', () => {
    const half = (multiplier, prime) =>
      [...Buffer.from(' 32 28  ')]
        .reduce((digest, code) => (digest * multiplier + BigInt(code)) % prime, 1n)
        .toString(36)
        .padStart(6, '0');
    const path = half(1_000_003n, 2_147_483_647n) + half(2_000_003n, 2_147_483_629n);
    expect(treeFromJSON(saved).root.children.map((node) => node.path)).toEqual([path, `${path}-2`]);
  });

  test.each([
    [{ format: 2 }, 'unsupported-format', /tree has format 2/],
    [{ nodes: undefined }, 'invalid-save', /^saved.nodes must/],
    [{ variant: 'chess' }, 'unknown-variant', /chess/],
    [{ finalSetup: 'X' }, 'invalid-save', /^saved.finalSetup/],
    [{ comments: [1] }, 'invalid-save', /^saved.comments\[0\]/],
    [
      { nodes: [{ move: '32-28' }, { move: '28-23' }] },
      'invalid-save',
      /^saved.nodes\[1\]: 28-23 is not allowed/,
    ],
    [{ nodes: [{ move: '32-28', parent: 0 }] }, 'invalid-save', /^saved.nodes\[0\]: parent/],
    [
      { nodes: [{ move: '32-28', glyphs: ['}'] }] },
      'invalid-save',
      /^saved.nodes\[0\]: glyphs\[0\]/,
    ],
    [
      { nodes: [{ move: '32-28' }, { move: '32-28', parent: -1 }] },
      'invalid-save',
      /^saved.nodes\[1\]: twin/,
    ],
  ])('change %# is refused, saying where', (change, code, message) => {
    expectError(() => treeFromJSON({ ...saved, ...change }), code, message);
  });
});

describe('games', () => {
  test('a node gives a game with its draw state', () => {
    const line = shuffled(9)[0].mainLine();
    const [before, drawn, past] = line.slice(6).map((node) => node.toGame());
    expect([before.outcome, before.drawCounts[0].pliesLeft, drawn.outcome.reason]).toEqual([
      null,
      73,
      'repetition',
    ]);
    expect([past.ply, past.draws, past.outcome]).toEqual([9, 'claimed', null]);
  });

  test('a game after a set-up starts from it', () => {
    const setup = parseFen(international, 'W:W45:B1');
    const game = new GameTree(international).root
      .play('32-28')
      .play('45-40', { setup })
      .play('1-6')
      .toGame();
    expect([game.start.equals(setup), game.ply]).toEqual([true, 2]);
  });

  test('a game becomes a tree with its ending', () => {
    const game = played(english, 'B:W21:B1:H0:F9', '1-5 21-17', {
      draws: 'claimed',
      tags: { Event: 'A' },
    });
    game.end({ winner: 'white', reason: 'timeout' });
    const again = gameFromPdn(treeFromGame(game).toPdn());
    expect([again.ply, again.moveNumber, again.outcome, again.draws, again.tags.Event]).toEqual([
      2,
      10,
      game.outcome,
      'claimed',
      'A',
    ]);
  });

  test('no move follows a win, or comes from the wrong player', () => {
    const { root } = new GameTree(breakthrough, { fen: 'W:W7:B30' });
    expectError(() => root.play('7-1', { player: 'black' }), 'not-your-turn');
    expectError(() => root.play('7-1').play('30-35'), 'game-over');
  });
});

describe('clocks and shapes', () => {
  test('are read as numbers and squares', () => {
    const [first, second] = treeFromPdn(
      '[GameType "20"] 32-28 {[%clk 1:55:21] good [%emt 0:00:01.25] [%cal G3228,Rd4e5, X1, B0610] [%csl Y05]} 19-23 {[%clock W0:09:57 b0:09:58]}',
    ).mainLine();
    expect(first).toMatchObject({
      comments: ['good'],
      clock: 6921,
      elapsed: 1.25,
      arrows: [
        { from: 32, to: 28, color: 'green' },
        { from: 32, to: 28, color: 'red' },
        { from: 6, to: 10, color: 'blue' },
      ],
      circles: [{ square: 5, color: 'yellow' }],
    });
    expect([second.clock, second.clocks, second.comments]).toEqual([
      598,
      { white: 597, black: 598, running: 'white' },
      [],
    ]);
  });

  test('are set without touching the comments, and removed again', () => {
    const { root } = new GameTree(international);
    const node = root.play('32-28');
    Object.assign(node, {
      clock: 3599.9996,
      clocks: { white: 5, black: 61.5, running: 'black' },
      elapsed: 0,
      arrows: [{ from: 6, to: 1, color: 'red' }],
      comments: ['kept'],
    });
    expect(node.commands).toEqual({
      clk: '1:00:00',
      clock: 'w0:00:05 B0:01:02',
      emt: '0:00:00',
      cal: 'R0601',
    });
    Object.assign(node, { clock: undefined, clocks: undefined, elapsed: undefined, arrows: [] });
    expect([node.commands, node.comments]).toEqual([{}, ['kept']]);
    expectError(
      () => (node.circles = [{ square: 51, color: 'red' }]),
      'invalid-argument',
      'circles[0].square',
    );
    expectError(() => (root.glyphs = ['!']), 'invalid-argument', 'root');
  });

  test.each([russian, canadian, { ...canadian, board: createBoard({ width: 16, height: 16 }) }])(
    'survive PDN on board %#',
    (variant) => {
      const tree = new GameTree(variant);
      const last = variant.board.squares.at(-1);
      const shapes = {
        arrows: [{ from: 1, to: last, color: 'blue' }],
        circles: [{ square: last, color: 'green' }],
      };
      Object.assign(tree.root, shapes);
      expect(treeFromPdn(tree.toPdn(), { variant }).root).toMatchObject(shapes);
    },
  );
});

test('a line of 50,000 plies is saved, written, loaded and removed', () => {
  const [tree, last] = shuffled(50_000);
  last.makeMainLine();
  const copy = treeFromPdn(treeFromJSON(JSON.stringify(tree.clone())).toPdn());
  expect([copy.nodeAt(last.path).ply, last.toGame().ply]).toEqual([50_000, 50_000]);
  tree.root.children[0].remove();
  expect([last.isRemoved, [...tree.walk()].length]).toEqual([true, 1]);
});

test('variations deeper than PDN is read are refused in writing, but saved', () => {
  const [tree] = shuffled(2100);
  for (const node of tree.mainLine().filter(({ ply }) => ply % 4 === 1 || ply % 4 === 2)) {
    node.parent.play(node.ply % 2 ? '32-27' : '1-6').promote();
  }
  expectError(() => tree.toPdn(), 'invalid-argument', '1000 deep');
  expect([...treeFromJSON(tree.toJSON()).walk()]).toHaveLength(3151);
});

test("a tree is reactive in Vue's state", () => {
  const tree = reactive(new GameTree(english));
  let shown;
  effect(
    () =>
      (shown = tree
        .mainLine()
        .map((node) => textOf(node) + node.glyphs + node.comments)
        .join(' ')),
  );
  const seen = [
    () => tree.root.play('11-15').play('23-19'),
    () => (tree.root.play('9-13').glyphs = ['?']),
    () => tree.root.children[1].promote(),
    () => (tree.nodeAt(tree.mainLine()[0].path).comments = ['no']),
    () => tree.mainLine()[0].remove(),
  ].map((edit) => (edit(), shown));
  expect(seen).toEqual(['11-15 23-19', '11-15 23-19', '9-13?', '9-13?no', '11-15 23-19']);
  expect([tree.toJSON().custom, tree.mainLine()[1].toGame().ply]).toEqual([undefined, 2]);
});

test('a clone, as React needs, leaves the old state as it was', () => {
  const tree = treeFromPdn('[GameType "21"] 11-15 {a} *');
  const before = JSON.stringify(tree);
  const next = tree.clone();
  next.nodeAt(tree.mainLine()[0].path).play('23-19').parent.comments = ['b'];
  tree.root.children.length = 0;
  expect([JSON.stringify(tree), movetextOf(next)]).toEqual([before, '1. 11-15 {b} 1... 23-19 *']);
});

describe("a node's evaluation", () => {
  const nodeWith = (comment) =>
    treeFromPdn(`[GameType "20"] 1. 32-28 {${comment}} *`).mainLine()[0];

  test.each([
    ['0.35', { score: 35 }],
    ['-1.888', { score: -189 }],
    ['+2', { score: 200 }],
    ['-0.001', { score: 0 }],
    ['0.35,18', { score: 35, depth: 18 }],
    ['#3', { winInMoves: 3 }],
    ['#-12, 30', { winInMoves: -12, depth: 30 }],
    ['#0', undefined],
    ['unclear', undefined],
  ])('reads [%%eval %s]', (text, evaluation) => {
    const node = nodeWith(`[%eval ${text}]`);
    expect([node.evaluation, node.commands.eval]).toEqual([evaluation, text]);
  });

  test('is written beside the comment, and can be cleared', () => {
    const node = nodeWith('Solid');
    node.evaluation = { score: -5, depth: 9 };
    expect([node.commands, node.comments]).toEqual([{ eval: '-0.05,9' }, ['Solid']]);
    node.evaluation = { winInMoves: -2 };
    expect(node.commands).toEqual({ eval: '#-2' });
    node.evaluation = undefined;
    expect(node.commands).toEqual({});
  });

  test.each([
    [{}, 'either a score, or a winInMoves'],
    [{ score: 1, winInMoves: 1 }, 'either a score, or a winInMoves'],
    [{ winInMoves: 0 }, 'other than 0'],
    [{ score: 0.35 }, 'evaluation.score must be a whole number'],
    [{ score: 1, depth: -1 }, 'evaluation.depth'],
    [35, 'a plain object'],
  ])('refuses %j, and stays as it was', (value, message) => {
    const node = nodeWith('[%eval 0.10]');
    expect(() => (node.evaluation = value)).toThrow(message);
    expect(node.evaluation).toEqual({ score: 10 });
  });
});
