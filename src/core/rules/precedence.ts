import type { Square } from '../board/board.js';
import type { PieceKind } from '../board/piece.js';

/** One complete capture route. The object is reused, so read it only during `compare`. */
export interface Capture {
  /** Where the capturing piece starts. */
  readonly from: Square;
  /** Where it ends. */
  readonly to: Square;
  /** What the capturing piece is when it starts. */
  readonly piece: PieceKind;
  /** How many pieces it takes. */
  readonly count: number;
  /** How many of them are kings. */
  readonly kings: number;
  /** The square of a victim, counted from 0 in the order taken. */
  victimSquare(index: number): Square;
  /** The kind of a victim, counted from 0 in the order taken. */
  victimKind(index: number): PieceKind;
}

/** One test in the order of precedence among captures. */
export interface PrecedenceRule {
  /** A stable name, which a refusal gives as `detail.rule`. */
  readonly id?: string;
  /** Tells a player what the rule demands: "the capture that takes the most pieces is compulsory". */
  readonly description: string;
  /** Positive if `a` outranks `b`, negative if `b` outranks `a`, and 0 for a tie. */
  compare(a: Capture, b: Capture): number;
  /** Promises that the order of victims is irrelevant, which makes crowded positions far cheaper. */
  readonly ignoresOrder?: boolean;
  /** Promises that only the kinds of piece count, and not where they stand, which saves time too. */
  readonly ignoresSquares?: boolean;
}

/** The library's own rules. JSON names them by id, which a rule of the user's may share. */
export const stockPrecedence = /* @__PURE__ */ new WeakSet<PrecedenceRule>();

function stock(rule: PrecedenceRule): PrecedenceRule {
  stockPrecedence.add(rule);
  return Object.freeze(rule);
}

/** The capture that takes the most pieces; a king counts as one. */
export const mostPieces: PrecedenceRule = /* @__PURE__ */ stock({
  id: 'most-pieces',
  description: 'the capture that takes the most pieces is compulsory',
  compare: (a: Capture, b: Capture): number => a.count - b.count,
  ignoresOrder: true,
  ignoresSquares: true,
});

/** The capture that takes the most kings. */
export const mostKings: PrecedenceRule = /* @__PURE__ */ stock({
  id: 'most-kings',
  description: 'the capture that takes the most kings is compulsory',
  compare: (a: Capture, b: Capture): number => a.kings - b.kings,
  ignoresOrder: true,
  ignoresSquares: true,
});

/** A capture by a king before one by a man. */
export const withKing: PrecedenceRule = /* @__PURE__ */ stock({
  id: 'with-king',
  description: 'a capture by a king comes before one by a man',
  compare: (a: Capture, b: Capture): number =>
    Number(a.piece === 'king') - Number(b.piece === 'king'),
  ignoresOrder: true,
  ignoresSquares: true,
});

/** At the first victim where two routes differ in kind, the route that takes a king there. */
export const earliestKings: PrecedenceRule = /* @__PURE__ */ stock({
  id: 'earliest-kings',
  description: 'the capture that meets a king sooner is compulsory',
  compare(a: Capture, b: Capture): number {
    for (let index = 0; index < Math.max(a.count, b.count); index++) {
      const lead = Number(takesKing(a, index)) - Number(takesKing(b, index));
      if (lead !== 0) return lead;
    }
    return 0;
  },
  ignoresSquares: true,
});

/** The capture of the highest value, where n kings are worth between 2n − 1 and 2n men. */
export const highestValue: PrecedenceRule = /* @__PURE__ */ stock({
  id: 'highest-value',
  description: 'the capture of the highest value is compulsory, a king being worth almost two men',
  compare: (a: Capture, b: Capture): number =>
    a.count + a.kings - (b.count + b.kings) || b.kings - a.kings,
  ignoresOrder: true,
  ignoresSquares: true,
});

/** The capture of the highest value, where a king is worth just two men, as in Mozambique. */
export const kingsCountDouble: PrecedenceRule = /* @__PURE__ */ stock({
  id: 'kings-count-double',
  description: 'the capture that takes the most is compulsory, a king counting as two men',
  compare: (a: Capture, b: Capture): number => a.count + a.kings - (b.count + b.kings),
  ignoresOrder: true,
  ignoresSquares: true,
});

function takesKing(capture: Capture, index: number): boolean {
  return index < capture.count && capture.victimKind(index) === 'king';
}
