import { perft } from 'draughtskit';
import { expect, test } from 'vitest';
import { perftCases } from '../support/helpers.js';

const MAX_LEAVES = Number(process.env.PERFT_LEAVES ?? 150e6);

test.each(perftCases())('$name', ({ position, counts }) => {
  const depth = counts.findLastIndex((count) => count <= MAX_LEAVES) + 1;
  expect(perft(position, depth)).toBe(counts[depth - 1]);
});
