import { checkChoice, checkFields, mustBe } from '../../plumbing/checks.js';

/** What can be recoloured in an SVG diagram, each with a CSS colour. */
export type SvgColors = Readonly<
  Partial<
    Record<
      | 'light'
      | 'dark'
      | 'hole'
      | 'line'
      | 'coordinate'
      | 'white'
      | 'black'
      | 'crown'
      | 'highlight'
      | 'route'
      | 'victim'
      | 'green'
      | 'red'
      | 'blue'
      | 'yellow',
      string | undefined
    >
  >
>;

type Palette = Record<keyof SvgColors, string>;

/** A diagram's style, with all its colours. */
export interface Theme extends Palette {
  readonly isBook: boolean;
  /** Around every piece. */
  readonly outline: string;
  /** What is drawn on each side's pieces. */
  readonly ink: { readonly white: string; readonly black: string };
}

const IN_COLOR: Palette = {
  light: '#f0dfc0',
  dark: '#a9794f',
  hole: '#3c4a52',
  line: '#6b4a2b',
  coordinate: '#21160b',
  white: '#fcfaf4',
  black: '#2a2523',
  crown: '#e8b023',
  highlight: '#ffe45c',
  route: '#1769d2',
  victim: '#e02020',
  green: '#12701a',
  red: '#b3161a',
  blue: '#1346b5',
  yellow: '#ffc400',
};

/** The rest is black. A victim's cross must show on either side's pieces. */
const IN_BOOKS: SvgColors = {
  light: '#fff',
  white: '#fff',
  crown: '#fff',
  highlight: '#aaa',
  victim: '#888',
};

/** Of the functions, only those that make a colour: `url()` would fetch. */
export function checkPaint(place: string, value: unknown): string {
  const paint = /^(?:#[\da-f]{3,8}|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w .,%/+-]+\))$/i;
  if (typeof value === 'string' && paint.test(value)) return value;
  throw mustBe(place, 'a colour such as "teal", "#86a666" or "rgb(0 90 0)"', value);
}

export function themeOf(style: unknown = 'color', colors: unknown = {}): Theme {
  const isBook = checkChoice('options.style', style, ['color', 'book']) === 'book';
  const names = Object.keys(IN_COLOR) as (keyof Palette)[];
  const given = checkFields('options.colors', colors, names);
  const palette = { ...IN_COLOR };
  for (const name of names) {
    if (given[name] !== undefined) {
      palette[name] = checkPaint(`options.colors.${name}`, given[name]);
    } else if (isBook) {
      palette[name] = IN_BOOKS[name] ?? '#000';
    }
  }
  return isBook
    ? { ...palette, isBook, outline: '#000', ink: { white: '#000', black: '#fff' } }
    : { ...palette, isBook, outline: '#1c1713', ink: { white: '#4a3a28', black: '#d9cbb4' } };
}
