import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import {
  english,
  gameFromJSON,
  getVariant,
  international,
  parseFen,
  perft,
  Position,
  variants,
} from 'draughtskit';
import { bytesKept, measureRates, median, seededRandom, type Work } from './measure.js';
import { draughtsPerft, rapidPerft, rapidRandomGames } from './peers.js';
import {
  generatedArchive,
  perftOfSize,
  perftThroughPositions,
  randomGame,
  readArchive,
  repeat,
  savedLongGame,
  serveOneMove,
} from './workloads.js';

interface Row {
  readonly name: string;
  readonly work: Work;
  readonly peer?: Work;
  /** A ratio to the peer or, without one, a rate. */
  readonly target?: number;
}

const LEAVES = 3_000_000;
const englishStart = Position.initial(english);
const internationalStart = Position.initial(international);
const rapid: Work = () => rapidPerft(8);
const draughts: Work = () => draughtsPerft(5);
const rapidGames: Work = () => rapidRandomGames(1000, seededRandom(3));

const KING_POSITIONS = [
  [
    'international',
    'crowded kings',
    'B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46',
  ],
  ['international', '20 kings each', 'W:WK31-50:BK1-20'],
  ['international', 'men about to crown', 'W:W6-10:B41-45'],
  ['killer', 'crowded kings', 'B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46'],
] as const;

const corpus = process.env.PDN_CORPUS;
const archive = corpus ? readFileSync(`${corpus}/english/oca-head.pdn`) : generatedArchive(2500);
const archiveName = corpus ? 'oca-head.pdn' : 'generated PDN';
const saved = savedLongGame();
const serve = serveOneMove(saved);

function playRandomGames(): number {
  const random = seededRandom(3);
  return repeat(3000, () => randomGame(english, random).ply);
}

const rows: Row[] = [
  {
    name: 'english, `legalMoves()` and `after()`',
    work: () => perftThroughPositions(englishStart, 9),
    peer: rapid,
    target: 5,
  },
  { name: 'english `perft`', work: () => perft(englishStart, 10), peer: rapid, target: 20 },
  {
    name: 'international, `legalMoves()` and `after()`',
    work: () => perftThroughPositions(internationalStart, 8),
    peer: draughts,
    target: 150,
  },
  {
    name: 'international `perft`',
    work: () => perft(internationalStart, 8),
    peer: draughts,
    target: 800,
  },
  {
    name: 'english random games through `Game`, plies',
    work: playRandomGames,
    peer: rapidGames,
    target: 3,
  },
  ...variants
    .filter((variant) => variant !== english && variant !== international)
    .map((variant) => ({
      name: `${variant.id} \`perft\``,
      work: perftOfSize(Position.initial(variant), LEAVES),
      peer: rapid,
      target: 5,
    })),
  ...KING_POSITIONS.map(([id, name, fen]) => ({
    name: `${id} \`perft\`, ${name}`,
    work: perftOfSize(parseFen(getVariant(id), fen), LEAVES / 3),
    peer: rapid,
  })),
  {
    name: 'restore 100 plies, validate, play, save',
    work: () => repeat(1000, serve),
    target: 5000,
  },
  {
    name: `${archiveName}, games, variant given`,
    work: readArchive(archive, english),
    target: 10_000,
  },
  { name: `${archiveName}, games, variant not given`, work: readArchive(archive) },
];

function formatRate(rate: number): string {
  return rate >= 1e6
    ? `${(rate / 1e6).toFixed(1)} M`
    : Number(rate.toPrecision(3)).toLocaleString('en');
}

function importMilliseconds(): number {
  const script =
    "const start = performance.now(); await import('draughtskit'); console.log(performance.now() - start)";
  const run = (): number =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
  return median(Array.from({ length: 7 }, run));
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown processor'}\n`);
const rates = measureRates([rapid, draughts, rapidGames, ...rows.map(({ work }) => work)]);
console.log('| Work | A second | Peer, a second | Ratio | Target |\n|---|--:|--:|--:|--:|');
for (const { name, work, peer, target } of rows) {
  const rate = rates.get(work)!;
  const figure = peer ? rate / rates.get(peer)! : rate;
  const comparison = peer
    ? `${formatRate(rates.get(peer)!)} | ${figure.toFixed(figure < 100 ? 1 : 0)}×`
    : ' | ';
  const goal =
    target === undefined
      ? ''
      : `${formatRate(target)}${peer ? '×' : ''}${figure < target ? ', missed' : ''}`;
  console.log(`| ${name} | ${formatRate(rate)} | ${comparison} | ${goal} |`);
}

const [opening] = internationalStart.legalMoves();
console.log(
  `\nBytes per Position: ${bytesKept(100_000, () => internationalStart.after(opening!))}`,
);
console.log(`Bytes per 100-ply Game: ${bytesKept(500, () => gameFromJSON(saved))}`);
console.log(`Import time: ${importMilliseconds().toFixed(1)} ms`);
