// The one way past the core's public API: a cursor's `kernel`, `ply` and `line`, and what is needed
// to use them. The search takes it, and `solve` reads the `line`. This file is bundled with its
// users, so it must name nothing that has an identity, such as a cache or a class that is tested for.

export type { DrawLine } from './game/draw-line.js';
export type { Hash } from './movegen/hash.js';
export type { Kernel, State } from './movegen/kernel.js';
export { fromOf, isPlainStep, type MoveList, toOf, victimCountOf } from './movegen/move-list.js';
export { hasCapture, hasMove } from './movegen/states.js';
export type { TwoWordState } from './movegen/two-word/layout.js';
export type { Ply } from './position/ply.js';
