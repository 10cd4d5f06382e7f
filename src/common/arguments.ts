import {
  DraughtsError,
  Game,
  type Move,
  type MoveInput,
  parseMove,
  Position,
  type Variant,
} from '../core/index.js';
import { checkList, hasMethod, isRecord, mustBe, mustBePosition } from '../plumbing/checks.js';

// The add-ons' checks on arguments that are the core's own types.

/** The most plies that a search may be asked for. */
export const MAX_DEPTH = 100;

/** Throws the core's own error for anything that is not a playable variant. */
export function checkVariant(variant: Variant): void {
  Position.initial(variant);
}

export function checkStart(start: unknown): void {
  if (start instanceof Game || start instanceof Position) return;
  const hint = isRecord(start) && 'saved' in start ? ', such as gameFromState gives,' : '';
  throw mustBe('The start', `a Game${hint} or a Position`, start);
}

export function checkPosition(
  variant: Variant,
  position: unknown,
  place: string = 'The position',
): void {
  if (!(position instanceof Position)) throw mustBePosition(place, 'a Position', position);
  checkSameVariant(variant, place, (position as Position).variant);
}

/** Whether two variants count as one. Two objects may, if they have one definition. */
export function isSameVariant(one: Variant | undefined, other: Variant | undefined): boolean {
  return (
    one === other || (!!one && !!other && Position.initial(one).equals(Position.initial(other)))
  );
}

export function checkSameVariant(variant: Variant, subject: string, found: Variant): void {
  if (isSameVariant(found, variant)) return;
  const other = found.name === variant.name ? 'another variant of that name' : found.name;
  throw new DraughtsError(
    'invalid-argument',
    `${subject} must be in ${variant.name}, not ${other}`,
  );
}

/** The position's own moves for an `options.moves`. */
export function movesIn(start: Game | Position, moves: unknown): readonly Move[] | undefined {
  if (moves === undefined) return undefined;
  const position = start instanceof Game ? start.position : start;
  const legal = checkList('options.moves', moves, (_, move) =>
    parseMove(position, move as MoveInput),
  );
  if (legal.length === 0) throw mustBe('The length of options.moves', '1 or more', 0);
  return legal;
}

export function checkTables(place: string, tables: unknown): void {
  const { variant, pieces } = Object(tables) as Record<string, unknown>;
  const hasMethods = hasMethod(tables, 'probe') && hasMethod(tables, 'bestMoves');
  if (!hasMethods || !isRecord(variant) || typeof pieces !== 'number') {
    throw mustBe(place, 'endgame tables, as from buildTables or loadTables', tables);
  }
}
