import { isTooComplex } from '../../../plumbing/too-complex.js';
import type { Move } from '../../board/move.js';
import type { Position } from '../../position/position.js';
import { type Match, matchWritten } from './match-written.js';
import type { Reading } from './reading.js';
import type { Written } from './written-moves.js';

/** The most positions tried in settling one ambiguous move. */
const BUDGET = 4000;

/** The candidates after which the line goes on furthest. */
export function settle(
  reading: Reading,
  position: Position,
  { moves, length, exact }: Match,
  line: readonly Written[],
  at: number,
): readonly Move[] {
  const reaches = moves.map((move) => {
    let budget = BUDGET / moves.length;
    let furthest = 0;
    const open: [Position, number][] = [[position.afterLegal(move), at + length]];
    for (let branch = open.pop(); branch && furthest < line.length; branch = open.pop()) {
      const [reached, next] = branch;
      // A candidate that outlasts its share of the budget is not ruled out.
      if (budget-- <= 0) return line.length;
      furthest = Math.max(furthest, next);
      if (next === line.length) break;
      try {
        const match = matchWritten(reading, reached, line, next);
        for (const reply of match.moves) {
          open.push([reached.afterLegal(reply), next + match.length]);
        }
      } catch (error) {
        // Nor is one that costs too much to follow.
        if (isTooComplex(error)) return line.length;
        throw error;
      }
    }
    return furthest;
  });
  const best = reaches.reduce((a, b) => Math.max(a, b));
  const fitting = moves.filter((_, index) => reaches[index] === best);
  return exact && fitting.includes(exact) ? [exact] : fitting;
}
