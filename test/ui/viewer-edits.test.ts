import { GameTree, international, treeFromPdn } from 'draughtskit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyOf, pdnOf, placeOf } from '../../src/ui/viewer/state.js';
import { ViewerStore } from '../../src/ui/viewer/store.js';
import { check } from '../support/arbitraries.js';

const ANNOTATED = `[GameType "20"] [Termination "Time forfeit"] {Start} 1. 32-28! {Usual [%clk 0:09:58]}
  19-23 ({Or} 1... 18-23 2. 33-29 (2. 38-32 $1)) (1... 17-22) 2. 28x19 {[%cal G1423]} 2-0`;
const REPEATED = '[GameType "20"] 1. 32-28 19-23 (1... 19-23 {Again} 2. 28x19) 2. 28x19 1-1';
const REVIEWED =
  '[GameType "20"] [Event "E"] 1. 32-28? {[%eval 0.10]} (1. 31-27) 17-22 (1... 19-23) 0-2';

function open(source) {
  const store = new ViewerStore({ onLoad() {}, onProgress() {} });
  store.load(source, undefined);
  const editor = {
    store,
    tree: () => placeOf(store.state).tree,
    /** At the node with that index in a walk. */
    change(index, change) {
      const nodes = [...editor.tree().walk()];
      store.dispatch({ type: 'go', path: nodes[index % nodes.length].path });
      const made = change(placeOf(store.state).node);
      if (made.app) store.edit(made.app);
      else store.dispatch({ type: 'change', change: made });
    },
    undo: () => store.dispatch({ type: 'undo' }),
    redo: () => store.dispatch({ type: 'redo' }),
  };
  return editor;
}

const byApp = (app) => ({ app });
const REMOVE = () => ({ kind: 'remove' });
const CHANGES = [
  REMOVE,
  () => ({ kind: 'promote' }),
  () => ({ kind: 'makeMainLine' }),
  ({ position }) => ({ kind: 'move', route: position.legalMoves().at(-1).path }),
  () => ({ kind: 'comments', text: 'New [%eval 1.00]' }),
  ({ parent }) => ({ kind: parent ? 'commentsBefore' : 'comments', text: '' }),
  () => ({ kind: 'shapes', shapes: { arrows: [], circles: [{ square: 1, color: 'red' }] } }),
  ...['black', null, undefined].map((winner) => () => ({ kind: 'result', winner })),
  () => byApp((tree) => tree.copyFrom(treeFromPdn(REVIEWED))),
  (node) =>
    byApp((tree) => {
      node.result = { Result: '4-6' };
      node.makeMainLine();
      tree.tags = { ...tree.tags, Annotator: 'App', Result: '0-2' };
    }),
];

test.each([
  ['notes and a result', ANNOTATED],
  ['a move that a variation repeats', REPEATED],
  ['no result', '[GameType "20"] [Result "*"] 1. 32-28 *'],
  ['no moves', '[GameType "20"] [Result "*"] *'],
])('undo and redo retrace any edits to a game with %s', (_, pdn) => {
  const edits = fc.array(fc.tuple(fc.nat(20), fc.constantFrom(...CHANGES)), {
    maxLength: 10,
    size: 'max',
  });
  check(60, edits, (list) => {
    const tree = treeFromPdn(pdn);
    (tree.mainLine()[0] ?? tree.root).clock = 598.25;
    const editor = open(tree);
    const stages = [tree.toJSON()];
    for (const [index, change] of list) {
      editor.change(index, change);
      stages[historyOf(editor.store.state).undo.length] = editor.tree().toJSON();
    }
    const after = (step) => () => (step(), editor.tree().toJSON());
    expect(stages.slice(1).map(after(editor.undo)).reverse()).toEqual(stages.slice(0, -1));
    expect(stages.slice(1).map(after(editor.redo))).toEqual(stages.slice(1));
    expect(editor.tree()).toBe(tree);
  });
});

test.each([1, 2])('undo gives a problem its result back, after %i first moves', (count) => {
  const editor = open('[GameType "20"] [FEN "W:W32:B19"] 2-0');
  const read = editor.tree().toPdn();
  for (const to of [27, 28].slice(0, count)) {
    editor.change(0, () => ({ kind: 'move', route: [32, to] }));
  }
  editor.change(count, () => ({ kind: 'promote' }));
  editor.change(0, () => ({ kind: 'result', winner: null }));
  while (historyOf(editor.store.state).undo.length > 0) editor.undo();
  expect(editor.tree().toPdn()).toBe(read);
});

test("undoing a change of result puts a problem's own back before its moves", () => {
  const editor = open('[GameType "20"] [FEN "W:W32:B19"] 2-0');
  editor.change(0, () => ({ kind: 'result', winner: null }));
  editor.undo();
  editor.change(0, () => ({ kind: 'move', route: [32, 27] }));
  expect([editor.tree().winner, editor.tree().resultNode.ply]).toEqual(['white', 0]);
});

