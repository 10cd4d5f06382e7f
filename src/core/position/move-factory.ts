import type { Square } from '../board/board.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf } from '../movegen/move-list.js';
import type { Move } from '../rules/views.js';
import type { Engine } from './engine.js';

/**
 * A listed move as a frozen `Move`. Freezing is slow, so moves of one hop are shared: by start
 * square, end square, and the four kinds (quiet or not, crowning or not).
 */
export function moveAt(engine: Engine, list: MoveList, index: number): Move {
  const { squareOf, sharedMoves } = engine;
  const code = list.codes[index]!;
  const victims = victimCountOf(code);
  if (victims > 1) return createMove(engine, list, index);
  const slot =
    4 * (fromOf(code) * squareOf.length + toOf(code)) + 2 * victims + (promotesOf(code) ? 1 : 0);
  const known = sharedMoves[slot];
  // A flying king's ends do not say which piece it takes.
  if (known && (victims === 0 || known.captures[0] === squareOf[list.victim(index, 0)])) {
    return known;
  }
  return (sharedMoves[slot] = createMove(engine, list, index));
}

function createMove({ squareOf }: Engine, list: MoveList, index: number): Move {
  const code = list.codes[index]!;
  const from = squareOf[fromOf(code)]!;
  const to = squareOf[toOf(code)]!;
  const captures = new Array<Square>(victimCountOf(code));
  const path = [from, to];
  for (let jump = 0; jump < captures.length; jump++) {
    captures[jump] = squareOf[list.victim(index, jump)]!;
    path[jump + 1] = squareOf[list.hops[list.starts[index]! + 2 * jump + 2]!]!;
  }
  return Object.freeze({
    from,
    to,
    path: Object.freeze(path),
    captures: Object.freeze(captures),
    promotes: promotesOf(code),
  });
}
