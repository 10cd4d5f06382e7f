import { type Definition, withValue } from './definition.js';
import { type Field, FIELDS } from './fields.js';
import { checkHouse } from './rules.js';

/** A fault that the form's controls can make, by the library's message. */
interface Clash {
  readonly message: RegExp;
  /** The message in the form's words, with `$1` for its group. */
  readonly words: string;
  /** The fields that can settle it, the likeliest first. */
  readonly paths: readonly string[];
}

const ROWS = ['layout.rows'];
const STRAIGHT = 'move straight only if all squares are in play.';
const CLASHES: readonly Clash[] = [
  {
    message: /^layout\.rows must be .*, not (\d{2,}|[2-9])\.$/,
    words: 'The board is too small for $1 rows of men.',
    paths: ROWS,
  },
  {
    message: /^layout\.(?:white|black)\[\d+\] must be a square of the board, not (.*)/,
    words: 'A man starts on a square that this board does not have: $1',
    paths: ROWS,
  },
  {
    message: /^layout ends the game before its first move.*/,
    words: 'By these rules the game is over before the first move.',
    paths: ROWS,
  },
  {
    message: /^layout cannot go with board\.holes: they (.*)/,
    words: 'The holes $1',
    paths: ['board.holes'],
  },
  {
    message: /^board\.holes\[\d+\] must be .*, not (.*)/,
    words: 'Each hole must be a square in play, listed once, and not $1',
    paths: ['board.holes'],
  },
  {
    message: /^board\.diagonals .* needs .*/,
    words: 'Diagonals can run through every other square only if all squares are in play.',
    paths: ['board.diagonals', 'board.played'],
  },
  {
    message: /^movement\.man\[.*, not "(?:forward|left|right)"\.$/,
    words: `Men can ${STRAIGHT}`,
    paths: ['movement.man', 'board.played'],
  },
  {
    message: /^movement\.king\[.*, not "(?:forward|back|left|right)"\.$/,
    words: `Kings can ${STRAIGHT}`,
    paths: ['movement.king', 'board.played'],
  },
  {
    message: /^capture\.kingLanding needs .*/,
    words: 'Only kings that fly can have a rule on where they land.',
    paths: ['capture.kingLanding', 'movement.flyingKings'],
  },
  {
    message: /^capture\.mayStopEarly cannot go with .*/,
    words: 'A capture cannot stop early where the longest must be chosen.',
    paths: ['capture.precedence', 'capture.mayStopEarly'],
  },
  {
    message: /^stacking cannot go with movement\.linear.*/,
    words: 'Columns cannot move together in lines.',
    paths: ['movement.linear', 'stacking'],
  },
  {
    message: /^stacking cannot go with movement\.kingMoveLimit.*/,
    words: "Columns cannot go with a limit on one king's moves.",
    paths: ['movement.kingMoveLimit', 'stacking'],
  },
  {
    message: /^stacking cannot go with the draw rule .*/,
    words: 'With columns no piece leaves the board, so no draw can count the pieces left.',
    paths: ['draws', 'stacking'],
  },
];

/** What the tallest board has room for, the most first. */
const ROW_COUNTS = [7, 6, 5, 4, 3, 2, 1].map((rows) => [`${rows}`, rows] as const);

export interface WayOut {
  readonly label: string;
  readonly definition: Definition;
}

const fieldAt = (path: string): Field | undefined => FIELDS.find((each) => each.path === path);

/** The library's message starts with the path of the field at fault, which the form may not have. */
export function explain(fault: string): { words: string; fields: readonly Field[] } {
  const clash = CLASHES.find(({ message }) => message.test(fault));
  if (clash) {
    const fields = clash.paths.map((path) => fieldAt(path)!);
    return { words: fault.replace(clash.message, clash.words), fields };
  }
  const field = fieldAt(fault.split(' ')[0]!);
  return field
    ? { words: fault.replace(field.path, field.label), fields: [field] }
    : { words: fault, fields: [] };
}

/**
 * A change to one field that settles the fault. It spares the field that was edited last, if it can.
 * Another fault may come to light, with its own way out.
 */
export function wayOut(definition: Definition, fault: string, last?: Field): WayOut | undefined {
  const { fields } = explain(fault);
  const field = fields.find((each) => each !== last) ?? last;
  if (!field || !fields.includes(field)) return undefined;
  const { input, label, path } = field;
  const typed = ROWS.includes(path) ? ROW_COUNTS : [];
  for (const [words, value] of typeof input === 'string' ? typed : Object.entries(input)) {
    const changed = withValue(definition, path, value);
    const found = checkHouse(JSON.stringify(changed));
    if ('rules' in found || explain(found.fault).fields[0] !== fields[0]) {
      return { label: `Set “${label}” to “${words}”`, definition: changed };
    }
  }
  return undefined;
}
