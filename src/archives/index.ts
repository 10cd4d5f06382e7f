export { type PdnEntry, scanPdn } from '../core/index.js';
export { type GameCriteria, type GameFilter, gameFilter } from './filter.js';
export { type GameSummary, summarize } from './summary.js';
