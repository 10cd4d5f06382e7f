import { type Color, opponent } from '../board/piece.js';

// A score gives the first player's points first, so `1-0` is a Black win in English draughts.

/**
 * The scores that favour the first player, the second, and neither: where a win earns one point,
 * where it earns two, and then any others. `0-0` is a double forfeit.
 */
const SCORES = [
  ['1-0', '2-0'],
  ['0-1', '0-2'],
  ['1/2-1/2', '1-1', '0-0'],
];
const DRAWN = 2;

/** The draws that share the points unevenly, each with the `ResultFormat` that allows it. */
const UNEVEN_DRAWS: readonly (readonly [plain: RegExp, format: string, written?: string])[] = [
  [/^1\+-1-$/, 'Plus draw', '1+ - 1-'],
  [/^1--1\+$/, 'Plus draw', '1- - 1+'],
  [/^11\/2-1\/2$/, 'Delfts', '1 1/2 - 1/2'],
  [/^1\/2-11\/2$/, 'Delfts', '1/2 - 1 1/2'],
  [/^[01]\.\d\d-[01]\.\d\d$/, 'Goes'],
];

export interface Score {
  /** Who it favours, as an index in `SCORES`. */
  readonly leader: number;
  /** Its standard spelling. */
  readonly text: string;
  readonly resultFormat?: string;
}

/** `undefined` for a score that is not known. */
export function readScore(result: string): Score | undefined {
  const plain = SCORES.some((scores) => scores.includes(result)) ? result : respell(result);
  const leader = SCORES.findIndex((scores) => scores.includes(plain));
  if (leader >= 0) return { leader, text: plain };
  const [, resultFormat, text = plain] =
    UNEVEN_DRAWS.find(([pattern]) => pattern.test(plain)) ?? [];
  return resultFormat === undefined ? undefined : { leader: DRAWN, text, resultFormat };
}

function respell(result: string): string {
  return result
    .replace(/\s/g, '')
    .replace(/[:\u2010-\u2015\u2212]/g, '-')
    .replace(/½|0[.,]5(?!\d)/g, '1/2')
    .replace(/^1\/2$/, '1/2-1/2');
}

/** Who a score favours, as an index in `SCORES`, or -1 if it is none that is known. */
export function leaderOf(result: string): number {
  return readScore(result)?.leader ?? -1;
}

function winnersOf(firstPlayer: Color): (Color | null | undefined)[] {
  return [firstPlayer, opponent(firstPlayer), null];
}

export function winnerOf(result: string, firstPlayer: Color): Color | null | undefined {
  return winnersOf(firstPlayer)[leaderOf(result)];
}

/**
 * The score to write, with so many points for a win. One that is `given` is kept where it says
 * more than the usual one would, or where the points are not known.
 */
export function scoreOf(
  firstPlayer: Color,
  winner: Color | null | undefined,
  points: 1 | 2 | undefined,
  given: string,
): string {
  const leader = winnersOf(firstPlayer).indexOf(winner);
  const known = readScore(given);
  // A dash says that there is no result, which PDN writes as a star.
  if (leader < 0) return known || /^[-\s\u2010-\u2015]+$/.test(given) ? '*' : given;
  if (known?.leader === leader && (!points || known.resultFormat || known.text === '0-0')) {
    return known.text;
  }
  return SCORES[leader]![(points ?? 1) - 1]!;
}
