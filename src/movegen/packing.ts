import type { State } from './state.js';

// A `Position` keeps its state as a string, 16 bits to a character: the one compact container
// that cannot be changed, survives a proxy and compares by value.

export function packState({ side, runs, words }: State): string {
  const halves = new Array<number>(2 + 6 * words.length);
  halves[0] = side | ((runs << 1) & 0xffff);
  halves[1] = runs >>> 15;
  for (let index = 0, at = 2; index < words.length; index++) {
    const { own, enemy, kings } = words[index]!;
    halves[at++] = own & 0xffff;
    halves[at++] = own >>> 16;
    halves[at++] = enemy & 0xffff;
    halves[at++] = enemy >>> 16;
    halves[at++] = kings & 0xffff;
    halves[at++] = kings >>> 16;
  }
  return String.fromCharCode(...halves);
}

function wordAt(packed: string, at: number): number {
  return packed.charCodeAt(at) | (packed.charCodeAt(at + 1) << 16);
}

export function unpackState(packed: string, state: State): void {
  const header = wordAt(packed, 0);
  state.side = header & 1;
  state.runs = header >> 1;
  for (let index = 0, at = 2; index < state.words.length; index++, at += 6) {
    const word = state.words[index]!;
    word.own = wordAt(packed, at);
    word.enemy = wordAt(packed, at + 2);
    word.kings = wordAt(packed, at + 4);
  }
}

/** A printable form, safe in JSON and databases, as the packed one is not. */
export function printableKey(packed: string): string {
  let key = '';
  for (let at = 0; at < packed.length; at += 2) {
    key += `.${(wordAt(packed, at) >>> 0).toString(32)}`;
  }
  return key;
}
