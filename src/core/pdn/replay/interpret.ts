import { lastOf } from '../../../plumbing/lists.js';
import { show } from '../../../plumbing/text.js';
import { colorName } from '../../board/piece.js';
import { findWin } from '../../rules/wins.js';
import { leaderOf, winnerOf } from '../results.js';
import type { RawRecord } from '../syntax/raw-record.js';
import type { Token } from '../syntax/token.js';
import { RESULT_PLY } from '../tag-names.js';
import type { PdnGame } from '../types.js';
import { annotate, type DraftMove, numberBefore } from './annotate.js';
import { chooseReplay } from './choose.js';
import type { Evidence } from './evidence.js';
import type { Header } from './header.js';
import type { Survey } from './survey.js';
import type { Trace } from './trace.js';
import type { Written } from './written-moves.js';

/** A game but for its problems, which stay with the record while stray text may add to them. */
export type Draft = Omit<PdnGame, 'problems' | 'moves'> & {
  comments: readonly string[];
  moves: readonly DraftMove[];
  unread: string;
};

/** Settles a record's variant, and applies its rules. */
export function interpret(survey: Survey, evidence: Evidence): Draft {
  const { record, header, line } = survey;
  const { tokens, problems } = record;
  const chosen = chooseReplay(survey, evidence);
  const replay = chosen?.replay;

  let failure = replay?.trace.failure;
  if (failure && isOddScore(survey, failure.written)) {
    failure.written.token.kind = 'filler';
    failure = undefined;
  }
  let end = (replay ? failure?.written : line[0])?.index ?? tokens.length;
  // With no first position, nothing else keeps the first move's number.
  if (!replay && line[0] && tokens[end - 1]?.kind === 'number') end--;
  if (failure) {
    const [code, wording] = failure.explain();
    problems.fail(code, failure.written.token, wording);
  }

  if (replay) reportDoubt(record, replay.trace);

  const start = replay?.start;
  const moveNumber = firstNumber(survey, start?.moveNumber ?? 1);
  const { moves, leading } = annotate(record, replay?.reading, replay?.trace, [0, end], moveNumber);
  const score = chooseScore(record, header);
  const winner = score && chosen && winnerOf(score.text, chosen.reading.firstPlayer);
  if (replay && !failure && score && winner !== undefined && !header.tags[RESULT_PLY]) {
    const found = conflictWith(replay.trace, winner);
    if (found) {
      problems.warn('result-conflict', score, `The result is ${show(score.text)}, but ${found}`);
    }
  }

  const reached = replay?.trace.end;
  const lastPosition = lastOf(moves)?.after;
  return {
    tags: header.tags,
    variant: chosen?.reading.variant,
    // Any set-ups before the first move are part of the start.
    start: moves[0]?.before ?? reached,
    moveNumber,
    quietPlies: start?.quietPlies ?? 0,
    comments: leading,
    moves,
    finalSetup: lastPosition && reached && !reached.equals(lastPosition) ? reached : undefined,
    unread: record.sourceOf(end, tokens.length),
    result: score?.text,
    winner,
    line: record.first.line,
    ...(chosen?.isGuess && {
      guessedFrom: survey.notation ?? chosen.reading.variant.board.notation,
    }),
  };
}

export function emptyGame(line: number): Draft {
  const unknown = { variant: undefined, start: undefined, result: undefined, winner: undefined };
  const body = { comments: [], moves: [], finalSetup: undefined, unread: '' };
  return { tags: {}, ...unknown, moveNumber: 1, quietPlies: 0, ...body, line };
}

/** A game from a FEN with no move number of its own starts at the number written. */
function firstNumber({ header, record: { tokens }, line }: Survey, inFen: number): number {
  const first = line.find(({ token }) => token.kind !== 'setup');
  return (header.fen && first && inFen === 1 && numberBefore(tokens, first.index)) || inFen;
}

function reportDoubt({ problems }: RawRecord, { moves, doubtful }: Trace): void {
  if (!doubtful) return;
  const { token, index, cues } = doubtful;
  const step = moves.find((move) => move.index === index);
  // A remark follows some move. With no words after it, it offers a choice, and so no forced move.
  const isForced = !cues!.run.end && step?.before.legalMoves().length === 1;
  if (step && (step === moves[0] || isForced)) return;
  const doubt = `${show(token.text)} may be played or only mentioned, and no later move tells which`;
  problems.warn(
    'ambiguous-text',
    token,
    `${doubt}; it is ${step ? 'played' : 'kept as a comment'}`,
  );
}

/** A score such as `4-6` looks like a move, but is last, illegal, and repeats the Result tag. */
function isOddScore({ record, header, line }: Survey, written: Written): boolean {
  const isLast = !record.terminator && written === lastOf(line.filter(({ aside }) => !aside));
  return isLast && written.token.text === header.result?.value.trim();
}

/** The Result tag beats the terminator, unless the tag decides nothing. */
function chooseScore(
  { terminator: ending, problems }: RawRecord,
  { result }: Header,
): Token | undefined {
  const tagged = result && { ...result, text: result.value.trim() };
  if (!tagged || !ending || leaderOf(ending.text) < 0) return tagged ?? ending;
  const taken = leaderOf(tagged.text) < 0 ? ending : tagged;
  if (leaderOf(tagged.text) !== leaderOf(ending.text)) {
    const conflict = `The Result tag says ${show(tagged.text)}, but the moves end in ${show(ending.text)}`;
    problems.warn('result-conflict', ending, `${conflict}; ${show(taken.text)} is taken`);
  }
  return taken;
}

/** Says how the last position contradicts a winner, if it does. */
function conflictWith({ end, moves }: Trace, winner: PdnGame['winner']): string | undefined {
  const isDrawn = end.variant.draws.some(
    (rule) => rule.overridesWins && rule.isMet(rule.start(end, 0), end),
  );
  const victor = isDrawn ? null : findWin(end)?.winner;
  if (moves.length === 0 || victor === undefined || victor === winner) return undefined;
  return `${victor ? `${colorName(victor)} has won` : 'the game is drawn'} on the board`;
}
