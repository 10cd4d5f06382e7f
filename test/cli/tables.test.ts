import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { russian } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { afterAll, expect, test } from 'vitest';
import { cli } from '../support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'draughtskit-tables-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('threads build the same tables as the library does', async () => {
  const file = join(folder, 'russian.tables');
  const { out } = await cli([
    'tables',
    'russian',
    '--material',
    'km-m',
    '--threads',
    '2',
    '-o',
    file,
  ]);
  const material = { side: { kings: 1, men: 1 }, against: { men: 1 } };
  expect(out).toContain('from KM-M');
  expect(Buffer.compare(readFileSync(file), buildTables(russian, { material }).toBytes())).toBe(0);
});

test('threads that the memory has no room for are left out, and that is said', async () => {
  const file = join(folder, 'small.tables');
  const flags = ['--pieces', '2', '--threads', '16', '--megabytes', '100', '-o', file];
  const { out } = await cli(['tables', 'english', ...flags]);
  expect(out).toContain('Using 1 of 16 threads; a larger --megabytes allows more');
});

test.each([
  ['tables english --material KKK -o never', 'as in KKM-KK'],
  ['tables english --material K-K --pieces 2 -o never', 'not both'],
  ['tables lasca --pieces 2 -o never', 'columns'],
])('%s is refused', async (line, message) => {
  expect(await cli(line.split(' '))).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});
