import { hasLine, positionsOn } from '../common/line-positions.js';
import { rulesNumberer } from '../common/rules-numberer.js';
import {
  type Color,
  formatFen,
  type Material,
  materialFilter,
  type PdnGame,
  Position,
} from '../core/index.js';
import {
  checkBoolean,
  checkList,
  checkOptions,
  checkString,
  checkTags,
  meets,
  mustBe,
  wholeNumber,
} from '../plumbing/checks.js';
import { fold } from '../plumbing/fold.js';
import { lastOf } from '../plumbing/lists.js';
import { readDate } from './dates.js';
import { anyOfTest, fenTest, patternTest, type PositionTest } from './positions.js';
import { summarize, valuesOf } from './summary.js';

/** What a game must have. Text matches any part of a value, in any case and with any accents. */
export interface GameCriteria {
  /** In the name of either player. With a list, each must be in one of the names. */
  readonly player?: string | readonly string[] | undefined;
  /** By tag, under any of its usual names. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
  /** The earliest date, such as `1990` or `1990-05-17`. Dates are compared as far as both are known. */
  readonly from?: string | undefined;
  /** The latest date. */
  readonly to?: string | undefined;
  /** Who won, or `draw`, or `unknown`; or a score, in which `1-0` and `2-0` are the same. */
  readonly result?: Color | 'draw' | 'unknown' | (string & {}) | undefined;
  /** The fewest plies in the main line. */
  readonly minPlies?: number | undefined;
  /** The most. */
  readonly maxPlies?: number | undefined;
  /** A position that the main line reaches, with the same side to move. */
  readonly fen?: string | undefined;
  /** Positions of which the main line reaches any, such as those that have an opening's name. */
  readonly positions?: readonly Position[] | undefined;
  /** Pieces that stand so at one time, among any others and whoever is to move: `W22,23:B14,K9`. */
  readonly pattern?: string | undefined;
  /** Whether `pattern`, `fen` and `positions` also match with the board turned round and the colours swapped. */
  readonly eitherColor?: boolean | undefined;
  /** The pieces left at one time, whichever colour has which. With a `pattern`, both hold at once. */
  readonly material?: Material | undefined;
  /** Passes only the first of the games with the same rules, start and moves, and so remembers each. */
  readonly unique?: boolean | undefined;
}

/** Whether a game has all that was asked for. */
export interface GameFilter {
  (game: PdnGame): boolean;
  /**
   * How many plies had been played when the game first had the `pattern` and `material`; without
   * those, the `fen`; and without that, one of the `positions`. It is 0 if no position was asked
   * for, and `undefined` if the game does not match. It takes no account of `unique`.
   */
  readonly plyOf: (game: PdnGame) => number | undefined;
}

type Test = (game: PdnGame) => boolean;

const SCORES: Record<string, string> = {
  '1-0': 'first',
  '2-0': 'first',
  '0-1': 'second',
  '0-2': 'second',
  '1-1': 'draw',
  '1/2-1/2': 'draw',
  '*': 'unknown',
};
const RESULTS = ['white', 'black', 'draw', 'unknown', ...Object.keys(SCORES)];

/**
 * Makes a test for the games that `readPdn` gives.
 *
 * @example
 * ```ts
 * import { parsePdn } from 'draughtskit';
 * import { gameFilter } from 'draughtskit/archives';
 *
 * const games = parsePdn('[Bianco "Müller"] [GameType "20"] 1. 32-28 *');
 * games.filter(gameFilter({ player: 'muller', minPlies: 1 })).length; // => 1
 * ```
 */