test.each([
  'result move undo move',
  'result undo redo move',
  'result move move undo move',
  'result move undo redo move move',
  'result move move undo undo undo redo redo move',
  'given move move undo move move undo undo undo move',
])('a result that comes before the moves follows them: %s', (steps) => {
  const tags = steps.startsWith('given') ? { Result: '0-2' } : {};
  const editor = open(new GameTree(international, { tags }));
  const move = ({ position }) => ({ kind: 'move', route: position.legalMoves()[0].path });
  const actions = {
    ...editor,
    result: () => editor.change(0, () => ({ kind: 'result', winner: 'black' })),
    move: () => editor.change(editor.tree().mainLine().length, move),
  };
  for (const step of steps.replace('given ', '').split(' ')) actions[step]();
  const { winner, resultNode } = editor.tree();
  expect([winner, resultNode.children]).toEqual(['black', []]);
});

test('a result that is chosen after the moves stays at the last of them', () => {
  const editor = open('[GameType "20"] *');
  editor.change(0, () => ({ kind: 'result', winner: 'black' }));
  editor.change(0, () => ({ kind: 'move', route: [32, 28] }));
  editor.change(1, () => ({ kind: 'result', winner: 'white' }));
  editor.change(1, () => ({ kind: 'move', route: [19, 23] }));
  expect([editor.tree().winner, editor.tree().resultNode.ply]).toEqual(['white', 1]);
});

test('undoing a comment leaves what the app has since written at the same move', () => {
  const editor = open('[GameType "20"] 1. 32-28 {Old [%clk 0:01:00]} *');
  editor.change(1, () => ({ kind: 'comments', text: 'M' }));
  editor.store.dispatch({ type: 'change', change: { kind: 'comments', text: 'Mine' } });
  const [node] = editor.tree().mainLine();
  const evaluation = { score: 50 };
  Object.assign(node, { comments: [...node.comments, 'Verdict'], glyphs: ['?'], evaluation });
  editor.undo();
  expect(node).toMatchObject({
    comments: ['Old', 'Verdict'],
    glyphs: ['?'],
    evaluation,
    clock: 60,
  });
  editor.redo();
  expect(node.comments).toEqual(['Mine', 'Verdict']);
});

test("an app's change is a step of its own, and its undo leaves what came later", () => {
  const editor = open('[GameType "20"] 1. 32-28 {[%eval 1.00]} *');
  const [node] = editor.tree().mainLine();
  editor.change(1, () => ({ kind: 'comments', text: 'Mine' }));
  editor.change(1, () =>
    byApp(({ root }) => {
      Object.assign(node, { comments: ['Mine', 'Verdict'], evaluation: { score: -50 } });
      root.play('31-27');
    }),
  );
  node.clock = 60;
  node.play('19-23');
  editor.undo();
  expect(node).toMatchObject({ comments: ['Mine'], evaluation: { score: 100 }, clock: 60 });
  expect([...editor.tree().walk()].map(({ ply }) => ply)).toEqual([0, 1, 2]);
});

test("an app's change that throws, or changes nothing, leaves no trace", () => {
  const editor = open(ANNOTATED);
  const before = editor.tree().toJSON();
  const failing = ({ root }) => (root.children[0].remove(), root.play('1-1'));
  expect(() => editor.change(0, () => byApp(failing))).toThrow();
  editor.change(0, () => byApp((tree) => tree.copyFrom(tree.clone())));
  expect([editor.tree().toJSON(), historyOf(editor.store.state).undo]).toEqual([before, []]);
});

test('undo leaves what the app has added, and passes over what it has removed', () => {
  const editor = open('[GameType "20"] 1. 32-28 (1. 31-27) (1. 33-29) *');
  editor.change(2, REMOVE);
  editor.change(2, () => ({ kind: 'comments', text: 'Gone' }));
  editor.tree().root.children[1].remove();
  editor.tree().mainLine()[0].play('19-23');
  editor.undo();
  editor.undo();
  expect(pdnOf(editor.store.state)).toContain('1. 32-28 (1. 31-27) 1... 19-23 *');
});

test('a copy of the tree keeps the history, and another game does not', () => {
  const editor = open(treeFromPdn(ANNOTATED));
  editor.change(1, REMOVE);
  const copy = editor.tree().clone();
  editor.store.load(copy, undefined);
  editor.undo();
  expect(copy.toJSON()).toEqual(treeFromPdn(ANNOTATED).toJSON());
  editor.store.load(treeFromPdn(REPEATED), undefined);
  expect(historyOf(editor.store.state)).toEqual({ undo: [], redo: [] });
});

test('each game has its own history, and one that is undone is written as it was read', () => {
  const editor = open(`[GameType "20"] 1. 32-28 19-23 2. 33-29 *\n\n${ANNOTATED}`);
  const read = pdnOf(editor.store.state);
  for (const game of [1, 2]) {
    editor.store.dispatch({ type: 'choose-game', game });
    editor.change(1, REMOVE);
  }
  for (const game of [1, 2]) {
    editor.store.dispatch({ type: 'choose-game', game });
    editor.undo();
  }
  expect(pdnOf(editor.store.state)).toBe(read);
});

test('a new result drops the reason for the old one, and a new edit ends redo', () => {
  const editor = open(ANNOTATED);
  editor.change(4, REMOVE);
  editor.undo();
  editor.change(0, () => ({ kind: 'result', winner: null }));
  expect([editor.tree().outcome, historyOf(editor.store.state).redo]).toEqual([
    { winner: null, reason: 'recorded' },
    [],
  ]);
});
