import { GameBudget } from '../../movegen/captures/budget.js';
import type { CountedPosition } from '../../notation/fen.js';
import type { Variant } from '../../rules/variant.js';
import { Problems } from '../problems.js';
import type { GameRecord } from '../syntax/record.js';
import { CUSTOM_PREFIX } from '../tag-names.js';
import type { PdnOptions, PdnProblemCode } from '../types.js';
import { type Candidates, findCandidates, rareReadings } from './candidates.js';
import { type Header, readHeader } from './header.js';
import { initialPosition, type Reading, readPosition } from './reading.js';
import { problemOf, type Trace, traceLine } from './trace.js';
import { type Written, writtenMoves } from './written-moves.js';

/** A game's main line under one reading. */
export interface Replay {
  readonly reading: Reading;
  readonly start: CountedPosition;
  readonly trace: Trace;
  /** The FEN gave no side to move, and no move showed it. */
  readonly assumesTurn: boolean;
}

export interface BadStart {
  readonly reading: Reading;
  readonly problem: [PdnProblemCode, string];
}

/** How a main line fares under some candidates. */
interface Trial extends Candidates {
  /** The replays that get furthest, the likeliest first. */
  readonly fitting: readonly Replay[];
  /** If there is none: why the FEN could not be read. */
  readonly badStart: BadStart | undefined;
}

/** What a record shows of its variant, before the rest of the file is heard. */
export interface Survey extends Trial {
  readonly record: GameRecord;
  /** Those that stand even if the record proves to be no game. */
  readonly syntaxProblems: Problems;
  readonly budget: GameBudget;
  readonly header: Header;
  readonly line: readonly Written[];
  readonly isAlgebraic: boolean;
}

export type VariantOptions = Pick<PdnOptions, 'variant' | 'preferredVariant'>;

/** Replays a record's main line under each candidate reading. `seenIn` gives earlier games' variants. */
export function survey(
  record: GameRecord,
  { variant, preferredVariant: preferred }: VariantOptions,
  seenIn: (isAlgebraic: boolean) => Iterable<Variant>,
): Survey {
  const { tokens, problems } = record;
  const syntaxProblems = new Problems();
  if (record.tags.length === 0) syntaxProblems.adopt(problems);
  const header = readHeader(record);
  const line = writtenMoves(tokens, 0, tokens.length);
  const firstMove = line.find(({ names }) => names.length > 1);
  const isAlgebraic = firstMove
    ? /^[a-p]/i.test(String(firstMove.names[0]))
    : /(?:,|:[WB])\s*K?[a-j]\d/i.test(header.fen?.value ?? '');
  const budget = new GameBudget();
  const candidatesFor = (option: Variant | undefined): Candidates =>
    findCandidates(header, option, seenIn(isAlgebraic), isAlgebraic, problems);
  const tryAll = (candidates: Candidates): Trial =>
    trialOf(candidates, isAlgebraic, (reading) =>
      budget.cover(() => attempt(reading, header, line, firstMove)),
    );

  const isNamed = preferred && header.variant?.value === CUSTOM_PREFIX + preferred.id;
  const candidates = candidatesFor(variant ?? (isNamed ? preferred : undefined));
  let trial = tryAll(preferred && !candidates.isDeclared ? candidatesFor(preferred) : candidates);
  if (preferred && !candidates.isDeclared && !isWhole(trial)) {
    const open = tryAll(candidates);
    // It is not enough that another variant gets a little further, as one often does past a slip.
    if (isWhole(open) || (hasBegun(open) && !hasBegun(trial))) {
      trial = open;
      const message = `The game does not fit ${preferred.id}, so the moves decide the variant`;
      problems.warn('assumed-variant', record.first, message);
    }
  }
  const { readings, isDeclared, hasUnknownTag, fitting, badStart } = trial;
  return {
    record,
    syntaxProblems,
    budget,
    header,
    line,
    isAlgebraic,
    readings,
    isDeclared,
    hasUnknownTag,
    fitting,
    badStart,
  };
}

function trialOf(
  { readings, isDeclared, hasUnknownTag }: Candidates,
  isAlgebraic: boolean,
  replayAs: (reading: Reading) => Replay | BadStart,
): Trial {
  const replays: Replay[] = [];
  let badStart: BadStart | undefined;
  for (const reading of readings) {
    const replay = replayAs(reading);
    if ('problem' in replay) {
      // With nothing declared, the largest board has the fewest false complaints.
      const isLarger = squareCountOf(replay) >= squareCountOf(badStart ?? replay);
      if (!badStart || (!isDeclared && isLarger)) badStart = replay;
    } else {
      replays.push(replay);
      if (isDeclared && !replay.trace.failure) break;
    }
  }
  if (!isDeclared && replays.every(({ trace }) => trace.failure)) {
    // Only a whole game speaks for a rare variant, unless no usual one can read the FEN.
    const mayFail = replays.length === 0;
    for (const reading of rareReadings(readings, isAlgebraic)) {
      const replay = replayAs(reading);
      if ('trace' in replay && (mayFail || !replay.trace.failure)) replays.push(replay);
    }
  }
  const furthest = Math.max(...replays.map(progressOf));
  const fitting = replays.filter((replay) => progressOf(replay) === furthest);
  return { readings, isDeclared, hasUnknownTag, fitting, badStart };
}

function isWhole({ fitting }: Trial): boolean {
  return fitting.some(({ trace }) => !trace.failure);
}

function hasBegun({ fitting }: Trial): boolean {
  return fitting.some(({ trace }) => trace.moves.length > 0);
}

export function squareCountOf({ reading }: { reading: Reading }): number {
  return reading.variant.board.squares.length;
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
