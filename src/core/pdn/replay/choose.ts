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
  const replay = evidence.choose(survey);
  if (!replay) {
    if (!badStart) return undefined;
    problems.fail(badStart.problem[0], header.fen!, badStart.problem[1]);
    return isDeclared ? { reading: badStart.reading, replay, isGuess: false } : undefined;
  }
  const { reading, trace } = replay;
  if (!isDeclared && trace.moves.length === 0 && !isToldWithoutMoves(replay, survey, evidence)) {
    reportUntold(replay, survey);
    return undefined;
  }

  const { variant, caveat } = reading;
  const others = isDeclared ? readings : fitting.map((other) => other.reading);
  const rivals = new Set(others.map((other) => other.variant));
  rivals.delete(variant);
  const { preferred } = evidence;
  if (preferred && !isDeclared && variant !== preferred && !rivals.has(preferred)) {
    const cause = `The game does not fit ${preferred.id}, so the moves decide the variant`;
    problems.warn('assumed-variant', first, cause);
  }
  // A tie that the caller's own preference breaks needs no word.
  if (rivals.size > 0 && (isDeclared || variant !== preferred)) {
    const isByFile = replay !== fitting[0] || (preferred !== undefined && rivals.has(preferred));
    const taken = variant.id + (isByFile && !isDeclared ? ", like the file's other games" : '');
    const ids = Array.from(rivals, ({ id }) => id).join(', ');
    const doubt = survey.notation ? `it also fits ${ids}` : 'it has no moves to tell by';
    problems.warn('assumed-variant', first, {
      cause: `Read as ${taken}, but ${isDeclared ? `the tags also name ${ids}` : doubt}`,
      advice: `to choose, ${isDeclared ? 'pass the variant option' : HOW_TO_CHOOSE}`,
    });
  }
  if (caveat) problems.warn('assumed-orientation', header.gametype ?? first, caveat);
  if (replay.assumesTurn) {
    const cause = `The FEN does not say who moves; ${colorName(replay.start.position.turn)} is assumed`;
    problems.warn('assumed-turn', header.fen!, cause);
  }
  const isProved = rivals.size === 0 && !trace.failure && !header.gametype && !header.variant;
  const isGuess = !isDeclared && (!isProved || evidence.outvotes(variant, survey));
  return { reading, replay, isGuess };
}

/**
 * A position can rule out the many variants on 32 squares, and the file can speak for one. A caller
 * with a preference wants a board for every game.
 */
function isToldWithoutMoves(replay: Replay, survey: Survey, evidence: Evidence): boolean {
  if (evidence.preferred) return true;
  const isSpokenFor = evidence.votesFor(survey).has(replay.reading.variant);
  return (
    !!survey.header.fen && (squareCountOf(replay) > 32 || !!replay.trace.failure || isSpokenFor)
  );
}

function reportUntold({ trace: { failure } }: Replay, { record }: Survey): void {
  if (failure) {
    const { token } = failure.written;
    record.problems.fail(failure.explain()[0], token, {
      cause: `${show(token.text)} is not a first move in any variant`,
      advice: `for the reason, ${HOW_TO_CHOOSE}`,
    });
  } else {
    record.problems.warn('unknown-variant', record.first, {
      cause: 'With no moves, the variant cannot be told',
      advice: HOW_TO_CHOOSE,
    });
  }
}
