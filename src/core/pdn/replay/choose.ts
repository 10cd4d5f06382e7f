import { colorName } from '../../board/piece.js';
import { show } from '../../errors.js';
import type { CountedPosition } from '../../notation/fen.js';
import type { Variant } from '../../rules/variant.js';
import type { GameRecord } from '../syntax/record.js';
import type { PdnProblemCode } from '../types.js';
import { findCandidates } from './candidates.js';
import type { Header } from './header.js';
import { initialPosition, type Reading, readPosition } from './reading.js';
import { problemOf, type Trace, traceLine } from './trace.js';
import type { Written } from './written-moves.js';

/** A game's main line under one reading. */
export interface Replay {
  readonly reading: Reading;
  readonly start: CountedPosition;
  readonly trace: Trace;
  /** The FEN gave no side to move, and no move showed it. */
  readonly assumesTurn: boolean;
}

interface BadStart {
  readonly reading: Reading;
  readonly problem: [PdnProblemCode, string];
}

const HOW_TO_CHOOSE = 'add a GameType tag or pass the variant option';

/** Replays a game under each candidate reading, and takes the first that gets furthest. */
export function chooseReplay(
  record: GameRecord,
  header: Header,
  line: readonly Written[],
  option: Variant | undefined,
): Replay | BadStart | undefined {
  const { problems, first } = record;
  const firstMove = line.find(({ names }) => names.length > 1);
  const isAlgebraic = firstMove
    ? /^[a-p]/i.test(firstMove.token.text)
    : /(?:,|:[WB])\s*K?[a-j]\d/i.test(header.fen?.value ?? '');
  const { readings, isDeclared } = findCandidates(header, option, isAlgebraic, problems);
  if (readings.length === 0) return undefined;

  const attempts = readings.map((reading) => attempt(reading, header, line, firstMove));
  const replays = attempts.filter((replay) => 'trace' in replay);
  if (replays.length === 0) {
    // With nothing declared, the largest board has the fewest false complaints.
    const badStart = attempts.at(isDeclared ? 0 : -1) as BadStart;
    problems.fail(badStart.problem[0], header.fen!, badStart.problem[1]);
    return isDeclared ? badStart : undefined;
  }

  const furthest = Math.max(...replays.map(progressOf));
  const [best, ...others] = replays.filter((replay) => progressOf(replay) === furthest) as [
    Replay,
    ...Replay[],
  ];
  const { variant, caveat } = best.reading;
  if (!isDeclared && best.trace.moves.length === 0 && !isDecidedWithoutMoves(best, header)) {
    const { failure } = best.trace;
    if (!failure) {
      problems.warn(
        'unknown-variant',
        first,
        `With no moves, the variant cannot be told; ${HOW_TO_CHOOSE}`,
      );
    } else {
      problems.fail(
        failure.explain()[0],
        failure.written.token,
        `${show(failure.written.token.text)} is not a first move in any variant; for the reason, ${HOW_TO_CHOOSE}`,
      );
    }
    return undefined;
  }

  const rivals = new Set((isDeclared ? attempts : others).map(({ reading }) => reading.variant.id));
  rivals.delete(variant.id);
  if (rivals.size > 0) {
    const doubt = isDeclared ? 'the tags also name' : 'it also fits';
    const remedy = isDeclared ? 'pass the variant option' : HOW_TO_CHOOSE;
    problems.warn(
      'assumed-variant',
      first,
      `Read as ${variant.id}, but ${doubt} ${[...rivals].join(', ')}; to choose, ${remedy}`,
    );
  }
  if (caveat) problems.warn('assumed-orientation', header.gametype ?? first, caveat);
  if (best.assumesTurn) {
    problems.warn(
      'assumed-turn',
      header.fen!,
      `The FEN does not say who moves; ${colorName(best.start.position.turn)} is assumed`,
    );
  }
  return best;
}

function attempt(
  reading: Reading,
  { fen }: Header,
  line: readonly Written[],
  firstMove: Written | undefined,
): Replay | BadStart {
  let start: CountedPosition = { position: initialPosition(reading), quietPlies: 0, moveNumber: 1 };
  let assumesTurn = false;
  try {
    if (fen) {
      start = readPosition(reading, fen.value, (ownerOf) => {
        const mover = ownerOf(reading.readSquare(firstMove?.names[0] ?? '') ?? 0);
        assumesTurn = mover === undefined;
        return mover ?? reading.firstPlayer;
      });
    }
  } catch (error) {
    return { reading, problem: problemOf(error) };
  }
  return { reading, start, trace: traceLine(reading, start.position, line), assumesTurn };
}

/** A capture that fits several moves is better than one that fits none. */
function progressOf({ trace: { failure } }: Replay): number {
  return failure ? failure.written.index + (failure.isAmbiguous ? 0.5 : 0) : Infinity;
}

/** A position can rule out the many variants on 32 squares. */
function isDecidedWithoutMoves({ reading, trace }: Replay, { fen }: Header): boolean {
  return (
    fen !== undefined && (reading.variant.board.squares.length > 32 || trace.failure !== undefined)
  );
}
