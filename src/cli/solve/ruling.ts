import { formatLine, formatMove, type Game } from '../../core/index.js';
import type { SolvedMove, Verdict } from '../../endgames/index.js';
import { statusOf } from '../set-up.js';

/** What the command says of one game or position. */
export interface Report {
  /** The first is a heading. */
  readonly lines: string[];
  readonly json: object;
}

const GROUPS = ['win', 'win or draw', 'draw', 'draw or loss', 'loss', 'unknown'];

function groupOf({ result, ruledOut }: Omit<SolvedMove, 'move'>): string {
  return ruledOut === 'win' ? 'draw or loss' : ruledOut === 'loss' ? 'win or draw' : result;
}

/** A verdict in words, with the counts that it rests on. */
export function rulingOn(game: Game, verdict: Verdict): Report {
  const { result, ruledOut, line, moves, nodes } = verdict;
  const { position, moveNumber, outcome, canClaimDraw, drawCounts, variant } = game;
  const named = moves.map((each) => ({ ...each, move: formatMove(position, each.move) }));
  const text = formatLine(position, line, { moveNumber });
  const rows = GROUPS.map((group) => [
    group,
    named
      .filter((_, index) => groupOf(moves[index]!) === group)
      .map(({ move }) => move)
      .join(' '),
  ]);
  const claim = canClaimDraw ? ', which can be claimed now' : '';
  const doubt = ruledOut ? `${groupOf(verdict)}; could not tell which` : 'could not tell';
  const ruling = result === 'unknown' ? doubt : result + claim;
  const counts = drawCounts.map(({ description, pliesLeft }) => [
    'count',
    `${pliesLeft} left of ${description}`,
  ]);
  return {
    lines: [
      outcome ? `over: ${statusOf(game)}` : `${statusOf(game)}: ${ruling}`,
      ...[...counts, ...rows, ['line', text]]
        .filter(([, value]) => value !== '')
        .map(([name, value]) => `  ${name!}: ${value!}`),
    ],
    json: {
      ...{ variant: variant.id, fen: game.toFen({ counters: true }), outcome, drawCounts },
      ...{ result, ruledOut, line: text, moves: named, nodes },
    },
  };
}
