import { checkChoice, checkFields, checkList } from '../../plumbing/checks.js';
import type { Board, Square } from '../board/board.js';
import { checkSquare } from '../board/edit-setup.js';

/** The colours that PDN can give to an arrow or a circle. */
export type ShapeColor = 'green' | 'red' | 'yellow' | 'blue';

/** An arrow drawn on the board. */
export interface Arrow {
  /** Its tail. */
  readonly from: Square;
  /** Its head. */
  readonly to: Square;
  /** Its colour. */
  readonly color: ShapeColor;
}

/** A circle drawn on the board. */
export interface Circle {
  /** The square inside it. */
  readonly square: Square;
  /** Its colour. */
  readonly color: ShapeColor;
}

const SHAPE_COLORS: readonly ShapeColor[] = ['green', 'red', 'yellow', 'blue'];

type Shape<Field extends string> = Record<Field, Square> & { color: ShapeColor };

/**
 * Reads a list such as `G3228,Rc3d4`, each entry a colour and a square for each field. An entry
 * that is not of this form is passed over.
 */
export function readShapes<Field extends string>(
  board: Board,
  fields: readonly Field[],
  text: string = '',
): Shape<Field>[] {
  return text.split(',').flatMap((written) => {
    const entry = written.trim().toLowerCase();
    const color = SHAPE_COLORS.find((name) => entry.startsWith(name.charAt(0)));
    const names =
      fields.length === 1
        ? [entry.slice(1)]
        : (/^.([a-p]\d+|\d\d)([a-p]\d+|\d\d)$/.exec(entry)?.slice(1) ?? []);
    const squares = names.map(board.parse).filter((square) => square !== undefined);
    if (!color || squares.length < fields.length) return [];
    return {
      ...Object.fromEntries(fields.map((field, index) => [field, squares[index]])),
      color,
    } as Shape<Field>;
  });
}

/** lidraughts reads only numbers of two digits, on 8×8 too. A board with more squares than that uses names. */
export function formatShapes(
  board: Board,
  fields: readonly string[],
  place: string,
  shapes: unknown,
): string {
  const style = board.squares.length > 99 ? 'algebraic' : 'numeric';
  return checkList(place, shapes, (at, item) => {
    const shape = checkFields(at, item, [...fields, 'color']);
    const color = checkChoice(`${at}.color`, shape.color, SHAPE_COLORS);
    const names = fields.map((field) =>
      board.name(checkSquare(board, `${at}.${field}`, shape[field]), style).padStart(2, '0'),
    );
    return color.charAt(0).toUpperCase() + names.join('');
  }).join();
}
