import { Cursor, Position, type Variant } from '../../core/index.js';
import { mustBe } from '../../plumbing/checks.js';
import { Evaluator } from './evaluator.js';
import { familyOf } from './families.js';
import WEIGHTS from './weights.json';

const evaluators = /* @__PURE__ */ new WeakMap<Variant, Evaluator>();

function evaluatorOf(variant: Variant): Evaluator {
  let evaluator = evaluators.get(variant);
  if (!evaluator) {
    evaluators.set(variant, (evaluator = new Evaluator(variant, WEIGHTS[familyOf(variant)])));
  }
  return evaluator;
}

/**
 * The library's own score for a position, for the side to move, in hundredths of a man. It looks at
 * no move, so it means little where a capture is on. Build on it in your own `evaluate`.
 */
export function evaluate(position: Position | Cursor): number {
  const cursor = position instanceof Position ? new Cursor(position) : position;
  if (!(cursor instanceof Cursor)) {
    throw mustBe('The position', 'a Position or a Cursor', cursor);
  }
  return evaluatorOf(cursor.variant).evaluate(cursor);
}
