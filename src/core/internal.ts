// The one way past the core's public API, which only the search takes. It is bundled with the
// search, so it must name nothing that has an identity, such as a cache or a class that is tested for.

export type { DrawLine } from './game/draw-line.js';
export { Hash } from './movegen/hash.js';
export type { Kernel, State } from './movegen/kernel.js';
export { fromOf, isPlainStep, type MoveList, toOf, victimCountOf } from './movegen/move-list.js';
export { hasCapture, hasMove } from './movegen/states.js';
export type { TwoWordState } from './movegen/two-word/layout.js';
export type { Ply } from './position/ply.js';
