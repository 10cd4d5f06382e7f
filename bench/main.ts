import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildCommit, type Library, loadBuild } from './builds.js';
import { bytesKept, measureRates, median, type Work } from './measure.js';
import { nativePerft } from './native.js';
import { PEERS } from './peers.js';
import { FIVE_POSITIONS } from './positions.js';
import { createInputs, createRows, type Row } from './rows.js';

/** Something that does the same work as some of the rows. */
interface Rival {
  readonly title: string;
  readonly works: ReadonlyMap<Row, Work | undefined>;
}

const { against, only = '' } = parseArgs({
  options: { against: { type: 'string' }, only: { type: 'string' } },
}).values;
const library = loadBuild('.');
const inputs = createInputs(library);
const allRows = createRows(library, inputs);
const rows = allRows.filter(({ name }) => new RegExp(only).test(name));

function rival(title: string, workOf: (row: Row) => Work | undefined): Rival {
  return { title, works: new Map(rows.map((row) => [row, workOf(row)])) };
}

async function earlierBuild(commit: string): Promise<Rival> {
  // A second copy of the module, or V8 would tune its loops for two libraries at once.
  const copy = (await import(`./rows.js?${commit}`)) as { createRows: typeof createRows };
  const earlierRows = copy.createRows(loadBuild(buildCommit(commit)), inputs);
  for (const { work } of earlierRows) work();
  return rival(commit, (row) => earlierRows.find(({ name }) => name === row.name)?.work);
}

function nativeProgram(program: string): Rival {
  return rival(
    'Native',
    ({ perftCase, work }) =>
      perftCase && nativePerft(program, perftCase.fen, perftCase.depth, work() as number),
  );
}

function formatRate(rate: number): string {
  return rate >= 1e6
    ? `${(rate / 1e6).toFixed(1)} M`
    : Number(rate.toPrecision(3)).toLocaleString('en');
}

function formatRatio(ratio: number): string {
  return Number.isNaN(ratio) ? '' : `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;
}

function printRates(rivals: Rival[]): void {
  const works = rows.flatMap((row) => [
    row.work,
    ...rivals.flatMap(({ works }) => works.get(row) ?? []),
  ]);
  const rates = measureRates(works);
  const ratioTo = ({ works }: Rival, row: Row): number =>
    rates.get(row.work)! / (rates.get(works.get(row)!) ?? NaN);
  const printLine = (...cells: string[]): void => {
    console.log(`| ${cells.join(' | ')} |`);
  };

  printLine('Work', 'A second', ...rivals.map(({ title }) => `To ${title}`));
  printLine('---', '--:', ...rivals.map(() => '--:'));
  for (const row of rows) {
    printLine(
      row.name,
      formatRate(rates.get(row.work)!),
      ...rivals.map((other) => formatRatio(ratioTo(other, row))),
    );
  }
  const five = rows.filter(({ perftCase }) => FIVE_POSITIONS.includes(perftCase!));
  if (five.length < FIVE_POSITIONS.length) return;
  const mean = (figure: (row: Row) => number): number =>
    five.reduce((product, row) => product * figure(row), 1) ** (1 / five.length);
  printLine(
    'Geometric mean of the first five rows',
    formatRate(mean(({ work }) => rates.get(work)!)),
    // The five do not share one peer.
    '',
    ...rivals.slice(1).map((other) => formatRatio(mean((row) => ratioTo(other, row)))),
  );
}

function printSizes({ gameFromJSON, international, Position }: Library): void {
  const start = Position.initial(international);
  const [opening] = start.legalMoves();
  const script =
    "const start = performance.now(); await import('draughtskit'); console.log(performance.now() - start)";
  const timeImport = (): number =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
  console.log(`\nBytes per Position: ${bytesKept(100_000, () => start.after(opening!))}`);
  console.log(`Bytes per 100-ply Game: ${bytesKept(500, () => gameFromJSON(inputs.savedGame))}`);
  console.log(`Import time: ${median(Array.from({ length: 7 }, timeImport)).toFixed(1)} ms`);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown processor'}\n`);
// Rows that are left out run once too, so that all variants are warm.
for (const { work } of allRows) work();
printRates([
  rival('npm peer', ({ peer }) => peer && PEERS[peer]),
  ...(against ? [await earlierBuild(against)] : []),
  ...(process.env.NATIVE_PERFT ? [nativeProgram(process.env.NATIVE_PERFT)] : []),
]);
printSizes(library);
