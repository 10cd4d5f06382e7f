export {
  buildTables,
  type BuildTablesOptions,
  loadTables,
  type LoadTablesOptions,
} from './build.js';
export type { TableProgress } from './solver.js';
export type { EndgameTables, Probe } from './tables.js';
