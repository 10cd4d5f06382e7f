import type { SquareStyle } from '../board/board.js';
import { mustBe, show } from '../errors.js';
import { formatFen, startingFen } from '../notation/fen.js';
import type { Variant } from '../rules/variant.js';
import { isBuiltIn } from '../variants/built-in.js';
import { formatTag } from './escapes.js';
import { CUSTOM_PREFIX, FIRST_UNOFFICIAL_TYPE, gameTypeOf } from './game-types.js';
import { formatResult, winnerOf } from './results.js';
import { mendTagName, roleOf, tagFor, type TagRole } from './tag-names.js';
import type { PdnGame } from './types.js';

export type HeaderFields = Pick<
  PdnGame,
  'tags' | 'variant' | 'start' | 'moveNumber' | 'quietPlies' | 'result' | 'winner'
>;

const STANDARD_NAMES = {
  result: 'Result',
  gametype: 'GameType',
  variant: 'Variant',
  fen: 'FEN',
} as const;

/** The score to write. One that was read is kept where it means the same and is well formed. */
export function scoreOf({ variant, result, winner }: HeaderFields): string | undefined {
  if (!variant) return result;
  const { firstPlayer } = variant;
  const agrees = result !== undefined && winnerOf(result, firstPlayer) === winner;
  if (agrees && (winner === undefined || /^(?:[012]-[012]|1\/2-1\/2)$/.test(result))) return result;
  if (result === undefined && winner === undefined) return undefined;
  return formatResult(winner, firstPlayer, gameTypeOf(variant)?.twoPointWin ?? false);
}

/** The game's tags, in order, with those that state its rules, start and result made true. */
export function tagLines(game: HeaderFields, squares: SquareStyle | undefined): string[] {
  const entries = Object.entries(game.tags);
  for (const [name, value] of entries) {
    if (typeof value !== 'string') throw mustBe(`The tag ${show(name)}`, 'a string', value);
  }
  const given = (role: TagRole): string | undefined => tagFor(game.tags, role);
  const score = scoreOf(game);
  const facts = new Map<TagRole | undefined, string | undefined>([
    ['result', score === '*' && given('result') === undefined ? undefined : score],
  ]);
  if (game.variant) {
    facts.set('gametype', gameTypeOf(game.variant)?.number.toString());
    facts.set('variant', variantTag(game.variant, given('variant')));
  }
  if (game.start) {
    const fen = startingFen({ ...game, position: game.start }, squares);
    facts.set(
      'fen',
      fen ?? (given('fen') === undefined ? undefined : formatFen(game.start, { squares })),
    );
  }
  if (score === undefined) facts.delete('result');

  const written = new Map<string, string>();
  const isTaken = (name: string): boolean => written.has(name) || Object.hasOwn(game.tags, name);
  for (const [name, value] of entries) {
    const role = roleOf(name);
    const text = facts.has(role) ? facts.get(role) : value;
    if (text !== undefined) written.set(mendTagName(name, written.size, isTaken), text);
  }
  for (const [role, name] of Object.entries(STANDARD_NAMES)) {
    const fact = facts.get(role as TagRole);
    if (fact !== undefined) written.set(name, fact);
  }
  return [...written].map(([name, value]) => formatTag(name, value));
}

function variantTag(variant: Variant, given: string | undefined): string | undefined {
  if (!isBuiltIn(variant)) return CUSTOM_PREFIX + variant.id;
  if ((gameTypeOf(variant)?.number ?? Infinity) >= FIRST_UNOFFICIAL_TYPE) return variant.name;
  if (given === undefined) return undefined;
  return given.toLowerCase().split(/[ /]/).includes(variant.id) && !given.startsWith(CUSTOM_PREFIX)
    ? given
    : variant.name;
}
