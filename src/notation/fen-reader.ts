import type { Square, SquareInput } from '../board/board.js';
import { type Color, colorName, type Piece } from '../board/piece.js';
import { DraughtsError, mustBe, show } from '../errors.js';
import type { KingRun, Setup } from '../position/setup.js';
import type { Variant } from '../rules/variant.js';

/** All that a FEN states. */
interface FenFields extends Omit<Setup, 'turn'> {
  /** `undefined` for `?`. */
  readonly turn: Color | undefined;
  readonly quietPlies: number;
  readonly moveNumber: number;
}

export type SquareReader = (name: SquareInput) => Square | undefined;

/** Several times the FEN of the largest board, full of kings. */
const MAX_FEN_LENGTH = 10_000;

/** A piece of the FEN, trimmed, and the offset at which it starts. */
interface Span {
  readonly text: string;
  readonly at: number;
}

function fail(span: Span, cause: string): never {
  throw new DraughtsError('invalid-fen', `Invalid FEN at character ${span.at + 1}: ${cause}`);
}

function spanOf(text: string, at: number): Span {
  return { text: text.trim(), at: at + text.length - text.trimStart().length };
}

function split({ text, at }: Span, separator: string): Span[] {
  return text.split(separator).map((part) => {
    const span = spanOf(part, at);
    at += part.length + 1;
    return span;
  });
}

function colorOf(letter: string): Color | undefined {
  return /^w$/i.test(letter) ? 'white' : /^b$/i.test(letter) ? 'black' : undefined;
}

