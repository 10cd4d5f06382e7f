import {
  DraughtsError,
  type Move,
  type Position,
  type Square,
  type Variant,
} from '../core/index.js';

// The numbering is fixed for good: see the manual's page on learning.

/** For moves whose ends another move shares. */
const SPARE_ACTIONS = 64;

export function actionCountOf({ board }: Variant): number {
  return board.squares.length ** 2 + SPARE_ACTIONS;
}

/** The legal moves by their actions. */
export function actionsIn(position: Position): Map<number, Move> {
  const squareCount = position.variant.board.squares.length;
  const actionCount = actionCountOf(position.variant);
  const asSeen = (square: Square): number =>
    position.turn === 'white' ? square - 1 : squareCount - square;
  const endsOf = ({ from, to }: Move): number => asSeen(from) * squareCount + asSeen(to);
  const tieBreakOf = ({ captures, prisoners = [], promotes }: Move): number[] => [
    captures.length,
    ...captures.map(asSeen).sort((a, b) => a - b),
    ...prisoners.map((kind) => Number(kind === 'king')),
    Number(promotes),
  ];

  const moves = [...position.legalMoves()];
  if (moves.length > actionCount) {
    throw new DraughtsError(
      'too-complex',
      `The position has ${moves.length} moves, and there are only ${actionCount} actions`,
    );
  }
  moves.sort((a, b) => endsOf(a) - endsOf(b) || compareLists(tieBreakOf(a), tieBreakOf(b)));
  const actions = new Map<number, Move>();
  const others: Move[] = [];
  for (const move of moves) {
    if (actions.has(endsOf(move))) others.push(move);
    else actions.set(endsOf(move), move);
  }
  // Past the spare actions, the count goes round to those that no move here has.
  let free = squareCount ** 2;
  for (const move of others) {
    while (actions.has(free)) free = (free + 1) % actionCount;
    actions.set(free, move);
  }
  return actions;
}

function compareLists(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((item, at) => item !== b[at]);
  return index < 0 ? 0 : a[index]! - b[index]!;
}
