import {
  periodAfter,
  readTimeControl,
  timeAddedAt,
  type TimeControl,
} from '../../common/time-control.js';
import { type Color, type GameTree, opponent, type TreeNode } from '../../core/index.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { sidesOf, tagOf } from './tags.js';

/** What a game's clocks can show: the time `left`, or only the time `used`. */
export type Timing = 'left' | 'used';

function recordedAt(node: TreeNode, color: Color): number | undefined {
  const own = node.move && color === opponent(node.position.turn) ? node.clock : undefined;
  return own ?? node.clocks?.[color];
}

/** A tag that is no PDN time control gives none, since files have anything there. */
function controlOf({ tags }: GameTree, color: Color): TimeControl | undefined {
  const text = tagOf(tags, `timecontrol${color}`) || tagOf(tags, 'timecontrol');
  try {
    const control = readTimeControl('TimeControl', text);
    return control.time < Infinity ? control : undefined;
  } catch (error) {
    if (error instanceof DraughtsError) return undefined;
    throw error;
  }
}

/** By what the main line records; `undefined` if it has no times. */
export function timingOf(tree: GameTree): Timing | undefined {
  const nodes = [tree.root, ...tree.mainLine()];
  if (nodes.some((node) => (node.clock ?? node.clocks) !== undefined)) return 'left';
  if (nodes.every(({ elapsed }) => elapsed === undefined)) return undefined;
  return sidesOf(tree.variant).every((color) => controlOf(tree, color)) ? 'left' : 'used';
}

/**
 * A side's seconds left at a node: the last that are recorded on the way there, or else those at the
 * start, run on by the times of the moves since.
 */
export function timeLeftAt(tree: GameTree, node: TreeNode, color: Color): number | undefined {
  const control = controlOf(tree, color);
  const since: TreeNode[] = [];
  let last = node;
  for (; last.parent && recordedAt(last, color) === undefined; last = last.parent) since.push(last);
  const time = recordedAt(last, color) ?? (control && control.time / 1000);
  if (time === undefined || !control) return time;
  return since.reduceRight((left, move) => timeAfter(move, left, color, control), time);
}

function timeAfter(
  { elapsed, before, ply }: TreeNode,
  left: number,
  color: Color,
  control: TimeControl,
): number {
  const number = Math.ceil(ply / 2);
  const { increment, isHourglass } = periodAfter(control, number - 1);
  if (elapsed === undefined) return left;
  if (before!.turn !== color) return isHourglass ? left + elapsed : left;
  return Math.max(0, left - elapsed + (increment + timeAddedAt(control, number)) / 1000);
}

/** The seconds that a side has spent on its moves, as far as a node. */
export function timeUsedAt(node: TreeNode, color: Color): number {
  return node
    .line()
    .reduce((sum, { before, elapsed = 0 }) => (before!.turn === color ? sum + elapsed : sum), 0);
}
