import { existsSync, statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { isatty } from 'node:tty';
import { mustBeText } from '../plumbing/checks.js';
import { EXIT, UsageError } from './exit.js';
import { causeOf } from './files.js';
import type { Argument, Flags, FlagValues } from './flags.js';
import { OutputFile } from './output-file.js';
import { isStandardOutput } from './same-file.js';
import type { Terminal } from './terminal.js';

const FILE: Argument<string> = {
  name: 'FILE',
  read(place, text) {
    if (text !== '' && !/\.gz$/i.test(text)) return text;
    throw new UsageError(mustBeText(place, 'the name of a file that is not packed, or -', text));
  },
};

export const OUTPUT = {
  out: { short: 'o', takes: FILE, description: 'Write to this file; - is standard output' },
  force: {
    goesWith: 'out',
    description: 'Replace what the file holds, once the run has finished',
  },
} as const satisfies Flags;

/** Names for a file that the caller has opened already, and so that must stay that very file. */
const DESCRIPTOR = /^\/dev\/(?:fd\/|stderr$)|^\/proc\//;

interface Contents {
  readonly isBinary?: boolean;
  /** For a command that goes on from what its file holds. Throws the reason if it cannot. */
  readonly goOnFrom?: (file: string) => Promise<void>;
}

/**
 * Where a command's work goes, by the one rule for `--out`: a file that is not empty is replaced
 * only with `--force`, and only by a run that comes to its end with something to write.
 */
export class Output {
  private file: OutputFile | undefined;
  /** A pipe or a device. With neither this nor a file, it is standard output. */
  private stream: FileHandle | undefined;
  /** A stream cannot take bytes back, so it gets only the last that were saved. */
  private lastSaved: Uint8Array | undefined;

  private constructor(
    private readonly out: string,
    private readonly force: boolean,
    private readonly contents: Contents,
    private readonly terminal: Terminal,
  ) {}

  /** Makes sure of the output before `work` starts, and settles it by the exit code that `work` returns. */
  static async during(
    { out = '-', force }: FlagValues<typeof OUTPUT>,
    contents: Contents,
    terminal: Terminal,
    work: (output: Output) => Promise<number>,
  ): Promise<number> {
    const output = new Output(out, force, contents, terminal);
    const reportSpare = output.reportSpare.bind(output);
    process.once('exit', reportSpare);
    try {
      await output.attempt(() => output.open());
      const code = await work(output);
      // Most large archives have a bad game, which does not make the rest of the work less whole.
      await output.attempt(() => output.finish(code === EXIT.success || code === EXIT.badInput));
      return code;
    } finally {
      process.off('exit', reportSpare);
      reportSpare();
      await output.stream?.close();
    }
  }

  /** For messages. */
  get name(): string {
    return this.out === '-' ? '<stdout>' : this.out;
  }

  /** The file that holds the output so far, if any does. */
  get savedIn(): string | undefined {
    return this.file && (this.file.spare ?? this.out);
  }

  /** Adds a whole game, or a whole line of JSON. */
  async add(text: string): Promise<void> {
    const { file, stream } = this;
    if (file) await this.attempt(file.add.bind(file, `${text}\n`));
    else if (stream) await this.attempt(() => stream.writeFile(`${text}\n`));
    else await this.terminal.print(text);
  }

  /** Sets the whole output, in place of any that was saved before. */
  async save(bytes: Uint8Array): Promise<void> {
    if (this.file) await this.attempt(() => this.file?.save(bytes));
    else this.lastSaved = bytes;
  }

  /** Prints on standard output, or on standard error if the work itself goes there. */
  tell(...lines: string[]): void {
    if (this.file ?? this.stream) this.terminal.printStatus(...lines);
    else this.terminal.printError(...lines);
  }

  private reportSpare(): void {
    const spare = this.file?.spare;
    if (spare) this.terminal.printError(`${this.out} is left as it was; the output is in ${spare}`);
  }

  private async open(): Promise<void> {
    const { out, contents, terminal } = this;
    if (!isStandardOutput(out, terminal)) {
      const stats = statSync(out, { throwIfNoEntry: false });
      if (stats?.isBlockDevice()) throw new Error('it is a disk');
      if (stats && (!stats.isFile() || DESCRIPTOR.test(out))) this.stream = await open(out, 'a');
      else return this.openFile(Boolean(stats?.size));
    }
    if (contents.isBinary && (this.stream ? isatty(this.stream.fd) : terminal.host.stdout.isTTY)) {
      throw new Error('the output is binary, and this is a terminal; name a file, or redirect it');
    }
  }

  private async openFile(holdsWork: boolean): Promise<void> {
    const { goOnFrom, isBinary } = this.contents;
    this.file = new OutputFile(this.out, goOnFrom !== undefined && !this.force);
    if (isBinary || (holdsWork ? this.force : !existsSync(this.out))) this.file.checkFolder();
    if (!holdsWork || this.force) return;
    try {
      if (!goOnFrom) throw new Error('what it holds would be lost');
      await goOnFrom(this.out);
    } catch (cause) {
      throw new Error(`${causeOf(cause)}; name another file, or replace it with --force`, {
        cause,
      });
    }
  }

  private async finish(isWhole: boolean): Promise<void> {
    const { file, stream, lastSaved, terminal } = this;
    if (lastSaved) await (stream ? stream.writeFile(lastSaved) : terminal.write(lastSaved));
    if (!file) return;
    if (file.spare && !this.force) throw new Error('something else wrote it during the run');
    if (!isWhole) return;
    if (file.isWritten) file.replace();
    else if (!existsSync(this.out)) file.save('');
    else terminal.printError(`${this.out} is left as it was, since there is nothing to write`);
  }

  private async attempt(step: () => Promise<void> | void): Promise<void> {
    try {
      await step();
    } catch (error) {
      throw new UsageError(`cannot write ${this.name}: ${causeOf(error)}`);
    }
  }
}
