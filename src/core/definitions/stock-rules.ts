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

// The rules that take no options, by the names that JSON gives them.

export const PRECEDENCE_RULES = {
  'most-pieces': mostPieces,
  'most-kings': mostKings,
  'with-king': withKing,
  'earliest-kings': earliestKings,
  'highest-value': highestValue,
  'kings-count-double': kingsCountDouble,
};

export const DEAD_POSITIONS = {
  'one-piece-each': onePieceEach,
  'king-against-king': kingAgainstKing,
  'mutual-blockade': mutualBlockade,
  stalemate,
};
