import type { TreeNode } from 'draughtskit';
import { LiveGame } from 'draughtskit/live';
import type { Timing, TimingEvent } from '../work/work.js';

// The tree holds the game, and a `Timing` only when things happened. A `LiveGame` is made from both.

type MoveEvent = Extract<TimingEvent, { type: 'move' }>;

export function movesIn({ events }: Timing): MoveEvent[] {
  return events.filter((event) => event.type === 'move');
}

export function isPaused({ events }: Timing): boolean {
  return events.at(-1)?.type === 'pause';
}

export function withEvents(timing: Timing, ...events: TimingEvent[]): Timing {
  return { ...timing, events: [...timing.events, ...events] };
}

/** A paused game takes no move, so it is resumed for that instant. */
export function withMove(timing: Timing, { ply, path }: TreeNode, at: number): Timing {
  const move = { type: 'move', at, ply, path } as const;
  return isPaused(timing)
    ? withEvents(timing, { type: 'resume', at }, move, { type: 'pause', at })
    : withEvents(timing, move);
}

/**
 * The timing of the line that leads to a node. Where the game had gone another way, it is paused at
 * the start of that turn. Moves that were not played on the clock, but in Analyse, take no time.
 */
export function fitted(timing: Timing, node: TreeNode): Timing {
  const line = node.line();
  const moves = movesIn(timing);
  const cut = moves.findIndex(({ ply, path }) => {
    const played = line[ply - 1];
    return !played || played.path !== (path ?? played.path);
  });
  if (cut === 0) return { ...timing, events: [] };
  const last = moves.at(cut < 0 ? -1 : cut - 1);
  if (!last) return timing;
  const kept = { ...timing, events: timing.events.slice(0, timing.events.indexOf(last) + 1) };
  const shared = cut < 0 ? timing : withEvents(kept, { type: 'pause', at: last.at });
  const { at } = shared.events.at(-1)!;
  return line.slice(last.ply).reduce((sum, each) => withMove(sum, each, at), shared);
}

/** The timing must fit the node. The moves before its first count as the game's start. */
export function liveGameOf(timing: Timing, node: TreeNode): LiveGame {
  const line = node.line();
  const [first] = movesIn(timing);
  const start = first ? line[first.ply - 1]!.parent! : node;
  const live = new LiveGame(start.toGame(), { timeControl: timing.timeControl });
  for (const event of timing.events) {
    if (event.type === 'move') {
      const { move, before } = line[event.ply - 1]!;
      live.act(before!.turn, { type: 'move', move, version: live.version }, event.at);
    } else {
      live[event.type](event.at);
    }
  }
  return live;
}
