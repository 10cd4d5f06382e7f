import { international } from 'draughtskit';
import type { Score } from '../../src/cli/match/score.js';
import { withMobyDam } from '../moby-dam.js';
import { scoreOver, type Side, unlessForced } from './match.js';

/** Our score against Moby Dam. */
export function playMobyDam(games: number, milliseconds: number, ours: Side): Promise<Score> {
  return withMobyDam(milliseconds, (connection) =>
    scoreOver(international, games, async (start, color) => {
      const remote = await connection.requestGame({ start, color, minutes: 60 });
      const game = await remote.playOut(unlessForced(ours()));
      if (game.outcome?.reason === 'aborted') throw new Error(`Unfinished: ${game.toPdn()}`);
      return game;
    }),
  );
}
