import { lastOf } from '../../../plumbing/lists.js';
import type { Position } from '../../position/position.js';
import { problemOf } from '../problems.js';
import type { RawRecord } from '../syntax/raw-record.js';
import { matchWritten } from './match-written.js';
import { type Cues, MAX_QUOTED_MOVES } from './prose.js';
import { type Reading, readSetup } from './reading.js';
import type { Written } from './written-moves.js';

// Among words, each move is either played or only mentioned. Every way to tell them apart is
// charged for what it must explain away, and the cheapest is taken. The game's own numbers weigh
// most, then the rules, and then how the sentences run.

const COST = {
  /** To play a move whose number is not due. */
  misnumbered: 60,
  /** To pass over a move that is due, and that no later one takes back. */
  passedOver: 50,
  /** Less than those, so that a slip in the game is an error and not a remark. */
  illegal: 40,
  /** A line with no moves has nothing to remark on. */
  noMoves: 30,
  /** A remark opens with a move, or ends with one. */
  opensWithMove: 20,
  endsWithMove: 30,
  /** The game goes on where a remark's own numbers would. */
  takesOver: 10,
  mentioned: 5,
  playedAfterWord: 4,
  /** To play a move in brackets or in a sentence. */
  aside: 1,
};
/** A reading that costs at most so much more than the best draws a warning. */
const DOUBT = 30;
/** So many readings are followed at once, none costing more than this over the best. */
const BEAM = { width: 32, margin: 160 };
/** The most moves of one game tried in rival readings, whatever the variant or the variation. */
const MAX_SIFTED = 200_000;

/** The moves of a line that are played. */
export interface Sifted {
  readonly played: readonly Written[];
  readonly mentioned: readonly Written[];
  /** The first move that another reading, about as likely, treats the other way. */
  readonly doubtful?: Written | undefined;
  /** The move at which the game's budget ran out. */
  readonly unsifted?: Written | undefined;
}

/** One reading of a line so far. */
interface Path {
  readonly cost: number;
  /** `undefined` after an illegal move, when only the text can tell. */
  readonly position: Position | undefined;
  /** The ply that comes next, once a number has told. */
  readonly due: number | undefined;
  /** What the last move was. A remark that opens with a move runs on up to its words. */
  readonly mode: 'game' | 'remark' | 'opening-remark';
  readonly hasBracketedMoves: boolean;
  /** The moves played, the last first. */
  readonly played: Played | undefined;
}

type Played = readonly [moves: readonly Written[], earlier: Played | undefined];

export function sift(
  record: RawRecord,
  reading: Reading,
  position: Position,
  line: readonly Written[],
): Sifted {
  if (!line[0]?.cues) return { played: line, mentioned: [] };
  markFinalMoves(line);
  const start = { position, due: undefined, played: undefined, hasBracketedMoves: false };
  /** By the index of their next move: the cheapest to reach each state. */
  const paths = [new Map<string, Path>([['', { ...start, cost: 0, mode: 'game' }]])];

  function add(at: number, path: Path): void {
    if (path.cost === Infinity) return;
    const key = `${path.mode} ${path.due} ${path.position?.key}`;
    const known = (paths[at] ??= new Map<string, Path>());
    if (path.cost < (known.get(key)?.cost ?? Infinity)) known.set(key, path);
  }

  for (let at = 0; ; at++) {
    const open = likeliest([...(paths[at]?.values() ?? [])]);
    const hasFailed = at === paths.length - 1 && !open.some((path) => path.position);
    const isSpent = open.length > 1 && (record.sifted += open.length - 1) > MAX_SIFTED;
    if (at === line.length || hasFailed || isSpent) return conclude(line, at, open);
    paths[at]?.clear();
    for (const path of open) {
      for (const next of play(reading, path, line, at)) add(at + next.played![0].length, next);
      add(at + 1, mention(path, line[at]!));
    }
  }
}

/** Keeps their order, in which the earlier of two moves is played first, and so wins a tie. */
function likeliest(paths: readonly Path[]): Path[] {
  const best = [...paths].sort((a, b) => a.cost - b.cost).slice(0, BEAM.width);
  return paths.filter((path) => best.includes(path) && path.cost <= best[0]!.cost + BEAM.margin);
}

function markFinalMoves(line: readonly Written[]): void {
  let lowest = Infinity;
  let next: Cues | undefined;
  for (const { aside, cues } of [...line].reverse()) {
    const { ply, counted, lead, run } = cues!;
    // A reply may stand with no number, after a remark that holds another.
    const mayHaveRival = (ply ?? 1) % 2 === 1 && next !== undefined && next.run !== run;
    const isLowest = lowest > (ply ?? counted ?? Number.MAX_VALUE);
    cues!.isFinal = aside === 'in-brackets' ? !next : isLowest && !mayHaveRival;
    if (aside === 'in-brackets') continue;
    lowest = Math.min(lowest, ply ?? (lead === 'move' ? lowest : (next?.ply ?? Infinity) - 1));
    next = cues;
  }
}

function mention(path: Path, { token, aside, cues }: Written): Path {
  // A move in brackets that is not played is a variation.
  if (aside === 'in-brackets') return path;
  const { lead, ply, counted, run, isQuoted, isFinal } = cues!;
  const { due = 0 } = path;
  const goesOn = lead === 'move' && path.mode !== 'game';
  const opens = lead !== 'word' && !goesOn;
  const cannotBe = token.kind !== 'move' || (opens && (!run.end || run.end === 'stop'));
  let cost = cannotBe ? Infinity : isQuoted ? 0 : COST.mentioned;
  if (opens) cost += COST.opensWithMove + (run.end === 'small' ? 0 : COST.endsWithMove);

  const mayBeReply = (!due || due % 2 === 1) && (opens || counted === undefined);
  const isDue = ply
    ? ply >= due
    : lead === 'move' && (mayBeReply || (opens && run.end !== 'small'));
  const endsInWords = ply ? ply === counted && run.end === 'small' : run.end;
  const isWithinRemark = !opens && (isQuoted || (goesOn && endsInWords));
  if (isFinal && isDue && !isWithinRemark) cost += COST.passedOver;
  const mode = goesOn ? path.mode : opens ? 'opening-remark' : 'remark';
  return { ...path, cost: path.cost + cost, mode };
}

