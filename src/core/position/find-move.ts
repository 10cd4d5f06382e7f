import { lastOf } from '../../plumbing/lists.js';
import type { Square } from '../board/board.js';
import { isCapture, type Move, takesAll, takesExactly } from '../board/move.js';
import { COLORS, type Piece } from '../board/piece.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import type { Restriction } from '../rules/variant.js';
import { followRoute } from './follow-route.js';
import { type LegalMoves, movesWithEnds, pieceOn, victimsOf, visitRoutes } from './legal-moves.js';
import { matchSquares } from './match-squares.js';
import type { MoveQuery } from './move-query.js';
import { findObstacle, hopOf, type Obstacle } from './obstacles.js';
import type { RuleDetail } from './refusal-detail.js';
import type { Fault } from './refusal.js';

/** A position, which lists its moves only if it is asked to. */
interface MoveSource {
  legal(): LegalMoves;
  freeStep(squares: readonly Square[]): Move | undefined;
}

/** The one legal move that a query names, or why there is none. May throw `too-complex`. */
export function findMove(position: MoveSource, query: MoveQuery): Move | Fault {
  const { squares, form, captures, promotes } = query;
  // A capture may have a step's ends, but not its whole route.
  const step = form !== 'ends' && position.freeStep(squares);
  if (step && !captures?.length && step.promotes === (promotes ?? step.promotes)) return step;

  const legal = position.legal();
  const matches = matchSquares(legal, query);
  const fitting =
    captures === undefined && promotes === undefined
      ? matches
      : matches.filter(
          (move) =>
            (!captures || takesExactly(move, captures)) &&
            move.promotes === (promotes ?? move.promotes),
        );
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 0) {
    return { code: 'ambiguous', detail: { kind: 'several-moves', squares }, candidates: fitting };
  }

  const turn = COLORS[legal.state.side]!;
  const candidates = [...legal.moves];
  const piece = pieceOn(legal, squares[0]!);
  if (!piece) return { code: 'no-piece', detail: { kind: 'empty-square', squares }, candidates };
  if (piece.color !== turn) {
    return { code: 'not-your-turn', detail: { kind: 'opponent-piece', squares, turn }, candidates };
  }
  // Other victims between the same ends may name another capture, with a fault of its own.
  const mayJump = matches.length === 0 || (captures && form !== 'route');
  const fault = mayJump && findCaptureFault(legal, query);
  if (fault) return fault;
  if (matches.length === 0) return findMovementFault(legal, squares, piece);
  const takesOthers = captures && !matches.some((move) => takesExactly(move, captures));
  return {
    code: 'malformed',
    detail: { kind: takesOthers ? 'wrong-captures' : 'wrong-promotes', squares },
    candidates: matches,
  };
}

/** Why squares that are no run of jumps are no legal move either. */
function findMovementFault(
  legal: LegalMoves,
  squares: readonly Square[],
  { color, kind }: Piece,
): Fault {
  const { variant, kernel, state } = legal;
  const candidates = [...legal.moves];
  const mustCapture = variant.capture.compulsory && candidates.some(isCapture);
  const pieceAt = (square: Square): Piece | undefined => pieceOn(legal, square);
  const { between, ...whole } = hopOf(variant.board, color, kind, squares[0]!, lastOf(squares)!);
  const obstacle = findObstacle(variant, pieceAt, squares);

  const takesNothing = between.every((square) => (pieceAt(square)?.color ?? color) === color);
  if (!obstacle && squares.length === 2 && takesNothing) {
    const restriction = kernel.restrictionOnStep?.(state, whole.from, whole.to);
    if (restriction) return restrictedFault(restriction, squares, false, candidates);
    const limit = variant.movement.kingMoveLimit ?? 0;
    return mustCapture
      ? { code: 'capture-required', detail: { kind: 'capture-available', squares }, candidates }
      : { code: 'king-move-limit', detail: { kind: 'king-must-rest', squares, limit }, candidates };
  }
  // The two ends of a longer capture are no hop at all, so what stands between them is beside the point.
  const isMisrouted =
    (!obstacle || squares.length === 2) && movesWithEnds(legal, squares).length > 0;
  const cause: Obstacle =
    obstacle && !isMisrouted
      ? obstacle
      : { kind: isMisrouted ? 'wrong-route' : 'other-victims', ...whole, square: whole.to };
  return { code: 'unreachable', detail: { ...cause, squares, mustCapture }, candidates };
}

/** The fault, if the query is a real run of jumps that stops short, is outranked or is forbidden. */
function findCaptureFault(
  legal: LegalMoves,
  { squares, form, captures }: MoveQuery,
): Fault | undefined {
  const onlyEnds = form !== 'route' && squares.length === 2;
  const prefix = onlyEnds ? squares.slice(0, 1) : squares;
  const distinctJumps = onlyEnds ? 0 : squares.length;
  const completions = new Set<Move>();
  let barredBy: Restriction | PrecedenceRule | undefined;
  let anyBarredBy: Restriction | PrecedenceRule | undefined;
  let stopsShort = false as boolean;

  visitRoutes(legal, { prefix, distinctJumps }, (route, isFinished, rule) => {
    anyBarredBy ??= rule;
    if (onlyEnds ? route.to !== squares[1] : route.count !== squares.length - 1) return;
    const victims = victimsOf(route);
    if (captures && !takesExactly({ captures: victims }, captures)) return;
    barredBy ??= rule;
    if (isFinished) return;
    stopsShort = true;
    for (const move of legal.moves) {
      if (move.from === squares[0] && takesAll(move, victims)) completions.add(move);
    }
  });

  // A jump that a legal route begins with is incomplete, even if some longer route ends there too.
  const next = completions.size > 0 ? followRoute(legal, squares)?.next : undefined;
  if (completions.size > 0 && (!barredBy || next)) {
    const detail: RuleDetail = next
      ? { kind: 'must-continue', squares, next }
      : { kind: 'stops-short', squares };
    return { code: 'capture-incomplete', detail, candidates: [...completions] };
  }
  if (!barredBy && !stopsShort) return undefined;
  const candidates = [...legal.moves];
  barredBy ??= anyBarredBy ?? restrictionFrom(legal, squares[0]!);
  if (!barredBy) {
    return { code: 'capture-incomplete', detail: { kind: 'stops-short', squares }, candidates };
  }
  if ('allows' in barredBy) return restrictedFault(barredBy, squares, true, candidates);
  const { description, id: rule = description } = barredBy;
  return {
    code: 'capture-outranked',
    detail: { kind: 'outranked', squares, rule, description },
    candidates,
  };
}

/** A king that stops short may have to land elsewhere to go on, and be forbidden to there. */
function restrictionFrom(legal: LegalMoves, from: Square): Restriction | undefined {
  let found: Restriction | undefined;
  if (!legal.variant.restrictions) return found;
  visitRoutes(legal, { prefix: [from], distinctJumps: 0 }, (_, __, rule) => {
    if (rule && 'allows' in rule) found ??= rule;
  });
  return found;
}

function restrictedFault(
  { id: rule, description }: Restriction,
  squares: readonly Square[],
  jumps: boolean,
  candidates: readonly Move[],
): Fault {
  return {
    code: 'restricted',
    detail: { kind: 'restricted', squares, rule, description, jumps },
    candidates,
  };
}
