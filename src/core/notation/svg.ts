import { checkText, isRecord, mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { type Board, isHole, type Square, type SquareInput } from '../board/board.js';
import { ALL_DIRECTIONS, offsetOf } from '../board/directions.js';
import { colorName, type Color, columnOf, lettersOf, type Piece } from '../board/piece.js';
import { type MoveDescription, readSquares, wordInputFault } from '../position/move-query.js';
import { checkPosition, type Position } from '../position/position.js';
import { checkDiagramOptions, type DiagramOptions, linesAsSeen } from './diagram.js';

/** How an SVG diagram is drawn. */
export interface SvgOptions extends DiagramOptions {
  /** A {@link Move}, or part of one: its route is traced and its victims are crossed. */
  readonly highlight?: Pick<MoveDescription, 'path' | 'captures'> | undefined;
  /** Squares to mark, such as where a piece may go next. */
  readonly marks?: readonly SquareInput[] | undefined;
  /** The picture's name, for screen readers. The default names the variant and the side to move. */
  readonly title?: string | undefined;
}

const CELL = 48;
const LIGHT = '#f0dfc0';
const DARK = '#a9794f';
const HOLE = '#3c4a52';
const LINE = '#6b4a2b';
const CROWN = '#e8b023';
const ROUTE = '#1769d2';
const PIECE_COLORS = {
  white: { body: '#fcfaf4', line: '#4a3a28' },
  black: { body: '#2a2523', line: '#d9cbb4' },
};

type Attributes = Record<string, string | number>;

/** Characters that XML forbids outright become U+FFFD. */
function escapeXml(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeXml(String(value))}"`,
  );
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Shapes within a square are drawn around its centre. */
function drawCell(attributes: Attributes): string {
  return element('rect', { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, ...attributes });
}

/** A point, with its half of each line that leaves it. */
function drawPoint(board: Board, square: Square, bottom: Color): string {
  const reach = (bottom === 'white' ? CELL : -CELL) / 2;
  const lines = ALL_DIRECTIONS.filter((way) => board.neighbor(square, way))
    .map(offsetOf)
    .map(({ file, rank }) => `M0 0L${file * reach} ${-rank * reach}`);
  return (
    element('path', { class: 'lines', d: lines.join(''), stroke: LINE, 'stroke-width': 1.5 }) +
    element('circle', { class: 'point', r: 4, fill: LINE })
  );
}

function drawPiece({ color, kind }: Piece): string {
  const { body, line } = PIECE_COLORS[color];
  const emblem =
    kind === 'king'
      ? element('path', {
          d: 'M-9 7l-2-13 6 5 5-8 5 8 6-5-2 13z',
          fill: CROWN,
          stroke: line,
          'stroke-linejoin': 'round',
        })
      : element('circle', { r: 10, fill: 'none', stroke: line, opacity: 0.45 });
  return element(
    'g',
    { class: `${color} ${kind}` },
    element('circle', { r: 17, fill: body, stroke: '#1c1713' }) + emblem,
  );
}

/** The top piece from above and, beside it, the whole column from the side. */
function drawColumn(top: Piece): string {
  const pieces = columnOf(top);
  const height = Math.min(7, 42 / pieces.length);
  const slices = pieces.map(({ color, kind }, depth) => {
    const y = (depth - pieces.length / 2) * height;
    const { body, line } = PIECE_COLORS[color];
    const slice = { x: 8, y, width: 14, height, rx: height / 3 };
    const crown = { x: 12, y: y + height / 4, width: 6, height: height / 2, fill: CROWN };
    return (
      element('rect', {
        class: `slice ${color}-${kind}`,
        ...slice,
        fill: body,
        stroke: line,
        'stroke-width': height / 10,
      }) + (kind === 'king' ? element('rect', crown) : '')
    );
  });
  const shrunk = element('g', { transform: 'translate(-8,2) scale(0.82)' }, drawPiece(top));
  return element('g', { class: 'column', 'data-column': lettersOf(top) }, shrunk + slices.join(''));
}

