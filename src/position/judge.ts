import type { RefusalCode } from '../errors.js';
import { canStep } from '../movegen/inspect.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import type { Move } from '../rules/views.js';
import { matchSquares } from './match.js';
import type { MoveQuery } from './move-query.js';
import type { Position } from './position.js';
import { followRoute, takesAll, takesExactly, victimsOf, visitRoutes } from './routes.js';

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
  if (fitting.length > 1) return { code: 'ambiguous', candidates: fitting };

  const candidates = position.legalMoves();
  const piece = position.pieceAt(query.squares[0]!);
  if (!piece) return { code: 'no-piece', candidates };
  if (piece.color !== position.turn) return { code: 'not-your-turn', candidates };
  if (matches.length > 0 && (!captures || query.form === 'route')) {
    return { code: 'malformed', candidates: matches };
  }
  return (
    findCaptureFault(position, query, candidates) ??
    (matches.length > 0
      ? { code: 'malformed', candidates: matches }
      : { code: findStepFault(position, query), candidates })
  );
}

/** The fault, if the query is a real run of jumps that stops short or is outranked. */
function findCaptureFault(
  position: Position,
  { squares, form, captures }: MoveQuery,
  legal: readonly Move[],
): Fault | undefined {
  const onlyEnds = form !== 'route' && squares.length === 2;
  const ownCaptures = legal.filter((move) => move.from === squares[0] && move.captures.length > 0);
  const completions = new Set<Move>();
  const found: {
    stopsShort?: boolean;
    outrankedBy?: PrecedenceRule;
    laterOutrankedBy?: PrecedenceRule;
  } = {};

  visitRoutes(
    position,
    onlyEnds ? squares.slice(0, 1) : squares,
    onlyEnds ? 0 : squares.length,
    (route, verdict) => {
      if (typeof verdict === 'object') found.laterOutrankedBy ??= verdict;
      if (onlyEnds ? route.to !== squares[1] : route.count !== squares.length - 1) return;
      const victims = victimsOf(route);
      if (captures && !takesExactly({ captures: victims }, captures)) return;
      if (typeof verdict === 'object') found.outrankedBy ??= verdict;
      if (verdict !== 'unfinished') return;
      found.stopsShort = true;
      for (const move of ownCaptures) if (takesAll(move, victims)) completions.add(move);
    },
  );

  // A jump that a legal route begins with is incomplete, even if some longer route ends there too.
  const isOnLegalRoute =
    completions.size > 0 && (!found.outrankedBy || followRoute(position, squares));
  if (isOnLegalRoute) return { code: 'capture-incomplete', candidates: [...completions] };
  const outrankedBy = found.outrankedBy ?? (found.stopsShort ? found.laterOutrankedBy : undefined);
  if (outrankedBy) return { code: 'capture-outranked', candidates: legal, outrankedBy };
  return found.stopsShort ? { code: 'capture-incomplete', candidates: legal } : undefined;
}

function findStepFault(position: Position, { squares }: MoveQuery): Fault['code'] {
  const mustCapture =
    position.variant.capture.compulsory &&
    position.ownMoves().some((move) => move.captures.length > 0);
  const { tables, state } = position.load();
  if (squares.length > 2 || !canStep(tables, state, squares[0]!, squares[1]!)) return 'unreachable';
  return mustCapture ? 'capture-required' : 'king-move-limit';
}
