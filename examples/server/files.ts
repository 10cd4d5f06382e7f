import { existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { makeFolderDurably, renameDurably, writeDurably } from './disk.js';
import { pgliteRows } from './pglite.js';
import { type GameStore, localStore, type Revision } from './store.js';

// Each game is a file of two lines: its revision and its JSON.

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

function write(folder: string, id: string, { revision, json }: Revision): Promise<void> {
  return writeDurably(join(folder, id + ENDING), `${revision}\n${json}`);
}

function parse(text: string): Revision {
  const lineEnd = text.indexOf('\n');
  return { revision: Number(text.slice(0, lineEnd)), json: text.slice(lineEnd + 1) };
}
