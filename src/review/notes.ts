import { formatMove, type Move, sameMove, type TreeNode } from '../core/index.js';
import { evaluationOf } from '../search/index.js';
import { throughExchange } from './lines.js';
import type { ReviewedMove, Verdict } from './types.js';

// What a review writes in a tree, and how the next one knows it from the author's: a comment by its
// wording, a mark by `[%review ??]`, a better line by `[%review PLIES]` on its first move, and the
// scores by their list in `[%review]` before the game. `[%reviewrules ID]` there names its variant.

const MARKS: Partial<Record<Verdict, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };
const STRENGTH = /^[!?]|^\$[1-6]$/;
const REPROACH = /^\?|^\$[246]$/;
/** Another program may have joined it to the author's comment, or wrapped its lines. */
const OWN_COMMENT =
  /\s?Review:\s+(?:no\s+mistake\s+found|already\s+decided|(inaccuracy|mistake|blunder|turning\s+point)(,\s+turning\s+point)?\.\s+(\S+)\s+was\s+better)\./g;
/** A better line runs on past this only to finish an exchange. */
const LINE_PLIES = 8;
/** In the list of scores, a position that has none. A score that gave way to the author's is in brackets. */
const NOT_SCORED = '-';

/**
 * Scores the positions of a main line, root first, but for those that have a score of the author's.
 * An earlier review's score that anyone has changed since has become theirs. Each of the `scores` is
 * for the side to move.
 */
export function writeScores(
  line: readonly TreeNode[],
  scores: readonly (number | undefined)[],
): void {
  const root = line[0]!;
  const earlier = listedScores(root) ?? [];
  const written = line.map((node, ply) => {
    const [{ commands }, score] = [node, scores[ply]];
    node.evaluation = score === undefined ? undefined : evaluationOf(score, node.position.turn);
    const own = node.commands.eval ?? NOT_SCORED;
    if (commands.eval === undefined || commands.eval === earlier[ply]) return own;
    node.commands = commands;
    return `(${own})`;
  });
  root.commands = { ...root.commands, review: written.join(' '), reviewrules: rulesIdOf(root) };
}

/** An id may hold a character that would end the command. */
function rulesIdOf({ position }: TreeNode): string {
  return encodeURIComponent(position.variant.id);
}

/** The same moves may be legal in another variant, where the review says nothing true of them. */
export function isByOtherRules(root: TreeNode): boolean {
  const { reviewrules } = root.commands;
  return reviewrules !== undefined && reviewrules !== rulesIdOf(root);
}

/** As they are written, root first. A review may have been saved without the list. */
export function listedScores(root: TreeNode): string[] | undefined {
  return root.commands.review?.split(/\s+/);
}

/** What the notes tell, besides the move's own verdict. */
interface Setting {
  /** The mover's, before the move. */
  readonly bestScore: number;
  readonly isDecided: boolean;
  readonly isTurningPoint: boolean;
}

export function writeNotes(
  move: ReviewedMove,
  { bestScore, isDecided, isTurningPoint }: Setting,
): void {
  const { node, verdict, better } = move;
  const mark = MARKS[verdict];
  if (!mark && !isTurningPoint) {
    const isDisputed = node.glyphs.some((glyph) => REPROACH.test(glyph));
    const reason = isDecided ? 'already decided' : 'no mistake found';
    if (isDisputed) node.comments = [...node.comments, `Review: ${reason}.`];
    return;
  }
  const labels = [mark && verdict, isTurningPoint && 'turning point'].filter(Boolean).join(', ');
  const advice = `${formatMove(node.before!, better!)} was better`;
  node.comments = [...node.comments, `Review: ${labels}. ${advice}.`];
  if (mark && !node.glyphs.some((glyph) => STRENGTH.test(glyph))) {
    node.glyphs = [mark, ...node.glyphs];
    node.commands = { ...node.commands, review: mark };
  }
  addBetterLine(move, bestScore);
}

/** A variation of the author's that starts with the better move is left to speak for it. */
function addBetterLine({ node, better, line }: ReviewedMove, score: number): void {
  const parent = node.parent!;
  if (parent.children.some(({ move }) => sameMove(move!, better!))) return;
  const rest = throughExchange(line, LINE_PLIES).slice(1);
  const first = parent.play(better!, { setup: node.before });
  first.commands = { review: String(1 + rest.length) };
  first.evaluation = evaluationOf(score, node.before!.turn);
  rest.reduce((last, move) => last.play(move), first);
}

/** What a review has held against a move. */
export interface Reproach {
  /** A turning point may be no fault. */
  readonly fault: Verdict | undefined;
  readonly isTurningPoint: boolean;
  readonly better: Move;
  /** The variation that starts with it. */
  readonly variation: TreeNode | undefined;
}

/** A reader may have rewritten the comment, and then the mark and the better line still tell. */
export function readNotes(node: TreeNode): Reproach | undefined {
  const { before, comments, commands, parent } = node;
  const [, label, alsoTurns, advice] =
    [...comments.join(' ').matchAll(OWN_COMMENT)].find((match) => match[1]) ?? [];
  const variations = parent!.children.slice(1);
  const better =
    (advice && before!.legalMoves().find((move) => formatMove(before!, move) === advice)) ||
    variations.find(isBetterLine)?.move;
  if (!better) return undefined;
  const fault = (Object.keys(MARKS) as Verdict[]).find(
    (verdict) => verdict === label || MARKS[verdict] === commands.review,
  );
  const isTurningPoint = !!alsoTurns || (!!label && !fault);
  const variation = variations.find(({ move }) => sameMove(move!, better));
  return { fault, isTurningPoint, better, variation };
}

/** Whether a review's better line starts with this move. */
export function isBetterLine({ commands }: TreeNode): boolean {
  return Number(commands.review) > 0;
}

/** Removes an earlier review's notes from a move of the main line, and its lines from beside it. */
export function eraseNotes(node: TreeNode): void {
  const comments = node.comments.flatMap((comment) => {
    const rest = comment.replace(OWN_COMMENT, '');
    return rest === comment ? comment : rest.trim() || [];
  });
  if (comments.join() !== node.comments.join()) node.comments = comments;
  const mark = takeClaim(node);
  node.glyphs = node.glyphs.filter((glyph) => glyph !== mark);
  for (const other of node.parent!.children.slice(1)) eraseLine(other);
}

/** A line in which a reader has since written or played has become theirs, and stays. */
function eraseLine(first: TreeNode): void {
  if (!isBetterLine(first)) return;
  const plies = Number(takeClaim(first));
  const nodes = [...first.walk()];
  const isUntouched = nodes.every(
    (node) =>
      node.children.length <= 1 &&
      [node.comments, node.commentsBefore, node.glyphs].flat().length === 0 &&
      Object.keys(node.commands).every((name) => name === 'eval' && node === first),
  );
  if (isUntouched && nodes.length <= plies) first.remove();
}

function takeClaim(node: TreeNode): string | undefined {
  const { review, ...others } = node.commands;
  node.commands = others;
  return review;
}
