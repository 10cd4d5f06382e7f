import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import { EXIT } from './exit.js';
import { causeOf } from './files.js';
import type { WorkerRole } from './worker-role.js';

/** What a stream is redirected to. */
interface Described {
  readonly fd?: number;
  readonly isTTY?: boolean;
}

/** What the command is run with. */
export interface Host {
  readonly stdin: Readable & Described;
  readonly stdout: Writable & Described;
  readonly stderr: Writable & Described;
  /** Starts a thread that calls `serveWorker`. */
  startWorker(role: WorkerRole): Worker;
}

const PROGRESS_INTERVAL_MS = 500;
const CLEAR_LINE = '\r\x1b[K';

/** Text from elsewhere must neither steer the terminal nor start a line. The escapes are also JSON's. */
function withoutControls(line: string): string {
  return line.replace(
    /[^\P{Cc}\t]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function textOf(lines: readonly string[]): string {
  return `${lines.map(withoutControls).join('\n')}\n`;
}

/** The command's input and output. */
export class Terminal {
  private lastProgress = Date.now();
  private showsProgress = false;
  private showsErrors = true;
  private printsOnlyStatus = false;

  constructor(readonly host: Host) {
    host.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') {
        this.printError(`draughtskit: cannot write the output: ${causeOf(error)}`);
        process.exit(EXIT.badUsage);
      }
      // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
      if (!this.printsOnlyStatus) process.exit(EXIT.success);
    });
    // The output must be whole even if nobody reads the messages.
    host.stderr.on('error', () => undefined);
  }

  get stdin(): Readable {
    return this.host.stdin;
  }

  get stdout(): Writable {
    return this.host.stdout;
  }

  /** Waits for a slow reader, so that output does not pile up in memory. */
  async write(data: string | Uint8Array): Promise<void> {
    this.clearProgress();
    if (!this.host.stdout.write(data)) await once(this.host.stdout, 'drain');
  }

  /** For text whose line breaks are its own: PDN, JSON, a diagram or the help. */
  print(text: string): Promise<void> {
    return this.write(textOf(text.split('\n')));
  }

  /** Each stays one line, whatever the names in it hold. */
  printLines(...lines: string[]): Promise<void> {
    return this.write(textOf(lines));
  }

  /** As `printLines`, for work that goes to a file, and so must go on if nobody reads these. */
  printStatus(...lines: string[]): void {
    this.printsOnlyStatus = true;
    this.clearProgress();
    this.host.stdout.write(textOf(lines));
  }

  /** As `printLines`, on standard error. */
  printError(...lines: string[]): void {
    this.clearProgress();
    if (this.showsErrors) this.host.stderr.write(textOf(lines));
  }

  muteErrors(): void {
    this.showsErrors = false;
  }

  /** Shown only on a terminal, and only once the work has taken a while. */
  progress(status: string): void {
    if (!this.host.stderr.isTTY || Date.now() - this.lastProgress < PROGRESS_INTERVAL_MS) return;
    this.host.stderr.write(CLEAR_LINE + withoutControls(status));
    this.lastProgress = Date.now();
    this.showsProgress = true;
  }

  clearProgress(): void {
    if (this.showsProgress) this.host.stderr.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
