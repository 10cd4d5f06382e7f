import type { TreeNode } from '../../core/index.js';

/** Where each button and key leads; `undefined` if nowhere. */
export type Way = (node: TreeNode) => TreeNode | undefined;

function endOfLine(node: TreeNode): TreeNode | undefined {
  let end: TreeNode | undefined;
  for (let [next] = node.children; next; [next] = next.children) end = next;
  return end;
}

/** A node's place among its siblings; 0 continues the line. */
export function rankOf({ parent, path }: TreeNode): number {
  return parent?.children.findIndex((child) => child.path === path) ?? 0;
}

/** The first move of the variation that holds a node; `undefined` on the main line. */
export function branchOf(node: TreeNode): TreeNode | undefined {
  return node
    .line()
    .reverse()
    .find((each) => rankOf(each) > 0);
}

/** To the alternative so many places on, from this move or else from the start of its variation. */
function sideways(places: number): Way {
  return (node) => {
    const from = (node.parent?.children.length ?? 0) > 1 ? node : branchOf(node);
    return from?.parent?.children[rankOf(from) + places];
  };
}

export const WAYS = {
  first: (node) => node.line()[0]?.parent,
  previous: (node) => node.parent,
  next: (node) => node.children[0],
  last: endOfLine,
} satisfies Record<string, Way>;

export function wayOfKey(key: string): Way | undefined {
  const ways: Partial<Record<string, Way>> = {
    Home: WAYS.first,
    ArrowLeft: WAYS.previous,
    ArrowRight: WAYS.next,
    End: WAYS.last,
    ArrowUp: sideways(-1),
    ArrowDown: sideways(1),
  };
  return ways[key];
}
