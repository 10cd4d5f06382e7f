import { sideName } from '../../common/sides.js';
import type { Color, DetailedRefusal, Piece, Position } from '../../core/index.js';

/** A move, with its squares by name. */
export interface SpokenMove {
  /** Who made it. */
  readonly color: Color;
  /** Its first square. */
  readonly from: string;
  /** Its last square. */
  readonly to: string;
  /** Its victims' squares. */
  readonly captures: readonly string[];
  /** Whether it crowns a man. */
  readonly promotes: boolean;
}

/** All that a board shows or speaks. */
export interface BoardWords {
  /** The board's name. */
  readonly board: (position: Position) => string;
  /** How to play by keyboard. */
  readonly keys: string;
  /** One piece. */
  readonly piece: (piece: Piece) => string;
  /** A square, with its pieces (top first) and its states, each in the words given here. */
  readonly square: (name: string, pieces: readonly string[], states: readonly string[]) => string;
  /** The state of a piece that has a move. */
  readonly canMove: string;
  /** The state of the piece that is picked up. */
  readonly selected: string;
  /** The state of a square to which it can go. */
  readonly target: string;
  /** The state of a piece that the capture under way has jumped. */
  readonly jumped: string;
  /** The state of the last move's squares. */
  readonly lastMove: string;
  /** The state of a premove's squares. */
  readonly premove: string;
  /** Spoken when a piece is picked up, or has jumped. */
  readonly targets: (from: string, targets: readonly string[]) => string;
  /** Spoken when a move is shown. */
  readonly moved: (move: SpokenMove) => string;
  /** Spoken when a move is taken back. */
  readonly takenBack: (move: SpokenMove) => string;
  /** Shown in mid-capture. */
  readonly goOn: string;
  /** The button that ends a capture, where it may stop early. */
  readonly stop: string;
  /** The button that gives up a capture under way. */
  readonly cancel: string;
  /** Spoken when a half-entered move or a premove is given up. */
  readonly cancelled: string;
  /** Shown when a move is refused. */
  readonly refused: (refusal: DetailedRefusal) => string;
  /** Shown when a man is put on the next in its row, where the whole row could advance. */
  readonly moveLine?: (from: string, to: string) => string;
  /** The name of the editing tools. */
  readonly palette: string;
  /** The tool that removes pieces. */
  readonly eraser: string;
  /** Shown for a bad attribute or property, given the English message. */
  readonly problem: (message: string) => string;
}

export const BOARD_WORDS: BoardWords = {
  board: ({ variant, turn }) => `${variant.name}, ${sideName(turn)} to move`,
  keys: 'Use the arrow keys, or type a square. Enter chooses it, and Escape cancels.',
  piece: ({ color, kind }) => `${color} ${kind}`,
  square: (name, pieces, states) => [name, pieces.join(' on ') || 'empty', ...states].join(', '),
  canMove: 'can move',
  selected: 'selected',
  target: 'possible move',
  jumped: 'jumped',
  lastMove: 'last move',
  premove: 'premove',
  targets: (from, targets) =>
    targets.length > 0 ? `${from} can go to ${targets.join(', ')}` : `${from} cannot move`,
  moved: ({ color, from, to, captures, promotes }) =>
    `${sideName(color)} ${from} to ${to}${captures.length > 0 ? `, taking ${captures.join(', ')}` : ''}${promotes ? ', crowned' : ''}`,
  takenBack: ({ color, from, to }) => `Back before ${sideName(color)} ${from} to ${to}`,
  goOn: 'Keep jumping',
  stop: 'Stop here',
  cancel: 'Cancel',
  cancelled: 'Cancelled',
  refused: ({ code, message }) =>
    code === 'ambiguous' ? 'Several captures end there. Make one jump at a time.' : message,
  moveLine: (from, to) => `To advance the line, move ${from} to ${to}.`,
  palette: 'Pieces to place',
  eraser: 'Remove pieces',
  problem: (message) => message,
};
