import type { Board, Square } from '../board/board.js';
import { offsetOf } from '../board/directions.js';
import { isCapture, type Move } from '../board/move.js';
import { colorName, opponent } from '../board/piece.js';
import { wordInputFault } from '../position/move-query.js';
import type { ObstacleDetail, RuleDetail } from '../position/refusal-detail.js';
import type { DetailedRefusal, Fault } from '../position/refusal.js';
import { joinSquares, routeText } from './move-text.js';

// The English for a refusal. Like an app's own wording, it has only the refusal's data to go on,
// and the board for the names of squares.

const MOVES_SHOWN = 6;
const SQUARES_SHOWN = 12;

/** Words a fault for a player: "32-28 is not allowed: a capture is compulsory (33x24)". */
export function wordFault(board: Board, fault: Fault): DetailedRefusal {
  const { code, candidates, detail } = fault;
  return { code, message: messageOf(board, fault), candidates, detail };
}

function messageOf(board: Board, { code, detail, candidates }: Fault): string {
  if ('squares' in detail) {
    const { squares } = detail;
    const jumps =
      squares.length > 2 ||
      (detail.kind === 'restricted' && detail.jumps) ||
      ['capture-incomplete', 'capture-outranked', 'ambiguous'].includes(code);
    const attempt =
      joinSquares(board, squares.slice(0, SQUARES_SHOWN), jumps ? 'x' : '-') +
      (squares.length > SQUARES_SHOWN ? '…' : '');
    const cause =
      'piece' in detail ? obstacleOf(board, detail, candidates) : ruleOf(board, detail, candidates);
    return `${attempt} is ${code === 'ambiguous' ? 'ambiguous' : 'not allowed'}: ${cause}`;
  }
  switch (detail.kind) {
    case 'won':
      return `The game is over: ${colorName(detail.winner!)} has won (${detail.reason})`;
    case 'drawn':
      return `The game is over: it is drawn (${detail.reason})`;
    case 'aborted':
      return 'The game is over: it was aborted';
    case 'other-player':
      return `It is ${colorName(detail.turn)}'s turn`;
    case 'bad-options':
      return 'The options must be { player }, with player "white" or "black"';
    case 'empty-file':
      return `${colorName(detail.turn)} has no piece on file ${detail.file}`;
    case 'several-pieces':
      return `${detail.file}${board.name(detail.to, 'algebraic')} is ambiguous: give the whole route (${listRoutes(board, candidates)})`;
    case 'too-many-jumps':
      return `The position is too complex: its captures take more than ${detail.limit} jumps`;
    default:
      return wordInputFault(detail);
  }
}

function ruleOf(board: Board, detail: RuleDetail, candidates: readonly Move[]): string {
  const from = board.name(detail.squares[0]!);
  switch (detail.kind) {
    case 'wrong-captures':
    case 'wrong-promotes':
      return `its captures or promotes field does not fit the move (${listRoutes(board, candidates)})`;
    case 'opponent-piece':
      return `the piece on ${from} is ${colorName(opponent(detail.turn))}'s, and it is ${colorName(detail.turn)}'s turn`;
    case 'empty-square':
      return `there is no piece on ${from}`;
    case 'capture-available':
      return `a capture is compulsory (${listCaptures(board, candidates)})`;
    case 'must-continue':
      return `the capture must go on to ${detail.next.map((square) => board.name(square)).join(' or ')}`;
    case 'stops-short':
      return `the whole capture must be made (${listRoutes(board, candidates.filter(isCapture))})`;
    case 'outranked':
      return `${detail.description} (${listCaptures(board, candidates)})`;
    case 'restricted':
      return detail.description;
    case 'several-moves':
      return `give the whole route (${listRoutes(board, candidates)})`;
    case 'king-must-rest':
      return `a king may make only ${detail.limit} quiet moves in a row while its side has a man`;
  }
}

function obstacleOf(board: Board, detail: ObstacleDetail, candidates: readonly Move[]): string {
  const { kind, piece, direction, mustCapture } = detail;
  if (kind === 'wrong-route') {
    return `that is not the move's route (${listRoutes(board, between(candidates, detail.from, detail.to))})`;
  }
  const [from, to, square] = [
    board.name(detail.from),
    board.name(detail.to),
    board.name(detail.square),
  ];
  const pieces = piece === 'man' ? 'men' : 'kings';
  const { file, rank } = offsetOf(direction ?? 'forward');
  const isBack = piece === 'man' && rank < 0;
  const way = isBack
    ? 'backwards'
    : rank === 0
      ? 'sideways'
      : file === 0
        ? 'along a file'
        : 'diagonally';
  const cause = {
    'same-square': `the ${piece} must leave ${from}`,
    'not-in-line': `${from} and ${to} are not in line`,
    'no-diagonal': `no diagonal runs through ${from}`,
    hole: `there is a hole between ${from} and ${to}`,
    'only-captures': `${pieces} move only by capturing`,
    'wrong-direction': `${pieces} cannot move ${way}`,
    'wrong-capture-direction': `${pieces} cannot capture ${way}`,
    occupied: `there is a piece on ${square}`,
    'too-far': `a ${piece} moves one square, or jumps a piece next to it`,
    'broken-line': `a line is an unbroken row of one side's men, and this one is broken on ${square}`,
    'own-piece': `a ${piece} cannot jump its own side's piece on ${square}`,
    'two-in-a-row': `a jump takes one piece, and there is a second on ${square}`,
    'already-captured': `the piece on ${square} cannot be jumped twice`,
    'nothing-to-capture': `there is nothing to capture between ${from} and ${to}`,
    'man-cannot-take-king': 'a man cannot take a king',
    reversal: 'a capture cannot turn straight back',
    'cannot-turn': 'all the jumps of a move must go in one direction',
    'must-land-behind': `a king must land directly behind the piece on ${square}`,
    'crowning-ends-move': `a man is crowned on ${square}, which ends its move`,
    'other-victims': 'that capture takes other pieces',
  }[kind];
  return mustCapture
    ? `${cause}, and a capture is compulsory (${listCaptures(board, candidates)})`
    : cause;
}

function between(moves: readonly Move[], from: Square, to: Square): Move[] {
  return moves.filter((move) => move.from === from && move.to === to);
}

/** The captures among all the legal moves, each by its ends where they suffice. */
function listCaptures(board: Board, legal: readonly Move[]): string {
  return list(legal.filter(isCapture), (move) =>
    between(legal, move.from, move.to).length > 1
      ? routeText(board, move)
      : joinSquares(board, [move.from, move.to], 'x'),
  );
}

export function listRoutes(board: Board, moves: readonly Move[]): string {
  return list(moves, (move) => routeText(board, move));
}

function list(moves: readonly Move[], textOf: (move: Move) => string): string {
  const texts = moves.slice(0, MOVES_SHOWN).map(textOf);
  if (moves.length > MOVES_SHOWN) texts.push(`${moves.length - MOVES_SHOWN} more`);
  return texts.join(' or ');
}
