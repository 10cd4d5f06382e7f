import { summarize } from '../../archives/index.js';
import { type Color, formatLine, formatMove, formatPdn } from '../../core/index.js';
import type { Review, ReviewedMove } from '../../review/index.js';
import type { Studied } from './batch.js';

const FAULTS = { inaccuracy: 'inaccuracies', mistake: 'mistakes', blunder: 'blunders' };

function numbered({ node, move }: ReviewedMove): string {
  return formatLine(node.before!, [move], { moveNumber: node.moveNumber });
}

function sideLine({ moves, accuracy }: Review, color: Color, name: string | undefined): string {
  const counts = Object.entries(FAULTS).map(([fault, plural]) => {
    const { length } = moves.filter((move) => move.color === color && move.verdict === fault);
    return `${length} ${length === 1 ? fault : plural}`;
  });
  const player = name === undefined ? color : `${color} (${name})`;
  return `  ${player}: accuracy ${accuracy[color].toFixed(1)}, ${counts.join(', ')}`;
}

export function summaryLines({ game, number, file }: Studied<Review>, review: Review): string[] {
  const players = summarize(game.tags);
  const { turningPoint } = review;
  return [
    `${file}: game ${number}`,
    sideLine(review, 'white', players.white),
    sideLine(review, 'black', players.black),
    ...(turningPoint ? [`  turning point: ${numbered(turningPoint)}`] : []),
  ];
}

/** A game that could not be reviewed is passed on as it was. */
export function pdnOf({ game, result }: Studied<Review>): string {
  return result?.tree.toPdn() ?? formatPdn(game);
}

export function summaryJson(studied: Studied<Review>): string {
  const { game, file, result } = studied;
  const moves = result?.moves.map((reviewed) => {
    const { node, move, color, score, chances, loss, verdict, better } = reviewed;
    return {
      move: formatMove(node.before!, move),
      color,
      score,
      chances: Number(chances.toFixed(4)),
      loss: Number(loss.toFixed(4)),
      verdict,
      better: better && formatMove(node.before!, better),
    };
  });
  return JSON.stringify({
    file,
    tags: game.tags,
    variant: game.variant?.id,
    accuracy: result?.accuracy,
    turningPoint: result?.turningPoint?.node.ply,
    moves,
    pdn: pdnOf(studied),
  });
}
