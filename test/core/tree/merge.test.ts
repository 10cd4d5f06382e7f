import {
  defineVariant,
  english,
  Game,
  GameTree,
  international,
  parseFen,
  parsePdn,
  russian,
  treeFromJSON,
  treeFromPdn,
  turkish,
  variantFromJSON,
} from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changeFreely } from '../../../src/ui/viewer/reversals.js';
import { check } from '../../support/arbitraries.js';
import { expectError, identity, played } from '../../support/helpers.js';

const read = (text, options) => parsePdn(`[GameType "21"]\n${text}`, options)[0];
const treeOf = (text) => treeFromPdn(read(text));
const movesOf = (tree) => tree.toPdn().split('\n\n')[1].trim().replaceAll('\n', ' ');

function merged(...texts) {
  const tree = treeOf(texts[0]);
  for (const text of texts.slice(1)) tree.merge(read(text));
  return tree;
}

function expectUnchanged(tree, action) {
  const [saved, { revision }] = [JSON.stringify(tree), tree];
  action();
  expect([JSON.stringify(tree), tree.revision]).toEqual([saved, revision]);
}

// The model is a map from each line of play, as text, to its notes, in the order first seen.

const COMMENTS = ['good', 'not good', 'a {brace}', 'é'];
const GLYPHS = ['!', '?', '$14'];
const ARROWS = ['G0105', 'R0105', 'G0206'];
const steps = fc.array(
  fc.record({
    choice: fc.nat(1),
    comments: fc.subarray(COMMENTS, { maxLength: 2 }),
    commentsBefore: fc.subarray(COMMENTS, { maxLength: 1 }),
    glyphs: fc.subarray(GLYPHS, { maxLength: 1 }),
    arrows: fc.subarray(ARROWS, { maxLength: 2 }),
    score: fc.constantFrom(undefined, '0.10', '0.20'),
  }),
  { maxLength: 5 },
);
const LISTS = ['comments', 'commentsBefore', 'glyphs', 'arrows'];

/** A line that is given again keeps its first notes. */
function gameOf(variant, lines) {
  const [tree, model] = [new GameTree(variant), new Map()];
  for (const line of lines) {
    let [node, key] = [tree.root, ''];
    for (const { choice, ...notes } of line) {
      const moves = node.position.legalMoves();
      const move = moves[choice % moves.length];
      [node, key] = [node.play(move), `${key}|${identity(move)}`];
      if (model.has(key)) continue;
      model.set(key, notes);
      const { arrows, score, ...written } = notes;
      Object.assign(node, written);
      node.commands = { ...(arrows[0] && { cal: arrows.join() }), ...(score && { eval: score }) };
    }
  }
  return { tree, model };
}

function mergeModels(models) {
  const all = new Map();
  for (const [key, notes] of models.flatMap((model) => [...model])) {
    const known = all.get(key);
    const lists = LISTS.map((name) => [
      name,
      [...new Set([known?.[name] ?? [], notes[name]].flat())],
    ]);
    all.set(key, { ...Object.fromEntries(lists), score: known?.score ?? notes.score });
  }
  return all;
}

const inOrder = (model, parent = '') =>
  [...model]
    .filter(([key]) => key.slice(0, key.lastIndexOf('|')) === parent)
    .flatMap((entry) => [entry, ...inOrder(model, entry[0])]);

const entriesOf = (tree) =>
  [...tree.walk()].slice(1).map((node) => {
    const { comments, commentsBefore, glyphs, commands } = node;
    return [
      node.line().reduce((key, { move }) => `${key}|${identity(move)}`, ''),
      {
        comments,
        commentsBefore,
        glyphs,
        arrows: commands.cal?.split(',') ?? [],
        score: commands.eval,
      },
    ];
  });

test('a merged tree is the union of its games, and takes none of them again', () => {
  const games = fc.array(fc.array(steps, { maxLength: 3 }), { minLength: 1, maxLength: 4 });
  check(40, fc.constantFrom(english, russian, turkish), games, (variant, lines) => {
    const sources = lines.map((each) => gameOf(variant, each));
    const before = sources.map(({ tree }) => JSON.stringify(tree));
    const tree = sources[0].tree.clone();
    const given = sources.map(({ tree }, index) => (index % 2 ? parsePdn(tree.toPdn())[0] : tree));
    const added = given.reduce((sum, game) => sum + tree.merge(game).added, 0);

    const model = mergeModels(sources.map(({ model }) => model));
    expect(entriesOf(tree)).toEqual(inOrder(model));
    expect(added).toBe(model.size - sources[0].model.size);
    expect(sources.map(({ tree }) => JSON.stringify(tree))).toEqual(before);
    for (const copy of [tree, treeFromPdn(tree.toPdn()), treeFromJSON(tree.toJSON())]) {
      expectUnchanged(copy, () => [...given, tree, copy].forEach((game) => copy.merge(game)));
    }
  });
});