function drawLabel(name: string): string {
  const style = { 'font-family': 'sans-serif', 'font-size': 9, fill: '#21160b' };
  return element('text', { x: 1.5 - CELL / 2, y: 8.5 - CELL / 2, ...style }, name);
}

/**
 * Draws a position as a self-contained SVG picture. Each playing square is a group with a
 * `data-square` attribute that holds its number, for handling clicks.
 */
export function formatSvg(position: Position, options: SvgOptions = {}): string {
  checkPosition(position);
  const { bottom, coordinates } = checkDiagramOptions(options, ['highlight', 'marks', 'title']);
  const { board, name } = position.variant;
  const { highlight = { path: [] }, title = `${name}, ${colorName(position.turn)} to move` } =
    options;
  if (!isRecord(highlight)) throw mustBe('options.highlight', 'a move', highlight);

  function checkSquares(place: string, list: unknown): Square[] {
    const squares = readSquares(board, `options.${place}`, list);
    if (!Array.isArray(squares)) {
      throw new DraughtsError('invalid-argument', wordInputFault(squares));
    }
    return squares;
  }
  const path = checkSquares('highlight.path', highlight.path);
  const victims = checkSquares('highlight.captures', highlight.captures ?? []);
  const marks = checkSquares('marks', options.marks ?? []);

  const hasLines = board.diagonals === 'alternate';

  function drawContents(square: Square): string {
    const piece = position.pieceAt(square);
    return [
      path.includes(square) && drawCell({ class: 'highlight', fill: '#ffe45c', opacity: 0.6 }),
      hasLines && drawPoint(board, square, bottom),
      piece && (piece.under?.length ? drawColumn(piece) : drawPiece(piece)),
      victims.includes(square) &&
        element('path', {
          class: 'victim',
          d: 'M-9-9L9 9M9-9L-9 9',
          stroke: '#e02020',
          'stroke-width': 4,
          'stroke-linecap': 'round',
        }),
      marks.includes(square) &&
        element('circle', {
          class: 'mark',
          r: piece ? 19 : 7,
          fill: piece ? 'none' : ROUTE,
          stroke: ROUTE,
          'stroke-width': 3,
        }),
      coordinates && drawLabel(board.name(square)),
    ]
      .filter(Boolean)
      .join('');
  }

  const { files, ranks } = linesAsSeen(board, bottom);
  const centreOf = (file: number, rank: number): string =>
    `${(files.indexOf(file) + 0.5) * CELL},${(ranks.indexOf(rank) + 0.5) * CELL}`;
  const cells = ranks.flatMap((rank) =>
    files.map((file) => {
      const square = board.squareAt(file, rank);
      const isDark = board.played === 'all' ? (file + rank) % 2 === 0 : square !== undefined;
      const transform = `translate(${centreOf(file, rank)})`;
      const fill = isDark && !hasLines ? DARK : LIGHT;
      if (isHole(board, file, rank)) return drawCell({ class: 'hole', transform, fill: HOLE });
      return square
        ? element(
            'g',
            { 'data-square': square, transform },
            drawCell({ fill }) + drawContents(square),
          )
        : drawCell({ transform, fill });
    }),
  );
  const points = path
    .map((square) => board.coordinates(square))
    .map(({ file, rank }) => centreOf(file, rank));
  const lineStyle = {
    fill: 'none',
    stroke: ROUTE,
    opacity: 0.6,
    'stroke-width': 4,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const route =
    path.length > 1
      ? element('polyline', { points: points.join(' '), ...lineStyle, 'pointer-events': 'none' })
      : '';

  const [width, height] = [board.width * CELL, board.height * CELL];
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
    },
    element('title', {}, escapeXml(checkText('options.title', title))) + cells.join('') + route,
  );
}
