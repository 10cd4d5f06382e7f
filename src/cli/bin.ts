#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { run } from './run.js';
import type { WorkerRole } from './worker-role.js';
import { serveWorker } from './worker.js';

/**
 * Writes at once, since a queued write would wait for a search to end. Node's own stream for a file
 * does so too, but does not notice a write that is cut short, as on a full disk.
 */
function fileOutput(fd: number): Writable {
  const stream = new Writable({
    decodeStrings: false,
    write(data: string | Uint8Array, _, done): void {
      try {
        writeFileSync(fd, data);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
  return Object.assign(stream, { fd });
}

async function main(): Promise<number> {
  const { stdin, stderr } = process;
  const stdout = fstatSync(1).isFile() ? fileOutput(1) : process.stdout;

  // The command is one file, which serves as its own workers.
  const startWorker = (role: WorkerRole): Worker =>
    new Worker(new URL(import.meta.url), { workerData: role });
  return run(process.argv.slice(2), { stdin, stdout, stderr, startWorker });
}

if (parentPort) serveWorker(parentPort, workerData as WorkerRole);
else process.exitCode = await main();
