import type { Move } from '../../board/move.js';
import type { Position } from '../../position/position.js';
import { type Match, matchWritten } from './match-written.js';
import type { Reading } from './reading.js';
import type { Written } from './written-moves.js';

// Where a text could mean several things, the moves after it decide.

/** The most positions tried in settling one ambiguous move, and one aside, of which prose has many. */
const MOVE_BUDGET = 4000;
const ASIDE_BUDGET = 100;
/** How many asides in a row are looked past. */
const MAX_ASIDES = 16;

/** The candidates after which the line goes on furthest. */
export function settle(
  reading: Reading,
  position: Position,
  { moves, length, exact }: Omit<Match, 'names'>,
  line: readonly Written[],
  at: number,
  positions: number = MOVE_BUDGET,
): readonly Move[] {
  const reaches = moves.map((move) => {
    let budget = positions / moves.length;
    let furthest = 0;
    const open: [Position, number][] = [[position.afterLegal(move), at + length]];
    for (let branch = open.pop(); branch && furthest < line.length; branch = open.pop()) {
      const [reached, next] = branch;
      // A candidate that outlasts its share of the budget is not ruled out.
      if (budget-- <= 0) return line.length;
      furthest = Math.max(furthest, next);
      if (next === line.length) break;
      if (line[next]!.aside) open.push([reached, next + 1]);
      const match = matchWritten(reading, reached, line, next);
      for (const reply of match.moves) open.push([reached.afterLegal(reply), next + match.length]);
    }
    return furthest;
  });
  const best = reaches.reduce((a, b) => Math.max(a, b));
  const fitting = moves.filter((_, index) => reaches[index] === best);
  return exact && fitting.includes(exact) ? [exact] : fitting;
}

/**
 * An aside is played if it is legal, and the line does not go on with another move for the same
 * side. Unless a line `mayEndInBrackets`, such a last move is an annotator's continuation. One
 * that the numbers call for is played even if it is illegal, so that the error is put on it.
 */
export function judgeAside(
  reading: Reading,
  position: Position,
  line: readonly Written[],
  at: number,
  mayEndInBrackets: boolean,
): 'played' | 'not-played' | 'doubtful' {
  const { moves } = matchWritten(reading, position, line, at);
  const isDue = line[at]!.precedesNumber && position.turn !== reading.firstPlayer;
  if (moves.length === 0) return isDue ? 'played' : 'not-played';
  const ahead = line.slice(at + 1, at + 1 + MAX_ASIDES);
  const next = at + 1 + ahead.findIndex(({ aside }) => aside !== 'in-brackets');
  if (next === at) {
    return line[at]!.aside === 'in-prose' || mayEndInBrackets ? 'played' : 'not-played';
  }
  const rivals = matchWritten(reading, position, line, next).moves;
  if (rivals.length === 0) return 'played';
  if (!line[next]!.aside) return 'not-played';
  const both = { moves: [...new Set([...moves, ...rivals])], length: next + 1 - at };
  const fitting = settle(reading, position, both, line, at, ASIDE_BUDGET);
  if (!fitting.some((move) => moves.includes(move))) return 'not-played';
  return fitting.every((move) => moves.includes(move)) ? 'played' : 'doubtful';
}
