import type { GameTree, TreeNode } from 'draughtskit';

/** Makes `onto` the same as `from`, which has the same start. A viewer's trees can only be edited in place. */
export function copyTree(from: GameTree, onto: GameTree): void {
  for (const node of [...onto.walk()]) {
    if (!node.isRemoved && !from.nodeAt(node.path)) node.remove();
  }
  const twins = new Map([[from.root, onto.root]]);
  const twinOf = (node: TreeNode): TreeNode => {
    const twin = twins.get(node) ?? addTwin(node, twins.get(node.parent!)!);
    twins.set(node, twin);
    return twin;
  };

  // A result goes to the end of the main line, so the moves that were tried after it come later.
  from.resultNode?.line().map(twinOf).at(-1)?.makeMainLine();
  if (!isSame(onto.tags, from.tags)) onto.tags = from.tags;

  for (const node of from.walk()) {
    const twin = twinOf(node);
    if (!isSame(twin.comments, node.comments)) twin.comments = node.comments;
    twin.commands = node.commands;
    node.children.map(twinOf).forEach((child, place) => {
      while (twin.children[place] !== child) child.promote();
    });
  }
}

/** What is left alone keeps the form that it had in its file. */
function isSame(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function addTwin(node: TreeNode, parent: TreeNode): TreeNode {
  const setup = node.before!.equals(parent.position) ? undefined : node.before;
  const twin = parent.play({ path: node.route }, { setup });
  twin.commentsBefore = node.commentsBefore;
  twin.glyphs = node.glyphs;
  return twin;
}
