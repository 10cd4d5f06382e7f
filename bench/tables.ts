import { getVariant } from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';

// The smallest come first, since the peak memory of a process only ever rises.
const BUILDS = [
  ['international', 3],
  ['frisian', 3],
  ['english', 4],
  ['international', 4],
  ['english', 5],
] as const;

console.log('| Tables | Seconds | Peak memory | Saved |\n| --- | --: | --: | --: |');
for (const [id, pieces] of BUILDS) {
  const start = performance.now();
  const tables = buildTables(getVariant(id), { pieces });
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const saved = (tables.toBytes().length / 1e6).toFixed(1);
  const peak = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  console.log(`| ${id}, ${pieces} pieces | ${seconds} | ${peak} MB | ${saved} MB |`);
}
