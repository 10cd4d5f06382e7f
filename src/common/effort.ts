import { Game, type Move, type Position } from '../core/index.js';
import type { SearcherLike, SearcherOptions, SearchLimits, SearchResult } from '../search/index.js';
import { MAX_DEPTH } from './arguments.js';
import { forLastMover, winInOf } from './scores.js';

// Sharing out the work of a search, for the review and the Hub client alike.

/** The limits for `effort` times as much work. */
export function limitsAt(
  effort: number,
  { depth, nodes, milliseconds }: SearchLimits,
): Pick<SearchLimits, 'depth' | 'nodes' | 'milliseconds'> {
  return {
    // A ply about doubles the work.
    depth: depth && Math.max(1, Math.min(MAX_DEPTH, depth + Math.round(Math.log2(effort)))),
    nodes: nodes && Math.ceil(nodes * effort),
    milliseconds: milliseconds && milliseconds * effort,
  };
}

/** A game is left as it is. */
export function after(start: Game | Position, move: Move): Game | Position {
  if (!(start instanceof Game)) return start.after(move);
  const game = start.clone();
  game.play(move);
  return game;
}

/**
 * The best of some moves, from a searcher that cannot be limited to them. It searches the position
 * after each, and then gives the other half of the work to the one that looks best.
 */
export async function searchOneByOne(
  searcher: SearcherLike,
  start: Game | Position,
  moves: readonly Move[],
  { lines = 1, signal, onProgress, ...limits }: Omit<SearcherOptions, 'moves'>,
): Promise<SearchResult> {
  const places = new Map(moves.map((move) => [move, after(start, move)]));
  let [depth, nodes] = [0, 0];
  async function lineOf(move: Move, effort: number): Promise<SearchResult['lines'][number]> {
    const { clock } = limits;
    const reply = await searcher.search(places.get(move)!, {
      ...limitsAt(effort, limits),
      clock: clock && {
        ...clock,
        milliseconds: clock.milliseconds * effort,
        increment: (clock.increment ?? 0) * effort,
      },
      signal,
    });
    [depth, nodes] = [reply.depth + 1, nodes + reply.nodes];
    const score = forLastMover(reply.score);
    return { move, score, winIn: winInOf(score), line: [move, ...reply.line] };
  }

  const ranked = [];
  for (const move of places.keys()) ranked.push(await lineOf(move, 1 / 2 / places.size));
  ranked.sort((a, b) => b.score - a.score);
  if (!signal?.aborted) ranked[0] = await lineOf(ranked[0]!.move, 1 / 2);
  const result = { ...ranked[0]!, lines: ranked.slice(0, lines), depth, nodes };
  onProgress?.(result);
  return result;
}
