import { rulesNumberer } from '../common/rules-numberer.js';
import {
  type Color,
  DraughtsError,
  formatFen,
  international,
  parseFen,
  type PdnGame,
  Position,
  type Variant,
  variantFromJSON,
  variants,
} from '../core/index.js';
import {
  checkBoolean,
  checkList,
  checkOptions,
  checkString,
  checkTags,
  isRecord,
  mustBe,
  wholeNumber,
} from '../plumbing/checks.js';
import { lastOf } from '../plumbing/lists.js';
import { readDate } from './dates.js';
import { fold } from './fold.js';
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
  /** Passes only the first of the games with the same rules, start and moves, and so remembers each. */
  readonly unique?: boolean | undefined;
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
/** House rules with every square and piece that any could have. */
const ROOMIEST = {
  extends: 'turkish',
  board: { width: 16, height: 16 },
  stacking: 'columns',
  draws: [],
};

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
export function gameFilter(criteria: GameCriteria): (game: PdnGame) => boolean {
  checkOptions('criteria', criteria, {
    player: (place, value) => checkList(place, [value].flat(), checkString),
    tags: checkTags,
    from: checkDate,
    to: checkDate,
    result: RESULTS,
    minPlies: wholeNumber(0),
    maxPlies: wholeNumber(0),
    fen: checkString,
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
    fen,
    unique,
  } = criteria;
  const tests: Test[] = [
    ({ moves }) => moves.length >= minPlies && moves.length <= maxPlies,
    ...[player].flat().map((part) => hasText(['white', 'black'], part)),
    ...Object.entries(tags).map(([name, part]) => hasText([name], part)),
  ];
  if (from ?? to) tests.push(isBetween(readDate(from ?? '') ?? '', readDate(to ?? '') ?? ''));
  if (result) tests.push((game) => resultsOf(game).includes(SCORES[result] ?? result));
  if (fen !== undefined) tests.push(reaches(fen));
  if (unique) tests.push(isFirstOfItsKind());
  return (game) => {
    checkGame(game);
    return tests.every((test) => test(game));
  };
}

function checkDate(place: string, value: unknown): void {
  const isDate = typeof value === 'string' && /^\d{4}(?:[-.]\d\d){0,2}$/.test(value);
  if (isDate && readDate(value)?.length === value.length) return;
  throw mustBe(place, 'a date such as 1990 or 1990-05-17', value);
}

/** Only what the tests read. */
function checkGame(game: unknown): void {
  const { tags, start, moves, result = '' } = Object(game) as Record<string, unknown>;
  const isStep = (step: unknown): boolean =>
    isRecord(step) &&
    step.after instanceof Position &&
    isRecord(step.move) &&
    Array.isArray(step.move.captures);
  const hasLine =
    Array.isArray(moves) && moves.every(isStep) && (!start || start instanceof Position);
  if (!hasLine) throw mustBe('The game', 'one from parsePdn or readPdn', game);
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

function reaches(fen: string): Test {
  const targets = new WeakMap<Variant, Position | undefined>();
  function targetIn(variant: Variant): Position | undefined {
    try {
      if (!targets.has(variant)) targets.set(variant, parseFen(variant, fen));
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      targets.set(variant, undefined);
    }
    return targets.get(variant);
  }
  // Text that is no position in any variant is a slip, and this throws the reason.
  if (!variants.some(targetIn) && !targetIn(variantFromJSON(ROOMIEST))) {
    parseFen(international, fen);
  }

  return ({ start, moves }) => {
    const target = start && targetIn(start.variant);
    if (!target) return false;
    const ignoresRuns = start.variant.movement.kingMoveLimit && !fen.includes('+');
    const isTarget = (position: Position): boolean =>
      target.equals(
        ignoresRuns
          ? Position.from(position.variant, { turn: position.turn, pieces: position.pieces() })
          : position,
      );
    return isTarget(start) || moves.some(({ after }) => isTarget(after));
  };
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
