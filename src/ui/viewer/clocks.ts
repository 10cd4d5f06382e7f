import { readTimeControl } from '../../common/time-control.js';
import { type Color, type GameTree, opponent, type TreeNode } from '../../core/index.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { tagOf } from './tags.js';

function recordedAt(node: TreeNode, color: Color): number | undefined {
  const own = node.move && color === opponent(node.position.turn) ? node.clock : undefined;
  return own ?? node.clocks?.[color];
}

/** A tag that is no PDN time control gives none, since files have anything there. */
function startingTime({ tags }: GameTree, color: Color): number | undefined {
  const control = tagOf(tags, `timecontrol${color}`) || tagOf(tags, 'timecontrol');
  try {
    const { time } = readTimeControl('TimeControl', control);
    return time < Infinity ? time / 1000 : undefined;
  } catch (error) {
    if (error instanceof DraughtsError) return undefined;
    throw error;
  }
}

/** Whether the main line records any time left. */
export function hasClocks(tree: GameTree): boolean {
  return [tree.root, ...tree.mainLine()].some((node) => (node.clock ?? node.clocks) !== undefined);
}

/** A side's seconds left: the last that are recorded on the way to a node, or else those at the start. */
export function timeAt(tree: GameTree, node: TreeNode, color: Color): number | undefined {
  for (let each: TreeNode | undefined = node; each; each = each.parent) {
    const time = recordedAt(each, color);
    if (time !== undefined) return time;
  }
  return startingTime(tree, color);
}
