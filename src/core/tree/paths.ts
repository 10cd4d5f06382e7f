import { type Move, stackingOf } from '../board/move.js';
import type { Position } from '../position/position.js';

// A node's path is a digest of its parent's path and its move. So it is short at any depth, and
// the same however the tree was built. Users store paths: the digest must never change.

/** For each half of the digest: a multiplier, and a prime below 36⁶. */
const HALVES = [
  [1_000_003, 2_147_483_647],
  [2_000_003, 2_147_483_629],
] as const;

export function pathOf(parentPath: string, move: Move, setup: Position | undefined): string {
  const { from, to, captures } = move;
  const victims = [...captures].sort((a, b) => a - b).join() + stackingOf(move);
  const text = `${parentPath} ${from} ${to} ${victims} ${setup?.toJSON() ?? ''}`;
  return HALVES.map(([multiplier, prime]) => {
    let digest = 1;
    for (let index = 0; index < text.length; index++) {
      digest = (digest * multiplier + text.charCodeAt(index)) % prime;
    }
    return digest.toString(36).padStart(6, '0');
  }).join('');
}

/** A tree's nodes by path. A node whose path is taken, as by a twin variation, gains a suffix. */
export class PathIndex<Node> {
  readonly nodes = new Map<string, Node>();
  /** By path: the last suffix given, so that many twins do not each try all before them. */
  private readonly suffixes = new Map<string, number>();

  /** The path with the suffix wanted if that is free, and otherwise with a new one. */
  freePath(path: string, wanted: number): string {
    if (!this.nodes.has(withSuffix(path, wanted))) return withSuffix(path, wanted);
    let suffix = this.suffixes.get(path) ?? 0;
    while (this.nodes.has(withSuffix(path, ++suffix)));
    this.suffixes.set(path, suffix);
    return withSuffix(path, suffix);
  }
}

function withSuffix(path: string, suffix: number): string {
  return suffix === 0 ? path : `${path}-${suffix}`;
}

export function suffixOf(path: string): number {
  return Number(path.split('-')[1] ?? 0);
}
