import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { parsePdn, type PdnGame } from 'draughtskit';
import { Searcher } from 'draughtskit/search';
import { Lanes } from '../../src/cli/review/lanes.js';

/** The undamaged games of some files of the corpus, one from each file in turn. */
export function gamesIn(folder: string, names: readonly string[]): PdnGame[] {
  const files = names.map((name) =>
    parsePdn(readFileSync(`${process.env.PDN_CORPUS!}/${folder}/${name}.pdn`)).filter(
      ({ start, unread }) => start && !unread,
    ),
  );
  const longest = Math.max(...files.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) =>
    files.flatMap((games) => games[index] ?? []),
  ).flat();
}

/** Works through the items on every core, with the full weights, until it has `enough` results. */
export async function collect<Item, Result>(
  items: readonly Item[],
  work: (item: Item, searcher: Searcher) => Promise<Result[]>,
  enough: number = Infinity,
): Promise<Result[]> {
  const searchers = Array.from(
    { length: availableParallelism() },
    () => new Searcher(() => new Worker('./dist/cli.js', { workerData: { job: 'search' } })),
  );
  const lanes = new Lanes(searchers, new AbortController());
  const results: Result[] = [];
  for (const item of items) {
    if (results.length >= enough) break;
    await lanes.add(
      (searcher) => work(item, searcher),
      (found) => Promise.resolve(void results.push(...found)),
    );
  }
  await lanes.finish();
  for (const searcher of searchers) searcher.close();
  return results.slice(0, enough);
}

export function shareOf<Item>(items: readonly Item[], isMet: (item: Item) => boolean): string {
  const met = items.filter(isMet).length;
  return `${met} of ${items.length} (${Math.round((100 * met) / items.length)}%)`;
}

/** Over-the-board international games. */
export const TOURNAMENTS = [
  'wk2003',
  'dutch96h',
  'candidate95',
  'nk-ronde-01',
  'nk-ronde-02',
  'rk-ronde-12',
  '090417ronde12',
  'bruno-48th-polish-team-championship',
  'bruno-1er-open-international-allinges-2007',
  'bruno-chapionnatsurinam2025',
  'pwcp-2',
];
/** Twenty times the default. */
export const PROOF_NODES = 600_000;