/** Strips a surrounding `[FEN "…"]` or quotes, and a final dot. */
function unwrap(fen: string): Span {
  const opening = /^\s*(?:\[\s*FEN\s*)?["“”„']?/i.exec(fen)![0];
  let end = fen.length;
  while (end > opening.length && /[\s.\]"“”']/.test(fen.charAt(end - 1))) end--;
  return spanOf(fen.slice(opening.length, end), opening.length);
}

export function readFen(
  variant: Variant,
  fen: unknown,
  readSquare: SquareReader = variant.board.parse,
): FenFields {
  if (typeof fen !== 'string') throw mustBe('A FEN', 'a string', fen, 'invalid-fen');
  if (fen.length > MAX_FEN_LENGTH) {
    throw new DraughtsError('invalid-fen', `A FEN is at most ${MAX_FEN_LENGTH} characters long`);
  }
  const whole = unwrap(fen);
  const [first, ...fields] = split(whole, ':') as [Span, ...Span[]];
  const turn = colorOf(first.text);
  if (!turn && first.text !== '?') {
    fail(first, `the side to move must be W or B, not ${show(first.text)}`);
  }
  if (fields.length < 2) {
    fail(
      { text: '', at: whole.at + whole.text.length },
      'it must list both sides, as in W:W31,32:B19',
    );
  }

  const pieces = readPieces(variant, fields.slice(0, 2), readSquare);
  const extras = new Map<string, Span>();
  for (const field of fields.slice(2)) {
    const letter = field.text.charAt(0).toUpperCase();
    if (!/^(?:[HF]\s*\d{1,9}|\+\d+\s*\+\d+)$/i.test(field.text)) {
      fail(field, `${show(field.text)} is not a counter such as H0, F1 or +0+0`);
    }
    if (extras.has(letter)) fail(field, `the ${letter} field is given twice`);
    extras.set(letter, field);
  }
  const runs = extras.get('+');
  const counter = (letter: string): number => Number(extras.get(letter)?.text.slice(1) ?? 0);
  return {
    turn,
    pieces,
    kingRuns: runs && readKingRuns(variant, runs, pieces, readSquare),
    quietPlies: counter('H'),
    moveNumber: Math.max(1, counter('F')),
  };
}

function readPieces(variant: Variant, sides: Span[], readSquare: SquareReader): Map<Square, Piece> {
  const entries: [Color, Span][] = [];
  const listed = new Set<Color>();
  // A side with no pieces may be left blank, letter and all.
  for (const side of sides.filter(({ text }) => text !== '')) {
    const color =
      colorOf(side.text.charAt(0)) ??
      fail(side, `a side must start with W or B, not ${show(side.text)}`);
    if (listed.has(color)) fail(side, `${colorName(color)} is listed twice`);
    listed.add(color);
    const items = split(spanOf(side.text.slice(1), side.at + 1), ',');
    if (items.at(-1)!.text === '') items.pop();
    for (const item of items) entries.push([color, item]);
  }

  // `K1` could be a king on 1 or, on a wide board, a man on k1; the other entries tell which.
  const hasNumbers = entries.some(([, { text }]) => /^\d/.test(text));
  const hasNames = entries.some(([, { text }]) => /^(k\s*[a-p]|[a-jl-p])\d/i.test(text));
  const isFileK = (text: string): boolean =>
    variant.board.width > 10 &&
    !hasNumbers &&
    (hasNames || (variant.board.notation === 'algebraic' && text.startsWith('k')));

  const pieces = new Map<Square, Piece>();
  for (const [color, item] of entries) {
    if (hasNumbers && /^[GP]\d+$/.test(item.text)) {
      fail(
        item,
        `${show(item.text)} marks a piece taken in mid-move; give the position between moves`,
      );
    }
    const isKing = /^k/i.test(item.text) && !(/^k\d/i.test(item.text) && isFileK(item.text));
    for (const square of readRange(item, item.text.slice(isKing ? 1 : 0), readSquare)) {
      if (pieces.has(square)) fail(item, `square ${variant.board.name(square)} is listed twice`);
      pieces.set(square, { color, kind: isKing ? 'king' : 'man' });
    }
  }
  return pieces;
}

function readRange(item: Span, text: string, readSquare: SquareReader): Square[] {
  const squareOf = (name: string): Square =>
    readSquare(name) ??
    fail(
      item,
      /^[a-z]?\d+$/i.test(name)
        ? `${show(name)} is not a square of the board`
        : `expected a square, found ${show(item.text)}`,
    );
  const range = /^\s*(\d+)\s*[-\u2010-\u2015\u2212]\s*(\d+)$/.exec(text);
  if (!range) return [squareOf(text.trim())];
  range.slice(1).forEach(squareOf);
  const [first, last] = [Number(range[1]), Number(range[2])];
  if (first > last) fail(item, `the range ${show(item.text)} runs backwards`);
  return Array.from({ length: last - first + 1 }, (_, index) => squareOf(String(first + index)));
}

/** lidraughts' form: Black's run and then White's, each a digit and, optionally, the king's square. */
function readKingRuns(
  variant: Variant,
  field: Span,
  pieces: ReadonlyMap<Square, Piece>,
  readSquare: SquareReader,
): Setup['kingRuns'] {
  const limit = variant.movement.kingMoveLimit ?? 0;

  function readRun(color: Color, span: Span): KingRun | undefined {
    const moves = Number(span.text.charAt(0));
    const name = span.text.slice(1);
    if (moves > limit) {
      fail(span, `a run of king moves is at most ${limit} in ${variant.name}, not ${moves}`);
    }
    const kings = [...pieces]
      .filter(([, piece]) => piece.color === color && piece.kind === 'king')
      .map(([square]) => square);
    if (moves === 0 || (name === '' && kings.length === 0)) return undefined;
    if (name === '' && kings.length > 1) {
      fail(span, `${colorName(color)} has several kings, so the run must name its square`);
    }
    const king = name === '' ? kings[0] : readSquare(name);
    if (king === undefined || !kings.includes(king)) {
      fail(span, `${colorName(color)} has no king on ${show(name)}`);
    }
    return { king, moves };
  }

  const [, black, white] = split(field, '+');
  return { black: readRun('black', black!), white: readRun('white', white!) };
}
