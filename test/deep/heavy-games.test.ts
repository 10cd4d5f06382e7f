import { GameTree, parsePdn, treeFromJSON, treeFromPdn, variantFromJSON } from 'draughtskit';
import { expect, test } from 'vitest';
import { conformance } from '../support/helpers.js';

// At the start of each cycle, White's captures take most of one search's budget to list.
const { variant: rules, cycle } = conformance('heavy-games').slowToRestore;
const variant = variantFromJSON(rules);

test('a tree of captures that are each costly to list reads back', () => {
  const tree = new GameTree(variant);
  const capture = tree.root.position.legalMoves().find(({ captures }) => captures.length > 10);
  let node = tree.root;
  for (let count = 0; count < 3; count++) {
    node.play(capture);
    for (const move of cycle.split(' ')) node = node.play(move);
  }
  const saved = tree.toJSON();
  expect(saved.nodes).toHaveLength(15);
  expect(treeFromJSON(saved).toJSON()).toEqual(saved);
  expect(treeFromPdn(tree.toPdn()).toJSON().nodes).toEqual(saved.nodes);
});

test('illegal moves in such positions share one budget', () => {
  const text = `${cycle.replace(' ', ' (a1xb3) ')} `.repeat(5);
  const codes = parsePdn(text, { variant })[0].problems.map(({ code }) => code);
  expect([codes[0], codes.at(-1)]).toEqual(['illegal-move', 'too-complex']);
});
