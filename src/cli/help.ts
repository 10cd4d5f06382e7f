import type { Command, Flags } from './command.js';

const FLAG_HELP: Record<keyof Flags, [string, string]> = {
  variant: ['-v, --variant NAME', 'The rules; for PDN, it beats the tags'],
  fen: ['--fen FEN', 'Start from this position; for filter, the main line reaches it'],
  json: ['--json', 'Write JSON, one value to a line'],
  svg: ['--svg', 'Draw SVG, with the last move highlighted'],
  flip: ['--flip', 'Put Black at the bottom'],
  divide: ['--divide', 'Give the count for each first move'],
  encoding: ['--encoding NAME', 'Overrule the detected encoding'],
  'full-route': ['--full-route', 'Write every landing square of a capture'],
  depth: ['--depth N', 'Search so many plies deep'],
  nodes: ['--nodes N', 'Search so many positions'],
  milliseconds: ['--milliseconds N', 'Search for so long'],
  lines: ['--lines N', 'Show so many of the best moves'],
  tables: ['--tables FILE', 'Use these endgame tables'],
  pieces: ['--pieces N', 'The most pieces on the board'],
  megabytes: ['--megabytes N', 'The memory to allow; by default, 1000'],
  out: ['-o, --out FILE', 'The file to write'],
  squares: ['--squares STYLE', 'Write squares as numeric or algebraic'],
  separator: ['--separator STYLE', "Write captures with x, or in the game-type's way"],
  terminator: ['--terminator STYLE', 'End each game with * or its result'],
  player: ['--player TEXT', "Part of either player's name, in any case; may be repeated"],
  tag: ['--tag NAME=TEXT', "Part of a tag's value; may be repeated"],
  from: ['--from DATE', 'The earliest date, such as 1990 or 1990-05-17'],
  to: ['--to DATE', 'The latest date'],
  result: ['--result RESULT', 'white, black, draw, unknown, or a score such as 1-0'],
  'min-plies': ['--min-plies N', 'The shortest game'],
  'max-plies': ['--max-plies N', 'The longest game'],
  unique: ['--unique', 'Leave out games with the same moves as an earlier one'],
  plies: ['--plies N', 'How much of each game goes into the book'],
  book: ['--book FILE', "Show this book's moves"],
  deck: ['--deck NAME', 'The openings, such as three-move; by default, random level ones'],
  games: ['--games N', 'How many games to play; by default two, or two for each opening of a deck'],
  help: ['-h, --help', 'Show help, for a command or for all'],
  version: ['--version', 'Show the version'],
};

function table(rows: (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join('\n');
}

export function helpFor(commands: Command[]): string {
  const flags = new Set([
    ...commands.flatMap((command) => command.flags),
    'help',
    'version',
  ] as const);
  return [
    `Usage: draughtskit COMMAND [OPTIONS]\n\n${table(commands.map(({ usage, summary }) => [usage, summary]))}`,
    ...(commands.length === 1 && commands[0]!.details ? [commands[0]!.details] : []),
    `Options:\n${table([...flags].map((flag) => FLAG_HELP[flag]))}`,
    `Examples:\n${commands.flatMap(({ examples }) => examples.map((example) => `  draughtskit ${example}`)).join('\n')}`,
    'A FILE, FEN or MOVE given as - is read from standard input.\nExit codes: 0 success, 1 bad games or moves, 2 bad usage.',
  ].join('\n\n');
}
