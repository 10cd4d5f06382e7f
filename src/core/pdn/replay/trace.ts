import { show } from '../../../plumbing/text.js';
import type { Square } from '../../board/board.js';
import { currentBudget } from '../../movegen/captures/budget.js';
import { listRoutes } from '../../notation/refusals.js';
import type { Position } from '../../position/position.js';
import type { Step } from '../../rules/variant.js';
import { findWin, opponentCannotMove } from '../../rules/wins.js';
import { type Finding, problemOf } from '../problems.js';
import type { RawRecord } from '../syntax/raw-record.js';
import { explainMismatch, matchWritten, otherRoute } from './match-written.js';
import { type Reading, readSetup } from './reading.js';
import { sift, type Sifted } from './remarks.js';
import { settle } from './settle.js';
import type { Written } from './written-moves.js';

const TOO_MANY_REMARKS = 'The game has too many moves among words; put its remarks in braces';

interface TracedMove extends Step<Position> {
  /** The index of the token that begins the move. */
  readonly index: number;
  /** A set-up has changed the position since the last move. */
  readonly followsSetup: boolean;
  readonly route: readonly Square[] | undefined;
}

/** One line, played out as far as it goes. */
export interface Trace extends Pick<Sifted, 'mentioned' | 'doubtful'> {
  readonly moves: TracedMove[];
  /** The position reached, which a set-up may have replaced since the last move. */
  readonly end: Position;
  readonly failure: Failure | undefined;
}

interface Failure {
  readonly written: Written;
  readonly isAmbiguous?: boolean;
  /** Wording is put off, since most failures are of readings that are then dropped. */
  readonly explain: () => Finding;
}

export function traceLine(
  record: RawRecord,
  reading: Reading,
  start: Position,
  all: readonly Written[],
): Trace {
  const { played: line, mentioned, doubtful, unsifted } = sift(record, reading, start, all);
  const moves: TracedMove[] = [];
  let position = start;
  let played = start;
  let at = 0;
  let failure: Failure | undefined;
  const mayWinWithMoves = start.variant.wins.some((rule) => rule !== opponentCannotMove);
  const budget = currentBudget()!;
  try {
    while (at < line.length) {
      const written = line[at]!;
      if (written.token.kind === 'setup') {
        position = readSetup(reading, written.token.value, position);
        at++;
        continue;
      }
      const { jumpsLeft } = budget;
      const match = matchWritten(reading, position, line, at);
      if (match.moves.length === 0 || (mayWinWithMoves && findWin(position))) {
        // A closure over the loop's variables would cost every move an allocation.
        failure = { written, explain: explainMismatch.bind(null, reading, position, written) };
        break;
      }
      const fitting =
        match.moves.length === 1 ? match.moves : settle(reading, position, match, line, at);
      if (fitting.length > 1) {
        const routes = listRoutes(start.variant.board, fitting);
        const message = `${show(written.token.text)} may be ${routes}, and the moves after it do not settle which`;
        failure = { written, isAmbiguous: true, explain: () => ['ambiguous-move', message] };
        break;
      }
      const move = fitting[0]!;
      const after = position.afterLegal(move);
      const followsSetup = position !== played && !position.equals(played);
      moves.push({
        move,
        before: position,
        after,
        index: written.index,
        followsSetup,
        route: otherRoute(reading, position, move, match.names),
      });
      // Any game that can be played must be readable, so the moves of one are free.
      if (!followsSetup) budget.jumpsLeft = jumpsLeft;
      position = played = after;
      at += match.length;
    }
  } catch (error) {
    const problem = problemOf(error);
    failure = { written: line[at]!, explain: () => problem };
  }
  failure ??= unsifted && { written: unsifted, explain: () => ['too-complex', TOO_MANY_REMARKS] };
  return { moves, end: position, failure, mentioned, doubtful };
}
