import { MAX_EVALUATION } from '../../common/scores.js';
import { Cursor, Position } from '../../core/index.js';
import { Evaluator } from '../evaluation/evaluator.js';
import type { Geometry } from '../evaluation/geometry.js';
import { Tally } from '../evaluation/tally.js';

/** A man that is worth less than this, in units of the scale, is no yardstick, as in a giveaway game. */
const LEAST_MAN = 0.25;
const PLAIN_SCALE = 100;
/** A man is valued over the first plies of a few arbitrary games. */
const GAMES = 4;
const PLIES = 40;

/** The values as whole numbers, multiplied by the factor that makes a man worth 100. */
export function inHundredthsOfMan(
  geometry: Geometry,
  values: Float32Array,
  scale: number,
): { values: Float32Array; factor: number } {
  const man = worthOfMan(new Evaluator(geometry, new Tally(geometry, values)));
  const factor = man >= LEAST_MAN * scale ? 100 / man : PLAIN_SCALE / scale;
  const rounded = (value: number): number =>
    Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, Math.round(factor * value))) | 0;
  return { values: values.map(rounded), factor };
}

/** What the side to move loses, on average, if one of its men is taken off the board. */
function worthOfMan(evaluator: Evaluator): number {
  const start = Position.initial(evaluator.geometry.variant);
  const cursor = new Cursor(start);
  function scoreOf(position: Position): number {
    cursor.reset(position);
    return evaluator.evaluate(cursor);
  }

  const losses: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    for (let ply = 0, position = start; ply < PLIES && position.canMove(position.turn); ply++) {
      const turn = game * PLIES + ply;
      const own = position
        .pieces()
        .filter(([, { color, kind }]) => color === position.turn && kind === 'man');
      const [square] = own[(7 * turn) % own.length] ?? [];
      if (square) losses.push(scoreOf(position) - scoreOf(position.with(square, undefined)));
      const moves = position.legalMoves();
      position = position.after(moves[(5 * turn + game) % moves.length]!);
    }
  }
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}
