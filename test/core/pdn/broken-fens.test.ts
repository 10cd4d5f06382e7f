import {
  english,
  formatFen,
  formatPdn,
  international,
  parseFen,
  parsePdn,
  russian,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { cli } from '../../support/cli.js';

const FENS = [
  [international, 'W:W31,32,K45:B1,19,K20,23'],
  [international, 'B:B1,12:W31-35,41-45:H12:F30'],
  [international, 'W:W31-35:B1,12-20'],
  [international, 'B:B1-5:W31,K11-15'],
  [russian, 'W:Wa1,Kc3:Bb6,Kd8,h8'],
];
const FORMS = {
  bare: (fen) => fen,
  'bare, with a dot and a remark': (fen) => `${fen}. White wins`,
  quoted: (fen) => `"${fen}"`,
  tag: (fen) => `[FEN "${fen}"]`,
  'tag with no bracket': (fen) => `[FEN "${fen}"`,
  'tag with no quotes': (fen) => `[FEN ${fen}]`,
  'tag in curly quotes': (fen) => `[FEN “${fen}”]`,
  'set-up': (fen) => `/FEN "${fen}"/`,
};

function* breaksOf(fen) {
  for (let at = 1; at < fen.length; at++) {
    for (const gap of ['\n', '\r\n', ' \n  ']) yield fen.slice(0, at) + gap + fen.slice(at);
  }
}

const opened = (games) =>
  games
    .filter(
      ({ start, problems }) => start && problems.every(({ severity }) => severity !== 'error'),
    )
    .map(({ start }) => formatFen(start));

test.each(Object.keys(FORMS))('a broken FEN (%s) is whole or refused, and stays so', (form) => {
  for (const [variant, fen] of FENS) {
    const whole = formatFen(parseFen(variant, fen));
    for (const broken of breaksOf(fen)) {
      const games = parsePdn(FORMS[form](broken), { variant });
      const isRefused = games.some(({ problems }) =>
        problems.some(({ severity }) => severity === 'error'),
      );
      expect(opened(games), broken).toEqual(isRefused ? [] : [whole]);
      expect(opened(parsePdn(formatPdn(games), { variant })), broken).toEqual(opened(games));
    }
  }
});

test('a long FEN tag with no quotes is read whole', () => {
  const fen = `W:W${'31,32,K45'.padEnd(250)}:B1,19`;
  expect(opened(parsePdn(`[FEN ${fen}] 1. 32-28 *`, { variant: international }))).toEqual([
    'W:W31,32,K45:B1,19',
  ]);
});

test('parseFen and the command never take a part for the whole', async () => {
  for (const [variant, fen] of FENS) {
    for (const broken of breaksOf(fen)) {
      let position;
      try {
        position = parseFen(variant, broken);
      } catch (error) {
        expect(error.code).toBe('invalid-fen');
      }
      if (position) expect(position.key).toBe(parseFen(variant, fen).key);
      const { code, out } = await cli(`moves ${variant.id} --fen - --json`, `${broken}\n`);
      expect([code, out.includes('"moves"')], broken).toEqual([1, false]);
    }
  }
});

test.each([
  ['W:W22:B9,\n10\nW:W21:B1', ['W:W22:B9,10', 'W:W21:B1']],
  ['W:W22\n:B9\n,K\n10\nB:W21:B1', ['W:W22:B9,K10', 'B:W21:B1']],
  ['W:W22:B9,\nW:W21:B1,', ['W:W22:B9', 'W:W21:B1']],
  ['No. 1\nW:W22:B19\nNo. 2\nW:W21:B1.\n3. Hard\nW:W23:B1', ['W:W22:B19', 'W:W21:B1', 'W:W23:B1']],
  ['W:W22:B9\n1. 22-18 *\nB:W22:B9\n9-13', ['W:W22:B9', 'B:W22:B9']],
  [`W:W22:B9,\n${' '.repeat(24)}10`, ['W:W22:B9,10']],
  ['W: Wiersma\nB: Bakker\nW:W22:B9', ['W:W22:B9']],
  ['[FEN "W:W22:B9,\n10,\n11"]', ['W:W22:B9,10,11']],
  ['/FEN "W:W22:B9,\n10"/ 22-18', ['W:W22:B9,10']],
])('%j opens', (pdn, fens) => {
  expect(opened(parsePdn(pdn, { variant: english }))).toEqual(fens);
});

test.each(['X:W32:B17', 'W32:B17', ':W32:B17', '[FEN "W:W32:B1', '/FEN "W:W32:B1'])(
  '%j is refused',
  (pdn) => {
    const [{ start, problems }] = parsePdn(pdn, { variant: english });
    expect([start, problems.at(-1).code]).toEqual([undefined, 'invalid-fen']);
  },
);
