import { isCapture, type Move } from '../board/move.js';
import { COLORS } from '../board/piece.js';
import type { RefusalCode } from '../errors.js';
import { canStep } from '../movegen/states.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import { followRoute } from './follow-route.js';
import { type LegalMoves, takesAll, takesExactly, victimsOf, visitRoutes } from './legal-moves.js';
import { matchSquares } from './match-squares.js';
import type { MoveQuery } from './move-query.js';

/** Why a query names no single legal move. Here `malformed` means that its fields disagree. */
export interface Fault {
  readonly code: Exclude<RefusalCode, 'game-over' | 'too-complex'>;
  readonly candidates: readonly Move[];
  readonly outrankedBy?: PrecedenceRule;
}

/** The one legal move that a query names, or why there is none. May throw `too-complex`. */
export function findMove(legal: LegalMoves, query: MoveQuery): Move | Fault {
  const { captures, promotes } = query;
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
  if (fitting.length > 0) return { code: 'ambiguous', candidates: fitting };

  const { squares, form } = query;
  const { kernel, state } = legal;
  const candidates = [...legal.moves];
  const piece = kernel.pieceAt(state, kernel.tables.cellOf[squares[0]!]!);
  if (piece?.color !== COLORS[state.side]) {
    return { code: piece ? 'not-your-turn' : 'no-piece', candidates };
  }
  // Other victims between the same ends may name another capture, with a fault of its own.
  const mayJump = matches.length === 0 || (captures && form !== 'route');
  const fault = mayJump && findCaptureFault(legal, query);
  if (fault) return fault;
  if (matches.length > 0) return { code: 'malformed', candidates: matches };
  if (squares.length > 2 || !canStep(kernel, state, squares[0]!, squares[1]!)) {
    return { code: 'unreachable', candidates };
  }
  const mustCapture = kernel.tables.mustCapture && candidates.some(isCapture);
  return { code: mustCapture ? 'capture-required' : 'king-move-limit', candidates };
}

/** The fault, if the query is a real run of jumps that stops short or is outranked. */
function findCaptureFault(
  legal: LegalMoves,
  { squares, form, captures }: MoveQuery,
): Fault | undefined {
  const onlyEnds = form !== 'route' && squares.length === 2;
  const prefix = onlyEnds ? squares.slice(0, 1) : squares;
  const distinctJumps = onlyEnds ? 0 : squares.length;
  const completions = new Set<Move>();
  let outrankedBy: PrecedenceRule | undefined;
  let anyOutrankedBy: PrecedenceRule | undefined;
  let stopsShort = false as boolean;

  visitRoutes(legal, { prefix, distinctJumps }, (route, isFinished, rule) => {
    anyOutrankedBy ??= rule;
    if (onlyEnds ? route.to !== squares[1] : route.count !== squares.length - 1) return;
    const victims = victimsOf(route);
    if (captures && !takesExactly({ captures: victims }, captures)) return;
    outrankedBy ??= rule;
    if (isFinished) return;
    stopsShort = true;
    for (const move of legal.moves) {
      if (move.from === squares[0] && takesAll(move, victims)) completions.add(move);
    }
  });

  // A jump that a legal route begins with is incomplete, even if some longer route ends there too.
  if (completions.size > 0 && (!outrankedBy || followRoute(legal, squares))) {
    return { code: 'capture-incomplete', candidates: [...completions] };
  }
  if (!outrankedBy && !stopsShort) return undefined;
  outrankedBy ??= anyOutrankedBy;
  return {
    code: outrankedBy ? 'capture-outranked' : 'capture-incomplete',
    candidates: [...legal.moves],
    outrankedBy,
  };
}
