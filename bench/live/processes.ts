import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

// The server example and PostgreSQL as processes of their own, for the benchmark and the tests.

export interface ServerProcess {
  readonly url: string;
  /** Resolves, once it has ended, to its exit code and what it wrote to standard error. */
  stop(...signals: NodeJS.Signals[]): Promise<{ code: number | null; errors: string }>;
}

/** Starts the example on loopback. If it refuses to start, throws what it said. */
export async function startServer(settings: Record<string, string>): Promise<ServerProcess> {
  const child = spawn(process.execPath, ['--import', 'tsx', 'examples/server/main.ts'], {
    env: { ...process.env, DATABASE_URL: '', BIND_ADDRESS: '127.0.0.1', PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += String(chunk)));
  const ended = once(child, 'close').then(() => ({ code: child.exitCode, errors }));
  const started = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  if ('code' in started) throw new Error(`Exit code ${String(started.code)}: ${errors}`);
  return {
    url: /http\S+/.exec(String(started[0]))![0],
    stop(...signals) {
      for (const signal of signals) child.kill(signal);
      return ended;
    },
  };
}

/** Starts a new PostgreSQL with its default settings, which only a socket in its own folder reaches. */
export function startPostgres(programs: string): { url: string; stop: () => void } {
  const folder = mkdtempSync(join(tmpdir(), 'draughtskit-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  function run(program: string, ...args: string[]): void {
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...user,
    });
  }

  run('initdb', '-A', 'trust', '-U', 'draughts');
  run('pg_ctl', 'start', '-w', '-o', `-p 5432 -k ${folder} -c listen_addresses=`);
  return {
    url: `postgresql://draughts@${encodeURIComponent(folder)}:5432/postgres`,
    stop() {
      run('pg_ctl', 'stop', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
