import { constants } from 'node:fs';
import { access, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DraughtsError } from '../core/index.js';
import { UsageError } from './command.js';
import { causeOf } from './files.js';

/** Loads tables or a book, and names the file in any complaint. */
export async function loadFile<Loaded>(
  file: string,
  load: (bytes: Uint8Array) => Loaded,
): Promise<Loaded> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  });
  try {
    return load(bytes);
  } catch (error) {
    throw error instanceof DraughtsError
      ? new DraughtsError(error.code, `${file}: ${error.message}`)
      : error;
  }
}

/** Makes sure of the file before the long work of `make`, and replaces it only once the bytes are whole. */
export async function saveFile(
  file: string,
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<number> {
  const refuse = (error: unknown): never => {
    throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
  };
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) refuse(new Error('it is not an ordinary file'));
  await access(dirname(file), constants.W_OK).catch(refuse);
  const bytes = await make();
  const draft = `${file}.${process.pid}.part`;
  try {
    await writeFile(draft, bytes);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    refuse(error);
  }
  return bytes.length;
}
