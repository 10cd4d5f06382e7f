import type { TreeNode } from '../core/index.js';

/** Whether a move is played in a position that was set up, and not in the one before it. */
export function followsSetup({ before, parent }: TreeNode): boolean {
  return !before!.equals(parent!.position);
}
