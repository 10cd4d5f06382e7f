import { type Attributes, element } from '../../plumbing/markup.js';
import type { Board, Square } from '../board/board.js';
import { ALL_DIRECTIONS, offsetOf } from '../board/directions.js';
import { type Color, columnOf, lettersOf, type Piece } from '../board/piece.js';
import type { Theme } from './svg-theme.js';

/** The side of a square. Shapes within one are drawn around its centre. */
export const CELL = 48;

export type Point = readonly [x: number, y: number];

export function drawCell(attributes: Attributes): string {
  return element('rect', { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, ...attributes });
}

/** A book's dark squares are hatched; with lines, since a pattern's id could clash with another in the page. */
export function drawSquare(theme: Theme, isDark: boolean): string {
  const { light, dark, isBook } = theme;
  const cell = drawCell({ fill: isDark && !isBook ? dark : light });
  if (!isDark || !isBook) return cell;
  let d = '';
  for (let run = 6; run <= CELL; run += 6) {
    d += `M${run - CELL / 2} ${-CELL / 2}l${-run} ${run}`;
    if (run < CELL) d += `M${CELL / 2 - run} ${CELL / 2}l${run} ${-run}`;
  }
  return cell + element('path', { d, stroke: dark, 'stroke-width': 0.7 });
}

/** A point, with its half of each line that leaves it. */
export function drawPoint({ line }: Theme, board: Board, square: Square, bottom: Color): string {
  const reach = (bottom === 'white' ? CELL : -CELL) / 2;
  const lines = ALL_DIRECTIONS.filter((way) => board.neighbor(square, way))
    .map(offsetOf)
    .map(({ file, rank }) => `M0 0L${file * reach} ${-rank * reach}`);
  return (
    element('path', { class: 'lines', d: lines.join(''), stroke: line, 'stroke-width': 1.5 }) +
    element('circle', { class: 'point', r: 4, fill: line })
  );
}

export function drawPiece(theme: Theme, { color, kind }: Piece): string {
  const ink = theme.ink[color];
  const emblem =
    kind === 'king'
      ? element('path', {
          d: 'M-9 7l-2-13 6 5 5-8 5 8 6-5-2 13z',
          fill: theme.crown,
          stroke: ink,
          'stroke-linejoin': 'round',
        })
      : element('circle', { r: 10, fill: 'none', stroke: ink, opacity: theme.isBook ? 1 : 0.45 });
  const clearing = theme.isBook ? element('circle', { r: 19.5, fill: theme.light }) : '';
  return element(
    'g',
    { class: `${color} ${kind}` },
    clearing + element('circle', { r: 17, fill: theme[color], stroke: theme.outline }) + emblem,
  );
}

/** The top piece from above and, beside it, the whole column from the side. */
export function drawColumn(theme: Theme, top: Piece): string {
  const pieces = columnOf(top);
  const height = Math.min(7, 42 / pieces.length);
  const slices = pieces.map(({ color, kind }, depth) => {
    const y = (depth - pieces.length / 2) * height;
    const ink = theme.ink[color];
    const slice = { x: 8, y, width: 14, height, rx: height / 3 };
    const crown = { x: 12, y: y + height / 4, width: 6, height: height / 2 };
    return (
      element('rect', {
        class: `slice ${color}-${kind}`,
        ...slice,
        fill: theme[color],
        stroke: ink,
        'stroke-width': height / 10,
      }) +
      (kind === 'king' ? element('rect', { ...crown, fill: theme.isBook ? ink : theme.crown }) : '')
    );
  });
  const shrunk = element('g', { transform: 'translate(-8,2) scale(0.82)' }, drawPiece(theme, top));
  return element('g', { class: 'column', 'data-column': lettersOf(top) }, shrunk + slices.join(''));
}

export function drawLabel({ coordinate, light, isBook }: Theme, name: string): string {
  const style = { 'font-family': 'sans-serif', 'font-size': 9, fill: coordinate };
  const clearing = isBook
    ? drawCell({ width: 2.5 + 5 * name.length, height: 10, fill: light })
    : '';
  return clearing + element('text', { x: 1.5 - CELL / 2, y: 8.5 - CELL / 2, ...style }, name);
}

/** In a book it has a light edge, to show over black men. */
export function drawArrow(theme: Theme, [x, y]: Point, [toX, toY]: Point, fill: string): string {
  const neck = Math.round(Math.hypot(toX - x, toY - y)) - 18;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return element('path', {
    class: 'arrow',
    d: `M9-3H${neck}v-7l18 10-18 10v-7H9z`,
    transform: `translate(${x},${y}) rotate(${degrees.toFixed(1)})`,
    fill,
    ...(theme.isBook ? { stroke: theme.light } : { opacity: 0.8 }),
    'pointer-events': 'none',
  });
}
