import {
  defineVariant,
  english,
  formatDiagram,
  formatSvg,
  parseFen,
  Position,
  russian,
  variants,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError } from '../../support/helpers.js';

const FEN = 'W:W22,K29:B1,K18';

test('a numeric diagram labels the ends of each row', () => {
  expect(formatDiagram(parseFen(english, FEN)).split('\n')).toEqual([
    ' 1    b   .   .   .  4',
    ' 5  .   .   .   .    8',
    ' 9    .   .   .   .  12',
    '13  .   .   .   .    16',
    '17    .   B   .   .  20',
    '21  .   w   .   .    24',
    '25    .   .   .   .  28',
    '29  W   .   .   .    32',
  ]);
});

test('an algebraic diagram, from Black', () => {
  const lines = formatDiagram(parseFen(russian, FEN), { bottom: 'black' }).split('\n');
  expect([lines[0], lines[7], lines[8]]).toEqual([
    '1    .   .   .   W',
    '8  .   .   .   b',
    '   h g f e d c b a',
  ]);
});

test.each(variants)('the SVG of $id has every square and piece', (variant) => {
  const position = Position.initial(variant);
  const svg = formatSvg(position);
  expect(svg.match(/data-square/g)).toHaveLength(variant.board.squares.length);
  expect(svg.match(/<text/g)).toHaveLength(variant.board.squares.length);
  expect(svg.match(/class="white man"/g)).toHaveLength(position.count('white'));
});

test('the SVG turns, highlights and marks', () => {
  const position = parseFen(english, FEN);
  const [move] = position.legalMoves();
  expect(formatSvg(position)).toContain('data-square="29" transform="translate(24,360)"');
  const svg = formatSvg(position, {
    bottom: 'black',
    coordinates: false,
    highlight: move,
    marks: [15, 'a1'],
  });
  expect(svg).toContain('data-square="29" transform="translate(360,24)"');
  expect(svg).toContain('points="264,120 168,216"');
  expect(
    ['highlight', 'victim', 'mark', 'black king'].map(
      (name) => svg.split(`class="${name}"`).length - 1,
    ),
  ).toEqual([2, 1, 2, 1]);
  expect(svg).not.toContain('<text');
});

test('text in the SVG stays text', () => {
  const hostile = '</title><script>"&\u0000';
  const escaped = '&#60;/title&#62;&#60;script&#62;&#34;&#38;\ufffd';
  expect(formatSvg(Position.initial(english), { title: hostile })).toContain(
    `<title>${escaped}</title>`,
  );
  expect(formatSvg(Position.initial(defineVariant({ ...english, name: hostile })))).toContain(
    `<title>${escaped}, Black to move</title>`,
  );
});

test.each([
  [{ bottom: 'red' }, 'bottom'],
  [{ marks: ['"/>'] }, 'marks[0]'],
  [{ highlight: '11-15' }, 'highlight'],
  [{ flip: true }, '"flip"'],
])('the SVG refuses %j', (options, message) => {
  expectError(() => formatSvg(Position.initial(english), options), 'invalid-argument', message);
});
