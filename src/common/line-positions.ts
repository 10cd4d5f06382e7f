import { type PdnGame, Position } from '../core/index.js';
import { isRecord } from '../plumbing/checks.js';

/** A start and the moves from it, as a game from the reader has them. */
export interface Line {
  readonly start: Position | undefined;
  readonly moves: readonly { readonly before: Position | undefined; readonly after: Position }[];
}

/** Whether it has the start and the main line of a game from the reader. */
export function hasLine(game: unknown): game is Pick<PdnGame, 'start' | 'moves'> {
  const { start, moves } = Object(game) as Record<string, unknown>;
  const isStep = (step: unknown): boolean =>
    isRecord(step) &&
    step.before instanceof Position &&
    step.after instanceof Position &&
    isRecord(step.move) &&
    Array.isArray(step.move.captures);
  return Array.isArray(moves) && moves.every(isStep) && (!start || start instanceof Position);
}

/** Each position in turn, with the number of plies before it. One that is set up in mid-game counts too. */
export function positionsOn({ start, moves }: Line): { ply: number; position: Position }[] {
  const reached = start ? [{ ply: 0, position: start }] : [];
  moves.forEach(({ before, after }, ply) => {
    if (before && before !== (moves[ply - 1]?.after ?? start)) {
      reached.push({ ply, position: before });
    }
    reached.push({ ply: ply + 1, position: after });
  });
  return reached;
}
