/**
 * A direction as the moving side sees it. Where only half the squares are played, `forward`,
 * `back`, `left` and `right` lead to the next playing square, as in Frisian captures.
 */
export type Direction =
  | 'forward'
  | 'forward-right'
  | 'right'
  | 'back-right'
  | 'back'
  | 'back-left'
  | 'left'
  | 'forward-left';

/** All eight directions, clockwise from `forward`. */
export const ALL_DIRECTIONS: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'forward',
  'forward-right',
  'right',
  'back-right',
  'back',
  'back-left',
  'left',
  'forward-left',
]);

/** The two diagonals towards the far row. */
export const FORWARD_DIAGONALS: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'forward-left',
  'forward-right',
]);

/** All four diagonals. */
export const DIAGONALS: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'forward-left',
  'forward-right',
  'back-left',
  'back-right',
]);

/** Along the file towards the far row, and both ways along the rank. */
export const FORWARD_AND_SIDEWAYS: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'forward',
  'left',
  'right',
]);

/** Both ways along the file and the rank. */
export const ORTHOGONALS: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'forward',
  'left',
  'right',
  'back',
]);

/** The direction of a change of file and rank, as White sees it, if it lies along one line. */
export function directionOf(files: number, ranks: number): Direction | undefined {
  const length = Math.max(Math.abs(files), Math.abs(ranks));
  return ALL_DIRECTIONS.find((direction) => {
    const { file, rank } = offsetOf(direction);
    return length > 0 && file * length === files && rank * length === ranks;
  });
}

export function oppositeOf(direction: Direction): Direction {
  return ALL_DIRECTIONS[(ALL_DIRECTIONS.indexOf(direction) + 4) % 8]!;
}

/** The change of file and rank in one step by White, each -1, 0 or 1. */
export function offsetOf(direction: Direction): { file: number; rank: number } {
  return {
    file: Number(direction.endsWith('right')) - Number(direction.endsWith('left')),
    rank: Number(direction.startsWith('forward')) - Number(direction.startsWith('back')),
  };
}
