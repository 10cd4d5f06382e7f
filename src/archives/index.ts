export { type PdnEntry, scanPdn } from '../core/index.js';
export { type GameCriteria, gameFilter } from './filter.js';
export { type GameSummary, summarize } from './summary.js';
