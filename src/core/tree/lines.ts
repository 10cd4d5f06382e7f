import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import { byRoute } from '../board/move.js';
import { checkVariationDepth } from '../pdn/check-game.js';
import { NO_COMMANDS, setCommands, withEditedCommands } from '../pdn/commands.js';
import { tagsWhere } from '../pdn/tag-names.js';
import type { PdnProblem } from '../pdn/types.js';
import type { WritableMove } from '../pdn/write/writable.js';
import { checkPositionIn } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { legalMove, type TreeNode } from './node.js';
import { formatResult, readResult } from './results.js';
import type { TreeState } from './state.js';

// Between a tree and PDN's lines, in which the alternatives to a move hang on that move.

/** The main line, with its variations. The tags will hold the result of `resultNode`. */
export function linesOf<V extends Variant>(
  root: TreeNode<V>,
  resultNode: TreeNode<V> | undefined,
): WritableMove[] {
  const mainLine: WritableMove[] = [];
  const open = [{ line: mainLine, choices: root.children, depth: 0 }];
  for (let next = open.pop(); next; next = open.pop()) {
    const { line, depth } = next;
    checkVariationDepth(depth);
    for (let [node, ...others] = next.choices; node; [node, ...others] = node.children) {
      const branches = others.map((other) => ({ line: [], choices: [other], depth: depth + 1 }));
      for (const branch of branches) open.push(branch);
      const { move, route, before, position, moveNumber, commentsBefore, written, glyphs } = node;
      const result = node.path !== resultNode?.path && node.recorded;
      const variations = branches.map((branch) => branch.line);
      line.push({
        move: move!,
        route,
        before: before!,
        after: position,
        moveNumber,
        commentsBefore,
        comments: result
          ? setCommands(written, new Map([['result', formatResult(result)]]))
          : written,
        glyphs,
        variations,
      });
    }
  }
  return mainLine;
}

export function losesMoves({ severity, code }: PdnProblem): boolean {
  return severity === 'error' || code === 'too-deep';
}

export function checkNoUnread(unread: string): void {
  if (!unread) return;
  throw new DraughtsError('invalid-pdn', `A tree cannot hold the unread text ${show(unread)}`);
}

/** Gives an empty tree a game's first comments, its lines, and the results in its tags and commands. */
export function fillTree<V extends Variant>(
  { root, state }: { root: TreeNode<V>; state: TreeState<V, TreeNode<V>> },
  comments: readonly string[],
  mainLine: readonly WritableMove[],
): void {
  root.written = Object.freeze([...comments]);
  addLines(root, mainLine);
  state.placeLoadedResult();
  takeResults(root, state.ending?.node);
}

/** Adds a line and its variations. */
function addLines<V extends Variant>(root: TreeNode<V>, mainLine: readonly WritableMove[]): void {
  const open = [{ parent: root, line: mainLine, firstNumber: root.moveNumber }];
  for (let next = open.pop(); next; next = open.pop()) {
    let { parent } = next;
    const branches: typeof open = [];
    for (const [index, step] of next.line.entries()) {
      const node = addStep(
        parent,
        step,
        step.moveNumber ?? (index === 0 ? next.firstNumber : undefined),
      );
      for (const line of step.variations ?? []) {
        branches.push({ parent, line, firstNumber: node.moveNumber });
      }
      parent = node;
    }
    // In reverse, so that siblings are added in the order written.
    for (const branch of branches.reverse()) open.push(branch);
  }
}

/**
 * Makes results of the commands that `linesOf` wrote. Up to `resultNode` the tags speak for the main
 * line, so a command there stays a note.
 */
function takeResults<V extends Variant>(
  root: TreeNode<V>,
  resultNode: TreeNode<V> | undefined,
): void {
  let spokenFor: TreeNode<V> | undefined = root;
  // A walk starts with the main line.
  for (const node of root.walk()) {
    if (node === spokenFor) {
      spokenFor = node === resultNode ? undefined : node.children[0];
    } else if (node.commands.result !== undefined) {
      node.recorded = readResult(node.commands.result);
      if (node.recorded) node.commands = tagsWhere(node.commands, (name) => name !== 'result');
    }
  }
}

function addStep<V extends Variant>(
  parent: TreeNode<V>,
  step: WritableMove,
  moveNumber: number | undefined,
): TreeNode<V> {
  const { commentsBefore = [], comments = [], commands = NO_COMMANDS, glyphs = [] } = step;
  const before = checkPositionIn(parent.position.variant, "A move's before", step.before);
  const node = parent.addChild(legalMove(before, byRoute(step)), { before, moveNumber });
  node.notes = { commentsBefore, comments: withEditedCommands(comments, commands), glyphs };
  return node;
}
