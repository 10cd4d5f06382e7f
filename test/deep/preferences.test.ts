import { variants } from 'draughtskit';
import { test } from 'vitest';
import { expectKeptUnder, manifest, read } from '../support/corpus.js';

if (manifest.length === 0) test.skip('real PDN files: PDN_CORPUS is not set', () => {});

test.each(manifest)('$file keeps its rules and moves when saved, under any preference', (entry) => {
  const unaided = read(entry.file);
  for (const variant of variants) expectKeptUnder(variant, entry, unaided);
});
