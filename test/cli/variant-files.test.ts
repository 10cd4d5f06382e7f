import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { frisian, variantToJSON } from 'draughtskit';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/bundle.js';
import { cli } from '../support/cli.js';
import { exampleText } from '../support/helpers.js';

const folder = scratchFolder();

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const alquerque = save('alquerque.json', exampleText('alquerque'));

test('--definition prints a file that plays as the variant does', async () => {
  const { out } = await cli('variants frisian --definition');
  expect(JSON.parse(out)).toEqual(variantToJSON(frisian));
  expect(await cli(['perft', save('copy.json', out), '4'])).toEqual(await cli('perft frisian 4'));
});

test('a file stands wherever a variant does', async () => {
  const [games, book, tables] = ['games.pdn', 'book', 'tables'].map((name) => join(folder, name));
  const variant = ['--variant', alquerque];
  for (const [args, expected] of [
    [['perft', alquerque, '6'], /^95\b/m],
    [['moves', alquerque], /d3-c3/],
    [['show', alquerque, '--svg'], /^<svg/],
    [['match', 'level:1', 'level:2', '--games', '2', '--out', games, ...variant], /level:1/],
    [['check', games, ...variant], /2 games/],
    [['convert', games, ...variant], /custom:alquerque/],
    [['filter', games, '--min-plies', '2', ...variant], /custom:alquerque/],
    [['book', games, '--out', book, ...variant], /^/],
    [['book', alquerque, '--book', book], /-c3/],
    [['tables', alquerque, '--pieces', '2', '--out', tables], /^/],
    [['best', alquerque, '--depth', '2', '--tables', tables], /-c3/],
    [['annotate', games, '--depth', '1', '--tables', tables, ...variant], /%eval/],
  ]) {
    const { code, out, err } = await cli(args);
    expect([args, code, out], err).toEqual([args, 0, expect.stringMatching(expected)]);
  }
});

test('a file with a byte order mark and Windows line ends reads like a clean one', async () => {
  const saved = save('WINDOWS.JSON', `\ufeff${exampleText('alquerque').replaceAll('\n', '\r\n')}`);
  expect(await cli(['moves', saved])).toEqual(await cli(['moves', alquerque]));
});

test.each([
  ['typo.json', '{"extends": "pool", "capture": {"mayturn": true}}', 'capture has no field', 1],
  ['comma.json', '{"extends": "pool",}', 'not JSON', 1],
  ['latin.json', Buffer.from('{"extends": "pool", "name": "é"}', 'latin1'), 'utf-8', 2],
])('%s is refused, by its name and its fault', async (name, content, cause, exit) => {
  const { code, err } = await cli(['moves', save(name, content)]);
  expect([code, err.includes(name), err.toLowerCase().includes(cause.toLowerCase())]).toEqual([
    exit,
    true,
    true,
  ]);
});

test('the file is never written to', async () => {
  const { code } = await cli([
    'match',
    'level:1',
    'level:1',
    '--variant',
    alquerque,
    '--out',
    alquerque,
  ]);
  expect([code, readFileSync(alquerque, 'utf8')]).toEqual([2, exampleText('alquerque')]);
});
