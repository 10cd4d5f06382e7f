import { constants, type Stats } from 'node:fs';
import {
  access,
  appendFile,
  chmod,
  type FileHandle,
  open,
  readFile,
  readlink,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, isAbsolute, sep } from 'node:path';
import { getVariant, type Variant, variants } from '../core/index.js';
import { UsageError } from './exit.js';
import { causeOf, namingFile } from './files.js';

const STORED_MARK = '{"format":"draughtskit-';

function refusalFor(file: string): (error: unknown) => never {
  return (error) => {
    throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
  };
}

/** `undefined` for a file that does not exist yet. */
function statsOf(file: string): Promise<Stats | undefined> {
  return stat(file).catch((error: unknown) =>
    (error as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : refusalFor(file)(error),
  );
}

async function headOf(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read().finally(() => handle.close());
  return buffer.toString('latin1', 0, bytesRead);
}

/** Where symbolic links lead. Unlike `realpath`, it also finds a file that does not exist yet. */
async function targetOf(file: string): Promise<string> {
  const link = await readlink(file).catch(() => undefined);
  if (link === undefined) return file;
  // `join` would cancel a `..` against a folder that is itself a link.
  return targetOf(isAbsolute(link) ? link : dirname(file) + sep + link);
}

/** The variant for which some tables or weights were made: `own`, or a built-in one. */
export function variantNamedIn(bytes: Uint8Array, own: Variant | undefined): Variant {
  const id = /"variant":"([\w-]+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[1];
  if (own && own.id === id) return own;
  if (id !== undefined && !variants.some((variant) => variant.id === id)) {
    throw new UsageError(`the file is for your own variant ${id}, which needs --variant FILE`);
  }
  return getVariant(id ?? 'international');
}

/** Loads tables, weights or a book. */
export async function loadFile<Loaded>(
  file: string,
  load: (bytes: Uint8Array) => Loaded,
): Promise<Loaded> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  });
  return namingFile(file, () => load(bytes));
}

/** Makes sure of the file before the long work of `make`, and replaces it only once the bytes are whole. */
export async function saveFile(
  file: string,
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<number> {
  const refuse = refusalFor(file);
  const existing = await statsOf(file);
  if (existing && !existing.isFile()) refuse(new Error('it is not an ordinary file'));
  if (existing?.size && !(await headOf(file).catch(refuse)).startsWith(STORED_MARK)) {
    refuse(
      new Error('it holds something other than a book, tables or weights, which would be lost'),
    );
  }
  const target = await targetOf(file);
  await access(dirname(target), constants.W_OK).catch(refuse);
  const bytes = await make();
  const draft = `${target}.${process.pid}.part`;
  try {
    await writeFile(draft, bytes, { mode: existing?.mode });
    // The umask may have taken some of the mode away.
    if (existing) await chmod(draft, existing.mode);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    refuse(error);
  }
  return bytes.length;
}

/** Makes sure that games can be added to the end of a file, and returns the function that adds one. */
export async function openArchive(file: string): Promise<(pdn: string) => Promise<void>> {
  const refuse = refusalFor(file);
  await appendFile(file, '').catch(refuse);
  const hasText = (await stat(file)).size > 0;
  const head = hasText ? await headOf(file).catch(refuse) : '';
  if (/\.gz$/i.test(file) || head.includes('\0') || head.startsWith(STORED_MARK)) {
    refuse(new Error('games can be added only to plain PDN, not to packed or UTF-16 text'));
  }
  // The last line may be unfinished.
  let gap = hasText ? '\n' : '';
  return async (pdn) => {
    await appendFile(file, `${gap}${pdn}\n`).catch(refuse);
    gap = '';
  };
}

export interface OutputFile {
  readonly write: (text: string) => Promise<void>;
  /** Empties the file if nothing was written. */
  readonly finish: () => Promise<void>;
  readonly close: () => Promise<void>;
}

/** Makes sure that a file can be written, but leaves it as it is until the first write. */
export async function openOutput(file: string): Promise<OutputFile> {
  const refuse = refusalFor(file);
  if (/\.gz$/i.test(file)) refuse(new Error('the output is plain text, and is not packed'));
  const existing = await statsOf(file);
  if (existing?.isDirectory()) refuse(new Error('it is a directory'));
  await access(existing ? file : dirname(await targetOf(file)), constants.W_OK).catch(refuse);
  if (existing?.size && (await headOf(file).catch(refuse)).startsWith(STORED_MARK)) {
    refuse(new Error('it holds a book, tables or weights, which would be lost'));
  }
  let handle: FileHandle | undefined;
  async function add(text: string): Promise<void> {
    handle ??= await open(file, 'w').catch(refuse);
    await handle.writeFile(text).catch(refuse);
  }
  return {
    write: (text) => add(`${text}\n`),
    finish: () => add(''),
    close: async () => handle?.close(),
  };
}
