import { type GameTree, sameMove, type TreeNode } from '../core/index.js';
import { search, type SearchOptions, type SearchResult } from '../search/index.js';

/** What a move must throw away to earn each mark, the worst first. */
const MARKS = [
  [200, '??'],
  [70, '?'],
] as const;
/** A lead beyond this decides the game, so giving up part of it is no mistake. */
const DECISIVE = 500;
const LINE_PLIES = 8;

/** Adds a score to each move of the main line and, to each mistake, a mark and the better line. */
export function annotate(
  tree: GameTree,
  options: SearchOptions,
  onMove: (node: TreeNode) => void,
): void {
  const analyse = (node: TreeNode): SearchResult =>
    search(node.toGame({ draws: 'claimed' }), options);
  let before = analyse(tree.root);
  for (const node of tree.mainLine()) {
    onMove(node);
    if (!node.before!.equals(node.parent!.position)) before = search(node.before!, options);
    const after = analyse(node);
    if (after.move) {
      node.commands = { ...node.commands, eval: evalOf(after, node.position.turn === 'white') };
    }
    const loss = capped(before.score) + capped(after.score);
    const mark = MARKS.find(([least]) => loss >= least)?.[1];
    if (mark && before.move && !sameMove(before.move, node.move!)) {
      // An annotator's own verdict stands.
      if (!node.glyphs.some((glyph) => /^[!?]|^\$[1-6]$/.test(glyph))) {
        node.glyphs = [mark, ...node.glyphs];
      }
      addBetterLine(node, before);
    }
    before = after;
  }
}

function capped(score: number): number {
  return Math.max(-DECISIVE, Math.min(DECISIVE, score));
}

/** As lidraughts writes it: for White, in men, or `#` and the moves to a forced end. */
function evalOf({ score, winIn }: SearchResult, isWhite: boolean): string {
  const sign = isWhite ? 1 : -1;
  if (winIn === undefined) return ((sign * score) / 100).toFixed(2);
  return `#${sign * Math.sign(winIn) * Math.ceil(Math.abs(winIn) / 2)}`;
}

function addBetterLine(mistake: TreeNode, best: SearchResult): void {
  const first = mistake.parent!.play(best.move!, { setup: mistake.before });
  first.commands = { ...first.commands, eval: evalOf(best, mistake.before!.turn === 'white') };
  best.line.slice(1, LINE_PLIES).reduce((node, move) => node.play(move), first);
}
