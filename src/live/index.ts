export type { LiveAction, LiveRefusal, LiveResult, Offer } from './actions.js';
export type { Times } from './clock.js';
export { liveGameFromJSON } from './from-json.js';
export { LiveGame } from './live-game.js';
export type { SavedLiveGame } from './saved.js';
export type { LiveOptions } from './settings.js';
