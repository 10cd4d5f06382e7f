import type { Square } from '../../core/index.js';
import { setVariables } from '../dom.js';
import type { Grid } from './grid.js';
import { drawPiece } from './pieces.js';
import type { ShownStep } from './steps.js';

// The DOM always holds the position as it is. An animation only shows a piece elsewhere for a while.

const HOP_MS = 200;
const LONGEST_MOVE_MS = 1400;

function mayAnimate(element: HTMLElement): boolean {
  return 'animate' in element && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function durationOf(route: readonly Square[]): number {
  return Math.min(LONGEST_MOVE_MS, HOP_MS * (route.length - 1));
}

/** Brings the piece on a route's last square along that route. Returns how long this takes. */
export function slide(grid: Grid, route: readonly Square[], delay: number = 0): number {
  const piece = grid.pieceOn(route.at(-1)!);
  if (!piece || !mayAnimate(piece)) return 0;
  for (const running of piece.getAnimations()) running.cancel();
  if (route.length < 2) return 0;
  const end = grid.layout.placeOf(route.at(-1)!);
  const frames = route.map((square) => {
    const { x, y } = grid.layout.placeOf(square);
    const transform = `translate(${100 * (x - end.x)}%, ${100 * (y - end.y)}%)`;
    return { transform, zIndex: 3, easing: 'ease-in-out' };
  });
  const duration = durationOf(route);
  piece.animate(frames, { duration, delay, fill: 'backwards' });
  return duration;
}

/**
 * Plays moves one after another. Each victim fades in `layer` as it is passed. The player has seen
 * the first `seenHops` already, by entering them.
 */
export function animateSteps(
  grid: Grid,
  layer: HTMLElement,
  steps: readonly ShownStep[],
  seenHops: number,
): void {
  layer.replaceChildren();
  if (!mayAnimate(layer)) return;
  let elapsed = 0;
  for (const [index, { before, move, route, isBack }] of steps.entries()) {
    const unseen = isBack ? [...route].reverse() : route.slice(index === 0 ? seenHops : 0);
    const duration = slide(grid, unseen, elapsed);
    const { captures } = route === move.path ? move : before.followRoute(route)!;
    const victims = isBack ? [] : captures;
    for (const [hop, victim] of victims.entries()) {
      const share = (hop + 0.5 - (route.length - unseen.length)) / Math.max(1, unseen.length - 1);
      const ghost = drawPiece(before.pieceAt(victim)!, Boolean(before.variant.stacking));
      setVariables(ghost, { ...grid.layout.placeOf(victim) });
      const fading = layer
        .appendChild(ghost)
        .animate(
          { opacity: [1, 0] },
          { duration: HOP_MS, delay: elapsed + duration * Math.max(0, share), fill: 'both' },
        );
      fading.onfinish = (): void => {
        ghost.remove();
      };
    }
    elapsed += duration;
  }
}
