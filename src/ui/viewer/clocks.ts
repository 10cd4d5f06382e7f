import { type Color, type GameTree, opponent, type TreeNode } from '../../core/index.js';
import { tagOf } from './tags.js';

function recordedAt(node: TreeNode, color: Color): number | undefined {
  const own = node.move && color === opponent(node.position.turn) ? node.clock : undefined;
  return own ?? node.clocks?.[color];
}

/** The time of a time control's first period. */
function startingTime({ tags }: GameTree, color: Color): number | undefined {
  const control = tagOf(tags, `timecontrol${color}`) || tagOf(tags, 'timecontrol');
  return Number(/^(?:\d+\/|\*)?(\d+)(?:$|[+:])/.exec(control)?.[1]) || undefined;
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
