import {
  checkBoolean,
  checkFields,
  checkInteger,
  checkList,
  checkObject,
  checkString,
  checkTags,
  checkText,
  mustBe,
} from '../../plumbing/checks.js';
import { readSave, within } from '../../plumbing/saves.js';
import { type LoadOptions, loadRecord } from '../game/loading.js';
import { optionsFor } from '../game/record.js';
import { resultTagsOf } from '../game/result-tags.js';
import { GameBudget } from '../movegen/captures/budget.js';
import { parseFen } from '../notation/fen.js';
import type { EnteredMove } from '../notation/moves.js';
import type { Variant } from '../rules/variant.js';
import { checkMilliseconds } from './clocks.js';
import { legalMove, type TreeNode } from './node.js';
import type { SavedNotes } from './notes.js';
import { suffixOf } from './paths.js';
import { TREE_FORMAT } from './saved-tree.js';
import { GameTree } from './tree.js';

const CODE = 'invalid-save';
const MAX_NUMBER = 999_999_999;

/**
 * Restores a tree from {@link GameTree.toJSON}, or from its JSON text, checking every move. Throws
 * `invalid-save`, `unsupported-format` or `unknown-variant`, saying where the fault is.
 */
export function treeFromJSON<V extends Variant = Variant>(
  saved: unknown,
  options: LoadOptions<V> = {},
): GameTree<V> {
  checkFields('options', options, ['variant']);
  const data = readSave('tree', saved, TREE_FORMAT);
  const { comments = [], nodes, finalSetup } = data;
  if (!Array.isArray(nodes)) throw mustBe('saved.nodes', 'an array', nodes, CODE);
  const ignoresEndings = checkBoolean('saved.ignoresEndings', data.ignoresEndings ?? false, CODE);
  const record = loadRecord(data, options.variant, ignoresEndings);
  const { variant } = record.start.position;
  const tree = new GameTree(variant, optionsFor(record));
  tree.root.written = checkList(
    'saved.comments',
    comments,
    (place, text) => checkString(place, text, CODE),
    CODE,
  );
  tree.root.milliseconds = within('saved', () => checkMilliseconds(data.milliseconds ?? {}));
  if (finalSetup !== undefined) {
    tree.finalSetup = within('saved.finalSetup', () => parseFen(variant, finalSetup as string));
  }

  const loaded = [tree.root];
  const budget = new GameBudget();
  within(
    () => `saved.nodes[${loaded.length - 1}]`,
    () => {
      for (const node of nodes as unknown[]) loaded.push(loadNode(loaded, node, budget));
    },
  );
  tree.state.placeLoadedResult();
  return tree;
}

/** `loaded` starts with the root. Only a move after a set-up is charged, since any other can be played. */
function loadNode<V extends Variant>(
  loaded: readonly TreeNode<V>[],
  item: unknown,
  budget: GameBudget,
): TreeNode<V> {
  const saved = checkObject('A node', item);
  const last = loaded.length - 2;
  const { parent: index = last, setup, move, twin = 0, result } = saved;
  const parent = loaded[checkInteger('parent', index, [-1, last]) + 1]!;
  const before =
    setup === undefined ? parent.position : parseFen(parent.position.variant, setup as string);
  const enter = (): EnteredMove => legalMove(before, checkText('move', move));
  const node = parent.addChild(setup === undefined ? enter() : budget.cover(enter), {
    before,
    moveNumber: checkInteger('moveNumber', saved.moveNumber ?? parent.nextNumber(), [1, Infinity]),
    suffix: checkInteger('twin', twin, [0, MAX_NUMBER]),
  });
  if (suffixOf(node.path) !== twin) {
    throw mustBe('twin', 'a number that no sibling with the same move has', twin);
  }
  const { commentsBefore, comments, glyphs, milliseconds } = saved;
  node.notes = { commentsBefore, comments, glyphs, milliseconds } as SavedNotes;
  if (result !== undefined) node.recorded = resultTagsOf(checkTags('result', result));
  return node;
}
