import { formatMove, type Game, type GameStep, type Move, type Refusal } from '../core/index.js';
import { isTooComplex } from '../plumbing/too-complex.js';
import { storeGame } from './games.js';
import {
  type GameState,
  type Plain,
  STATE_FORMAT,
  type StateMove,
  type StatePiece,
  type StateRefusal,
} from './types.js';

/** A refusal as the core gives it. */
export type Refused = Pick<StateRefusal, 'code'> & Omit<Refusal, 'code'>;

/** A game's state. It shares no object with the game or with another state. */
export function stateOf(game: Game, refused: Refused | null): GameState {
  const { position, turn, ply, outcome, canClaimDraw } = game;
  let legalMoves: StateMove[] = [];
  try {
    legalMoves = game.legalMoves().map((move) => withText(move, formatMove(position, move)));
  } catch (error) {
    if (!isTooComplex(error)) throw error;
    refused ??= { code: 'too-complex', message: (error as Error).message, candidates: [] };
  }
  return {
    format: STATE_FORMAT,
    ...storeGame(game),
    fen: game.toFen(),
    turn,
    ply,
    outcome: outcome && { ...outcome },
    canClaimDraw,
    pieces: position.pieces().map(([square, { color, kind, under }]): StatePiece => {
      return { square, color, kind, ...(under && { under: copyOf(under) }) };
    }),
    legalMoves,
    history: game.history.map(playedMove),
    refusal: refused && copyOf(refused),
  };
}

function playedMove({ move, route, text, before }: GameStep): StateMove {
  if (route.length === 2 || route.every((square, index) => square === move.path[index])) {
    return withText(move, text);
  }
  return withText({ ...move, path: route, captures: before.followRoute(route)!.captures }, text);
}

function withText({ from, to, path, captures, promotes }: Move, text: string): StateMove {
  // Copying a frozen array is slow, and most moves need no copy.
  const isShort = path.length === 2;
  return {
    text,
    from,
    to,
    path: isShort ? [from, to] : [...path],
    captures: captures.length === 0 ? [] : [...captures],
    promotes,
  };
}

function copyOf<Value>(value: Value): Plain<Value> {
  return JSON.parse(JSON.stringify(value)) as Plain<Value>;
}
