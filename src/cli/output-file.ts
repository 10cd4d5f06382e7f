import { randomBytes } from 'node:crypto';
import {
  accessSync,
  appendFileSync,
  chmodSync,
  chownSync,
  constants,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  type Stats,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';
import { causeOf } from './files.js';

function statsOf(file: string): Stats | undefined {
  return statSync(file, { throwIfNoEntry: false });
}

/** Where symbolic links lead. Unlike `realpath`, it also finds a file that does not exist yet. */
function targetOf(file: string): string {
  try {
    const link = readlinkSync(file);
    // `join` would cancel a `..` against a folder that is itself a link.
    return targetOf(isAbsolute(link) ? link : dirname(file) + sep + link);
  } catch {
    return file;
  }
}

/**
 * An ordinary file that is written without loss. Output that would replace other work goes to a
 * spare file beside it. Each write is whole or undone, and synchronous, so no signal's handler cuts it.
 */
export class OutputFile {
  /** Holds the output while the file itself may not. */
  spare: string | undefined;
  isWritten = false;
  private readonly target: string;
  /** The state in which the file is this run's to replace. */
  private ownStamp: string | undefined;

  /** With `continues`, the output goes on from what the file holds now. Throws if it cannot be written. */
  constructor(
    name: string,
    private readonly continues: boolean,
  ) {
    this.target = targetOf(name);
    if (statsOf(this.target)) accessSync(this.target, constants.W_OK);
    this.ownStamp = continues ? this.stamp() : undefined;
  }

  /** Throws unless a file can be made beside it, as all but adding to it needs. */
  checkFolder(): void {
    try {
      rmSync(this.draft(''));
    } catch (cause) {
      if (!statsOf(dirname(this.target))) throw new Error('no such file or folder', { cause });
      throw new Error(`no file can be made in its folder: ${causeOf(cause)}`, { cause });
    }
  }

  /** Puts `data` in place of the output so far. */
  save(data: string | Uint8Array): void {
    const draft = this.draft(data);
    if (this.spare) renameSync(draft, this.spare);
    else if (this.isFree()) renameSync(draft, this.target);
    else this.spare = draft;
    this.ownStamp = this.stamp();
    this.isWritten = true;
  }

  /** Adds `text` to the output so far. */
  add(text: string): void {
    if (!this.isWritten && !this.continues && !this.isFree()) {
      this.save(text);
      return;
    }
    const file = this.spare ?? this.target;
    const size = statsOf(file)?.size ?? 0;
    try {
      // The last line of an earlier run may be unfinished.
      appendFileSync(file, size > 0 && !this.isWritten ? `\n${text}` : text);
    } catch (error) {
      if (statsOf(file)) truncateSync(file, size);
      throw error;
    }
    this.isWritten = true;
  }

  /** Puts the spare file, if any, in the file's place. */
  replace(): void {
    if (this.spare) renameSync(this.spare, this.target);
    this.spare = undefined;
  }

  /** Whether it holds nothing but what this run wrote, or goes on from. */
  private isFree(): boolean {
    return !statsOf(this.target)?.size || this.stamp() === this.ownStamp;
  }

  private stamp(): string {
    const stats = statsOf(this.target);
    return [stats?.ino, stats?.size, stats?.mtimeMs].join();
  }

  /** Writes a new file beside the target, with its permissions, and returns the name. */
  private draft(data: string | Uint8Array): string {
    const draft = `${this.target}.${randomBytes(4).toString('hex')}.part`;
    const old = statsOf(this.target);
    try {
      writeFileSync(draft, data, { mode: old?.mode, flush: true });
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
    try {
      // The umask may have taken some of the mode away.
      if (old) chmodSync(draft, old.mode);
      if (old) chownSync(draft, old.uid, old.gid);
    } catch {
      // Only root may give a file away, and some file systems have no owners.
    }
    return draft;
  }
}
