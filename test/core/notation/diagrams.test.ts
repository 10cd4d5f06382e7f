import {
  defineVariant,
  english,
  formatDiagram,
  formatSvg,
  getVariant,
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

test('the SVG draws arrows, from either side, in named colours or any other', () => {
  const arrows = [
    { from: 29, to: 22 },
    { from: 'a1', to: 'a3', color: 'red' },
    { from: 1, to: 4, color: 'rgb(1 2 3 / 50%)' },
    { from: 5, to: 5 },
  ];
  const arrowsIn = (options) =>
    [
      ...formatSvg(parseFen(english, FEN), { arrows, ...options }).matchAll(
        /class="arrow".*?transform="(.*?)" fill="(.*?)"/g,
      ),
    ].map(([, place, fill]) => `${place} ${fill}`);
  expect(arrowsIn({ colors: { green: 'lime', red: '#f00' } })).toEqual([
    'translate(24,360) rotate(-45.0) lime',
    'translate(24,360) rotate(-90.0) #f00',
    'translate(72,24) rotate(0.0) rgb(1 2 3 / 50%)',
  ]);
  expect(arrowsIn({ bottom: 'black' })[0]).toContain('translate(360,24) rotate(135.0)');
});

test('the SVG takes colours', () => {
  const colors = { light: 'ivory', dark: 'olive', white: 'pink', black: 'navy', crown: undefined };
  const svg = formatSvg(parseFen(english, FEN), { colors });
  expect(
    ['ivory', 'olive', 'pink', 'navy'].map((name) => svg.split(`"${name}"`).length - 1),
  ).toEqual([32, 32, 2, 2]);
});

test.each(variants)('the book style of $id has no colour, and its sides differ', (variant) => {
  const position = Position.initial(variant);
  const [move] = position.legalMoves();
  const arrows = [{ from: move.from, to: move.to, color: 'red' }];
  const svg = formatSvg(position, { style: 'book', highlight: move, marks: [move.to], arrows });
  expect(svg).not.toMatch(/(?:fill|stroke)="(?!none"|#(.)\1\1")/);
  expect(svg.match(/r="17" fill="#000"/g)).toHaveLength(position.count('black'));
  expect(svg.match(/r="17" fill="#fff"/g)).toHaveLength(position.count('white'));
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
  [{ style: 'mono' }, 'options.style'],
  [{ colors: { drak: 'red' } }, '"drak"'],
  [{ colors: { dark: 'red"/><script>' } }, 'options.colors.dark must be a colour'],
  [{ colors: { dark: 'url(paint.svg#a)' } }, 'options.colors.dark must be a colour'],
  [{ arrows: [{ from: 1, to: 6, color: 'red;x' }] }, 'arrows[0].color'],
  [{ arrows: [{ from: 1, to: 33 }] }, 'arrows[0].to'],
  [{ arrows: [null] }, 'arrows[0]'],
  [{ flip: true }, '"flip"'],
])('the SVG refuses %j', (options, message) => {
  expectError(() => formatSvg(Position.initial(english), options), 'invalid-argument', message);
});

const sizeOf = (svg) => /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number);
const captionOf = (svg) =>
  [...svg.matchAll(/class="caption"[^>]*>([^<]*)/g)].map(([, line]) => line);

test('a caption is text under the board, and starts the name', () => {
  const svg = formatSvg(parseFen(english, FEN), { caption: '<b> & No. 12' });
  expect(captionOf(svg)).toEqual(['&#60;b&#62; &#38; No. 12']);
  expect(svg).toContain('<title>&#60;b&#62; &#38; No. 12: English draughts, White to move</title>');
  expect(sizeOf(svg)).toEqual([384, 413]);
});

test('a long caption is broken between words, or else within one, and the picture grows', () => {
  const draw = (caption) => formatSvg(parseFen(english, FEN), { caption });
  const words = 'Белые начинают и выигрывают, '.repeat(6).trim();
  const lines = captionOf(draw(words));
  expect([lines.join(' '), lines.length > 3]).toEqual([words, true]);
  expect(sizeOf(draw(words))[1]).toBeGreaterThan(384 + 16 * lines.length);
  // A W is about one em wide, and the board is 24.
  const pieces = captionOf(draw('W'.repeat(60)));
  expect(pieces.join('')).toBe('W'.repeat(60));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(24);
  expect(captionOf(draw('one\r\ntwo'))).toEqual(['one', 'two']);
  expect(draw(' ')).toBe(draw(undefined));
});

test.each([
  ['W', 'white', '#fff', true],
  ['W', 'black', '#fff', false],
  ['B', 'white', '#000', false],
  ['B', 'black', '#000', true],
])(
  "the turn of %s shows at that side's end, with %s at the bottom",
  (turn, bottom, color, isLow) => {
    const position = parseFen(english, turn + FEN.slice(1));
    const svg = formatSvg(position, { showTurn: true, bottom, style: 'book' });
    const [, x, y, fill] = /class="turn[^"]*" cx="(\d+)" cy="(\d+)" r="9" fill="([^"]+)"/.exec(svg);
    expect([x - 9 > 384, +x + 9 < sizeOf(svg)[0], y > 192, fill]).toEqual([
      true,
      true,
      isLow,
      color,
    ]);
  },
);

test.each([{ caption: 12 }, { showTurn: 'yes' }])('formatSvg refuses %j', (options) => {
  const place = `options.${Object.keys(options)}`;
  expectError(() => formatSvg(parseFen(english, FEN), options), 'invalid-argument', place);
});

test.each([
  // The numbers that books print around each board, from the left or from the top.
  ['international', 'white', ['1 2 3 4 5', '46 47 48 49 50', '6 16 26 36', '15 25 35 45']],
  ['english', 'black', ['32 31 30 29', '4 3 2 1', '28 20 12', '21 13 5']],
  ['russian', 'white', ['', 'a b c d e f g h', '8 7 6 5 4 3 2 1', '']],
])('labels in the margin of %s, with %s at the bottom', (name, bottom, expected) => {
  const variant = getVariant(name);
  const svg = formatSvg(Position.initial(variant), { coordinates: 'margin', bottom });
  const size = variant.board.width * 48;
  const labels = [...svg.matchAll(/<text[^>]* x="(\S+)" y="(\S+)"[^>]*>(\w+)</g)]
    .map(([, x, y, text]) => ({ x: +x, y: +y, text }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  const sides = [({ y }) => y < 0, ({ y }) => y > size, ({ x }) => x < 0, ({ x }) => x > size];
  const textsOf = (list) => list.map(({ text }) => text).join(' ');
  expect(sides.map((isThere) => textsOf(labels.filter(isThere)))).toEqual(expected);
  expect(labels).toHaveLength(expected.join(' ').match(/\w+/g).length);
  expect(svg).toContain(`viewBox="-30 -30 ${size + 60} ${size + 60}"`);
});
