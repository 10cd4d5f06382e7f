import { mkdir, open, rename } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

// Changes that a power cut cannot undo once they have resolved, nor leave half made before that.

export async function writeDurably(path: string, text: string): Promise<void> {
  const draft = `${path}.draft`;
  await flush(draft, text);
  await renameDurably(draft, path);
}

export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await flushFolder(dirname(to));
}

export async function makeFolderDurably(folder: string): Promise<void> {
  const outermost = await mkdir(resolve(folder), { recursive: true });
  await flushFolder(folder);
  for (let made = resolve(folder); outermost && made.startsWith(outermost); made = dirname(made)) {
    await flushFolder(dirname(made));
  }
}

/** Windows cannot flush a folder. */
async function flushFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await flush(folder);
}

async function flush(path: string, text?: string): Promise<void> {
  const file = await open(path, text === undefined ? 'r' : 'w');
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}
