export {
  buildTables,
  type BuildTablesOptions,
  loadTables,
  type LoadTablesOptions,
  type TableForce,
  type TableProgress,
} from './build.js';
export type { EndgameTables, Probe } from './tables.js';
export type { SolveOptions, SolveProgress } from './verdicts/budget.js';
export { solve, type SolvedMove, type SolveResult, type Verdict } from './verdicts/solve.js';
