import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type DxpConnection, listenDxp } from 'draughtskit/engines';

/** Lends a link to the program at `MOBY_DAM`. It runs in an empty folder, and so has no book or databases. */
export async function withMobyDam<Result>(
  milliseconds: number,
  use: (connection: DxpConnection) => Promise<Result>,
): Promise<Result> {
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
    const result = await use(connection);
    await connection.close();
    return result;
  } finally {
    listener.close();
    child.kill('SIGKILL');
    rmSync(cwd, { recursive: true });
  }
}
