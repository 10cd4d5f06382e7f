import type { SquareStyle } from '../../board/board.js';
import type { RuleSets } from '../../definitions/rule-sets.js';
import { GameBudget } from '../../movegen/captures/budget.js';
import type { CountedPosition } from '../../notation/fen.js';
import type { Variant } from '../../rules/variant.js';
import { type Finding, problemOf } from '../problems.js';
import type { RawRecord } from '../syntax/raw-record.js';
import type { PdnOptions } from '../types.js';
import { type Candidates, findCandidates, rareReadings } from './candidates.js';
import { type Header, readHeader } from './header.js';
import { houseVariants } from './house.js';
import { initialPosition, type Reading, readPosition } from './reading.js';
import { type Trace, traceLine } from './trace.js';
import { notationOf, type Written, writtenMoves } from './written-moves.js';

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
  readonly problem: Finding;
}

/** What a record shows of its variant, before the rest of the file is heard. */
export interface Survey extends Candidates {
  readonly record: RawRecord;
  readonly budget: GameBudget;
  readonly header: Header;
  readonly line: readonly Written[];
  /** That of its moves or else its FEN, if it has either. */
  readonly notation: SquareStyle | undefined;
  /** The replays that get furthest, the likeliest first. */
  readonly fitting: readonly Replay[];
  /** If there is none: why the FEN could not be read. */
  readonly badStart: BadStart | undefined;
}

/** What the file's earlier games have shown. */
interface Earlier {
  readonly ruleSets: RuleSets;
  votesIn(notation: SquareStyle | undefined): ReadonlyMap<Variant, number>;
}

export type VariantOptions = Pick<PdnOptions, 'variant' | 'preferredVariant'>;

/** Replays a record's main line under each candidate reading, and those of the earlier games. */
export function survey(record: RawRecord, options: VariantOptions, earlier: Earlier): Survey {
  const { tokens, problems } = record;
  const header = readHeader(record);
  const written = writtenMoves(tokens, 0, tokens.length);
  const firstMove = written.find(({ names, aside }) => names.length > 1 && !aside);
  const notation = notationIn(firstMove ?? written.find(isDestination), header);
  const budget = new GameBudget();

  const { variant, preferredVariant: preferred } = options;
  const others = [...earlier.votesIn(notation).keys(), ...(preferred ? [preferred] : [])];
  const given = houseVariants(header, options, earlier.ruleSets, problems) ?? variant;
  const candidates = findCandidates(header, given, others, notation, problems);
  const { isDeclared } = candidates;
  // The preferred variant may be turned or mirrored too, as one that a tag names is.
  const named =
    preferred && !isDeclared
      ? findCandidates(header, preferred, [], notation, problems).readings
      : [];
  const readings = [...candidates.readings, ...named.filter(({ caveat }) => caveat)];
  // From the usual start, a square alone would fit some variant by chance, as in a game of chess.
  const isAimless = !isDeclared && !header.fen && !firstMove;
  const line = isAimless
    ? written.map((move) => (isDestination(move) ? { ...move, names: [] } : move))
    : written;
  const trial = tryReadings(readings, isDeclared, notation, (reading) =>
    budget.cover(() => attempt(record, reading, header, line, firstMove)),
  );
  return Object.assign(trial, candidates, { record, budget, header, line, notation, readings });
}

function isDestination({ names, aside }: Written): boolean {
  return !aside && /^[a-p]\d+$/.test(String(names[0]));
}

function notationIn(move: Written | undefined, { fen }: Header): SquareStyle | undefined {
  if (move) return notationOf(move.names);
  return fen && (/(?:,|:[WB])\s*K?[a-j]\d/i.test(fen.value) ? 'algebraic' : 'numeric');
}

/** A game whose variant is declared takes the first reading that fits. */
function tryReadings(
  readings: readonly Reading[],
  isDeclared: boolean,
  notation: SquareStyle | undefined,
  replayAs: (reading: Reading) => Replay | BadStart,
): Pick<Survey, 'fitting' | 'badStart'> {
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
    // Only a whole game speaks for one of these, unless no usual one can read the FEN.
    const mayFail = replays.length === 0;
    for (const reading of rareReadings(notation)) {
      const replay = replayAs(reading);
      if ('trace' in replay && (mayFail || !replay.trace.failure)) replays.push(replay);
    }
  }
  // A reading may get as far as another by passing over asides that the other plays.
  const furthest = withMost(replays, progressOf);
  return { fitting: withMost(furthest, ({ trace }) => trace.moves.length), badStart };
}

export function withMost(
  replays: readonly Replay[],
  measure: (replay: Replay) => number,
): readonly Replay[] {
  if (replays.length < 2) return replays;
  const most = replays.reduce((best, replay) => Math.max(best, measure(replay)), -Infinity);
  return replays.filter((replay) => measure(replay) === most);
}

export function squareCountOf({ reading }: { reading: Reading }): number {
  return reading.variant.board.squares.length;
}

function attempt(
  record: RawRecord,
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
  return { reading, start, trace: traceLine(record, reading, start.position, line), assumesTurn };
}

/** A capture that fits several moves is better than one that fits none. */
function progressOf({ trace: { failure } }: Replay): number {
  return failure ? failure.written.index + (failure.isAmbiguous ? 0.5 : 0) : Infinity;
}
