import { element, escapeXml } from '../../plumbing/markup.js';
import type { Color } from '../board/piece.js';
import { CELL, type Point } from './svg-shapes.js';
import type { Theme } from './svg-theme.js';

const FONT_SIZE = 16;
const LINE_HEIGHT = 21;
const PADDING = 8;
const TURN_WIDTH = 30;

/** What lies around a board of this size, and the size of the whole picture. */
export function drawMargins(
  theme: Theme,
  [boardWidth, boardHeight]: Point,
  caption: string,
  turn: Color | undefined,
  bottom: Color,
): { markup: string; width: number; height: number } {
  const lines = caption ? wrap(caption, (boardWidth - 2 * PADDING) / FONT_SIZE) : [];
  const width = boardWidth + (turn ? TURN_WIDTH : 0);
  const height = boardHeight + (caption ? lines.length * LINE_HEIGHT + PADDING : 0);
  const parts = [
    // The page behind may be of any colour.
    (turn ?? caption) && element('rect', { width, height, fill: theme.light }),
    turn &&
      element('circle', {
        class: `turn ${turn}-to-move`,
        cx: boardWidth + TURN_WIDTH / 2,
        cy: turn === bottom ? boardHeight - CELL / 2 : CELL / 2,
        r: 9,
        fill: theme[turn],
        stroke: theme.outline,
        'stroke-width': 1.5,
      }),
    ...lines.map((line, index) =>
      element(
        'text',
        {
          class: 'caption',
          x: boardWidth / 2,
          y: boardHeight + (index + 1) * LINE_HEIGHT,
          'text-anchor': 'middle',
          'font-family': 'sans-serif',
          'font-size': FONT_SIZE,
          fill: theme.coordinate,
        },
        escapeXml(line),
      ),
    ),
  ];
  return { markup: parts.join(''), width, height };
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
