import type { Geometry } from '../evaluation/geometry.js';
import { TERM_COUNT } from '../evaluation/shape.js';
import type { Tally } from '../evaluation/tally.js';

// A lesson is a row of signed bytes: White's expected result, from -127 for a loss to 127 for a
// win; what each square holds; and the amount of each term.

const SURE = 127;

export function lessonLength({ squareCount }: Geometry): number {
  return 1 + squareCount + TERM_COUNT;
}

/** Of the position last taken, with no result yet. */
export function lessonOf({ contents, amounts }: Tally): Int8Array {
  const lesson = new Int8Array(contents.length + TERM_COUNT);
  lesson.set(contents);
  lesson.set(
    amounts.map((amount) => Math.max(-SURE, Math.min(SURE, amount))),
    contents.length,
  );
  return lesson;
}

/** `result` is from 0 for a loss to 1 for a win. */
export function setResult(lesson: Int8Array, result: number): void {
  lesson[0] = Math.round(SURE * (2 * result - 1));
}

export function resultAt(lessons: Int8Array, start: number): number {
  return (lessons[start]! / SURE + 1) / 2;
}