export function gameFilter(criteria: GameCriteria): GameFilter {
  checkOptions('criteria', criteria, {
    player: (place, value) => checkList(place, [value].flat(), checkString),
    tags: checkTags,
    from: checkDate,
    to: checkDate,
    result: RESULTS,
    minPlies: wholeNumber(0),
    maxPlies: wholeNumber(0),
    fen: checkString,
    positions: (place, value) =>
      checkList(
        place,
        value,
        meets('a Position', (each) => each instanceof Position),
      ),
    pattern: checkString,
    eitherColor: checkBoolean,
    material: null,
    unique: checkBoolean,
  });
  const {
    player = [],
    tags = {},
    from,
    to,
    result,
    minPlies = 0,
    maxPlies = Infinity,
    unique,
  } = criteria;
  const tests: Test[] = [
    ({ moves }) => moves.length >= minPlies && moves.length <= maxPlies,
    ...[player].flat().map((part) => hasText(['white', 'black'], part)),
    ...Object.entries(tags).map(([name, part]) => hasText([name], part)),
  ];
  if (from ?? to) tests.push(isBetween(readDate(from ?? '') ?? '', readDate(to ?? '') ?? ''));
  if (result) tests.push((game) => resultsOf(game).includes(SCORES[result] ?? result));
  const wanted = positionTests(criteria);
  const isFirst = unique ? isFirstOfItsKind() : undefined;

  function plyOf(game: PdnGame): number | undefined {
    checkGame(game);
    if (!tests.every((test) => test(game))) return undefined;
    if (wanted.length === 0) return 0;
    const reached = positionsOn(game);
    const plies = wanted.map((test) => reached.find(({ position }) => test(position))?.ply);
    return plies.includes(undefined) ? undefined : plies[0];
  }
  const passes: Test = (game) => plyOf(game) !== undefined && (!isFirst || isFirst(game));
  return Object.assign(passes, { plyOf });
}

/** Each must hold at some ply of its own. The first is the one whose ply is told. */
function positionTests(criteria: GameCriteria): PositionTest[] {
  const { pattern, material, fen, positions, eitherColor = false } = criteria;
  const together: PositionTest[] = [];
  if (material !== undefined) together.push(materialFilter(material));
  if (pattern !== undefined) together.push(patternTest(pattern, eitherColor));
  const tests: PositionTest[] = [];
  if (together.length > 0) tests.push((position) => together.every((test) => test(position)));
  if (fen !== undefined) tests.push(fenTest(fen, eitherColor));
  if (positions) tests.push(anyOfTest(positions, eitherColor));
  return tests;
}

function checkDate(place: string, value: unknown): void {
  const isDate = typeof value === 'string' && /^\d{4}(?:[-.]\d\d){0,2}$/.test(value);
  if (isDate && readDate(value)?.length === value.length) return;
  throw mustBe(place, 'a date such as 1990 or 1990-05-17', value);
}

/** Only what the tests read. */
function checkGame(game: unknown): void {
  const { tags, result = '' } = Object(game) as Record<string, unknown>;
  if (!hasLine(game)) throw mustBe('The game', 'one from parsePdn or readPdn', game);
  checkTags('game.tags', tags);
  checkString('game.result', result);
}

function hasText(names: string[], part: string): Test {
  const wanted = fold(part);
  return ({ tags }) =>
    names.some((name) => valuesOf(tags, name).some((value) => fold(value).includes(wanted)));
}

function isBetween(from: string, to: string): Test {
  return ({ tags }) => {
    const { date } = summarize(tags);
    return (
      date !== undefined &&
      date >= from.slice(0, date.length) &&
      (!to || date.slice(0, to.length) <= to)
    );
  };
}

function resultsOf({ winner, variant, result = '*' }: PdnGame): (string | undefined)[] {
  if (!variant) return [Object.hasOwn(SCORES, result) ? SCORES[result] : 'unknown'];
  if (!winner) return [winner === null ? 'draw' : 'unknown'];
  return [winner, winner === variant.firstPlayer ? 'first' : 'second'];
}

function isFirstOfItsKind(): Test {
  const seen = new Set<string>();
  const numberOf = rulesNumberer();
  return ({ start, moves, unread, tags }) => {
    const isSetUp = start && !start.equals(Position.initial(start.variant));
    const squares = moves.map(({ move: { from, to, captures } }) =>
      String.fromCharCode(from, to, ...[...captures].sort(), 0),
    );
    // A record with neither moves nor a position has only its tags to tell it by.
    const rest = moves.length > 0 || isSetUp ? unread : JSON.stringify([tags, unread]);
    const key = [
      start && `${numberOf(start.variant)} `,
      isSetUp && formatFen(start),
      ...squares,
      lastOf(moves)?.after.key,
      rest,
    ].join('');
    return seen.size < seen.add(key).size;
  };
}
