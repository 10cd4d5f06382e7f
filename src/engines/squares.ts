import {
  type Color,
  type Move,
  type Piece,
  Position,
  type Square,
  type Variant,
} from '../core/index.js';

// Both protocols write a position as the side to move and a letter for each of 50 squares, and name
// a move by its ends and victims. `black` is the letter of a black man.

const SQUARE_COUNT = 50;

export function formatSquares(position: Position, black: string): string {
  const letterOf = (color: Color): string => (color === 'white' ? 'w' : black);
  const letters = position.variant.board.squares.map((square) => {
    const piece = position.pieceAt(square);
    if (!piece) return 'e';
    return piece.kind === 'king' ? letterOf(piece.color).toUpperCase() : letterOf(piece.color);
  });
  return letterOf(position.turn).toUpperCase() + letters.join('');
}

export function parseSquares(variant: Variant, text: string, black: string): Position | undefined {
  const capitals = `W${black.toUpperCase()}`;
  if (!new RegExp(`^[${capitals}][ew${black}${capitals}]{${SQUARE_COUNT}}$`).test(text)) {
    return undefined;
  }
  const colorOf = (letter: string): Color => ('wW'.includes(letter) ? 'white' : 'black');
  const pieces = Array.from(text.slice(1)).flatMap((letter, index): [Square, Piece][] =>
    letter === 'e'
      ? []
      : [[index + 1, { color: colorOf(letter), kind: capitals.includes(letter) ? 'king' : 'man' }]],
  );
  return Position.from(variant, { turn: colorOf(text.charAt(0)), pieces });
}

/** The legal move with these squares: its start, its end, and its victims in any order. */
export function moveWith(
  position: Position,
  [from, to, ...victims]: readonly number[],
): Move | undefined {
  return position
    .legalMoves()
    .find(
      (move) =>
        move.from === from &&
        move.to === to &&
        move.captures.length === victims.length &&
        move.captures.every((victim) => victims.includes(victim)),
    );
}

export function squaresOf({ from, to, captures }: Move): number[] {
  return [from, to, ...[...captures].sort((a, b) => a - b)];
}
