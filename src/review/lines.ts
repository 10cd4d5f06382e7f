import type { Move, TreeNode } from '../core/index.js';

export function isCapture({ captures }: Move): boolean {
  return captures.length > 0;
}

/** A line's first plies, and the captures that follow them. */
export function throughExchange(line: readonly Move[], plies: number): readonly Move[] {
  const quiet = line.findIndex((move, ply) => ply >= plies && !isCapture(move));
  return quiet < 0 ? line : line.slice(0, quiet);
}

/** Whether the move neither captures nor forces the reply. */
export function isQuiet({ move, position }: TreeNode): boolean {
  const replies = position.legalMoves();
  return !isCapture(move!) && replies.length > 1 && !replies.every(isCapture);
}

/** Of a puzzle's line, the solver's moves. */
export function solversMoves(line: readonly TreeNode[]): TreeNode[] {
  return line.filter(({ ply }) => ply % 2 === 1);
}
