import type { GameTree, TreeNode } from '../../core/index.js';
import { isSameData } from '../../plumbing/same-data.js';
import { at, type Edit, inTurn, rank, remove, restore, setResult } from './edits.js';

// Edits that lead from one known state to another, and touch only what differs between the two.

const LISTS = ['comments', 'commentsBefore', 'glyphs'] as const;

type Notes = Pick<TreeNode, 'notes' | 'commands' | (typeof LISTS)[number]>;
type Header = Pick<GameTree, 'tags' | 'guessedFrom' | 'finalSetup'>;
type Fields = GameTree['tags'];

function notesOf({ notes, commands, comments, commentsBefore, glyphs }: TreeNode): Notes {
  return { notes, commands, comments, commentsBefore, glyphs };
}

function headerOf({ tags, guessedFrom, finalSetup }: GameTree): Header {
  return { tags, guessedFrom, finalSetup };
}

function changedList(
  now: readonly string[],
  from: readonly string[],
  to: readonly string[],
): string[] {
  const addedSince = now.filter((item) => !from.includes(item) && !to.includes(item));
  return [...to.filter((item) => now.includes(item) || !from.includes(item)), ...addedSince];
}

function changedFields(now: Fields, from: Fields, to: Fields): Fields {
  const fields = Object.keys({ ...to, ...now }).map((name) => [
    name,
    (from[name] === to[name] ? now : to)[name],
  ]);
  return Object.fromEntries(fields.filter(([, value]) => typeof value === 'string')) as Fields;
}

/** Sets some of a node's notes, and returns the edit that undoes this. */
export function annotate(node: TreeNode, notes: Partial<TreeNode>): Edit {
  const old = notesOf(node);
  Object.assign(node, notes);
  return changeNotes(node.path, notesOf(node), old);
}

function changeNotes(path: string, from: Notes, to: Notes): Edit {
  return at(path, (node) => {
    // As a whole, they also get back the form that they had in their file.
    if (isSameData(node.notes, from.notes)) return annotate(node, { notes: to.notes });
    const lists = LISTS.map(
      (name) => [name, changedList(node[name], from[name], to[name])] as const,
    );
    const commands = changedFields(node.commands, from.commands, to.commands);
    return annotate(node, { ...Object.fromEntries(lists), commands });
  });
}

function changeHeader(from: Header, to: Header): Edit {
  return (tree) => {
    const old = headerOf(tree);
    tree.tags = changedFields(old.tags, from.tags, to.tags);
    if (from.guessedFrom !== to.guessedFrom) tree.guessedFrom = to.guessedFrom;
    if (from.finalSetup !== to.finalSetup) tree.finalSetup = to.finalSetup;
    return changeHeader(headerOf(tree), old);
  };
}

/** Makes any change, or none of it if it throws, and returns the edit that undoes it, if one is needed. */
export function changeFreely(tree: GameTree, change: (tree: GameTree) => void): Edit | undefined {
  const earlier = tree.clone();
  try {
    change(tree);
  } catch (error) {
    tree.copyFrom(earlier);
    throw error;
  }
  return reversalOf(tree, earlier);
}

/** The edit that takes a tree back to an `earlier` copy of it; `undefined` if the two are the same. */
function reversalOf(tree: GameTree, earlier: GameTree): Edit | undefined {
  const lines: Edit[] = [];
  const results: Edit[] = [];
  for (const old of earlier.walk()) {
    const node = tree.nodeAt(old.path);
    if (node) for (const edit of reversalsAt(node, old)) lines.push(edit);
    if (!isSameData(node?.result, old.result)) results.push(setResult(old.path, old.result));
  }
  // The tags show the main line's result, so they come once that is back.
  const [from, to] = [headerOf(tree), headerOf(earlier)];
  const edits = [...lines, ...results, ...(isSameData(from, to) ? [] : [changeHeader(from, to)])];
  return edits.length > 0 ? inTurn(edits) : undefined;
}

function* reversalsAt(node: TreeNode, old: TreeNode): Generator<Edit> {
  if (!isSameData(node.notes, old.notes)) yield changeNotes(node.path, notesOf(node), notesOf(old));
  const paths = node.children.map(({ path }) => path);
  const oldPaths = old.children.map(({ path }) => path);
  if (isSameData(paths, oldPaths)) return;
  yield* paths.filter((path) => !oldPaths.includes(path)).map(remove);
  for (const [place, child] of old.children.entries()) {
    yield paths.includes(child.path) ? rank(child.path, place) : restore(child);
  }
}
