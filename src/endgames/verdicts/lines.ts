import type { Game, Move, Position } from '../../core/index.js';
import { type Graph, NEVER, otherThan, ROOT, type Side } from './graph.js';

/** Where no rule ends a drawn game, its line stops at this length. */
const MOST_DRAWN_PLIES = 100;

/** A move from the root, and then the attacker's win against the longest defence in the graph. */
export function wonLine(root: Position, graph: Graph, first: number, attacker: Side): Move[] {
  const line: Move[] = [];
  for (let [position, node, move] = [root, ROOT, first]; ;) {
    const played = position.legalMoves()[move]!;
    line.push(played);
    position = position.after(played);
    node = graph.after(node, move);
    if (graph.value(node, attacker) === 0) return line;
    graph.expand(node);
    move = graph.bestEdge(node, attacker) - graph.firstEdge(node);
  }
}

/** A move from the root that draws, and then moves that keep the draw, as far as the graph knows any. */
export function drawnLine(root: Game, graph: Graph, first: number): Move[] {
  const game = root.clone();
  const line: Move[] = [];
  for (let [node, move] = [ROOT, first]; move >= 0 && line.length < MOST_DRAWN_PLIES;) {
    line.push(game.play(game.legalMoves()[move]!));
    if (game.outcome || game.canClaimDraw) break;
    const here = (node = graph.after(node, move));
    const opponent = otherThan(graph.turn(here));
    graph.expand(here);
    move = game
      .legalMoves()
      .findIndex((_, index) => graph.value(graph.after(here, index), opponent) === NEVER);
  }
  return line;
}
