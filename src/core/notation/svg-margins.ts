import { element, escapeXml } from '../../plumbing/markup.js';
import { type Board, fileLetter } from '../board/board.js';
import type { Color } from '../board/piece.js';
import { linesAsSeen } from './diagram.js';
import { CELL, type Point } from './svg-shapes.js';
import type { Theme } from './svg-theme.js';

const FONT_SIZE = 16;
const LINE_HEIGHT = 21;
const PADDING = 8;
const TURN_WIDTH = 30;
/** It is 7 points on a 10×10 diagram that is 65 mm high. */
const LABEL_SIZE = 21;

type Label = readonly [x: number, y: number, text: string];

interface Contents {
  readonly caption: string;
  readonly turn: Color | undefined;
  readonly hasLabels: boolean;
}

/** What lies around the board, and the size of the whole picture. It starts `rim` above and to the left of the board. */
export function drawMargins(
  theme: Theme,
  board: Board,
  bottom: Color,
  { caption, turn, hasLabels }: Contents,
): { markup: string; rim: number; width: number; height: number } {
  const [boardWidth, boardHeight] = [board.width * CELL, board.height * CELL];
  const rim = hasLabels ? (board.squares.length < 100 ? 30 : 42) : 0;
  const lines = caption ? wrap(caption, (boardWidth - 2 * PADDING) / FONT_SIZE) : [];
  const width = boardWidth + 2 * rim + (turn ? TURN_WIDTH : 0);
  const height = boardHeight + 2 * rim + (caption ? lines.length * LINE_HEIGHT + PADDING : 0);
  const drawText = (kind: string, size: number, [x, y]: Point, text: string): string =>
    element(
      'text',
      {
        class: kind,
        x,
        y,
        'text-anchor': 'middle',
        'font-family': 'sans-serif',
        'font-size': size,
        fill: theme.coordinate,
      },
      escapeXml(text),
    );
  const parts = [
    // The page behind may be of any colour.
    width * height > boardWidth * boardHeight &&
      element('rect', { x: -rim, y: -rim, width, height, fill: theme.light }),
    ...(hasLabels ? labelsAround(board, bottom, rim / 2) : []).map(([x, y, text]) =>
      drawText('label', LABEL_SIZE, [x, y + LABEL_SIZE / 3], text),
    ),
    turn &&
      element('circle', {
        class: `turn ${turn}-to-move`,
        cx: boardWidth + rim + TURN_WIDTH / 2,
        cy: turn === bottom ? boardHeight - CELL / 2 : CELL / 2,
        r: 9,
        fill: theme[turn],
        stroke: theme.outline,
        'stroke-width': 1.5,
      }),
    ...lines.map((line, index) =>
      drawText(
        'caption',
        FONT_SIZE,
        [boardWidth / 2, boardHeight + rim + (index + 1) * LINE_HEIGHT],
        line,
      ),
    ),
  ];
  return { markup: parts.filter(Boolean).join(''), rim, width, height };
}

/** As in books: the files and ranks, or else the number of each square at an edge. */
function labelsAround(board: Board, bottom: Color, gap: number): Label[] {
  const { files, ranks } = linesAsSeen(board, bottom);
  const [right, below] = [board.width * CELL + gap, board.height * CELL + gap];
  const middle = (index: number): number => (index + 0.5) * CELL;
  if (board.notation === 'algebraic') {
    return [
      ...files.map((file, column): Label => [middle(column), below, fileLetter(file)!]),
      ...ranks.map((rank, row): Label => [-gap, middle(row), String(rank + 1)]),
    ];
  }
  return board.squares.flatMap((square): Label[] => {
    const { file, rank } = board.coordinates(square);
    const [column, row, name] = [files.indexOf(file), ranks.indexOf(rank), board.name(square)];
    if (row === 0 || row === board.height - 1) {
      return [[middle(column), row === 0 ? -gap : below, name]];
    }
    if (column === 0 || column === board.width - 1) {
      return [[column === 0 ? -gap : right, middle(row), name]];
    }
    return [];
  });
}

/** SVG breaks no lines by itself. A word that is longer than a line is cut. */
function wrap(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const character of paragraph.trim().replace(/[ \t]+/g, ' ')) {
      while (character !== ' ' && widthOf(line + character) > ems) {
        const space = line.lastIndexOf(' ');
        lines.push(space < 0 ? line : line.slice(0, space));
        line = space < 0 ? '' : line.slice(space + 1);
      }
      line += character;
    }
    lines.push(line);
  }
  return lines;
}

/** In ems, and on the wide side, since the reader's font is not known. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    const isNarrow =
      /[\p{Ll}\d .,:;!?'"()/-]/u.test(character) && !/[mwæœжмфшщыюљњ]/.test(character);
    width += isNarrow ? 0.66 : /\p{So}/u.test(character) ? 1.3 : 1.1;
  }
  return width;
}
