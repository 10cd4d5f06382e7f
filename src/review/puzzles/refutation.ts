import { after } from '../../common/effort.js';
import { sideName } from '../../common/sides.js';
import {
  type Color,
  formatMove,
  type Game,
  type GameTree,
  type Move,
  opponent,
  type Position,
  type TreeNode,
} from '../../core/index.js';
import { counted } from '../../plumbing/text.js';
import { scoreKind, whiteScore } from '../../search/index.js';
import type { Analyst } from '../analyst.js';
import { isCapture, throughExchange } from '../lines.js';
import type { ReviewedMove } from '../types.js';
import { LEAST_LOSS } from '../verdicts.js';
import { materialCounts } from './material.js';

/** As much as the review spent on seeing the fault. */
const EFFORT = 3;
/** The line runs on past this only to finish an exchange. */
const LINE_PLIES = 7;

/** Adds the game's own move to a puzzle, with why it fails and the play that shows it. */
export async function refute(
  puzzle: GameTree,
  { move, score }: ReviewedMove,
  start: Game | Position,
  analyst: Analyst,
): Promise<void> {
  const played = puzzle.root.play(move);
  // The review's score, for the side that is to answer.
  const lead = whiteScore(score, played.position.turn);
  const chances = analyst.chancesOf(lead);
  let found = await analyst.best(after(start, move), EFFORT);
  // The review had the benefit of hindsight.
  if (analyst.chancesOf(found.score) < chances - LEAST_LOSS.inaccuracy) {
    await analyst.playOut(start, move);
    found = await analyst.best(after(start, move), EFFORT);
  }
  const line = throughExchange(found.line, LINE_PLIES);
  const end = line.reduce((node, next) => node.play(next), played);
  const isWin = lead > 0 && scoreKind(lead) !== 'estimate';
  const result = isWin ? 'wins' : (gainOf(played, end) ?? standingOf(chances));
  played.glyphs = ['?'];
  played.comments = [`This was played in the game. ${reasonOf(played, line[0], result)}.`];
}

function standingOf(chances: number): string {
  if (chances < 0.45) return 'is back in the game';
  return chances < 0.55 ? 'has an even game' : 'stands better';
}

function reasonOf({ position }: TreeNode, reply: Move | undefined, result: string): string {
  const side = sideName(position.turn);
  if (reply) return `${side} answers ${formatMove(position, reply)} and ${result}`;
  return result === 'wins' ? `${side} wins at once` : 'It draws at once';
}

/** What the opponent has won by the end of the line, unless an exchange is still under way there. */
function gainOf(
  { before, position: { turn, variant } }: TreeNode,
  end: TreeNode,
): string | undefined {
  if (!materialCounts(variant) || end.position.legalMoves().some(isCapture)) return undefined;
  const change = (color: Color, kind?: 'king'): number =>
    end.position.count(color, kind) - before!.count(color, kind);
  const pieces = change(turn) - change(opponent(turn));
  if (pieces > 0) return `wins ${pieces === 1 ? 'a piece' : counted(pieces, 'piece')}`;
  return change(turn, 'king') > 0 ? 'gets a king' : undefined;
}
