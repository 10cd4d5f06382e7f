import { execFileSync } from 'node:child_process';
import type { Work } from './measure.js';

/**
 * International perft by another program, run as `program FEN DEPTH`. It prints the count and
 * then, so that its start-up is left out, the seconds that it took.
 */
export function nativePerft(program: string, fen: string, depth: number, expected: number): Work {
  return () => {
    const output = execFileSync(program, [fen, String(depth)], { encoding: 'utf8' }).trim();
    const [leaves, seconds] = output.split(/\s+/).map(Number);
    if (leaves !== expected || !seconds) {
      throw new Error(`${program} ${fen} ${depth} printed "${output}", not "${expected} SECONDS"`);
    }
    return { units: leaves, seconds };
  };
}
