import { checkVariant } from '../../common/arguments.js';
import { DraughtsError, getVariant, type Variant } from '../../core/index.js';
import { checkOptions, checkString, mustBe } from '../../plumbing/checks.js';
import { show } from '../../plumbing/text.js';
import {
  type CheckedRow,
  NameIndex,
  namesIn,
  type OpeningNames,
  type OpeningRow,
} from './names.js';
import { rowsIn } from './table-text.js';

/** What {@link createOpeningNames} takes. */
export interface OpeningNamesOptions {
  /** The rules for rows that name no variant, or that name this one by its id. */
  readonly variant?: Variant | undefined;
}

/**
 * Makes a table of your own names, from rows or from CSV or TSV text that has the fields of
 * {@link OpeningRow} as its headings. An error names the row at fault.
 *
 * @example
 * ```ts
 * import { Game, italian } from 'draughtskit';
 * import { createOpeningNames } from 'draughtskit/openings';
 *
 * const names = createOpeningNames([{ variant: italian, name: 'Club line', moves: '22-18' }]);
 * const game = new Game(italian);
 * game.play('22-18');
 * names.openingOf(game)?.name; // => 'Club line'
 * ```
 */
export function createOpeningNames(
  table: readonly OpeningRow[] | string,
  options: OpeningNamesOptions = {},
): OpeningNames {
  checkOptions('options', options, { variant: null });
  if (options.variant !== undefined) checkVariant(options.variant);
  if (typeof table !== 'string' && !Array.isArray(table)) {
    throw mustBe('The table', 'an array of rows, or CSV or TSV text', table);
  }
  const rows =
    typeof table === 'string'
      ? rowsIn(table)
      : Array.from(table, (row: unknown, index) => ({ place: `table[${index}]`, row }));
  const index = new NameIndex();
  for (const { place, row } of rows) {
    try {
      index.add(checkRow(row, options.variant));
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      const { name } = Object(row) as Partial<OpeningRow>;
      const message = `${place} cannot ${name ? `name ${show(name)}` : 'be read'}; ${error.message}`;
      throw new DraughtsError('invalid-argument', message, { cause: error });
    }
  }
  return namesIn(() => index);
}

function checkRow(row: unknown, usual: Variant | undefined): CheckedRow {
  checkOptions('row', row, {
    variant: null,
    name: null,
    native: checkString,
    moves: checkString,
    fen: checkString,
  });
  const { variant: given = usual, name = '', native, moves = '', fen } = row as Partial<OpeningRow>;
  if (!checkString('its name', name).trim()) throw mustBe('its name', 'some text', name);
  if (given === undefined) {
    throw new DraughtsError(
      'invalid-argument',
      'it names no variant, and none is given for the table',
    );
  }
  const variant =
    typeof given !== 'string' ? given : given === usual?.id ? usual : getVariant(given);
  checkVariant(variant);
  const bare = bareMoves(moves);
  if (!bare && !fen) throw new DraughtsError('invalid-argument', 'it has neither moves nor a fen');
  return { variant, name, native: native === '' ? undefined : native, moves: bare, fen };
}

/** Without numbers, commas, or spaces within a move. */
function bareMoves(moves: string): string {
  return moves
    .replace(/[\s,;]+/g, ' ')
    .replace(/(?:^| )\d+ ?[.…]+/g, ' ')
    .replace(/ ?([-–—x×:]) ?/g, '$1')
    .trim();
}
