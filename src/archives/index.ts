export { type GameCriteria, gameFilter } from './filter.js';
export { scanPdn } from './scan.js';
export type { PdnEntry } from './section.js';
export { type GameSummary, summarize } from './summary.js';
