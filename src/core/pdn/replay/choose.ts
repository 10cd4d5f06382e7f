import { show } from '../../../plumbing/text.js';
import { colorName } from '../../board/piece.js';
import type { Evidence } from './evidence.js';
import type { Reading } from './reading.js';
import { type Replay, squareCountOf, type Survey } from './survey.js';

export interface Choice {
  readonly reading: Reading;
  /** `undefined` if the FEN could not be read. */
  readonly replay: Replay | undefined;
  /** No tag names the variant, and the moves do not prove it. */
  readonly isGuess: boolean;
}

const HOW_TO_CHOOSE = 'add a GameType tag or pass the variant option';

/** Takes the reading that gets furthest or, among several, suits the file best; and says so. */
export function chooseReplay(survey: Survey, evidence: Evidence): Choice | undefined {
  const { record, header, readings, fitting, badStart, isDeclared } = survey;
  const { problems, first } = record;
  const [replay] = evidence.leadersFor(survey);
  if (!replay) {
    if (badStart) problems.fail(badStart.problem[0], header.fen!, badStart.problem[1]);
    return badStart && isDeclared
      ? { reading: badStart.reading, replay, isGuess: false }
      : undefined;
  }
  const { reading, trace } = replay;
  if (!isDeclared && trace.moves.length === 0 && !isToldWithoutMoves(replay, survey, evidence)) {
    reportUntold(replay, survey);
    return undefined;
  }

  const { variant, caveat } = reading;
  const others = isDeclared ? readings : fitting.map((other) => other.reading);
  const rivals = new Set(others.map((other) => other.variant.id));
  rivals.delete(variant.id);
  if (rivals.size > 0) {
    const ground = replay === fitting[0] ? '' : ", like the file's other games";
    const doubt = isDeclared ? 'the tags also name' : 'it also fits';
    const remedy = isDeclared ? 'pass the variant option' : HOW_TO_CHOOSE;
    const message = `Read as ${variant.id}${ground}, but ${doubt} ${[...rivals].join(', ')}; to choose, ${remedy}`;
    problems.warn('assumed-variant', first, message);
  }
  if (caveat) problems.warn('assumed-orientation', header.gametype ?? first, caveat);
  if (replay.assumesTurn) {
    const turn = colorName(replay.start.position.turn);
    problems.warn(
      'assumed-turn',
      header.fen!,
      `The FEN does not say who moves; ${turn} is assumed`,
    );
  }
  const isProved = rivals.size === 0 && !trace.failure && !survey.hasUnknownTag;
  const isGuess = !isDeclared && (!isProved || evidence.outvotes(variant, survey));
  return { reading, replay, isGuess };
}

/** A position can rule out the many variants on 32 squares, and the file can speak for one. */
function isToldWithoutMoves(
  replay: Replay,
  { header, isAlgebraic }: Survey,
  evidence: Evidence,
): boolean {
  const { reading, trace } = replay;
  return (
    header.fen !== undefined &&
    (squareCountOf(replay) > 32 ||
      trace.failure !== undefined ||
      evidence.votesIn(isAlgebraic).has(reading.variant))
  );
}

function reportUntold({ trace: { failure } }: Replay, { record }: Survey): void {
  if (failure) {
    const { token } = failure.written;
    const message = `${show(token.text)} is not a first move in any variant; for the reason, ${HOW_TO_CHOOSE}`;
    record.problems.fail(failure.explain()[0], token, message);
  } else {
    const message = `With no moves, the variant cannot be told; ${HOW_TO_CHOOSE}`;
    record.problems.warn('unknown-variant', record.first, message);
  }
}
