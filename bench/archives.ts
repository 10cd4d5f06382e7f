import { readFileSync } from 'node:fs';
import { english, parsePdn, readPdn } from 'draughtskit';
import { scanPdn } from 'draughtskit/archives';
import { OpeningBook } from 'draughtskit/openings';
import { loadBuild } from './builds.js';
import { compareFilters } from './filter.js';
import { seededRandom } from '../src/cli/match/random.js';
import { randomGame } from './rows.js';

const ROUNDS = 6;
const BOOK_GAMES = 100_000;
const library = loadBuild('.');

async function bestTime(games: () => AsyncIterable<unknown>): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const iterator = games()[Symbol.asyncIterator]();
    while (!(await iterator.next()).done);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

// Random games share almost no positions, so they make the largest book.
const random = seededRandom(1);
const book = new OpeningBook(library.international, { plies: 20 });
while (book.games < BOOK_GAMES) book.add(randomGame(library, library.international, random, 20));
const saved = Math.round(book.toBytes().length / 1e6);
const peak = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
console.log(
  `A book of ${BOOK_GAMES} games: ${book.size} positions, ${peak} MB at the peak, ${saved} MB saved`,
);

const corpus = process.env.PDN_CORPUS;
const generated = Array.from({ length: corpus ? 0 : 2500 }, () =>
  randomGame(library, english, random, 54).toPdn(),
);
const files = corpus
  ? ['english/oca-head.pdn', 'czech/mrcd2007.pdn', 'english/tinsley.pdn'].map(
      (name) => [name, readFileSync(`${corpus}/${name}`)] as const,
    )
  : [['generated PDN', new TextEncoder().encode(generated.join('\n'))] as const];
for (const [name, bytes] of files) {
  const [full, scan] = [
    await bestTime(() => readPdn([bytes])),
    await bestTime(() => scanPdn(bytes)),
  ];
  console.log(
    `${name}, ${parsePdn(bytes).length} games: the scan is ${(full / scan).toFixed(1)}× as fast as a full read`,
  );
}

// The last is tinsley.pdn, if there is a corpus: whole games, with their endings.
compareFilters(files.at(-1)![1], Number(process.env.ARCHIVE_MB ?? 100));