describe('moves', () => {
  test('new ones become the last variations, or carry a line on', () => {
    const tree = merged('1. 11-15 23-19 *', '1. 9-13 (1. 11-15 22-18) *');
    expect(tree.merge(played(english, undefined, '11-15 23-19 8-11'))).toEqual({
      added: 1,
      leftOut: [],
    });
    expect(movesOf(tree)).toBe('1. 11-15 (1. 9-13) 1... 23-19 (1... 22-18) 2. 8-11 *');
  });

  test('a capture is one move by either route, and keeps the first', () => {
    const round = (path) => {
      const game = new Game(english, { fen: 'W:WK10:B14,15,22,23,1' });
      game.play({ path });
      return game;
    };
    const tree = new GameTree(english, { fen: 'W:WK10:B14,15,22,23,1' });
    tree.merge(round([10, 19, 26, 17, 10]));
    expectUnchanged(tree, () => tree.merge(round([10, 17, 26, 19, 10])));
    expect(tree.root.children.map(({ route }) => route)).toEqual([[10, 19, 26, 17, 10]]);
  });

  test('a variation that repeats a move joins it, and one that the tree has counts', () => {
    const twins = '1. 11-15 {a} (1. 11-15 {b} 22-18) 23-19 *';
    expect(movesOf(merged('*', twins))).toBe('1. 11-15 {a} {b} 1... 23-19 (1... 22-18) *');
    const tree = treeOf(twins);
    expectUnchanged(tree, () =>
      [tree, read('1. 11-15 {b} 22-18 *')].forEach((game) => tree.merge(game)),
    );
  });

  test('they are numbered as in the tree, but after a set-up', () => {
    const fen = '[FEN "B:W32:B1"]';
    const tree = merged(`${fen} 1. 1-5 *`, `${fen} 30. 1-6 32-28 /FEN "B:W29:B4"/ 7. 4-8 *`);
    expect(movesOf(tree)).toBe('1. 1-5 (1. 1-6 32-28 /FEN "B:W29:B4"/ 7. 4-8) *');
  });
});

describe('notes', () => {
  test.each([
    ['{a b}', '{ a\n b } {c}', '{a b} {c}'],
    ['{[%eval 0.10] a}', '{[%cal G1115] a}', '{[%cal G1115]} {[%eval 0.10] a}'],
    ['{[%csl G05]}', '{[%csl G5,R05]}', '{[%csl G05,R05]}'],
    ['$1', '! $14', '$1 $14'],
    ['!', '?', '! $2'],
  ])('%j and %j give %j', (own, other, both) => {
    const game = (notes) =>
      `1. 11-15${notes.startsWith('!') || notes === '?' ? '' : ' '}${notes} *`;
    expect(movesOf(merged(game(own), game(other), game(other)))).toBe(game(both));
  });

  test('comments before the first move join those of the root', () => {
    expect(merged('{a} 1. 11-15 *', '{b} {a} 1. 9-13 *').root.comments).toEqual(['a', 'b']);
  });

  test('the times and values that a move has stay, and the others are reported', () => {
    const tree = treeOf('1. 11-15 {[%clock b0:09:00 W0:10:00] [%eval 0.10] [%x a,b]} *');
    const [node] = tree.root.children;
    expect(
      tree.merge(read('1. 11-15 {[%clk 0:01:00] [%eval 0.10] [%x a,c] [%y]} *')).leftOut,
    ).toEqual([
      { path: node.path, name: 'clk', value: '0:01:00' },
      { path: node.path, name: 'x', value: 'a,c' },
    ]);
    expect([node.clock, node.commands.x, node.commands.y]).toEqual([540, 'a,b', '']);
  });

  test('a time keeps its fraction', () => {
    const [tree, other] = [treeOf('1. 11-15 {a} *'), treeOf('1. 11-15 *')];
    other.root.children[0].clock = 1.25;
    tree.merge(other);
    expect(tree.root.children[0].clock).toBe(1.25);
  });
});

