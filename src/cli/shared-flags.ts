import { MAX_DEPTH } from '../common/arguments.js';
import type { Variant } from '../core/index.js';
import { anyText, type Argument, type Flags, oneOf, wholeNumber } from './flags.js';
import { variantNamed } from './variant-files.js';

const VARIANT_NAME: Argument<Variant> = {
  name: 'NAME|FILE',
  read: (_, name) => variantNamed(name),
};

export const JSON_OUTPUT = {
  json: { description: 'Write JSON, one value to a line' },
} as const satisfies Flags;

export const VARIANT = {
  variant: { short: 'v', takes: VARIANT_NAME, description: 'The rules, in place of VARIANT' },
} as const satisfies Flags;

export const POSITION = {
  ...VARIANT,
  fen: { takes: anyText('FEN'), description: 'Start from this position, not the initial one' },
} as const satisfies Flags;

export const READING_PDN = {
  variant: {
    ...VARIANT.variant,
    description: 'Read every game by these rules; a house game under others is an error',
  },
  encoding: { takes: anyText('NAME'), description: 'Read this encoding, not the detected one' },
} as const satisfies Flags;

export const WRITING_MOVES = {
  'full-route': { description: 'Write every landing square of a capture' },
} as const satisfies Flags;

export const WRITING_PDN = {
  ...WRITING_MOVES,
  squares: {
    takes: oneOf('numeric', 'algebraic'),
    description: "Write squares so, not in the variant's own notation",
  },
  separator: {
    takes: oneOf('x', 'game-type'),
    default: 'x',
    description: 'What stands between the squares of a capture',
  },
  terminator: { takes: oneOf('*', 'result'), default: '*', description: 'What ends each game' },
  ...JSON_OUTPUT,
} as const satisfies Flags;

export const SEARCH_LIMITS = {
  depth: { takes: wholeNumber(1, MAX_DEPTH), description: 'The most plies to search' },
  nodes: { takes: wholeNumber(), description: 'The most positions to search' },
  milliseconds: { takes: wholeNumber(), description: 'The most time for a search' },
} as const satisfies Flags;

export const THREADS = {
  threads: {
    takes: wholeNumber(1, 256),
    description: 'How many games to work on at once; by default, one for each core',
  },
} as const satisfies Flags;
