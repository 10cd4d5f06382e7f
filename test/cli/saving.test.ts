import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';

const folder = scratchFolder();
const at = (name) => join(folder, name);
const saveBook = (name) => cli(['book', '-', '--out', at(name)], '[GameType "20"] 1. 32-28 *');
const isBook = (name) => readFileSync(at(name), 'latin1').startsWith('{"format":"draughtskit-');

test.each([0o600, 0o666])('--out follows a link, and keeps the mode %i', async (mode) => {
  const [file, link] = [`file-${mode}`, `link-${mode}`];
  writeFileSync(at(file), '');
  chmodSync(at(file), mode);
  symlinkSync(at(file), at(link));
  const { ino } = statSync(at(file));
  expect((await saveBook(link)).code).toBe(0);
  const saved = statSync(at(file));
  expect([readlinkSync(at(link)), isBook(file), saved.mode & 0o777]).toEqual([
    at(file),
    true,
    mode,
  ]);
  // Replaced in one step, and not written over.
  expect(saved.ino).not.toBe(ino);
});

test('--out follows dangling links, through a linked folder', async () => {
  mkdirSync(at('deep/inner'), { recursive: true });
  symlinkSync('deep/inner', at('shortcut'));
  symlinkSync('../new.book', at('deep/inner/second'));
  symlinkSync('shortcut/second', at('first'));
  expect((await saveBook('first')).code).toBe(0);
  expect([isBook('deep/new.book'), readdirSync(at('deep'))]).toEqual([true, ['inner', 'new.book']]);
});

test.each([
  ['circle', 'circle', 'go round in a circle'],
  ['astray', 'nowhere/book', 'no such file'],
])('--out refuses the link %s, and leaves it', async (link, target, cause) => {
  symlinkSync(target, at(link));
  expect(await saveBook(link)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
  expect(readlinkSync(at(link))).toBe(target);
});
