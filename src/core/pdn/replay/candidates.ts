import { show } from '../../../plumbing/text.js';
import type { SquareStyle } from '../../board/board.js';
import { isRegular } from '../../rules/geometry.js';
import type { Variant } from '../../rules/variant.js';
import { pdnRowOf } from '../../variants/built-in.js';
import { findGameType, findVariant } from '../../variants/lookup.js';
import type { Problems } from '../problems.js';
import type { Header } from './header.js';
import {
  mirroredReading,
  orientedReading,
  plainReading,
  type Reading,
  turnedReading,
} from './reading.js';

/** The readings to try, the likeliest first. */
export interface Candidates {
  readonly readings: readonly Reading[];
  /** Whether the option or a tag named the variant. */
  readonly isDeclared: boolean;
}

// Variants that move exactly like one of these (Portuguese, Breakthrough and the giveaways), or
// allow only a part of its moves (Killer), need a tag.
const USUAL_ORDERS = {
  numeric:
    'english italian spanish pool thai russian brazilian czech international frisian frysk canadian',
  algebraic:
    'russian brazilian czech pool english italian turkish spantsiretti international frisian canadian',
};
// These are rarer, and a slip in a usual game must not pass for one of them.
const RARE_ORDERS = {
  numeric: 'srilankan thai-association',
  algebraic: 'bashni lasca dameo armenian gothic diagonal filipino srilankan zamma srand',
};

const LONG_FORM = /^\d+,([WB]),(\d+),(\d+)(?:,([NA])([0-3])(?:,([01]))?)?$/;
const orders = /* @__PURE__ */ new Map<string, Variant[]>();

/** Any that are `given` outrank the tags, and `others` are tried after the usual variants. */
export function findCandidates(
  header: Header,
  given: Variant | Variant[] | undefined,
  others: Iterable<Variant>,
  notation: SquareStyle | undefined,
  problems: Problems,
): Candidates {
  const declared = given ? [given].flat() : declaredVariants(header, problems);
  const order = notation ? USUAL_ORDERS[notation] : Object.values(USUAL_ORDERS).join(' ');
  const variants = declared ?? new Set([...variantsIn(order), ...others]);
  const isDeclared = declared !== undefined;
  const isAlgebraic = notation === 'algebraic';
  const readings: Reading[] = [];
  for (const each of variants) readings.push(...readingsOf(each, header, isAlgebraic, isDeclared));
  return { readings, isDeclared };
}

/** The readings to try for a game with no known tag that fits none of the usual ones. */
export function rareReadings(notation: SquareStyle = 'numeric'): Reading[] {
  return variantsIn(RARE_ORDERS[notation]).map(plainReading);
}

function variantsIn(ids: string): Variant[] {
  const variants = orders.get(ids) ?? ids.split(' ').map((id) => findVariant(id)!);
  orders.set(ids, variants);
  return variants;
}

/** Returns `undefined` if the tags name none. */
function declaredVariants(
  { gametype, variant }: Header,
  problems: Problems,
): Variant[] | undefined {
  const byType =
    gametype && (findGameType(parseInt(gametype.value, 10)) ?? findVariant(gametype.value));
  const byName = variant && findVariant(variant.value);
  // Some sites give a variant its parent's number, or a number of their own, so the name leads.
  const variants = [...new Set([byName, byType])].filter((found) => found !== undefined);
  const remedy = `so ${byType ? 'GameType decides' : 'the moves decide'} the variant`;
  for (const tag of [!byName && variant, variants.length === 0 && gametype]) {
    if (!tag) continue;
    problems.warn('unknown-variant', tag, `${tag.name} ${show(tag.value)} is not known, ${remedy}`);
  }
  return variants.length > 0 ? variants : undefined;
}

function readingsOf(
  variant: Variant,
  { gametype, p1, fen }: Header,
  isAlgebraic: boolean,
  isDeclared: boolean,
): Reading[] {
  const plain = plainReading(variant);
  const ownType = pdnRowOf(variant)?.gameType;
  // A GameType cannot describe such a board, so no other program has its own way to write it.
  if (!isRegular(variant)) return [plain];
  const isOwnType = gametype !== undefined && parseInt(gametype.value, 10) === ownType;
  if (isOwnType && gametype.value.includes(',')) return longFormReadings(plain, gametype.value);
  if (!ownType) return [plain];
  const mayBeMirrored = isDeclared && variant.board.played === 'other-color' && (isAlgebraic || p1);
  if (variant.firstPlayer === 'white') {
    return mayBeMirrored ? [plain, mirroredReading(variant)] : [plain];
  }
  if (p1 && !isOwnType) return [turnedReading(variant), plain];
  if (fen) return [plain];
  const caveat = `White moves first here, though Black does in ${variant.name}; the first score is taken as White's`;
  if (isAlgebraic) return [plain, { ...plain, firstPlayer: 'white', caveat }];
  // Without a tag, such moves are more likely those of a variant in which White starts.
  return isDeclared ? [plain, turnedReading(variant)] : [plain];
}

function longFormReadings(plain: Reading, gameType: string): Reading[] {
  const { variant } = plain;
  const [, color, width, height, notation, corner, invert] =
    LONG_FORM.exec(gameType.replace(/\s/g, '').toUpperCase()) ?? [];
  const caveat = `GameType ${show(gameType)} does not fit the game, which is read as ordinary ${variant.name}`;
  if (Number(width) !== variant.board.width || Number(height) !== variant.board.height) {
    return [{ ...plain, caveat }];
  }

  const firstPlayer = color === 'W' ? 'white' : 'black';
  const declared = notation
    ? orientedReading(variant, {
        firstPlayer,
        isNumeric: notation === 'N',
        corner: Number(corner),
        isInverted: invert === undefined ? undefined : invert === '1',
      })
    : ({ ...plain, firstPlayer } as const);
  return [declared, { ...plain, firstPlayer, caveat }, { ...plain, caveat }];
}
