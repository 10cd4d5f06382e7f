export {
  buildTables,
  type BuildTablesOptions,
  loadTables,
  type LoadTablesOptions,
  type TableForce,
  type TableProgress,
} from './build.js';
export type { EndgameTables, Probe } from './tables.js';
