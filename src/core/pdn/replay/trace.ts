import { DraughtsError } from '../../../plumbing/errors.js';
import { show } from '../../../plumbing/text.js';
import type { Move } from '../../board/move.js';
import { isTooComplex } from '../../movegen/captures/budget.js';
import { listRoutes } from '../../notation/refusals.js';
import type { Position } from '../../position/position.js';
import type { Step } from '../../rules/variant.js';
import { findWin, opponentCannotMove } from '../../rules/wins.js';
import type { PdnProblemCode } from '../types.js';
import { type Reading, readSetup } from './reading.js';
import { explainMismatch, type Match, matchWritten, type Written } from './written-moves.js';

interface TracedMove extends Step<Position> {
  /** The index of the token that begins the move. */
  readonly index: number;
  /** A set-up has changed the position since the last move. */
  readonly followsSetup: boolean;
}

/** One line, played out as far as it goes. */
export interface Trace {
  readonly moves: TracedMove[];
  /** The position reached, which a set-up may have replaced since the last move. */
  readonly end: Position;
  readonly failure?: Failure;
}

interface Failure {
  readonly written: Written;
  readonly isAmbiguous: boolean;
  /** Wording is put off, since most failures are of readings that are then dropped. */
  readonly explain: () => [PdnProblemCode, string];
}

/** The most positions tried in settling one ambiguous capture. */
const SETTLING_BUDGET = 4000;

export function traceLine(reading: Reading, start: Position, line: readonly Written[]): Trace {
  const moves: TracedMove[] = [];
  let position = start;
  let played = start;
  let at = 0;
  const mayWinWithMoves = start.variant.wins.some((rule) => rule !== opponentCannotMove);
  try {
    while (at < line.length) {
      const written = line[at]!;
      if (written.token.kind === 'setup') {
        position = readSetup(reading, written.token.value, position);
        at++;
        continue;
      }
      const match = matchWritten(reading, position, line, at);
      if (match.moves.length === 0 || (mayWinWithMoves && findWin(position))) {
        return { moves, end: position, failure: mismatch(reading, position, written) };
      }
      const fitting =
        match.moves.length === 1 ? match.moves : settle(reading, position, match, line, at);
      if (fitting.length > 1) {
        return { moves, end: position, failure: ambiguity(position, written, fitting) };
      }
      const move = fitting[0]!;
      const after = position.afterLegal(move);
      moves.push({
        move,
        before: position,
        after,
        index: written.index,
        followsSetup: position !== played && !position.equals(played),
      });
      position = played = after;
      at += match.length;
    }
    return { moves, end: position };
  } catch (error) {
    const problem = problemOf(error);
    return {
      moves,
      end: position,
      failure: { written: line[at]!, isAmbiguous: false, explain: () => problem },
    };
  }
}

export function problemOf(error: unknown): [PdnProblemCode, string] {
  if (isTooComplex(error)) return ['too-complex', error.message];
  if (error instanceof DraughtsError && error.code === 'invalid-fen') {
    return ['invalid-fen', error.message];
  }
  throw error;
}

function mismatch(reading: Reading, position: Position, written: Written): Failure {
  function explain(): [PdnProblemCode, string] {
    try {
      return explainMismatch(reading, position, written);
    } catch (error) {
      return problemOf(error);
    }
  }
  return { written, isAmbiguous: false, explain };
}

function ambiguity(position: Position, written: Written, moves: readonly Move[]): Failure {
  const message = `${show(written.token.text)} may be ${listRoutes(position.variant.board, moves)}, and the moves after it do not settle which`;
  return { written, isAmbiguous: true, explain: () => ['ambiguous-move', message] };
}

/** The candidates after which the line goes on furthest. */
function settle(
  reading: Reading,
  position: Position,
  { moves, length, exact }: Match,
  line: readonly Written[],
  at: number,
): readonly Move[] {
  const reaches = moves.map((move) => {
    let budget = SETTLING_BUDGET / moves.length;
    let furthest = 0;
    const open: [Position, number][] = [[position.afterLegal(move), at + length]];
    for (let branch = open.pop(); branch && furthest < line.length; branch = open.pop()) {
      const [reached, next] = branch;
      // A candidate that outlasts its share of the budget is not ruled out.
      if (budget-- <= 0) return line.length;
      furthest = Math.max(furthest, next);
      if (next === line.length) break;
      const match = matchWritten(reading, reached, line, next);
      for (const reply of match.moves) open.push([reached.afterLegal(reply), next + match.length]);
    }
    return furthest;
  });
  const best = reaches.reduce((a, b) => Math.max(a, b));
  const fitting = moves.filter((_, index) => reaches[index] === best);
  return exact && fitting.includes(exact) ? [exact] : fitting;
}
