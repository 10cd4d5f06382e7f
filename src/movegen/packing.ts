import type { State } from './state.js';

// A `Position` keeps its state as a string, 16 bits to a character: the one compact container
// that cannot be changed, survives a proxy and compares by value.

const halves: number[] = [];

export function packState(state: State): string {
  if (halves.length !== 2 * state.length) halves.length = 0;
  for (let index = 0; index < state.length; index++) {
    halves[2 * index] = state[index]! & 0xffff;
    halves[2 * index + 1] = state[index]! >>> 16;
  }
  return String.fromCharCode(...halves);
}

export function unpackState(packed: string, state: State): void {
  for (let index = 0; index < state.length; index++) {
    state[index] = packed.charCodeAt(2 * index) | (packed.charCodeAt(2 * index + 1) << 16);
  }
}

/** A printable form, safe in JSON and databases, as the packed one is not. */
export function stateKey(state: State): string {
  let key = '';
  for (const word of state) key += `.${(word >>> 0).toString(32)}`;
  return key;
}
