import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import type { WorkerRole } from './worker-role.js';

/** The file descriptor, which tells what a stream is redirected to. */
interface Described {
  readonly fd?: number;
}

/** What the command is run with. */
export interface Host {
  readonly stdin: Readable & Described;
  readonly stdout: Writable & Described;
  readonly stderr: Writable & Described & { readonly isTTY?: boolean };
  /** Starts a thread that calls `serveWorker`. */
  startWorker(role: WorkerRole): Worker;
}

const PROGRESS_INTERVAL_MS = 500;
const CLEAR_LINE = '\r\x1b[K';

/** A file's text must not steer the terminal. The escapes are also those of JSON. */
function withoutControls(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The command's input and output. */
export class Terminal {
  private lastProgress = Date.now();
  private showsProgress = false;
  private showsErrors = true;

  constructor(readonly host: Host) {}

  get stdin(): Readable {
    return this.host.stdin;
  }

  get stdout(): Writable {
    return this.host.stdout;
  }

  /** Waits for a slow reader, so that output does not pile up in memory. */
  async print(line: string): Promise<void> {
    this.clearProgress();
    if (!this.host.stdout.write(`${withoutControls(line)}\n`)) {
      await once(this.host.stdout, 'drain');
    }
  }

  printError(line: string): void {
    this.clearProgress();
    if (this.showsErrors) this.host.stderr.write(`${withoutControls(line)}\n`);
  }

  muteErrors(): void {
    this.showsErrors = false;
  }

  /** Shown only on a terminal, and only once the work has taken a while. */
  progress(status: string): void {
    if (!this.host.stderr.isTTY || Date.now() - this.lastProgress < PROGRESS_INTERVAL_MS) return;
    this.host.stderr.write(CLEAR_LINE + status);
    this.lastProgress = Date.now();
    this.showsProgress = true;
  }

  clearProgress(): void {
    if (this.showsProgress) this.host.stderr.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
