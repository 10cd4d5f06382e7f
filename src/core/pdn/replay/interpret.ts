import { show } from '../../../plumbing/text.js';
import { colorName } from '../../board/piece.js';
import { findWin } from '../../rules/wins.js';
import { leaderOf, winnerOf } from '../results.js';
import type { RawRecord } from '../syntax/raw-record.js';
import type { Token } from '../syntax/token.js';
import { RESULT_PLY } from '../tag-names.js';
import type { PdnGame } from '../types.js';
import { annotate, numberBefore } from './annotate.js';
import { chooseReplay } from './choose.js';
import type { Evidence } from './evidence.js';
import type { Header } from './header.js';
import type { Replay, Survey } from './survey.js';
import type { Written } from './written-moves.js';

/** A game but for its problems, which stay with the record while stray text may add to them. */
export type ReplayedGame = Omit<PdnGame, 'problems'>;

/** Settles a record's variant, and applies its rules. */
export function interpret(survey: Survey, evidence: Evidence): ReplayedGame {
  const { record, header, line } = survey;
  const { tokens, problems } = record;
  const chosen = chooseReplay(survey, evidence);
  const replay = chosen?.replay;

  let failure = replay?.trace.failure;
  if (failure && isOddScore(record, header, failure.written, line)) {
    failure.written.token.kind = 'filler';
    failure = undefined;
  }
  let end = (replay ? failure?.written : line[0])?.index ?? tokens.length;
  // With no first position, nothing else keeps the first move's number.
  if (!replay && tokens[end - 1]?.kind === 'number') end--;
  if (failure) {
    const [code, wording] = failure.explain();
    problems.fail(code, failure.written.token, wording);
  }

  const start = replay?.start;
  const moveNumber = firstNumber(survey, start?.moveNumber ?? 1);
  const { moves, leading } = annotate(record, replay?.reading, replay?.trace, [0, end], moveNumber);
  const score = chooseScore(record, header);
  const winner = score && chosen && winnerOf(score.text, chosen.reading.firstPlayer);
  if (replay && !failure && score && winner !== undefined && !header.tags[RESULT_PLY]) {
    checkAgainstBoard(record, replay, score, winner);
  }

  const reached = replay?.trace.end;
  const lastPosition = moves.at(-1)?.after;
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

/** A game from a FEN with no move number of its own starts at the number written. */
function firstNumber({ header, record: { tokens }, line }: Survey, inFen: number): number {
  const first = line.find(({ token }) => token.kind !== 'setup');
  return (header.fen && first && inFen === 1 && numberBefore(tokens, first.index)) || inFen;
}

/** A score such as `4-6` looks like a move, but is last, illegal, and repeats the Result tag. */
function isOddScore(
  record: RawRecord,
  { result }: Header,
  written: Written,
  line: readonly Written[],
): boolean {
  return (
    !record.terminator &&
    written === line.filter(({ aside }) => !aside).at(-1) &&
    written.token.text === result?.value.trim()
  );
}

interface Score {
  readonly text: string;
  readonly token: Token;
}

/** The Result tag beats the terminator, unless the tag decides nothing. */
function chooseScore({ terminator, problems }: RawRecord, { result }: Header): Score | undefined {
  const tagged = result && { text: result.value.trim(), token: result };
  const ending = terminator && { text: terminator.text, token: terminator };
  if (!ending || leaderOf(ending.text) < 0) return tagged ?? ending;
  if (!tagged) return ending;
  const taken = leaderOf(tagged.text) < 0 ? ending : tagged;
  if (leaderOf(tagged.text) !== leaderOf(ending.text)) {
    const conflict = `The Result tag says ${show(tagged.text)}, but the moves end in ${show(ending.text)}`;
    problems.warn('result-conflict', ending.token, `${conflict}; ${show(taken.text)} is taken`);
  }
  return taken;
}

function checkAgainstBoard(
  { problems }: RawRecord,
  { trace }: Replay,
  score: Score,
  winner: PdnGame['winner'],
): void {
  const { end, moves } = trace;
  const isDrawn = end.variant.draws.some(
    (rule) => rule.overridesWins && rule.isMet(rule.start(end, 0), end),
  );
  const victor = isDrawn ? null : findWin(end)?.winner;
  if (moves.length === 0 || victor === undefined || victor === winner) return;
  const found = victor ? `${colorName(victor)} has won` : 'the game is drawn';
  const conflict = `The result is ${show(score.text)}, but ${found} on the board`;
  problems.warn('result-conflict', score.token, conflict);
}
