import { mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';

const FIELDS = ['variant', 'name', 'native', 'moves', 'fen'];
const SEPARATORS = ['\t', ';', ','];

/**
 * The rows of a table as a spreadsheet saves it, each with its place for a message. Whatever stands
 * above the headings is skipped, as are other columns, empty rows, and comments that start with `# `.
 */
export function rowsIn(text: string): { place: string; row: object }[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  for (const [top, line] of lines.entries()) {
    for (const separator of SEPARATORS) {
      const headings = line
        .split(separator)
        .map((cell) => cell.replace(/["\s]/g, '').toLowerCase());
      if (headings.includes('name') && (headings.includes('moves') || headings.includes('fen'))) {
        return rowsUnder(headings, lines.slice(top + 1).join('\n'), separator, top + 2);
      }
    }
  }
  throw mustBe('The table', 'CSV or TSV text that has the headings name and moves', text);
}

function rowsUnder(
  headings: readonly string[],
  text: string,
  separator: string,
  firstLine: number,
): { place: string; row: object }[] {
  const repeated = FIELDS.find((field) => headings.indexOf(field) !== headings.lastIndexOf(field));
  if (repeated) fail(firstLine - 1, `two columns are headed ${repeated}`);
  return recordsIn(text, separator, firstLine).flatMap(({ line, cells }) => {
    if (cells.every((cell) => cell === '')) return [];
    if (cells.slice(headings.length).some(Boolean)) {
      fail(
        line,
        `it has more cells than headings; put quotes round one that holds ${JSON.stringify(separator)}`,
      );
    }
    const fields = headings.map((heading, column) => [heading, cells[column]] as const);
    const known = fields.filter(([heading, cell]) => cell && FIELDS.includes(heading));
    return { place: `line ${line}`, row: Object.fromEntries(known) };
  });
}

/** A cell in quotes may hold separators, line breaks and doubled quotes. */
function recordsIn(
  text: string,
  separator: string,
  firstLine: number,
): { line: number; cells: string[] }[] {
  const cellPattern = new RegExp(
    `(?: *"([^"]*(?:""[^"]*)*)" *|([^${separator}\\n]*))(${separator}|\\n|$)`,
    'g',
  );
  let line = firstLine;
  const records = [{ line, cells: [] as string[] }];
  for (const [whole, quoted, plain, end] of text
    .replace(/^#(?!\S).*/gm, '')
    .matchAll(cellPattern)) {
    if (/^ *"[^"]*$/.test(plain ?? '')) fail(line, 'a quote is not closed at the end of its cell');
    const cell = quoted?.replace(/""/g, '"') ?? plain!;
    records[records.length - 1]!.cells.push(cell.replace(/\s+/g, ' ').trim());
    line += whole.split('\n').length - 1;
    if (end === '\n') records.push({ line, cells: [] });
  }
  return records;
}

function fail(line: number, cause: string): never {
  throw new DraughtsError('invalid-argument', `line ${line} cannot be read; ${cause}`);
}
