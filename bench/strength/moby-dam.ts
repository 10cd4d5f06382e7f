import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { international } from 'draughtskit';
import { listenDxp } from 'draughtskit/engines';
import type { Score } from '../../src/cli/match/score.js';
import { scoreOver, type Side, unlessForced } from './match.js';

/** Our score against the program at `MOBY_DAM`. It runs in an empty folder, and so has no book or databases. */
export async function playMobyDam(games: number, milliseconds: number, ours: Side): Promise<Score> {
  const cwd = mkdtempSync(join(tmpdir(), 'moby-dam-'));
  const listener = await listenDxp({ port: 0 });
  // By default it would listen on every interface.
  const args = ['-c', '127.0.0.1', '-p', String(listener.port), '-t', '21'];
  const child = spawn(resolve(process.env.MOBY_DAM!), args, {
    cwd,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.stdin.write(`time ${milliseconds}\n`);
  try {
    const connection = await listener.accept();
    const score = await scoreOver(international, games, async (start, color) => {
      const remote = await connection.requestGame({ start, color, minutes: 60 });
      const game = await remote.playOut(unlessForced(ours()));
      if (game.outcome?.reason === 'aborted') throw new Error(`Unfinished: ${game.toPdn()}`);
      return game;
    });
    await connection.close();
    return score;
  } finally {
    listener.close();
    child.kill('SIGKILL');
    rmSync(cwd, { recursive: true });
  }
}
