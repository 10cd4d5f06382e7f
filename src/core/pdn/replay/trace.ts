import { DraughtsError } from '../../../plumbing/errors.js';
import { show } from '../../../plumbing/text.js';
import type { Square } from '../../board/board.js';
import type { Move } from '../../board/move.js';
import { isTooComplex } from '../../../plumbing/too-complex.js';
import { listRoutes } from '../../notation/refusals.js';
import type { Position } from '../../position/position.js';
import type { Step } from '../../rules/variant.js';
import { findWin, opponentCannotMove } from '../../rules/wins.js';
import type { Finding } from '../problems.js';
import { explainMismatch, matchWritten, otherRoute } from './match-written.js';
import { type Reading, readSetup } from './reading.js';
import { judgeAside, settle } from './settle.js';
import type { Written } from './written-moves.js';

interface TracedMove extends Step<Position> {
  /** The index of the token that begins the move. */
  readonly index: number;
  /** A set-up has changed the position since the last move. */
  readonly followsSetup: boolean;
  readonly route: readonly Square[] | undefined;
}

/** One line, played out as far as it goes. */
export interface Trace {
  readonly moves: TracedMove[];
  /** The position reached, which a set-up may have replaced since the last move. */
  readonly end: Position;
  readonly failure: Failure | undefined;
  /** Moves in prose that are only mentioned. */
  readonly mentioned: Written[];
  /** Moves that are taken as played, though the next in the prose would do as well. */
  readonly doubtful: Written[];
}

interface Failure {
  readonly written: Written;
  readonly isAmbiguous: boolean;
  /** Wording is put off, since most failures are of readings that are then dropped. */
  readonly explain: () => Finding;
}

export function traceLine(reading: Reading, start: Position, line: readonly Written[]): Trace {
  const moves: TracedMove[] = [];
  const mentioned: Written[] = [];
  const doubtful: Written[] = [];
  let position = start;
  let played = start;
  let at = 0;
  let hasBracketedReplies = false;
  let failure: Failure | undefined;
  const mayWinWithMoves = start.variant.wins.some((rule) => rule !== opponentCannotMove);
  try {
    while (at < line.length) {
      const written = line[at]!;
      if (written.token.kind === 'setup') {
        position = readSetup(reading, written.token.value, position);
        at++;
        continue;
      }
      if (written.aside) {
        const verdict = judgeAside(
          reading,
          position,
          line,
          at,
          hasBracketedReplies || moves.length < 2,
        );
        if (verdict === 'not-played') {
          if (written.aside === 'in-prose') mentioned.push(written);
          at++;
          continue;
        }
        if (verdict === 'doubtful') doubtful.push(written);
        hasBracketedReplies ||= written.aside === 'in-brackets';
      }
      const match = matchWritten(reading, position, line, at);
      if (match.moves.length === 0 || (mayWinWithMoves && findWin(position))) {
        failure = mismatch(reading, position, written);
        break;
      }
      const fitting =
        match.moves.length === 1 ? match.moves : settle(reading, position, match, line, at);
      if (fitting.length > 1) {
        failure = ambiguity(position, written, fitting);
        break;
      }
      const move = fitting[0]!;
      const after = position.afterLegal(move);
      moves.push({
        move,
        before: position,
        after,
        index: written.index,
        followsSetup: position !== played && !position.equals(played),
        route: otherRoute(reading, position, move, match.names),
      });
      position = played = after;
      at += match.length;
    }
  } catch (error) {
    const problem = problemOf(error);
    failure = { written: line[at]!, isAmbiguous: false, explain: () => problem };
  }
  return { moves, end: position, failure, mentioned, doubtful };
}

export function problemOf(error: unknown): Finding {
  if (isTooComplex(error)) return ['too-complex', error.message];
  if (error instanceof DraughtsError && error.code === 'invalid-fen') {
    return ['invalid-fen', error.message];
  }
  throw error;
}

function mismatch(reading: Reading, position: Position, written: Written): Failure {
  function explain(): Finding {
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
