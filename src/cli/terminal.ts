import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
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

  constructor(private readonly streams: Streams) {}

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
    this.streams.stderr.write(`${withoutControls(line)}\n`);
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
