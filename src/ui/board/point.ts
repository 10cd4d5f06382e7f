import { ALL_DIRECTIONS, type Square } from '../../core/index.js';
import { svg } from '../dom.js';
import type { Layout } from './layout.js';

/** A point of a board of lines, with its half of each line that leaves it. */
export function drawPoint(layout: Layout, square: Square): SVGElement {
  const centre = layout.placeOf(square);
  const lines = ALL_DIRECTIONS.flatMap((way) => layout.board.neighbor(square, way) ?? [])
    .map((neighbor) => layout.placeOf(neighbor))
    .map(({ x, y }) => `M0 0L${x - centre.x} ${y - centre.y}`);
  const point = svg('svg', {
    class: 'point',
    part: 'point',
    viewBox: '-1 -1 2 2',
    'aria-hidden': true,
  });
  point.append(svg('path', { d: lines.join('') }), svg('circle', { r: 0.13 }));
  return point;
}
