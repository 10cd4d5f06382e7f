import { bookCommand } from './book-command.js';
import type { Command } from './command.js';
import { filterCommand } from './filter-command.js';
import { hubCommand } from './hub-command.js';
import { matchCommand } from './match/command.js';
import { mergeCommand } from './merge-command.js';
import { movesCommand } from './moves-command.js';
import { checkCommand, convertCommand } from './pdn-commands.js';
import { perftCommand, showCommand, variantsCommand } from './position-commands.js';
import { annotateCommand, puzzlesCommand } from './review/commands.js';
import { bestCommand } from './search-commands.js';
import { sheetCommand } from './sheet/command.js';
import { tablesCommand } from './tables/command.js';
import { solveCommand } from './solve/command.js';
import { trainCommand } from './train/command.js';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  movesCommand,
  showCommand,
  perftCommand,
  variantsCommand,
  checkCommand,
  convertCommand,
  filterCommand,
  mergeCommand,
  bookCommand,
  bestCommand,
  solveCommand,
  annotateCommand,
  puzzlesCommand,
  sheetCommand,
  tablesCommand,
  trainCommand,
  matchCommand,
  hubCommand,
];
