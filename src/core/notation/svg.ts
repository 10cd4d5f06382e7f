import {
  checkBoolean,
  checkFields,
  checkList,
  checkString,
  checkText,
  isRecord,
  mustBe,
} from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { element, escapeXml } from '../../plumbing/markup.js';
import { isHole, type Square, type SquareInput } from '../board/board.js';
import { checkSquare } from '../board/edit-setup.js';
import { colorName } from '../board/piece.js';
import { type MoveDescription, readSquares, wordInputFault } from '../position/move-query.js';
import { checkPosition, type Position } from '../position/position.js';
import { checkDiagramOptions, type DiagramOptions, linesAsSeen } from './diagram.js';
import { drawMargins } from './svg-margins.js';
import {
  CELL,
  drawArrow,
  drawCell,
  drawColumn,
  drawLabel,
  drawPiece,
  drawPoint,
  drawSquare,
  type Point,
} from './svg-shapes.js';
import { checkPaint, type SvgColors, themeOf } from './svg-theme.js';

/** How an SVG diagram is drawn. */
export interface SvgOptions extends Omit<DiagramOptions, 'coordinates'> {
  /** Whether each square is labelled, which is the default. `margin` puts larger labels around the board instead. */
  readonly coordinates?: boolean | 'margin' | undefined;
  /** A {@link Move}, or part of one: its route is traced and its victims are crossed. */
  readonly highlight?: Pick<MoveDescription, 'path' | 'captures'> | undefined;
  /** Squares to mark, such as where a piece may go next. */
  readonly marks?: readonly SquareInput[] | undefined;
  /** Arrows, such as a tree node's. */
  readonly arrows?:
    | readonly {
        /** Its tail. */
        readonly from: SquareInput;
        /** Its head. */
        readonly to: SquareInput;
        /** `green` (the default), `red`, `blue`, `yellow` or any CSS colour. */
        readonly color?: string | undefined;
      }[]
    | undefined;
  /** `book` is black and white, with hatched squares and a frame. The default is `color`. */
  readonly style?: 'color' | 'book' | undefined;
  /** Colours in place of the style's own. */
  readonly colors?: SvgColors | undefined;
  /** Text under the board, on as many lines as it needs. */
  readonly caption?: string | undefined;
  /** Whether a disc beside the board, at that player's end and in their colour, shows who is to move. */
  readonly showTurn?: boolean | undefined;
  /** The picture's name, for screen readers. The default is any caption, the variant and the side to move. */
  readonly title?: string | undefined;
}

/**
 * Draws a position as a self-contained SVG picture. Each playing square is a group with a
 * `data-square` attribute that holds its number, for handling clicks.
 */
export function formatSvg(position: Position, options: SvgOptions = {}): string {
  checkPosition(position);
  const { bottom, coordinates } = checkDiagramOptions(
    options,
    [true, false, 'margin'],
    ['highlight', 'marks', 'arrows', 'style', 'colors', 'caption', 'showTurn', 'title'],
  );
  const theme = themeOf(options.style, options.colors);
  const { board, name } = position.variant;
  const { turn } = position;
  const { highlight = { path: [] }, caption: text = '', showTurn = false } = options;
  const caption = checkString('options.caption', text).trim();
  checkBoolean('options.showTurn', showTurn);
  const { title = `${caption && `${caption}: `}${name}, ${colorName(turn)} to move` } = options;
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
      path.includes(square) &&
        drawCell({ class: 'highlight', fill: theme.highlight, opacity: 0.6 }),
      hasLines && drawPoint(theme, board, square, bottom),
      piece && (piece.under?.length ? drawColumn(theme, piece) : drawPiece(theme, piece)),
      victims.includes(square) &&
        element('path', {
          class: 'victim',
          d: 'M-9-9L9 9M9-9L-9 9',
          stroke: theme.victim,
          'stroke-width': 4,
          'stroke-linecap': 'round',
        }),
      marks.includes(square) &&
        element('circle', {
          class: 'mark',
          r: piece ? 19 : 7,
          fill: piece ? 'none' : theme.route,
          stroke: theme.route,
          'stroke-width': 3,
        }),
      coordinates === true && drawLabel(theme, board.name(square)),
    ]
      .filter(Boolean)
      .join('');
  }

  const { files, ranks } = linesAsSeen(board, bottom);
  const centreAt = ({ file, rank }: { file: number; rank: number }): Point => [
    (files.indexOf(file) + 0.5) * CELL,
    (ranks.indexOf(rank) + 0.5) * CELL,
  ];
  const centreOf = (square: Square): Point => centreAt(board.coordinates(square));
  const cells = ranks.flatMap((rank) =>
    files.map((file) => {
      const square = board.squareAt(file, rank);
      const isDark = board.played === 'all' ? (file + rank) % 2 === 0 : square !== undefined;
      const transform = `translate(${centreAt({ file, rank }).join()})`;
      if (isHole(board, file, rank)) {
        return drawCell({ class: 'hole', transform, fill: theme.hole });
      }
      return square
        ? element(
            'g',
            { 'data-square': square, transform },
            drawSquare(theme, isDark && !hasLines) + drawContents(square),
          )
        : drawCell({ transform, fill: theme.light });
    }),
  );
  const lineStyle = {
    fill: 'none',
    stroke: theme.route,
    opacity: 0.6,
    'stroke-width': 4,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const route =
    path.length > 1
      ? element('polyline', {
          points: path.map(centreOf).join(' '),
          ...lineStyle,
          'pointer-events': 'none',
        })
      : '';

  const arrows = checkList('options.arrows', options.arrows ?? [], (place, arrow) => {
    const { from, to, color = 'green' } = checkFields(place, arrow, ['from', 'to', 'color']);
    const tail = checkSquare(board, `${place}.from`, from);
    const head = checkSquare(board, `${place}.to`, to);
    const paint = checkPaint(`${place}.color`, color);
    const named = (['green', 'red', 'blue', 'yellow'] as const).find((each) => each === paint);
    // As on the board element, one that ends where it starts is left out: PDN may hold such.
    return tail === head
      ? ''
      : drawArrow(theme, centreOf(tail), centreOf(head), named ? theme[named] : paint);
  });

  const [width, height] = [board.width * CELL, board.height * CELL];
  const margins = drawMargins(theme, board, bottom, {
    caption,
    turn: showTurn ? turn : undefined,
    hasLabels: coordinates === 'margin',
  });
  const inset = { x: 0.625, y: 0.625, width: width - 1.25, height: height - 1.25 };
  const frame =
    theme.isBook || margins.markup
      ? element('rect', { ...inset, fill: 'none', stroke: theme.line, 'stroke-width': 1.25 })
      : '';
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `${-margins.rim} ${-margins.rim} ${margins.width} ${margins.height}`,
      width: margins.width,
      height: margins.height,
      role: 'img',
    },
    element('title', {}, escapeXml(checkText('options.title', title))) +
      [margins.markup, ...cells, frame, route, ...arrows].join(''),
  );
}
