import { mustBeText } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import type { Board, Square, SquareInput } from './board.js';
import { latinFiles } from './look-alikes.js';
import { type Color, colorName, COLORS, MAX_PIECES, type Piece } from './piece.js';
import type { Counters, KingRun, Setup } from './setup.js';

/** All that a FEN states. */
interface FenFields extends Omit<Required<Setup>, 'turn'>, Counters {
  /** `undefined` for `?`. */
  readonly turn: Color | undefined;
}

interface FenRules {
  readonly board: Board;
  readonly movement: { readonly kingMoveLimit?: number | undefined };
  readonly stacking?: unknown;
}

export type SquareReader = (name: SquareInput) => Square | undefined;

/** Several times the FEN of the largest board, full of kings. */
const MAX_FEN_LENGTH = 10_000;

function colorOf(letter: string): Color | undefined {
  return COLORS.find((color) => color[0] === letter.toLowerCase());
}

function pieceOf(letter: string): Piece {
  return { color: colorOf(letter)!, kind: 'WB'.includes(letter) ? 'king' : 'man' };
}

function lengthWithoutEnding(fen: string): number {
  let length = fen.length;
  while (/[\s.\]"“”']/.test(fen.charAt(length - 1))) length--;
  return length;
}

/**
 * On a wide board, `k1` may be a king on 1 or a man on k1. Returns what marks the latter in a FEN
 * that has no bare numbers: other names settle it, and otherwise case does, if the FEN keeps case.
 */
function fileKPattern(board: Board, fen: string): RegExp | undefined {
  if (/(?:,|:\s*[wb])\s*(?:k\s*[a-p]|[a-jl-p])\d/i.test(fen)) return /^k\d/i;
  const keepsCase = /[WB]/.test(fen) || board.notation === 'algebraic';
  const areSquares = (fen.match(/k\d+/g) ?? []).every((name) => board.parse(name));
  return keepsCase && areSquares ? /^k\d/ : undefined;
}

/** Refuses `?` as the side to move, unless `mayOmitTurn`. */
export function readFen(
  { board, movement, stacking }: FenRules,
  fen: unknown,
  readSquare: SquareReader = board.parse,
  mayOmitTurn: boolean = false,
): FenFields {
  if (typeof fen !== 'string' || fen.length > MAX_FEN_LENGTH) {
    const message = mustBeText('A FEN', `a string of at most ${MAX_FEN_LENGTH} characters`, fen);
    throw new DraughtsError('invalid-fen', message, {
      offset: typeof fen === 'string' ? MAX_FEN_LENGTH : 0,
    });
  }
  const pieces = new Map<Square, Piece>();
  const kingRuns: Partial<Record<Color, KingRun>> = {};
  /** The sides and counters read so far. */
  const listed = new Map<string, string>();
  // These skip a surrounding `[FEN "…"]` or quotes, and a final dot.
  let offset = /^\s*(?:\[\s*FEN\s*)?["“”„']?/i.exec(fen)![0].length;
  const [first, ...fields] = latinFiles(fen).slice(offset, lengthWithoutEnding(fen)).split(':');
  let place = 0;
  let buried = 0;

  const hasNumbers = /(?:,|:\s*[wb])\s*\d/i.test(fen);
  const mayHaveMarks = /[GPA=]|B[a-p]/.test(fen);
  const onFileK = board.width > 10 && !hasNumbers ? fileKPattern(board, fen) : undefined;

  /** Moves past the next part of the text and its separator, and returns the part trimmed. */
  function take(part: string): string {
    place = offset + part.search(/\S|$/) + 1;
    offset += part.length + 1;
    return part.trim();
  }

  function fail(cause: string): never {
    throw new DraughtsError('invalid-fen', `Invalid FEN at character ${place}: ${cause}`, {
      offset: place - 1,
    });
  }

  function list(name: string, value: string): void {
    if (listed.has(name)) fail(`${name} is listed twice`);
    listed.set(name, value);
  }

  function squareOf(name: string): Square {
    return readSquare(name) ?? fail(`${show(name)} is not a square of the board`);
  }

  function readSide(side: string): void {
    const [letter] = /^\s*\S?/.exec(side)!;
    const initial = take(letter);
    // A side with no pieces may be left blank, letter and all.
    if (initial === '') return;
    const color = colorOf(initial) ?? fail(`a side must start with W or B, not ${show(side)}`);
    list(colorName(color), side);
    offset--; // No separator follows the letter.
    side
      .slice(letter.length)
      .split(',')
      .forEach((part, index, parts) => {
        const entry = take(part);
        if (entry !== '' || index < parts.length - 1) readEntry(color, entry);
      });
  }

  function readEntry(color: Color, entry: string): void {
    if (mayHaveMarks && (hasNumbers ? /^[GP]\d+$/ : /^[GPAB][a-p]\d+$/).test(entry)) {
      fail(`${show(entry)} marks a piece ${/^[GP]/.test(entry) ? 'taken ' : ''}in mid-move`);
    }
    if (mayHaveMarks && entry.includes('=')) {
      readColumn(color, entry);
      return;
    }
    const isKing = /^k/i.test(entry) && !onFileK?.test(entry);
    const name = entry.slice(isKing ? 1 : 0).trim();
    const [, low, high] = /^(\d+)\s*[-\u2010-\u2015\u2212]\s*(\d+)$/.exec(name) ?? [];
    const squares = [squareOf(low ?? name)];
    if (high) {
      squareOf(high);
      if (Number(low) > Number(high)) fail(`the range ${show(entry)} runs backwards`);
      for (let next = Number(low) + 1; next <= Number(high); next++) {
        squares.push(squareOf(String(next)));
      }
    }
    for (const square of squares) put(square, { color, kind: isKing ? 'king' : 'man' });
  }

  /** `c3=wbB`, top first. */
  function readColumn(color: Color, entry: string): void {
    if (!stacking) fail(`${show(entry)} is a column, and this variant has none`);
    const [, name, letters] =
      /^(\w+)\s*=\s*([wbWB]+)$/.exec(entry) ??
      fail(`${show(entry)} is not a column such as c3=wbB`);
    const [top, ...under] = Array.from(letters!, pieceOf);
    if (top!.color !== color) {
      fail(`${show(entry)} is listed for ${colorName(color)}, who is not on top`);
    }
    buried += under.length;
    put(squareOf(name!), { ...top!, under });
  }

  function put(square: Square, piece: Piece): void {
    if (pieces.has(square)) fail(`square ${board.name(square)} is listed twice`);
    pieces.set(square, piece);
    if (pieces.size + buried > MAX_PIECES) fail(`there are more than ${MAX_PIECES} pieces`);
  }

  /** lidraughts' form: a digit and, optionally, the king's square. */
  function readRun(color: Color, text: string): void {
    const run = Number(text[0]);
    const name = text.slice(1);
    const limit = movement.kingMoveLimit ?? 0;
    if (run > limit) fail(`a run of king moves is at most ${limit}, not ${run}`);
    if (run === 0) return;
    const [king, another] = (name ? [squareOf(name)] : [...pieces.keys()]).filter(
      (square) => pieces.get(square)?.color === color && pieces.get(square)?.kind === 'king',
    );
    if (another) fail(`${colorName(color)} has several kings, so the run must name its square`);
    if (king) kingRuns[color] = { king, moves: run };
    else if (name) fail(`${colorName(color)} has no king on ${show(name)}`);
  }

  if (fen.endsWith('…')) {
    place = fen.length;
    fail('it breaks off here');
  }
  let mover = take(first!);
  // Older py-draughts writes the side to move twice, and the second counts.
  if (colorOf(mover) && /^\s*[wb]\s*:\s*[wb][^:]*:\s*[wb]/i.test(fields.join(':'))) {
    mover = take(fields.shift()!);
  }
  const turn = colorOf(mover);
  if (!turn && !(mayOmitTurn && mover === '?')) {
    fail(`the side to move must be W or B, not ${show(mover)}`);
  }
  fields.slice(0, 2).forEach(readSide);
  if (fields.length < 2) {
    place = offset;
    fail('it must list both sides, as in W:W31,32:B19');
  }
  for (const part of fields.slice(2)) {
    const field = take(part);
    const [, black, white] =
      /^[HF]\s*\d{1,9}$|^\+(\d+)\s*\+(\d+)$/i.exec(field) ??
      fail(`${show(field)} is not a counter such as H0, F1 or +0+0`);
    list(field[0]!.toUpperCase(), field.slice(1));
    if (black) readRun('black', black);
    if (white) readRun('white', white);
  }
  return {
    turn,
    pieces: [...pieces],
    kingRuns,
    quietPlies: Number(listed.get('H') ?? 0),
    moveNumber: Number(listed.get('F')) || 1,
  };
}
