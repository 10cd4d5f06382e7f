import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMANDS = [
  'check',
  'filter --opening glasgow',
  'filter --pattern W22,23:B14,K26 --either-color',
  'filter --material kings=3:kings=2',
  // These pass a large share of the games, so they show what writing those costs.
  'filter --opening old-faithful',
  'filter --pattern W14,21:B5,13 --either-color',
];
const ROUNDS = 2;
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`;

function usageOf(command: string, file: string): { seconds: number; megabytes: number } {
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, 'dist/cli.js', ...command.split(' '), file],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] },
  );
  // An archive with a damaged game gives 1.
  if (status !== 0 && status !== 1) throw new Error(`${command} failed`);
  const usage = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  return {
    seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

/** Prints the processor time and peak memory of `filter` beside those of `check`, on copies of English games. */
export function compareFilters(games: Uint8Array, megabytes: number): void {
  const folder = mkdtempSync(join(tmpdir(), 'draughtskit-'));
  const file = join(folder, 'archive.pdn');
  try {
    for (let size = 0; size < megabytes * 1e6; size += games.length) appendFileSync(file, games);
    const rounds = Array.from({ length: ROUNDS }, () =>
      COMMANDS.map((command) => usageOf(command, file)),
    );
    const least = (row: number, field: 'seconds' | 'megabytes'): number =>
      Math.min(...rounds.map((round) => round[row]![field]));
    for (const [row, command] of COMMANDS.entries()) {
      const [time, memory] = [least(row, 'seconds'), least(row, 'megabytes')];
      console.log(
        `${command}, on ${megabytes} MB: ${time.toFixed(1)} s (${(time / least(0, 'seconds')).toFixed(2)}×), ` +
          `${Math.round(memory)} MB (${(memory / least(0, 'megabytes')).toFixed(2)}×)`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
