import { existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { pgliteRows } from './pglite.js';
import { type GameStore, localStore, type StoredText } from './store.js';

// Each game is a file of two lines: its version and its JSON.

const ENDING = '.game';

/** Keeps games in a folder, for one process. A save is on the disk before it resolves. */
export async function fileStore(root: string): Promise<GameStore> {
  await makeFolderDurably(root);
  // The system lifts this lock when the process ends, however it ends.
  if (!tryLock(openSync(join(root, 'server.lock'), 'a'))) {
    throw new Error('Another server is using this folder. Stop it, or set another DATA_DIR.');
  }
  const folder = join(root, 'games');
  if (!existsSync(folder) && existsSync(join(root, 'PG_VERSION'))) await convert(root, folder);
  await makeFolderDurably(folder);

  return localStore({
    async get(id) {
      try {
        return parse(await readFile(join(folder, id + ENDING), 'utf8'));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw error;
      }
    },
    set: (id, row) => write(folder, id, row),
    *entries() {
      for (const name of readdirSync(folder).filter((file) => file.endsWith(ENDING))) {
        yield [basename(name, ENDING), parse(readFileSync(join(folder, name), 'utf8'))];
      }
    },
  });
}

/** The folder appears only once it has every game, so a start that is cut short begins again. */
async function convert(root: string, folder: string): Promise<void> {
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await makeFolderDurably(draft);
  for await (const { id, ...row } of pgliteRows(root)) await write(draft, id, row);
  await renameDurably(draft, folder);
  console.warn(`The games of the PGlite database in ${root} are now kept in ${folder}`);
}

function parse(text: string): StoredText {
  const lineEnd = text.indexOf('\n');
  return { version: Number(text.slice(0, lineEnd)), json: text.slice(lineEnd + 1) };
}

/** A power cut cannot undo this once it has resolved, nor leave it half done before that. */
async function write(folder: string, id: string, { version, json }: StoredText): Promise<void> {
  const path = join(folder, id + ENDING);
  await flush(`${path}.draft`, `${version}\n${json}`);
  await renameDurably(`${path}.draft`, path);
}

async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await flushFolder(dirname(to));
}

async function makeFolderDurably(folder: string): Promise<void> {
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
