import type { Game, GameTree, MoveInput } from 'draughtskit';
import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
import type { Timing } from '../work/work.js';
import { endOf } from './line.js';

// A `LiveGame` keeps the time, and the tree keeps the game. `now` is always the real time.

export function startTiming(game: Game, timeControl: string): Timing {
  return { live: new LiveGame(game, { timeControl }).toJSON(), idle: 0 };
}

/** The time to give the `LiveGame`, which knows of no pauses. */
export function gameTime({ idle, stoppedAt }: Timing, now: number): number {
  return (stoppedAt ?? now) - idle;
}

export function stopped(timing: Timing, now: number): Timing {
  return { ...timing, stoppedAt: timing.stoppedAt ?? now };
}

export function resumed(timing: Timing, now: number): Timing {
  return { live: timing.live, idle: now - gameTime(timing, now) };
}

/** `undefined` unless it is this game that is timed: its moves may have been edited since. */
export function liveGameOf(timing: Timing | undefined, tree: GameTree): LiveGame | undefined {
  if (!timing) return undefined;
  const [timed, shown] = [timing.live.game, endOf(tree).toGame().toJSON()];
  const isSame = (['variant', 'fen', 'moves'] as const).every((key) => timed[key] === shown[key]);
  if (!isSame || (timed.ending && !tree.outcome)) return undefined;
  return liveGameFromJSON(timing.live, { variant: tree.variant });
}

/** The move is refused, and the game ends, if the flag has fallen. */
export function afterMove(timing: Timing, live: LiveGame, move: MoveInput, now: number): Timing {
  const { turn, ply } = live.game;
  live.act(turn, { type: 'move', move, ply }, gameTime(timing, now));
  return { ...timing, live: live.toJSON() };
}

/**
 * The clocks as they were when that turn of `game` began. A `LiveGame` takes nothing back once it is
 * over, so its save is cut short instead.
 */
export function rewound(timing: Timing, game: Game, now: number): Timing {
  const { format, timeControl, firstPly = 0, turns = [] } = timing.live;
  const start = Math.min(firstPly, game.ply);
  const live = {
    format,
    timeControl,
    game: game.toJSON(),
    firstPly: start,
    turns: turns.slice(0, game.ply - start),
    turnStarted: gameTime(timing, now),
  };
  return { ...timing, live };
}
