import { execFileSync } from 'node:child_process';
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
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { english, parsePdn } from 'draughtskit';
import { weightsFor } from 'draughtskit/weights';
import { describe, expect, test } from 'vitest';
import { run } from '../../src/cli/run.js';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';

const folder = scratchFolder();
const at = (name) => join(folder, name);
const GAME = '[GameType "20"] 1. 32-28 *\n';
const OTHER_WORK = 'Dear diary\n';
const textOf = (name) => readFileSync(at(name), 'latin1');
const sparesOf = (name) => readdirSync(folder).filter((file) => file.startsWith(`${name}.`));
const write = (args, name, input = GAME) => cli([...args.split(' '), '--out', at(name)], input);
const saveBook = (name) => write('book -', name);
const isBook = (name) => textOf(name).startsWith('{"format":"draughtskit-');

describe.each([
  ['book -', /^\{"format":"draughtskit-book"/, '1 game'],
  ['tables english --pieces 2', /^\{"format":"draughtskit-endgames"/, 'to 2 pieces'],
  [
    'train english --minutes .0001 --games 2 --threads 1',
    /^\{"format":"draughtskit-weights"/,
    'in all',
  ],
  ['annotate - --depth 1', /^\[GameType "20"\][^]*%eval/, 'accuracy'],
  ['match level:1 level:1 --games 1 -v english', /^\[Event "Match"\]/, 'against'],
])('%s', (args, content, status) => {
  const [name] = args.split(' ');

  test('replaces other work only with --force', async () => {
    writeFileSync(at(name), OTHER_WORK);
    expect(await write(args, name)).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining('name another file, or replace it with --force'),
    });
    expect(textOf(name)).toBe(OTHER_WORK);
    expect(await write(`${args} --force`, name)).toEqual({
      code: 0,
      out: expect.stringContaining(status),
      err: '',
    });
    expect([textOf(name), sparesOf(name)]).toEqual([expect.stringMatching(content), []]);
  });

  test('takes - for standard output, and keeps its status out of it', async () => {
    const { code, out, err } = await cli(`${args} --out -`, GAME);
    expect([code, out.includes(status), err.includes(status)]).toEqual([0, false, true]);
    expect(out).toMatch(content);
  });
});

test.each([
  'tables english --pieces 2',
  'book -',
  'puzzles -',
  'match level:1 level:1',
  'train russian',
])('%s leaves trained weights', async (args) => {
  const weights = Buffer.from(weightsFor(english).toBytes());
  writeFileSync(at('trained'), weights);
  expect((await write(args, 'trained')).code).toBe(2);
  expect(weights.equals(readFileSync(at('trained')))).toBe(true);
});

test.each([
  ['puzzles - --depth 1', GAME, 0, 'there is nothing to write'],
  ['puzzles -', 'hello world', 1, 'no game'],
  ['annotate -', 'hello world', 1, 'no game'],
  ['annotate missing.pdn', '', 2, 'cannot read'],
  ['book -', '', 2, 'no game has moves'],
  ['tables international --pieces 7', '', 2, 'need about'],
  ['match level:1 hub:./missing', '', 1, 'missing'],
])('%s writes nothing, and so replaces nothing (%#)', async (args, input, code, message) => {
  writeFileSync(at('kept'), OTHER_WORK);
  expect(await write(`${args} --force`, 'kept', input)).toMatchObject({
    code,
    err: expect.stringContaining(message),
  });
  expect([textOf('kept'), sparesOf('kept')]).toEqual([OTHER_WORK, []]);
});

test('a run that finds nothing leaves an empty file, which the next may take', async () => {
  expect((await write('puzzles - --depth 1', 'empty')).code).toBe(0);
  expect(textOf('empty')).toBe('');
  expect((await write('annotate - --depth 1', 'empty', GAME + GAME)).code).toBe(0);
  expect(parsePdn(textOf('empty'))).toHaveLength(2);
});

test('a run that fails keeps both the file and its own work', async () => {
  writeFileSync(at('failed'), OTHER_WORK);
  const { code, err } = await write(
    'annotate - missing.pdn --depth 1 --force',
    'failed',
    GAME + GAME,
  );
  const [spare] = sparesOf('failed');
  expect([code, textOf('failed'), parsePdn(textOf(spare)).length]).toEqual([2, OTHER_WORK, 2]);
  expect(err).toContain(`is left as it was; the output is in ${at(spare)}`);
});

test('a bad game does not keep a finished run from replacing the file', async () => {
  writeFileSync(at('mixed'), OTHER_WORK);
  const games = `[GameType "20"] 1. 32-23 *\n${GAME}`;
  const { code } = await write('annotate - --depth 1 --force', 'mixed', games);
  expect([code, parsePdn(textOf('mixed')).length, sparesOf('mixed')]).toEqual([1, 2, []]);
});

test.each([
  ['annotate - --depth 1', ''],
  ['match level:1 level:1 --games 1 -v english', GAME],
])('%s adds to the very file, and needs no other beside it', async (args, before) => {
  // No longer name can be made from this one.
  const name = args[0].repeat(250);
  writeFileSync(at(name), before);
  const { ino } = statSync(at(name));
  expect((await write(args, name)).code).toBe(0);
  expect([statSync(at(name)).ino, parsePdn(textOf(name)).length]).toEqual([ino, before ? 2 : 1]);
});

test('--out may be a named pipe, or a device', async () => {
  execFileSync('mkfifo', [at('pipe')]);
  const [games] = await Promise.all([
    readFile(at('pipe')),
    write('annotate - --depth 1', 'pipe', GAME + GAME),
  ]);
  const [book] = await Promise.all([readFile(at('pipe'), 'latin1'), saveBook('pipe')]);
  await saveBook('piped');
  expect([parsePdn(games).length, book]).toEqual([2, textOf('piped')]);
  expect((await cli('book - --out /dev/null', GAME)).code).toBe(0);
});

test.each([
  ['x.pdn.gz', 'is not packed'],
  ['nowhere/x.pdn', 'no such file'],
  ['.', 'it is a directory'],
  ['x'.repeat(250), 'too long'],
])('--out is refused before the work, even with --force (%#)', async (name, message) => {
  expect(await write('annotate - --depth 100 --force', name)).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});

test('bytes are not written to a terminal', async () => {
  const [stdout, stderr] = [Object.assign(new PassThrough(), { isTTY: true }), new PassThrough()];
  const code = await run('tables english --pieces 2 -o -'.split(' '), {
    stdin: new PassThrough(),
    stdout,
    stderr,
  });
  expect([code, stdout.read(), String(stderr.read())]).toEqual([
    2,
    null,
    expect.stringContaining('is a terminal'),
  ]);
});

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
