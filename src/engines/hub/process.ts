import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { DraughtsError } from '../../core/index.js';
import { show } from '../../plumbing/text.js';
import { Framing } from '../framing.js';
import { Inbox, timeoutError } from '../inbox.js';
import type { LineLog } from '../log.js';
import {
  type Fields,
  formatLine,
  type HubLine,
  MAX_LINE_LENGTH,
  parseLine,
  withoutReturn,
} from './protocol.js';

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
const HAS_GROUPS = process.platform !== 'win32';

const running = /* @__PURE__ */ new Set<ChildProcessWithoutNullStreams>();

function killAll(): void {
  running.forEach(kill);
}

/** With all that it has started, since it may be a script around the real engine. */
function kill(child: ChildProcessWithoutNullStreams): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

function start({ command, args = [], cwd }: Program): ChildProcessWithoutNullStreams {
  try {
    return spawn(command, args, { cwd, detached: HAS_GROUPS, windowsHide: true });
  } catch (error) {
    throw notStarted({ command, cwd }, error);
  }
}

function notStarted({ command, cwd }: Program, cause: unknown): DraughtsError {
  const { code, message } = cause as NodeJS.ErrnoException;
  const missing = `no such program${cwd === undefined ? '' : ', or no such folder as its cwd'}`;
  const reason = code === 'ENOENT' || code === 'ENOTDIR' ? missing : message;
  return new DraughtsError('engine-failed', `${show(command)} could not be started: ${reason}`, {
    cause,
  });
}

/** A running engine, as lines in and out. */
export class HubProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly inbox = new Inbox<string>();
  private readonly exited: Promise<void>;
  private errorText = '';

  constructor(
    private readonly program: Program,
    private readonly log: LineLog,
  ) {
    const child = (this.child = start(program));
    if (running.add(child).size === 1) process.on('exit', killAll);
    this.exited = this.waitForExit().then((error) => {
      this.inbox.fail(error);
      running.delete(child);
      if (running.size === 0) process.off('exit', killAll);
    });
    this.listen();
  }

  send(command: string, fields?: Fields): void {
    const line = formatLine(command, fields);
    if (!this.child.stdin.writable) return;
    this.child.stdin.write(`${line}\n`);
    this.log(line, 'sent');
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
    this.send('quit');
    child.stdin.end();
    const timer = setTimeout(kill, GRACE, child);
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
        for (const line of framing.push(text)) {
          this.log(withoutReturn(line), 'received');
          this.inbox.put(line);
        }
        if (this.inbox.size > MAX_UNREAD) stdout.pause();
      } catch (error) {
        this.inbox.fail(error as Error);
        stdout.destroy();
      }
    });
  }

  /** Resolves, once all its output is in, with the error for anything that still waits on it. */
  private waitForExit(): Promise<DraughtsError> {
    const { child, program } = this;
    return new Promise((resolve) => {
      child.on('error', (error) => {
        resolve(notStarted(program, error));
      });
      child.on('exit', (code, signal) => {
        kill(child);
        // A process that has left its group may still hold its output open.
        const timer = setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], GRACE);
        child.on('close', () => {
          clearTimeout(timer);
          const lastLine = this.errorText.trim().split('\n').at(-1)!;
          const cause = `${signal ?? `code ${code}`}${lastLine && `; it wrote ${show(lastLine)}`}`;
          resolve(
            new DraughtsError('engine-failed', `${show(program.command)} ended with ${cause}`),
          );
        });
      });
    });
  }
}
