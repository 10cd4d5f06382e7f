import type { Move } from '../rules/views.js';
import { updateRuns } from './king-runs.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf } from './move-list.js';
import { passTurn, type State } from './state.js';
import type { Tables } from './tables.js';

// Both functions trust that the move is legal. They pass the turn first, so the piece that
// moves is then the `enemy`, and its victims are `own`.

export function applyListedMove(
  tables: Tables,
  before: State,
  after: State,
  list: MoveList,
  move: number,
): void {
  const code = list.codes[move]!;
  const victims = victimCountOf(code);
  passTurn(before, after);
  for (let jump = 0; jump < victims; jump++) removeVictim(after, list.victim(move, jump));
  movePiece(tables, after, fromOf(code), toOf(code), promotesOf(code), victims === 0);
}

export function applyMove(tables: Tables, before: State, after: State, move: Move): void {
  const { bitOf } = tables;
  const { captures } = move;
  passTurn(before, after);
  for (let jump = 0; jump < captures.length; jump++) removeVictim(after, bitOf[captures[jump]!]!);
  movePiece(
    tables,
    after,
    bitOf[move.from]!,
    bitOf[move.to]!,
    move.promotes,
    captures.length === 0,
  );
}

function removeVictim(state: State, bit: number): void {
  const word = state.words[bit >> 5]!;
  word.own &= ~(1 << bit);
  word.kings &= ~(1 << bit);
}

function movePiece(
  tables: Tables,
  state: State,
  from: number,
  to: number,
  promotes: boolean,
  isQuiet: boolean,
): void {
  const origin = state.words[from >> 5]!;
  const target = state.words[to >> 5]!;
  const wasKing = (origin.kings & (1 << from)) !== 0;
  origin.enemy ^= 1 << from;
  target.enemy ^= 1 << to;
  if (wasKing) origin.kings ^= 1 << from;
  if (wasKing || promotes) target.kings ^= 1 << to;
  if (tables.longestRun > 0) updateRuns(state, from, to, wasKing && isQuiet);
}
