import type { State } from './state.js';

// A `Position` keeps its state as a string, 16 bits to a character: the one compact container
// that cannot be changed, survives a proxy and compares by value.

export function packState({ side, ownRun, enemyRun, low, high, words }: State): string {
  // `fromCharCode` keeps the low half of each number. Spelling out the arguments halves its cost.
  // prettier-ignore
  let packed = String.fromCharCode(
    side | (ownRun << 1), enemyRun,
    low.own, low.own >> 16, low.enemy, low.enemy >> 16, low.kings, low.kings >> 16,
    high.own, high.own >> 16, high.enemy, high.enemy >> 16, high.kings, high.kings >> 16,
  );
  for (let index = 2; index < words.length; index++) {
    const { own, enemy, kings } = words[index]!;
    packed += String.fromCharCode(own, own >> 16, enemy, enemy >> 16, kings, kings >> 16);
  }
  return packed;
}

function wordAt(packed: string, at: number): number {
  return packed.charCodeAt(at) | (packed.charCodeAt(at + 1) << 16);
}

export function unpackState(packed: string, state: State): void {
  state.side = packed.charCodeAt(0) & 1;
  state.ownRun = packed.charCodeAt(0) >> 1;
  state.enemyRun = packed.charCodeAt(1);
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
