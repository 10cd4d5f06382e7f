import { checkFields, checkInteger, mustBe } from '../../plumbing/checks.js';

/** An engine's view of a position, for White. It has either a `score` or a `winInMoves`. */
export interface Evaluation {
  /** In hundredths of a man. */
  readonly score?: number | undefined;
  /** The winner's moves to a forced end; negative if Black wins. */
  readonly winInMoves?: number | undefined;
  /** The plies searched. */
  readonly depth?: number | undefined;
}

const LIMIT = 1e9;

/** Reads `0.35` or `#-3`, with any depth after a comma. */
export function readEvaluation(text: string = ''): Evaluation | undefined {
  const [, moves, men, depth] =
    /^(?:#([+-]?[1-9]\d{0,8})|([+-]?\d{1,7}(?:\.\d+)?))(?:\s*,\s*(\d{1,9}))?$/.exec(text) ?? [];
  if (!moves && !men) return undefined;
  return {
    ...(moves ? { winInMoves: Number(moves) } : { score: Math.round(100 * Number(men)) + 0 }),
    ...(depth && { depth: Number(depth) }),
  };
}

export function formatEvaluation(evaluation: unknown): string {
  const fields = checkFields('evaluation', evaluation, ['score', 'winInMoves', 'depth']);
  const whole = (name: keyof Evaluation, least: number): number =>
    checkInteger(`evaluation.${name}`, fields[name], [least, LIMIT - 1]);
  const { score, winInMoves, depth } = fields;
  if ((score === undefined) === (winInMoves === undefined) || winInMoves === 0) {
    throw mustBe('evaluation', 'either a score, or a winInMoves other than 0', evaluation);
  }
  const value =
    score === undefined
      ? `#${whole('winInMoves', 1 - LIMIT)}`
      : (whole('score', 1 - LIMIT) / 100).toFixed(2);
  return depth === undefined ? value : `${value},${whole('depth', 0)}`;
}
