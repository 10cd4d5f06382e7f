import type { ShapeColor, Square } from '../../core/index.js';
import { setAttributes, svg } from '../dom.js';
import type { Layout } from './layout.js';
import type { Shapes } from './types.js';

export const SHAPE_COLORS: readonly ShapeColor[] = ['green', 'red', 'blue', 'yellow'];

/** Green, or with Shift red, with Alt blue, and with both yellow. Firefox keeps Shift for its menu, so Control does too. */
export function shapeColorOf({ shiftKey, ctrlKey, altKey }: MouseEvent): ShapeColor {
  return SHAPE_COLORS[Number(shiftKey || ctrlKey) + 2 * Number(altKey)]!;
}

/** Drawing over a shape erases it, or changes its colour. A stroke on one square is a circle. */
export function withStroke(
  { arrows, circles }: Shapes,
  from: Square,
  to: Square,
  color: ShapeColor,
): Shapes {
  function toggle<Shape extends { color: ShapeColor }>(
    shapes: readonly Shape[],
    drawn: Shape,
    isThere: (shape: Shape) => boolean,
  ): Shape[] {
    const others = shapes.filter((shape) => !isThere(shape));
    return shapes.find(isThere)?.color === color ? others : [...others, drawn];
  }
  return from === to
    ? { arrows, circles: toggle(circles, { square: to, color }, ({ square }) => square === to) }
    : {
        circles,
        arrows: toggle(arrows, { from, to, color }, (old) => old.from === from && old.to === to),
      };
}

/** Draws in units of one square. A shape that is off this board is left out. */
export function drawShapes(canvas: SVGElement, layout: Layout, { arrows, circles }: Shapes): void {
  const { width, height, parse } = layout.board;
  setAttributes(canvas, { viewBox: `-0.5 -0.5 ${width} ${height}` });
  canvas.replaceChildren(
    ...circles
      .filter(({ square }) => parse(square))
      .map(({ square, color }) => {
        const { x, y } = layout.placeOf(square);
        return svg('circle', { class: `circle ${color}`, cx: x, cy: y, r: 0.46 });
      }),
    ...arrows
      .filter(({ from, to }) => parse(from) && parse(to) && from !== to)
      .map(({ from, to, color }) => {
        const [tail, head] = [layout.placeOf(from), layout.placeOf(to)];
        const [across, down] = [head.x - tail.x, head.y - tail.y];
        const neck = Math.hypot(across, down) - 0.42;
        return svg('path', {
          class: `arrow ${color}`,
          d: `M.18-.08H${neck}v-.17l.42.25l-.42.25v-.17H.18z`,
          transform: `translate(${tail.x} ${tail.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
        });
      }),
  );
}
