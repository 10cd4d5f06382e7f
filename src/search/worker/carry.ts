import { Game, type Move, type Position, type SavedGame } from '../../core/index.js';

/** The way from one game to another: back to a ply, and then on by some moves. */
interface Steps {
  readonly ply: number;
  readonly moves: readonly Move[];
}

/**
 * A start as it is sent to a worker. One that shares moves with the last is sent as the steps from
 * that, so that going through a long game does not replay it for each move.
 */
export type Carried = { readonly isPosition: boolean } & (
  { readonly saved: SavedGame } | { readonly steps: Steps }
);

/** `held` is the start that the worker is known to have. */
export function carry(start: Game | Position, held: Game | Position | undefined): Carried {
  if (!(start instanceof Game)) {
    return { isPosition: true, saved: new Game(start.variant, { position: start }).toJSON() };
  }
  const steps = held instanceof Game && !start.outcome && stepsBetween(held, start);
  return { isPosition: false, ...(steps ? { steps } : { saved: start.toJSON() }) };
}

/** The game that the steps lead to; `undefined` if it ends on the way. */
export function follow(held: Game, { ply, moves }: Steps): Game | undefined {
  const game = held.clone();
  while (game.ply > ply) game.undo();
  for (const move of moves) {
    game.play(move);
    if (game.outcome) return undefined;
  }
  return game;
}

/**
 * Games share a position, other than their start, only if one was cloned from the other. The steps
 * play the move to it again, so that it does not matter who had played on past a draw there.
 */
function stepsBetween(held: Game, wanted: Game): Steps | undefined {
  const [from, to] = [held.clone(), wanted.clone()];
  const moves: Move[] = [];
  for (let isShared = false; !isShared; moves.push(to.undo()!)) {
    if (to.ply === 0) return undefined;
    while (from.ply > to.ply) from.undo();
    isShared = from.ply === to.ply && from.position === to.position;
  }
  const steps = { ply: to.ply, moves: moves.reverse() };
  return follow(held, steps) && steps;
}
