export { evaluate } from './evaluation/evaluate.js';
export { chooseMove, type LevelOptions } from './levels.js';
export type { SearchLimits } from './limits.js';
export { search } from './search.js';
export type { SearchLine, SearchOptions, SearchResult } from './types.js';
export type { MessagePortLike } from './worker/messages.js';
export {
  type RemoteSearchOptions,
  Searcher,
  type SignalLike,
  type WorkerLike,
} from './worker/searcher.js';
export { type ServeOptions, serveSearch } from './worker/serve.js';
