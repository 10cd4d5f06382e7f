export { chancesOf } from '../common/chances.js';
export {
  evaluationOf,
  formatScore,
  type ScoreKind,
  scoreKind,
  whiteScore,
} from '../common/scores.js';
export { Engine } from './engine.js';
export { evaluate } from './evaluation/small-weights.js';
export { loadWeights, type Weights } from './evaluation/weights.js';
export type { Clock, SearchLimits } from './limits.js';
export { chooseMove, search } from './search.js';
export { type TrainingProgress, type TrainOptions, trainWeights } from './training/train.js';
export { type Lessons, Trainer, type TrainerOptions } from './training/trainer.js';
export type {
  EngineLevelOptions,
  EngineOptions,
  EngineSearchOptions,
  LevelOptions,
  SearchLine,
  SearchOptions,
  SearchResult,
} from './types.js';
export type { WorkerLike } from './worker/link.js';
export type { MessagePortLike } from './worker/messages.js';
export {
  Searcher,
  type SearcherLike,
  type SearcherOptions,
  type SignalLike,
} from './worker/searcher.js';
export { type ServeOptions, serveSearch } from './worker/serve.js';
