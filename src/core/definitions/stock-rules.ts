import {
  kingAgainstKing,
  mutualBlockade,
  onePieceEach,
  stalemate,
} from '../rules/draws/dead-positions.js';
import {
  earliestKings,
  highestValue,
  kingsCountDouble,
  mostKings,
  mostPieces,
  withKing,
} from '../rules/precedence.js';
import {
  firstKing,
  opponentCannotMove,
  opponentHasOnePiece,
  selfCannotMove,
} from '../rules/wins.js';

// The rules that take no options, by the names that JSON gives them.

export const PRECEDENCE_RULES = {
  'most-pieces': mostPieces,
  'most-kings': mostKings,
  'with-king': withKing,
  'earliest-kings': earliestKings,
  'highest-value': highestValue,
  'kings-count-double': kingsCountDouble,
};

export const WIN_RULES = {
  'opponent-cannot-move': opponentCannotMove,
  'self-cannot-move': selfCannotMove,
  'first-king': firstKing,
  'opponent-has-one-piece': opponentHasOnePiece,
};

export const DEAD_POSITIONS = {
  'one-piece-each': onePieceEach,
  'king-against-king': kingAgainstKing,
  'mutual-blockade': mutualBlockade,
  stalemate,
};

/** `undefined` for a rule of the user's own. */
export function nameIn(stock: Record<string, object>, rule: object): string | undefined {
  return Object.keys(stock).find((name) => stock[name] === rule);
}
