import { CORNERS, type SquareStyle } from '../../board/board.js';
import { formatFen, startingFen } from '../../notation/fen.js';
import { Position } from '../../position/position.js';
import type { Variant } from '../../rules/variant.js';
import { isBuiltIn, pdnRowOf } from '../../variants/built-in.js';
import { houseRulesOf } from '../../variants/describe.js';
import { FROM_POSITION, variantIdOf } from '../../variants/names.js';
import { formatTag } from '../escapes.js';
import { readScore, scoreOf } from '../results.js';
import {
  CUSTOM_PREFIX,
  isDefinition,
  isUnknown,
  mendTagName,
  roleOf,
  tagFor,
  type Tags,
} from '../tag-names.js';
import type { WritableGame } from './writable.js';

/** Tags that the writer sets, by their standard names. One that is `undefined` is left out. */
type Facts = Readonly<Record<string, string | undefined>>;

/** Other programs may not know the numbers from here on, so a Variant tag goes with them. */
const FIRST_UNOFFICIAL_TYPE = 96;

/** What is not known of a game, such as its variant, is left as its tags have it. */
export function factsOf(game: WritableGame, squares: SquareStyle | undefined): Facts {
  const { tags, variant, start, guessedFrom } = game;
  return {
    ...resultFacts(game),
    ...(variant && !guessedFrom && variantFacts(variant, tags, squares)),
    ...(variant && !guessedFrom && houseFacts(variant, tags)),
    ...(start && { FEN: fenFact(game, start, squares) }),
  };
}

function resultFacts(game: WritableGame): Facts {
  const { tags, variant, guessedFrom, result, winner, statesResult } = game;
  if (result === undefined && winner === undefined) return {};
  const statesFormat = !isUnknown(tagFor(tags, 'resultformat') ?? '');
  const ownPoints = variant && pdnRowOf(variant)?.twoPointWin ? 2 : 1;
  const points = statesFormat ? 2 : guessedFrom ? undefined : ownPoints;
  const given = result ?? '*';
  const score = variant ? scoreOf(variant.firstPlayer, winner, points, given) : given;
  if (score === '*' && !statesResult && tagFor(tags, 'result') === undefined) return {};
  const resultFormat = readScore(score)?.resultFormat;
  return { Result: score, ...(resultFormat && { ResultFormat: resultFormat }) };
}

function variantFacts(variant: Variant, tags: Tags, squares: SquareStyle | undefined): Facts {
  const gameType = pdnRowOf(variant)?.gameType;
  const givenType = parseInt(tagFor(tags, 'gametype') ?? '', 10);
  const number =
    variant.id === FROM_POSITION.variant && givenType === FROM_POSITION.gameType
      ? givenType
      : gameType;
  const given = tagFor(tags, 'variant') ?? '';
  const named = given.startsWith(CUSTOM_PREFIX) ? given : given ? variantIdOf(given) : undefined;
  // A name that is not known, such as that of a local way to play, says more than the number.
  const isForeign = named === undefined && !isUnknown(given);
  const ownName = isBuiltIn(variant) ? variant.name : CUSTOM_PREFIX + variant.id;
  const attributes =
    squares && squares !== variant.board.notation ? longForm(variant, squares) : '';
  const GameType = number === undefined ? undefined : `${number}${attributes}`;
  // Only the name then tells which rules these are.
  if (gameType === undefined || !isBuiltIn(variant)) {
    return { GameType, Variant: ownName, ...(isForeign && { VariantName: given }) };
  }
  const needsName = gameType >= FIRST_UNOFFICIAL_TYPE && !isForeign;
  const isWrong = named !== undefined && named !== variant.id;
  return { GameType, Variant: needsName || isWrong ? ownName : tagFor(tags, 'variant') };
}

/** A HouseRules tag in someone's own words is kept, under another name if it could not stay. */
function houseFacts(variant: Variant, tags: Tags): Facts {
  const given = tagFor(tags, 'houserules') ?? '';
  if (isBuiltIn(variant) && !isDefinition(given)) return {};
  return {
    HouseRules: isBuiltIn(variant) ? undefined : houseRulesOf(variant),
    ...(given && !/^\s*\{\s*"/.test(given) && { HouseRulesNote: given }),
  };
}

/** The attributes of a GameType, which describe the board as the first player sees it. */
function longForm({ board, firstPlayer }: Variant, squares: SquareStyle): string {
  const { width, height } = board;
  const isWhite = firstPlayer === 'white';
  const corner = squares === 'numeric' ? CORNERS.indexOf(board.numberedFrom) : 0;
  const notation = `${squares === 'numeric' ? 'N' : 'A'}${isWhite ? corner : 3 - corner}`;
  return `,${isWhite ? 'W' : 'B'},${width},${height},${notation},${board.played === 'other-color' ? 1 : 0}`;
}

/** The ordinary start needs no FEN, but a game that had one keeps it. */
function fenFact(
  { tags, moves, quietPlies = 0, moveNumber = 1, guessedFrom }: WritableGame,
  position: Position,
  squares: SquareStyle | undefined,
): string | undefined {
  const given = tagFor(tags, 'fen');
  // Who starts is then part of the guess.
  if (
    guessedFrom &&
    given === undefined &&
    Position.initial(position.variant).withTurn(position.turn).equals(position) &&
    moves.length > 0
  ) {
    return undefined;
  }
  // Counters are no part of the standard, so a FEN gains none that the move numbers already give.
  const isNumberedByMoves =
    given !== undefined && !/:\s*F/i.test(given) && moves.length > 0 && quietPlies === 0;
  const fen = startingFen(
    { position, quietPlies, moveNumber: isNumberedByMoves ? 1 : moveNumber },
    squares,
  );
  return (
    fen ?? (given === undefined || isUnknown(given) ? given : formatFen(position, { squares }))
  );
}

/** A game's tags, in order and a line each, with those that state the facts made true. */
export function formatTags(tags: Tags, facts: Facts): string {
  const truths = new Map(Object.entries(facts).map(([name, value]) => [roleOf(name), value]));
  const written = new Map<string, string>();
  for (const [name, value] of Object.entries(tags)) {
    const role = roleOf(name);
    const text = truths.has(role) ? truths.get(role) : value;
    let free = mendTagName(name);
    while (free !== name && (written.has(free) || Object.hasOwn(tags, free))) {
      free += `_${written.size + 1}`;
    }
    if (text !== undefined) written.set(free, text);
  }
  for (const [name, value] of Object.entries(facts)) {
    if (value !== undefined) written.set(name, value);
  }
  return [...written].map(([name, value]) => `${formatTag(name, value)}\n`).join('');
}
