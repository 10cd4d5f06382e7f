import type { RefusalCode } from '../errors.js';
import { canStep } from '../movegen/inspect.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import { isCapture, type Move } from '../rules/views.js';
import { matchSquares } from './match.js';
import type { MoveQuery } from './move-query.js';
import type { Position } from './position.js';
import { takesAll, takesExactly, victimsOf, visitRoutes } from './routes.js';

/** Why a query names no single legal move. Here `malformed` means that its fields disagree. */
export interface Fault {
  readonly code: Exclude<RefusalCode, 'game-over' | 'too-complex'>;
  readonly candidates: readonly Move[];
  readonly outrankedBy?: PrecedenceRule;
}

/** The one legal move that a query names, or why there is none. May throw `too-complex`. */
export function judge(position: Position, query: MoveQuery): Move | Fault {
  const { captures, promotes } = query;
  const matches = matchSquares(position, query);
  const fitting =
    captures === undefined && promotes === undefined
      ? matches
      : matches.filter(
          (move) =>
            (!captures || takesExactly(move, captures)) &&
            move.promotes === (promotes ?? move.promotes),
        );
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 0) return { code: 'ambiguous', candidates: fitting };

  const { squares, form } = query;
  const candidates = position.legalMoves();
  const piece = position.pieceAt(squares[0]!);
  if (piece?.color !== position.turn) {
    return { code: piece ? 'not-your-turn' : 'no-piece', candidates };
  }
  // Other victims between the same ends may name another capture, with a fault of its own.
  const mayJump = matches.length === 0 || (captures && form !== 'route');
  const fault = mayJump && findCaptureFault(position, query, candidates);
  if (fault) return fault;
  if (matches.length > 0) return { code: 'malformed', candidates: matches };
  if (squares.length > 2 || !canStep(position.load(), position.load().state, squares)) {
    return { code: 'unreachable', candidates };
  }
  const mustCapture = position.variant.capture.compulsory && candidates.some(isCapture);
  return { code: mustCapture ? 'capture-required' : 'king-move-limit', candidates };
}

/** The fault, if the query is a real run of jumps that stops short or is outranked. */
function findCaptureFault(
  position: Position,
  { squares, form, captures }: MoveQuery,
  legal: readonly Move[],
): Fault | undefined {
  const onlyEnds = form !== 'route' && squares.length === 2;
  const prefix = onlyEnds ? squares.slice(0, 1) : squares;
  const completions = new Set<Move>();
  let outrankedBy: PrecedenceRule | undefined;
  let anyOutrankedBy: PrecedenceRule | undefined;
  let stopsShort = false as boolean;

  visitRoutes(position, prefix, onlyEnds ? 0 : squares.length, (route, finished, rule) => {
    anyOutrankedBy ??= rule;
    if (onlyEnds ? route.to !== squares[1] : route.count !== squares.length - 1) return;
    const victims = victimsOf(route);
    if (captures && !takesExactly({ captures: victims }, captures)) return;
    outrankedBy ??= rule;
    if (finished) return;
    stopsShort = true;
    for (const move of legal) {
      if (move.from === squares[0] && takesAll(move, victims)) completions.add(move);
    }
  });

  // A jump that a legal route begins with is incomplete, even if some longer route ends there too.
  if (completions.size > 0 && (!outrankedBy || position.followRoute(squares))) {
    return { code: 'capture-incomplete', candidates: [...completions] };
  }
  if (!outrankedBy && !stopsShort) return undefined;
  outrankedBy ??= anyOutrankedBy;
  return {
    code: outrankedBy ? 'capture-outranked' : 'capture-incomplete',
    candidates: legal,
    outrankedBy,
  };
}
