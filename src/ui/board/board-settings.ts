import { isSameVariant } from '../../common/arguments.js';
import {
  type Arrow,
  type Circle,
  type Color,
  type Game,
  international,
  type Move,
  parseFen,
  Position,
  type Variant,
} from '../../core/index.js';
import { checkObject, checkString, meets, mustBe } from '../../plumbing/checks.js';
import { gameFromState, type GameState } from '../../state/index.js';
import {
  flag,
  isUnset,
  messageOf,
  oneOf,
  optional,
  type Reader,
  Settings,
  readVariant,
  wordsOver,
} from '../settings.js';
import { SHAPE_COLORS } from './shapes.js';
import type { CoordinateStyle, Movable } from './types.js';
import { BOARD_WORDS, type BoardWords } from './words.js';

export interface BoardValues {
  state: { readonly given: GameState; readonly game: Game } | undefined;
  position: Position | undefined;
  variant: Variant | undefined;
  fen: string | undefined;
  lastMove: Move | null | undefined;
  movable: Movable;
  orientation: Color;
  coordinates: CoordinateStyle;
  premoves: boolean;
  editing: boolean;
  drawable: boolean;
  arrows: readonly Arrow[];
  circles: readonly Circle[];
  words: BoardWords;
}

/** The settings that say which position to show. */
const SOURCES: readonly (keyof BoardValues)[] = ['state', 'position', 'variant', 'fen'];

export const BOARD_ATTRIBUTES = [
  'variant',
  'fen',
  'movable',
  'orientation',
  'coordinates',
  'premoves',
  'editing',
  'drawable',
];

export const readMovable: Reader<Movable> = /* @__PURE__ */ oneOf('none', 'white', 'black', 'both');
export const readOrientation: Reader<Color> = /* @__PURE__ */ oneOf('white', 'black');
export const readCoordinates: Reader<CoordinateStyle> = /* @__PURE__ */ oneOf(
  'auto',
  'numeric',
  'algebraic',
  'none',
);

export function shapesWith<Shape>(...squareFields: string[]): Reader<readonly Shape[]> {
  const isShape = (shape: Partial<Record<string, unknown>> | undefined): boolean =>
    SHAPE_COLORS.some((color) => color === shape?.color) &&
    squareFields.every((field) => Number.isInteger(shape?.[field]));
  return (given, name) => {
    if (isUnset(given)) return [];
    if (Array.isArray(given) && given.every(isShape)) return [...(given as Shape[])];
    const wanted = `a list of { ${squareFields.join(', ')}, color }, with square numbers and ${SHAPE_COLORS.join(', ')}`;
    throw mustBe(name, wanted, given);
  };
}

function readState(given: unknown): BoardValues['state'] {
  if (isUnset(given)) return undefined;
  return { given: given as GameState, game: gameFromState(given as GameState) };
}

function readLastMove(given: unknown, name: string): Move | null | undefined {
  if (given === null) return null;
  const move = optional<Move>(checkObject)(given, name);
  if (!move || [move.path, move.captures].every(Array.isArray)) return move;
  throw mustBe(name, 'a Move', given);
}

/** What a board has been told, and the position that this comes to. */
export class BoardSettings extends Settings<BoardValues> {
  private resolved: Position | undefined = undefined;

  constructor() {
    super({
      state: readState,
      position: optional(meets('a Position', (given) => given instanceof Position)),
      variant: readVariant,
      fen: optional(checkString),
      lastMove: readLastMove,
      movable: readMovable,
      orientation: readOrientation,
      coordinates: readCoordinates,
      premoves: flag,
      editing: flag,
      drawable: flag,
      arrows: shapesWith('from', 'to'),
      circles: shapesWith('square'),
      words: wordsOver(BOARD_WORDS),
    });
  }

  /**
   * Of `state`, `position`, and `variant` with `fen`, the last to be set counts. A `variant` that
   * the given position already has leaves it shown.
   */
  change(name: keyof BoardValues, given: unknown): void {
    const { values, problems } = this;
    const variant = this.given?.variant;
    this.set(name, given);
    if (!SOURCES.includes(name)) return;
    this.resolved = undefined;
    if (isUnset(given)) return;
    if (name === 'variant') {
      if (variant && isSameVariant(values.variant, variant)) return;
    } else if (name === 'fen') {
      values.variant = variant ?? values.variant;
    } else {
      this.set('fen', undefined);
      problems.delete('variant');
    }
    for (const other of ['state', 'position'] as const) {
      if (other !== name) this.set(other, undefined);
    }
  }

  /** An empty board, where the position that was meant cannot be known. */
  get position(): Position {
    return (this.resolved ??= this.given ?? this.read());
  }

  /** The move to mark: the one that the app names, or else that of its state. */
  get lastMove(): Move | null | undefined {
    const { lastMove, state } = this.values;
    const step = lastMove === undefined ? state?.game.history.at(-1) : undefined;
    return step ? { ...step.move, path: step.route } : lastMove;
  }

  /** Whether there is no position to play or edit. */
  get isBlank(): boolean {
    return SOURCES.some((name) => this.problems.has(name));
  }

  private get given(): Position | undefined {
    const { state, position } = this.values;
    return state?.game.position ?? position;
  }

  private read(): Position {
    const { variant = international, fen } = this.values;
    if (fen !== undefined) this.problems.delete('fen');
    try {
      if (!this.isBlank) return fen ? parseFen(variant, fen) : Position.initial(variant);
    } catch (error) {
      this.problems.set('fen', messageOf(error));
    }
    return Position.from(variant, { turn: variant.firstPlayer, pieces: [] });
  }
}