describe('tags and results', () => {
  test("a tree takes no game's players or result", () => {
    const tree = new GameTree(english, { tags: { Event: 'Mine' } });
    const game = read('[Black "A"] [Result "1-0"] 1. 11-15 1-0');
    tree.merge(game);
    tree.merge(treeFromPdn(game));
    expect([tree.tags, tree.outcome]).toEqual([{ Event: 'Mine' }, null]);
  });

  test.each([
    ['loaded', () => treeOf('[Result "1-0"] 1. 11-15 1-0')],
    [
      'set before any move',
      () => {
        const tree = new GameTree(english, { tags: { Result: '1-0' } });
        tree.root.play('11-15');
        return tree;
      },
    ],
  ])('a result that was %s stays at its move', (_, create) => {
    const tree = create();
    tree.merge(read('[Result "0-1"] 1. 11-15 23-19 0-1'));
    for (const { winner, resultNode } of [tree, treeFromPdn(tree.toPdn())]) {
      expect([winner, resultNode.ply]).toEqual(['black', 1]);
    }
  });

  test("a variation's result is kept, unless it would become the tree's own", () => {
    const game = read('1. 11-15 (1. 9-13 {[%result 0-1]}) *');
    expect(merged('1. 11-15 *').merge(game).leftOut).toEqual([]);
    expect(
      merged('1. 11-15 *', '1. 11-15 (1. 9-13 {[%result 0-1]}) *').root.children[1].result,
    ).toEqual({ Result: '0-1' });
    const tree = treeOf('1. 9-13 *');
    expect(tree.merge(game).leftOut).toMatchObject([{ name: 'result', value: '0-1' }]);
    expect(tree.outcome).toBeNull();
  });
});

describe('a refused game changes nothing', () => {
  test.each([
    [
      'another start',
      () => read('[FEN "B:W32:B1"] {a} 1. 1-5 *'),
      'invalid-argument',
      'another start',
    ],
    ['other rules', () => new Game(international), 'invalid-argument', 'other rules'],
    ['an illegal move', () => read('{a} 1. 9-13 22-18 2. 1-32 *'), 'invalid-pdn', 'Line 2'],
    ['a bad FEN', () => read('[FEN "B:W99"] *'), 'invalid-pdn', 'FEN'],
    ['a set-up at its end', () => read('1. 9-13 /FEN "B:W32:B1"/ *'), 'invalid-argument', 'set-up'],
    ['text', () => '1. 9-13 *', 'invalid-argument', 'a Game, a GameTree or'],
  ])('%s', (_, game, code, message) => {
    const tree = treeOf('1. 11-15 *');
    expectUnchanged(tree, () => expectError(() => tree.merge(game()), code, message));
  });

  test('house rules count by what they say, and not by their id', () => {
    const house = (more) =>
      variantFromJSON({ id: 'club', name: 'Club', extends: 'english', ...more });
    const tree = new GameTree(house());
    const other = played(house({ capture: { compulsory: false } }), undefined, '11-15');
    expectUnchanged(tree, () => expectError(() => tree.merge(other), 'invalid-argument', 'rules'));
    const same = defineVariant({ ...english, id: 'club', name: 'Club', pdn: undefined });
    tree.merge(played(same, undefined, '11-15'));
    expect(tree.mainLine()[0].position.variant).toBe(tree.variant);
  });

  test('variations deeper than PDN can hold', () => {
    const position = parseFen(english, 'W:WK1:BK32');
    const [tree, game] = [0, 1].map(() => new GameTree(english, { position }));
    // Both kings stay in their double corners, and each step is a variation in the tree.
    const walk = ['1-5', '32-28', '5-1', '28-32'];
    const aside = ['1-6', '32-27', '5-9', '28-24'];
    let [own, theirs] = [tree.root, game.root];
    for (let ply = 0; ply <= 1000; ply++) {
      own.play(aside[ply % 4]);
      if (ply < 1000) own = own.play(walk[ply % 4]);
      theirs = theirs.play(walk[ply % 4]);
    }
    game.root.comments = ['new'];
    expectUnchanged(tree, () => expectError(() => tree.merge(game), 'invalid-argument', '1000'));
    theirs.remove();
    expect(tree.merge(game).added).toBe(0);
  });
});

test('it is one change, for a listener and for undo', async () => {
  const tree = treeOf('[Result "1-0"] 1. 11-15 {a} 1-0');
  const before = JSON.stringify(tree);
  let calls = 0;
  tree.subscribe(() => calls++);
  const undo = changeFreely(tree, () => tree.merge(read('1. 11-15! {b} (1. 9-13) 23-19 *')));
  await new Promise((resolve) => setImmediate(resolve));
  expect([calls, [...tree.walk()].length]).toEqual([1, 4]);
  undo(tree);
  expect(JSON.stringify(tree)).toBe(before);
});

test('a move gathers comments from many games, and a clone gathers its own', () => {
  const tree = merged('1. 11-15 {a} *', '1. 11-15 {b} *');
  const copy = tree.clone();
  const commentsAfter = (target, ...comments) => {
    for (const comment of comments) target.merge(read(`1. 11-15 {${comment}} *`));
    return target.mainLine()[0].comments.join('');
  };
  expect(commentsAfter(tree, 'c', 'a', 'd [%eval 1]', 'c', 'd')).toBe('abcd');
  expect(commentsAfter(copy, 'd', 'b', 'c')).toBe('abdc');
  tree.mainLine()[0].comments = ['d'];
  expect(commentsAfter(tree, 'a', 'd')).toBe('da');
});
