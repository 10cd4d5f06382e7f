import {
  frisian,
  GameTree,
  italian,
  parseFen,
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
  children,
}) => ({
  fen: position.toJSON(),
  move: move && identity(move),
  ...{ path, comments, commentsBefore, glyphs, commands },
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
  remove(node, model) {
    if (!model.parent) return expectError(() => node.remove(), 'invalid-argument');
    const last = [...node.walk()].at(-1);
    node.remove();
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
    ]) {
      expect(edit).toThrow();
    }
  },
};

const edit = fc.tuple(
  fc.constantFrom(...Array(9).fill('play'), ...Object.keys(EDITS)),
  fc.noBias(fc.nat()),
  fc.noBias(fc.nat()),
);
const starts = fc.constantFrom(
  Position.initial(italian),
  Position.initial(turkish),
  parseFen(russian, 'B:WKa1,c3,e3:BKh6,d6,f6'),
  parseFen(frisian, 'W:WK46,36:BK5,15:+0+246'),
);

test('random edits agree with a plain model, also once saved, cloned or written', () => {
  let largest = 0;
  check(150, starts, fc.array(edit, { maxLength: 60, size: 'max' }), (position, edits) => {
    const tree = new GameTree(position.variant, { position });
    const root = newModel(position, '');
    for (const [name, target, choice] of edits) {
      const models = flatten(root);
      const model = models[target % models.length];
      EDITS[name](tree.nodeAt(model.path), model, choice);
    }
    const pdn = tree.toPdn();
    for (const copy of [tree, tree.clone(), treeFromJSON(JSON.stringify(tree)), treeFromPdn(pdn)]) {
      expect(shapeOf(copy.root)).toEqual(shapeOf(root));
    }
    expect([...tree.walk()].map(({ path }) => path)).toEqual(flatten(root).map(({ path }) => path));
    expect(faultsOf(pdn)).toEqual([]);
    largest = Math.max(largest, flatten(root).length);
  });
  expect(largest).toBeGreaterThan(20);
});