/** Each way to play a move. */
function play(reading: Reading, path: Path, line: readonly Written[], at: number): Path[] {
  const { token, aside, cues } = line[at]!;
  const { lead, ply, counted, isQuoted, isFinal } = cues!;
  const { due, position, played } = path;
  const isBracketed = aside === 'in-brackets';
  const interrupts = lead === 'move' && path.mode !== 'game';
  if (interrupts && path.mode === 'opening-remark') return [];
  const [reached, length] = position ? positionsAfter(reading, position, line, at) : [[], 1];
  if (isBracketed && reached.length === 0) return [];

  // Some files give a reply the number alone, with no dots, and others the next number.
  const fits = due === undefined || ply === due || (due % 2 === 1 && (ply ?? due - 1) === due - 1);
  const takesNextNumber = ply === (due ?? 0) + 1 && ply % 2 === 0 && reached.length > 0;
  let cost = path.cost + (fits || takesNextNumber || token.kind === 'setup' ? 0 : COST.misnumbered);
  if (position && reached.length === 0) cost += COST.illegal;
  if (isQuoted) cost += COST.aside;
  // A move in brackets is a variation if it can be, unless the game is so written or has just begun.
  const isExpected = path.hasBracketedMoves || (isFinal && !played?.[1]);
  if (isBracketed) cost += isExpected ? -COST.aside : COST.aside;
  else if (lead === 'word') cost += COST.playedAfterWord;
  else if (interrupts && due && !ply) cost += COST.endsWithMove;
  else if (interrupts && ply === counted) cost += COST.takesOver;

  // A wrong number may be a slip, or hold from here on. A first one may be a reply's.
  const plies = token.kind === 'setup' ? [undefined] : fits ? [due ?? ply] : [ply ?? due, due];
  if (!due && ply && ply % 2 === 0 && position?.turn !== reading.firstPlayer) plies.push(ply + 1);
  return (reached.length > 0 ? reached : [undefined]).flatMap((after) =>
    plies.map((own) => ({
      cost,
      position: after,
      due: own && own + length,
      mode: 'game',
      hasBracketedMoves: path.hasBracketedMoves || isBracketed,
      played: [line.slice(at, at + length), played],
    })),
  );
}

function positionsAfter(
  reading: Reading,
  position: Position,
  line: readonly Written[],
  at: number,
): [Position[], number] {
  const { kind, value } = line[at]!.token;
  try {
    if (kind === 'setup') return [[readSetup(reading, value, position)], 1];
    const { moves, length } = matchWritten(reading, position, line, at);
    return [moves.map((move) => position.afterLegal(move)), length];
  } catch (error) {
    // The trace will meet the same problem, and report it. Any other error is thrown on.
    problemOf(error);
    return [[], 1];
  }
}

/** `paths` have read the line up to `end`. */
function conclude(line: readonly Written[], end: number, paths: Path[]): Sifted {
  const costOf = ({ cost, played }: Path): number => cost + (played ? 0 : COST.noMoves);
  const [best, ...others] = paths.sort((a, b) => costOf(a) - costOf(b));
  const moves = movesOf(best!);
  const played = line.filter((move) => moves.has(move));
  const isMentioned = (move?: Written): boolean =>
    !!move && !moves.has(move) && move.aside !== 'in-brackets';
  const remarkRuns = new Set(line.filter(isMentioned).map(({ cues }) => cues!.run));
  /** A move in brackets is a part of a remark, and no variation, if it stands among its moves. */
  const isInRemark = (move: Written, at: number): boolean =>
    remarkRuns.has(move.cues!.run) || (move.cues!.lead === 'word' && isMentioned(line[at + 1]));
  const rival = others
    .filter(({ position, cost }) => position && cost <= best!.cost + DOUBT)
    .map(movesOf)
    .find((its) => [...its].some(isMentioned));
  const disputed = rival && line.find((move) => moves.has(move) !== rival.has(move));
  return {
    played,
    mentioned: line.slice(0, end).filter((move, at) => !moves.has(move) && isInRemark(move, at)),
    doubtful: disputed ?? (best!.position && unproved(line, played)),
    unsifted: best!.position && line[end],
  };
}

/** No later number can speak for a line's last moves, where a sentence leads to them or from them. */
function unproved(line: readonly Written[], played: readonly Written[]): Written | undefined {
  const run = lastOf(played)?.cues!.run;
  const isInRun = ({ cues }: Written): boolean => cues!.run === run;
  const [all, own] = [line.filter(isInRun), played.filter(isInRun)];
  const numbered = own.filter(({ cues }) => cues!.ply);
  const { ply, counted = ply } = own[0]?.cues ?? {};
  // The game shows itself where its numbers break with the remark's, or call for a reply.
  const goesOn = ply ? ply === counted : own[0] === all[0] && numbered.length === 0;
  if (goesOn && all[0]?.cues!.lead === 'word' && all.length <= MAX_QUOTED_MOVES) return own[0];
  return run?.end === 'small' ? lastOf(numbered) : undefined;
}

function movesOf({ played }: Path): Set<Written> {
  const moves = new Set<Written>();
  for (let link = played; link; link = link[1]) for (const move of link[0]) moves.add(move);
  return moves;
}
