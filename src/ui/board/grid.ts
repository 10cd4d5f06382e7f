import { ALL_DIRECTIONS, type Piece, type Square, type SquareStyle } from '../../core/index.js';
import { html, setAttributes, svg } from '../dom.js';
import { unstack } from './column.js';
import type { Mark, Marks } from './entry.js';
import type { Layout, Place } from './layout.js';
import { drawPiece } from './pieces.js';
import type { CoordinateStyle } from './types.js';
import type { BoardWords } from './words.js';

const SPOKEN_MARKS = {
  passed: undefined,
  line: undefined,
  movable: 'canMove',
  selected: 'selected',
  target: 'target',
  end: 'target',
  victim: 'jumped',
  last: 'lastMove',
  premove: 'premove',
} as const;

export interface Scene {
  readonly pieces: ReadonlyMap<Square, Piece>;
  readonly marks: Marks;
  readonly liftable: readonly Square[];
  readonly hasColumns: boolean;
  readonly words: BoardWords;
}

interface Cell {
  readonly element: HTMLElement;
  piece?: HTMLElement | undefined;
  /** Tells whether the piece must be drawn afresh; one that is kept goes on with its animation. */
  contents?: string;
}

/** `undefined` for the board's own notation. */
export function squareStyleOf(coordinates: CoordinateStyle): SquareStyle | undefined {
  return coordinates === 'auto' || coordinates === 'none' ? undefined : coordinates;
}

function fileLetter(file: number): string {
  return String.fromCharCode(97 + file);
}

/** The squares and their pieces, in the order in which they are seen. */
export class Grid {
  readonly rows: HTMLElement[];
  private readonly cells = new Map<Square, Cell>();
  private readonly style: SquareStyle;

  constructor(
    readonly layout: Layout,
    readonly coordinates: CoordinateStyle,
  ) {
    const { width, height, notation } = layout.board;
    this.style = squareStyleOf(coordinates) ?? notation;
    this.rows = Array.from({ length: height }, (_, y) =>
      html(
        'div',
        { role: 'row', 'aria-hidden': layout.row(y).length === 0 || undefined },
        ...Array.from({ length: width }, (_, x) => this.createCell({ x, y })),
      ),
    );
  }

  nameOf(square: Square): string {
    return this.layout.board.name(square, this.style);
  }

  cellOf(square: Square): HTMLElement | undefined {
    return this.cells.get(square)?.element;
  }

  pieceOn(square: Square): HTMLElement | undefined {
    return this.cells.get(square)?.piece;
  }

  /** Where a point of the window lies, in fractions of a cell, however the page scales or turns the board. */
  placeAt(clientX: number, clientY: number): Place {
    const { width, height } = this.layout.board;
    const centreOf = (x: number, y: number): Place => {
      const box = this.rows[y]!.children[x]!.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const origin = centreOf(0, 0);
    const fromOrigin = ({ x, y }: Place): Place => ({ x: x - origin.x, y: y - origin.y });
    const cross = (a: Place, b: Place): number => a.x * b.y - a.y * b.x;
    const [across, down] = [
      fromOrigin(centreOf(width - 1, 0)),
      fromOrigin(centreOf(0, height - 1)),
    ];
    const point = fromOrigin({ x: clientX, y: clientY });
    const area = cross(across, down);
    return {
      x: ((width - 1) * cross(point, down)) / area,
      y: ((height - 1) * cross(across, point)) / area,
    };
  }

  draw({ pieces, marks, liftable, hasColumns, words }: Scene): void {
    for (const [square, cell] of this.cells) {
      const piece = pieces.get(square);
      const column = unstack(piece);
      const contents = JSON.stringify([column, hasColumns]);
      if (contents !== cell.contents) {
        cell.piece?.remove();
        cell.piece = piece && cell.element.appendChild(drawPiece(piece, hasColumns));
        cell.contents = contents;
      }
      const own = (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]?.includes(square));
      const states = own.flatMap((mark) => SPOKEN_MARKS[mark] ?? []).map((name) => words[name]);
      const shade = this.shadeOf(this.layout.placeOf(square));
      setAttributes(cell.element, {
        class: [shade, ...own, piece && 'occupied', liftable.includes(square) && 'liftable']
          .filter(Boolean)
          .join(' '),
        'aria-selected': own.includes('selected') || undefined,
        part: ['square', shade, ...own].join(' '),
        'aria-label': words.square(
          this.nameOf(square),
          column.map((each) => words.piece(each)),
          states,
        ),
      });
    }
  }

  /** The played squares are the dark ones. Where all are played, a1 is; a board of lines has none. */
  private shadeOf(place: Place): string {
    const { layout } = this;
    const { x: file, y: rank } = layout.turn(place.x, place.y);
    const { played, holes, diagonals } = layout.board;
    if (holes.includes(`${fileLetter(file)}${rank + 1}`)) return 'hole';
    const isDark = played === 'all' ? (file + rank) % 2 === 0 : layout.squareAt(place);
    return isDark && diagonals === 'all' ? 'dark' : 'light';
  }

  private createCell(place: Place): HTMLElement {
    const square = this.layout.squareAt(place);
    const shade = this.shadeOf(place);
    const element = html(
      'div',
      square
        ? { role: 'gridcell', 'data-square': square, tabindex: -1 }
        : { class: shade, part: `square ${shade}`, 'aria-hidden': true },
      // A style shows the label: as text, checkers of accessibility would take it for the square's name.
      ...this.labelsAt(place).map(([kind, label]) =>
        html('span', {
          class: `coordinate ${kind}`,
          part: 'coordinate',
          'data-label': label,
          'aria-hidden': true,
        }),
      ),
    );
    if (!square) return element;
    if (this.layout.board.diagonals === 'alternate') element.append(drawPoint(this.layout, square));
    this.cells.set(square, { element });
    return element;
  }

  /** The side with an unplayed square, to which the number moves on a small board. Each row keeps to one side. */
  private roomBeside({ x }: Place): string {
    const { played, width } = this.layout.board;
    if (played === 'all' || (x % 2 === 0 && x === width - 1)) return 'cramped';
    return x % 2 === 0 ? 'to-right' : 'to-left';
  }

  /** A number in each square, or the files and ranks along two edges. */
  private labelsAt(place: Place): [kind: string, text: string][] {
    const { layout } = this;
    const square = layout.squareAt(place);
    if (this.coordinates === 'none') return [];
    if (this.style === 'numeric') {
      const kind = square === layout.row(place.y)[0] ? 'number' : 'number inner';
      return square ? [[`${kind} ${this.roomBeside(place)}`, this.nameOf(square)]] : [];
    }
    const { x: file, y: rank } = layout.turn(place.x, place.y);
    const labels: [string, string][] = [];
    if (place.x === 0) labels.push(['rank', `${rank + 1}`]);
    if (place.y === layout.board.height - 1) labels.push(['file', fileLetter(file)]);
    return labels;
  }
}

/** A point of a board of lines, with its half of each line that leaves it. */
function drawPoint(layout: Layout, square: Square): SVGElement {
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
