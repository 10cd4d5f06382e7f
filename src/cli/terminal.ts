import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';

/** The file descriptor, which tells what a stream is redirected to. */
interface Described {
  readonly fd?: number;
}

export interface Streams {
  readonly stdin: Readable & Described;
  readonly stdout: Writable & Described;
  readonly stderr: Writable & Described & { readonly isTTY?: boolean };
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

  constructor(readonly streams: Streams) {}

  get stdin(): Readable {
    return this.streams.stdin;
  }

  get stdout(): Writable {
    return this.streams.stdout;
  }

  /** Waits for a slow reader, so that output does not pile up in memory. */
  async print(line: string): Promise<void> {
    this.clearProgress();
    if (!this.streams.stdout.write(`${withoutControls(line)}\n`)) {
      await once(this.streams.stdout, 'drain');
    }
  }

  printError(line: string): void {
    this.clearProgress();
    if (this.showsErrors) this.streams.stderr.write(`${withoutControls(line)}\n`);
  }

  muteErrors(): void {
    this.showsErrors = false;
  }

  /** Shown only on a terminal, and only once the work has taken a while. */
  progress(status: string): void {
    if (!this.streams.stderr.isTTY || Date.now() - this.lastProgress < PROGRESS_INTERVAL_MS) return;
    this.streams.stderr.write(CLEAR_LINE + status);
    this.lastProgress = Date.now();
    this.showsProgress = true;
  }

  clearProgress(): void {
    if (this.showsProgress) this.streams.stderr.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
