import { english, GameTree, international, treeFromPdn } from 'draughtskit';
import { describe, expect, test, vi } from 'vitest';
import { computed, reactive } from 'vue';
import { expectError } from '../../support/helpers.js';

const TWINS = '[GameType "20"] 1. 32-28 19-23 (1... 19-23 {Again} 2. 28x19) 2. 28x19 1-1';
const settled = () => new Promise((resolve) => setTimeout(resolve));

describe.each([
  ['a tree', (tree) => tree],
  ["Vue's proxy", reactive],
])('in %s', (_, wrap) => {
  test('a branch that repeats its sibling comes back as it was', () => {
    const tree = wrap(treeFromPdn(TWINS));
    const before = tree.toJSON();
    for (const branch of tree.mainLine()[0].children) {
      branch.remove();
      expect(tree.restore(branch)).toBe(branch);
      expect(tree.restore(branch)).toBe(branch);
      expect([branch.children[0].isRemoved, tree.toJSON()]).toEqual([false, before]);
    }
  });

  test('a branch whose move has been played again stands beside it', () => {
    const tree = wrap(treeFromPdn('[GameType "20"] 1. 32-28 {Old} 19-23 *'));
    const [branch] = tree.root.children;
    branch.remove();
    tree.root.play('32-28').comments = ['New'];
    tree.restore(branch);
    expect(tree.toPdn()).toContain('1. 32-28 {Old} (1. 32-28 {New}) 1... 19-23 *');
  });

  test('a listener hears once of each run of edits, until it is stopped', async () => {
    const plain = treeFromPdn(TWINS);
    const [tree, listener] = [wrap(plain), vi.fn()];
    const stop = plain.subscribe(listener);
    const edits = [
      () => tree.root.play('31-27').play('19-23'),
      () => (tree.root.elapsed = 0.25),
      () => (tree.root.elapsed = 0.375),
      () => (tree.tags = { Event: 'Study' }),
      () => (tree.winner = 'white'),
      () => (tree.outcome = null),
      () => (tree.guessedFrom = 'numeric'),
      () => (tree.finalSetup = tree.root.position),
      () => tree.copyFrom(treeFromPdn(TWINS)),
    ];
    for (const [count, edit] of edits.entries()) {
      edit();
      expect(listener).toHaveBeenCalledTimes(count);
      await settled();
    }
    edits[0]();
    stop();
    await settled();
    expect(listener).toHaveBeenCalledTimes(edits.length);
  });
});

test.each(['tags', 'winner', 'outcome', 'guessedFrom', 'finalSetup'])(
  'setting %s to what it is makes no change, so a listener may do it',
  (name) => {
    for (const tree of [treeFromPdn(TWINS), treeFromPdn('[GameType "20"] [Result "*"] *')]) {
      const { revision, [name]: value } = tree;
      tree[name] = value;
      expect(tree.revision).toBe(revision);
    }
  },
);

test("a clone's branch brings back a result that was given before the moves", () => {
  const tree = new GameTree(english, { tags: { Result: '1-0' } });
  tree.root.play('11-15').play('23-19');
  const [branch] = tree.clone().root.children;
  tree.root.children[0].remove();
  tree.restore(branch);
  expect([tree.winner, tree.resultNode.ply]).toEqual(['black', 2]);
});

test('Vue tracks the revision', () => {
  const tree = reactive(new GameTree(english));
  const revision = computed(() => tree.revision);
  const before = revision.value;
  tree.root.play('11-15');
  expect(revision.value).toBeGreaterThan(before);
});

test('nothing is copied from a tree with another start', () => {
  const tree = treeFromPdn(TWINS);
  const before = tree.toJSON();
  const other = new GameTree(international, { fen: 'W:W32:B19' });
  const branch = other.root.play('32-28');
  expectError(() => tree.copyFrom(other), 'invalid-argument', /another start/);
  expectError(() => tree.restore(branch), 'invalid-argument', /another start/);
  expect(tree.toJSON()).toEqual(before);
});
