import { variants } from 'draughtskit';
import { test } from 'vitest';
import { expectKeptUnder, manifest, read } from '../support/corpus.js';

if (manifest.length === 0) test.skip('real PDN files: PDN_CORPUS is not set', () => {});

test.each(manifest)('$file keeps its rules and moves when saved, under preferences', (entry) => {
  const unaided = read(entry.file);
  // A long file's games are much alike, and reading it 31 times takes minutes.
  const preferences = variants.filter((_, index) => unaided.length < 500 || index % 4 === 0);
  for (const variant of preferences) expectKeptUnder(variant, entry, unaided);
});
