// A line is a game as a plain list: the facts of each position, and of the move that led to it.
// It is played on positions, where no draw rule is at work.

export const canCapture = (position) =>
  position.legalMoves().some(({ captures }) => captures.length > 0);

/** Whether a square lies between the two corners that a chequered board plays on. */
export function isOnLongDiagonal(board, square) {
  const { file, rank } = board.coordinates(square);
  return board.played === 'other-color' ? file + rank === board.height - 1 : file === rank;
}

const columnOf = (top) => [top, ...(top.under ?? [])].map(({ color, kind }) => color + kind);

function factsOf(position) {
  const pieces = position.pieces();
  const army = (color) =>
    'K'.repeat(position.count(color, 'king')) + 'M'.repeat(position.count(color, 'man'));
  return {
    position,
    picture: `${position.turn} ${pieces.map(([square, top]) => `${square}${columnOf(top)}`)}`,
    white: army('white'),
    black: army('black'),
    onDiagonal: pieces
      .filter(([square]) => isOnLongDiagonal(position.variant.board, square))
      .map(([, { color }]) => color),
  };
}

export const lineFrom = (position) => [factsOf(position)];

export function extended(line, move) {
  const { position } = line.at(-1);
  const now = Object.assign(factsOf(position.after(move)), {
    move,
    captured: move.captures.length > 0,
    crowned: move.promotes,
    manMoved: position.pieceAt(move.from).kind === 'man',
  });
  return [...line, now];
}
