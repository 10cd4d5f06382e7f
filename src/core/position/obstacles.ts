import { lastOf } from '../../plumbing/lists.js';
import type { Board, Square } from '../board/board.js';
import {
  DIAGONALS,
  type Direction,
  directionOf,
  offsetOf,
  oppositeOf,
} from '../board/directions.js';
import { type Color, columnOf, type Piece, type PieceKind } from '../board/piece.js';
import { crownsOn } from '../rules/geometry.js';
import type { Variant } from '../rules/variant.js';
import type { ObstacleDetail, ObstacleKind } from './refusal-detail.js';

// Explains a route that the kernel has refused, by walking it on the plain board.

export type Obstacle = Omit<ObstacleDetail, 'squares' | 'mustCapture'>;

interface Hop extends Pick<Obstacle, 'piece' | 'from' | 'to' | 'direction'> {
  /** The playing squares passed over. */
  readonly between: readonly Square[];
}

/** A route part of the way along. */
interface Walk {
  readonly variant: Variant;
  readonly turn: Color;
  /** As the board stands now, with the moving piece lifted. */
  readonly pieceAt: (square: Square) => Piece | undefined;
  readonly victims: Square[];
  readonly hopCount: number;
  last?: Hop;
}

/** The first hop that the piece cannot make. Compulsory captures and precedence play no part. */
export function findObstacle(
  variant: Variant,
  pieceAt: Walk['pieceAt'],
  squares: readonly Square[],
): Obstacle | undefined {
  const mover = pieceAt(squares[0]!)!;
  const victims: Square[] = [];
  function pieceLeftOn(square: Square): Piece | undefined {
    const piece = square === squares[0] ? undefined : pieceAt(square);
    const gone = variant.capture.removal === 'immediate' ? victims : [];
    return piece && columnOf(piece)[gone.filter((victim) => victim === square).length];
  }
  const walk: Walk = {
    variant,
    turn: mover.color,
    pieceAt: pieceLeftOn,
    victims,
    hopCount: squares.length - 1,
  };

  let piece = mover.kind;
  for (let index = 1; index < squares.length; index++) {
    const { between, ...hop } = hopOf(
      variant.board,
      mover.color,
      piece,
      squares[index - 1]!,
      squares[index]!,
    );
    const jumped = between.filter(walk.pieceAt);
    const fault = checkHop(walk, { ...hop, between }, jumped);
    if (fault) return { kind: fault[0], ...hop, square: fault[1] ?? hop.to };
    victims.push(...jumped);
    walk.last = { ...hop, between };
    if (
      variant.promotion.duringCapture === 'continues-as-king' &&
      crownsOn(variant, mover.color, hop.to)
    ) {
      piece = 'king';
    }
  }
  return undefined;
}

export function hopOf(board: Board, turn: Color, piece: PieceKind, from: Square, to: Square): Hop {
  const [start, end] = [board.coordinates(from), board.coordinates(to)];
  const [files, ranks] = [end.file - start.file, end.rank - start.rank];
  const sign = turn === 'white' ? 1 : -1;
  const direction = directionOf(sign * files, sign * ranks) ?? null;
  const length = direction ? Math.max(Math.abs(files), Math.abs(ranks)) : 1;
  const between = Array.from({ length: length - 1 }, (_, index) =>
    board.squareAt(
      start.file + Math.sign(files) * (index + 1),
      start.rank + Math.sign(ranks) * (index + 1),
    ),
  ).filter((square) => square !== undefined);
  return { piece, from, to, direction, between };
}

/** A kind of obstacle, and the square at fault if that is not the hop's end. */
type Finding = readonly [ObstacleKind, (Square | undefined)?] | undefined;

function checkHop(walk: Walk, hop: Hop, jumped: readonly Square[]): Finding {
  const { variant, turn, pieceAt, hopCount, last } = walk;
  const { movement, capture, promotion } = variant;
  const { piece, from, to, direction, between } = hop;
  if (
    last &&
    piece === 'man' &&
    promotion.duringCapture === 'ends-move' &&
    crownsOn(variant, turn, from)
  ) {
    return ['crowning-ends-move', from];
  }
  if (!direction) return [from === to ? 'same-square' : 'not-in-line'];
  const gap = findGap(variant.board, turn, hop, direction);
  if (gap) return [gap];

  const mayStep = movement[piece].includes(direction);
  const mayBeLine = movement.linear && piece === 'man' && mayStep && offsetOf(direction).rank > 0;
  if (mayBeLine && hopCount === 1 && between[0] && pieceAt(between[0])?.color === turn) {
    return checkLine(walk, hop);
  }
  const enemy = jumped.find((square) => pieceAt(square)?.color !== turn);
  if (!capture[piece].includes(direction) && enemy) return ['wrong-capture-direction', enemy];
  if (!mayStep && (jumped.length === 0 || !capture[piece].includes(direction))) {
    return [
      movement[piece].length === 0 && jumped.length === 0 ? 'only-captures' : 'wrong-direction',
    ];
  }
  if (pieceAt(to)) return ['occupied'];
  const flies = piece === 'king' && movement.flyingKings;
  if (!flies && between.length > Math.min(jumped.length, 1)) return ['too-far'];
  if (jumped.length > 0) return checkJump(walk, hop, direction, jumped);
  return hopCount > 1 ? ['nothing-to-capture'] : undefined;
}

/** Why the board has no line along a hop. */
function findGap(
  board: Board,
  turn: Color,
  { from, to }: Hop,
  direction: Direction,
): ObstacleKind | undefined {
  const way = turn === 'white' ? direction : oppositeOf(direction);
  let square: Square | undefined = from;
  while (square && square !== to) square = board.neighbor(square, way);
  if (square) return undefined;
  const { file, rank } = board.coordinates(from);
  const isOffDiagonals = board.diagonals === 'alternate' && (file + rank) % 2 === 1;
  return isOffDiagonals && DIAGONALS.includes(direction) ? 'no-diagonal' : 'hole';
}

function checkLine({ turn, pieceAt }: Walk, { to, between }: Hop): Finding {
  const gap = between.find(
    (square) => pieceAt(square)?.color !== turn || pieceAt(square)?.kind !== 'man',
  );
  return gap ? ['broken-line', gap] : pieceAt(to) && ['occupied'];
}

function checkJump(
  { variant: { capture }, turn, pieceAt, victims, hopCount, last }: Walk,
  { piece, between }: Hop,
  direction: Direction,
  [square, second]: readonly Square[],
): Finding {
  const victim = pieceAt(square!)!;
  if (victim.color === turn) return ['own-piece', square];
  if (capture.removal !== 'immediate' && victims.includes(square!)) {
    return ['already-captured', square];
  }
  if (second) return [pieceAt(second)?.color === turn ? 'own-piece' : 'two-in-a-row', second];
  if (piece === 'man' && victim.kind === 'king' && capture.menCaptureKings === false) {
    return ['man-cannot-take-king', square];
  }
  if (capture.mayTurn === false && last && last.direction !== direction) return ['cannot-turn'];
  if (capture.mayReverse === false && last?.direction === oppositeOf(direction)) {
    return ['reversal'];
  }
  const isLastOnKing = victims.length === hopCount - 1 && victim.kind === 'king';
  const mustStop =
    capture.kingLanding === 'directly-behind' ||
    (capture.kingLanding === 'behind-last-king' && isLastOnKing);
  return mustStop && lastOf(between) !== square ? ['must-land-behind', square] : undefined;
}
