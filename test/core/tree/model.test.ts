import {
  formatPdn,
  frisian,
  GameTree,
  italian,
  parseFen,
  parsePdn,
  Position,
  russian,
  treeFromJSON,
  treeFromPdn,
  turkish,
} from 'draughtskit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { expectError, identity } from '../../support/helpers.js';
import { faultsOf } from '../../support/strict-pdn.js';

// The model is nested plain objects, each with the path that its node had when it was made.

const newModel = (position, path, move, parent) => ({
  position,
  path,
  move,
  parent,
  children: [],
  comments: [],
  commentsBefore: [],
  glyphs: [],
  commands: {},
});
const flatten = (node) => [node, ...node.children.flatMap(flatten)];
const shapeOf = ({
  position,
  path,
  move,
  comments,
  commentsBefore,
  glyphs,
  commands,
  result,
  children,
}) => ({
  fen: position.toJSON(),
  move: move && identity(move),
  ...{ path, comments, commentsBefore, glyphs, commands, result },
  children: children.map(shapeOf),
});

function raise(model, placeFor) {
  const siblings = model.parent?.children ?? [model];
  const place = siblings.indexOf(model);
  siblings.splice(place, 1);
  siblings.splice(placeFor(place), 0, model);
}

const TEXTS = ['good', 'a {brace} and\n% more', '1-0 * [Event "x"]', 'é &#65;'];
const textsOf = (choice) => TEXTS.slice(choice % 3, choice % 5);

// PDN writes these scores alike in every variant.
const RESULTS = [
  undefined,
  { Result: '0-0' },
  { Result: '*', EndReason: 'a, [b] {c}' },
  { Result: '0-0', Termination: 'Time forfeit' },
];
const isInTree = (model) =>
  !model.parent || (model.parent.children.includes(model) && isInTree(model.parent));

// `removals` has the branches that were taken out, each with its model and the place that it had.
const EDITS = {
  play(node, model, choice) {
    const moves = model.position.legalMoves();
    if (moves.length === 0) return;
    const move = moves[choice % Math.min(3, moves.length)];
    const child = node.play({ path: move.path });
    if (!model.children.some((known) => identity(known.move) === identity(move))) {
      model.children.push(newModel(model.position.after(move), child.path, move, model));
    }
  },
  promote(node, model) {
    node.promote();
    raise(model, (place) => Math.max(0, place - 1));
  },
  makeMainLine(node, model) {
    node.makeMainLine();
    for (let at = model; at; at = at.parent) raise(at, () => 0);
  },
  moveTo(node, model, choice) {
    node.moveTo(choice % 4);
    raise(model, () => choice % 4);
  },
  notes(node, model, choice, tree) {
    const other = [...tree.walk()].at(-1 - (choice % 2));
    if (!model.parent || !other) return;
    for (const name of ['comments', 'commentsBefore', 'glyphs', 'commands']) {
      model[name] = other[name];
    }
    node.notes = other.notes;
  },
  result: (node, model, choice) => void (node.result = model.result = RESULTS[choice % 4]),
  restore(_node, _model, choice, tree, removals) {
    const [{ node, model, place } = {}] = removals.splice(choice % removals.length, 1);
    if (!node || tree.nodeAt(node.path)) return;
    if (!tree.nodeAt(node.parent.path)) {
      return expectError(() => tree.restore(node), 'node-removed');
    }
    if (!isInTree(model.parent)) return;
    const copy = tree.clone();
    copy.restore(node);
    expect(tree.restore(node)).toBe(node);
    expect(copy.toJSON()).toEqual(tree.toJSON());
    model.parent.children.splice(place, 0, model);
  },
  remove(node, model, _choice, _tree, removals) {
    if (!model.parent) return expectError(() => node.remove(), 'invalid-argument');
    const last = [...node.walk()].at(-1);
    node.remove();
    removals.push({ node, model, place: model.parent.children.indexOf(model) });
    model.parent.children = model.parent.children.filter((child) => child !== model);
    for (const removed of [node, last]) {
      for (const edit of ['remove', 'promote', 'makeMainLine', 'play']) {
        expectError(() => removed[edit](), 'node-removed');
      }
      expectError(() => (removed.comments = ['late']), 'node-removed');
    }
  },
  comment: (node, model, choice) => void (node.comments = model.comments = textsOf(choice)),
  command: (node, model, choice) =>
    void (node.commands = model.commands =
      [{}, { clk: '0:01:00' }, { a: 'b c', clk: '}' }][choice % 3]),
  annotate(node, model, choice) {
    if (!model.parent) return;
    node.glyphs = model.glyphs = [[], ['!?'], ['??', '$14']][choice % 3];
    node.commentsBefore = model.commentsBefore = textsOf(choice);
  },
  blunder(node) {
    for (const edit of [
      () => node.play('1-1'),
      () => (node.glyphs = ['!', '+-']),
      () => (node.comments = ['a', 1]),
      () => (node.commands = { a: 'b', 'c d': '' }),
      () => (node.clock = -1),
      () => (node.result = { Result: '*' }),
      () => node.moveTo(-1),
      () => (node.notes = { comments: ['a'], glyphs: ['+-'] }),
    ]) {
      expect(edit).toThrow();
    }
  },
};

const edit = fc.tuple(
  fc.constantFrom(...Array(13).fill('play'), 'remove', 'restore', ...Object.keys(EDITS)),
  fc.noBias(fc.nat()),
  fc.noBias(fc.nat()),
);
const starts = fc.constantFrom(
  Position.initial(italian),
  Position.initial(turkish),
  parseFen(russian, 'B:WKa1,c3,e3:BKh6,d6,f6'),
  parseFen(frisian, 'W:WK46,36:BK5,15:+0+246'),
);

test('random edits agree with a plain model, also once saved, copied or written', () => {
  let largest = 0;
  check(150, starts, fc.array(edit, { maxLength: 60, size: 'max' }), (position, edits) => {
    const tree = new GameTree(position.variant, { position });
    const root = newModel(position, '');
    const removals = [];
    let earlier = tree.clone();
    for (const [name, target, choice] of edits) {
      const models = flatten(root);
      const model = models[target % models.length];
      const [{ revision }, before] = [tree, JSON.stringify(tree)];
      EDITS[name](tree.nodeAt(model.path), model, choice, tree, removals);
      expect(tree.revision > revision).toBe(JSON.stringify(tree) !== before);
      if (choice % 20 === 0) earlier = tree.clone();
    }
    const shared = [...earlier.walk()].filter(({ path }) => tree.nodeAt(path));
    earlier.copyFrom(tree);
    expect(shared.filter((node) => earlier.nodeAt(node.path) !== node)).toEqual([]);
    const pdn = tree.toPdn();
    const loaded = [pdn, formatPdn(parsePdn(pdn))].map((text) => treeFromPdn(text));
    // PDN also states a result that the moves give.
    if (!tree.resultNode) for (const copy of loaded) copy.outcome = null;
    for (const copy of [
      tree,
      earlier,
      tree.clone(),
      treeFromJSON(JSON.stringify(tree)),
      ...loaded,
    ]) {
      expect(shapeOf(copy.root)).toEqual(shapeOf(root));
    }
    expect([...tree.walk()].map(({ path }) => path)).toEqual(flatten(root).map(({ path }) => path));
    expect(faultsOf(pdn)).toEqual([]);
    largest = Math.max(largest, flatten(root).length);
  });
  expect(largest).toBeGreaterThan(20);
});
