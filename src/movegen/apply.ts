import type { Move } from '../rules/views.js';
import { updateRuns } from './king-runs.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf } from './move-list.js';
import { isKing, passTurn, putPiece, removePiece, sideToMove, type State } from './state.js';
import type { Tables } from './tables.js';

// Both functions change the state in place, and trust that the move is legal.

export function applyListedMove(tables: Tables, state: State, list: MoveList, move: number): void {
  const code = list.codes[move]!;
  const victims = victimCountOf(code);
  for (let jump = 0; jump < victims; jump++)
    removePiece(state, list.victim(move, jump), sideToMove(state) ^ 1);
  movePiece(tables, state, fromOf(code), toOf(code), promotesOf(code), victims === 0);
}

export function applyMove(tables: Tables, state: State, move: Move): void {
  const { bitOf } = tables;
  const { captures } = move;
  for (let jump = 0; jump < captures.length; jump++)
    removePiece(state, bitOf[captures[jump]!]!, sideToMove(state) ^ 1);
  movePiece(
    tables,
    state,
    bitOf[move.from]!,
    bitOf[move.to]!,
    move.promotes,
    captures.length === 0,
  );
}

function movePiece(
  tables: Tables,
  state: State,
  from: number,
  to: number,
  promotes: boolean,
  isQuiet: boolean,
): void {
  const side = sideToMove(state);
  const wasKing = isKing(state, from);
  removePiece(state, from, side);
  putPiece(state, to, side, wasKing || promotes);
  if (tables.kingMoveLimit > 0) updateRuns(state, side, from, to, wasKing && isQuiet);
  passTurn(state);
}
