import type { Evaluator } from '../evaluation/evaluator.js';
import type { Geometry } from '../evaluation/geometry.js';
import { TERM_COUNT } from '../evaluation/shape.js';

// A lesson is a row of signed bytes: White's expected result, from -127 for a loss to 127 for a
// win; what each square holds; and the amount of each term.

const SURE = 127;

export function lessonLength({ squareCount }: Geometry): number {
  return 1 + squareCount + TERM_COUNT;
}

/** Of the position last evaluated, with no result yet. */
export function lessonOf({ geometry, tally, amounts }: Evaluator): Int8Array {
  const lesson = new Int8Array(lessonLength(geometry));
  lesson.set(tally.contents);
  lesson.set(
    amounts.map((amount) => Math.max(-SURE, Math.min(SURE, amount))),
    tally.contents.length,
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
