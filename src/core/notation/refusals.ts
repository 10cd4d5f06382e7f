import { isCapture, type Move } from '../board/move.js';
import { colorName, opponent } from '../board/piece.js';
import type { Fault } from '../position/find-move.js';
import { movesWithEnds } from '../position/legal-moves.js';
import type { MoveQuery } from '../position/move-query.js';
import type { Position } from '../position/position.js';
import type { Refusal } from '../position/refusal.js';
import { joinSquares, moveText } from './move-text.js';

const MOVES_SHOWN = 6;
const SQUARES_SHOWN = 12;

/** Words a fault for a player: "32-28 is not allowed: a capture is compulsory (33x24)". */
export function wordFault(position: Position, query: MoveQuery, fault: Fault): Refusal {
  const { code, candidates } = fault;
  const { squares } = query;
  const jumps =
    squares.length > 2 || ['capture-incomplete', 'capture-outranked', 'ambiguous'].includes(code);
  const attempt =
    joinSquares(position.variant.board, squares.slice(0, SQUARES_SHOWN), jumps ? 'x' : '-') +
    (squares.length > SQUARES_SHOWN ? '…' : '');
  const verdict = code === 'ambiguous' ? 'is ambiguous' : 'is not allowed';
  return { code, message: `${attempt} ${verdict}: ${causeOf(position, query, fault)}`, candidates };
}

function causeOf(
  position: Position,
  { squares }: MoveQuery,
  { code, candidates, outrankedBy }: Fault,
): string {
  const { turn, variant } = position;
  const from = variant.board.name(squares[0]!);
  const captures = candidates.filter(isCapture);
  switch (code) {
    case 'malformed':
      return `its captures or promotes field does not fit the move (${listMoves(position, candidates, true)})`;
    case 'not-your-turn':
      return `the piece on ${from} is ${colorName(opponent(turn))}'s, and it is ${colorName(turn)}'s turn`;
    case 'no-piece':
      return `there is no piece on ${from}`;
    case 'capture-required':
      return `a capture is compulsory (${listMoves(position, captures)})`;
    case 'capture-incomplete': {
      const next = position.followRoute(squares)?.next.map((square) => variant.board.name(square));
      return next
        ? `the capture must go on to ${next.join(' or ')}`
        : `the whole capture must be made (${listMoves(position, captures, true)})`;
    }
    case 'capture-outranked':
      return `${outrankedBy!.description} (${listMoves(position, captures)})`;
    case 'ambiguous':
      return `give the whole route (${listMoves(position, candidates, true)})`;
    case 'king-move-limit':
      return `a king may make only ${variant.movement.kingMoveLimit} quiet moves in a row while its side has a man`;
    case 'unreachable': {
      const sameEnds = movesWithEnds(position.legal(), squares);
      if (sameEnds.length > 0) {
        return `that is not the move's route (${listMoves(position, sameEnds, true)})`;
      }
      const way =
        squares.length > 2 ? 'take that route' : `go to ${variant.board.name(squares[1]!)}`;
      const duty =
        variant.capture.compulsory && captures.length > 0
          ? `, and a capture is compulsory (${listMoves(position, captures)})`
          : '';
      return `the ${position.pieceAt(squares[0]!)!.kind} on ${from} cannot ${way}${duty}`;
    }
  }
}

export function listMoves(
  position: Position,
  moves: readonly Move[],
  fullRoute: boolean = false,
): string {
  const texts = moves.slice(0, MOVES_SHOWN).map((move) => moveText(position, move, { fullRoute }));
  if (moves.length > MOVES_SHOWN) texts.push(`${moves.length - MOVES_SHOWN} more`);
  return texts.join(' or ');
}
