import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { DraughtsError } from '../../core/index.js';
import { Framing, quote } from '../framing.js';
import { Inbox, timeoutError } from '../inbox.js';
import { type Fields, formatLine, type HubLine, MAX_LINE_LENGTH, parseLine } from './protocol.js';

/** A program to start, with no shell. */
export interface Program {
  /** Its path, or its name on the `PATH`. A relative path starts from `cwd`. */
  readonly command: string;
  /** Its arguments. Scan needs `['hub']`. */
  readonly args?: readonly string[] | undefined;
  /** The folder to run it in. */
  readonly cwd?: string | undefined;
}

/** How long it gets to exit by itself, and its last words to arrive. */
const GRACE = 500;
/** Past so many unread lines, reading pauses. */
const MAX_UNREAD = 1000;
const KEPT_ERROR_TEXT = 200;

const running = /* @__PURE__ */ new Set<ChildProcessWithoutNullStreams>();

function killAll(): void {
  for (const child of running) child.kill('SIGKILL');
}

/** A running engine, as lines in and out. */
export class HubProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly inbox = new Inbox<string>();
  private readonly exited: Promise<void>;
  private errorText = '';

  constructor({ command, args = [], cwd }: Program) {
    const child = (this.child = spawn(command, args, { cwd, windowsHide: true }));
    if (running.add(child).size === 1) process.on('exit', killAll);
    this.exited = new Promise<void>((resolve) => {
      const fail = (cause: string, error?: unknown): void => {
        const lastWords =
          this.errorText.trim() && `; it wrote ${quote(this.errorText.trim().split('\n').at(-1)!)}`;
        this.inbox.fail(
          new DraughtsError('engine-failed', `${quote(command)} ${cause}${lastWords}`, {
            cause: error,
          }),
        );
        resolve();
      };
      child.on('error', (error: NodeJS.ErrnoException) => {
        const missing = `no such program${cwd === undefined ? '' : ', or no such folder as its cwd'}`;
        fail(`could not be started: ${error.code === 'ENOENT' ? missing : error.message}`, error);
      });
      child.on('exit', (code, signal) => {
        // A child of its own may hold its output open.
        const timer = setTimeout(this.closePipes.bind(this), GRACE);
        child.on('close', () => {
          clearTimeout(timer);
          fail(`ended with ${signal ?? `code ${code}`}`);
        });
      });
    }).then(() => {
      running.delete(child);
      if (running.size === 0) process.off('exit', killAll);
    });
    this.listen();
  }

  send(command: string, fields?: Fields): void {
    this.child.stdin.write(formatLine(command, fields));
  }

  /** The next line, or `undefined` at the deadline. */
  async next(deadline: number): Promise<HubLine | undefined> {
    if (this.inbox.size === 0) this.child.stdout.resume();
    const line = await this.inbox.take(deadline);
    return line === undefined ? undefined : parseLine(line);
  }

  /** Shows `visit` each line before the one with this command. */
  async expect(
    command: string,
    milliseconds: number,
    visit: (line: HubLine) => void,
  ): Promise<void> {
    const deadline = performance.now() + milliseconds;
    for (;;) {
      const line = await this.next(deadline);
      if (!line) throw timeoutError(`"${command}" from the engine`, milliseconds);
      if (line.command === command) return;
      visit(line);
    }
  }

  /** Resolves once the process is gone. Anything that waits for a line then fails. */
  async end(): Promise<void> {
    const { child } = this;
    this.inbox.fail(new DraughtsError('engine-failed', 'The engine has been closed'));
    child.stdin.end(formatLine('quit'));
    const timer = setTimeout(() => child.kill('SIGKILL'), GRACE);
    await this.exited;
    clearTimeout(timer);
  }

  private listen(): void {
    const { stdin, stdout, stderr } = this.child;
    const framing = new Framing('\n', MAX_LINE_LENGTH);
    // Writing to an engine that has died fails, but its exit says more.
    stdin.on('error', () => undefined);
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errorText = (this.errorText + text).slice(-KEPT_ERROR_TEXT);
    });
    stdout.setEncoding('utf8').on('data', (text: string) => {
      try {
        for (const line of framing.push(text)) this.inbox.put(line);
        if (this.inbox.size > MAX_UNREAD) stdout.pause();
      } catch (error) {
        this.inbox.fail(error as Error);
        stdout.destroy();
      }
    });
  }

  private closePipes(): void {
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }
}
