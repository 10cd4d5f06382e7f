import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';

const [CAPTURE, STEPS, LOST, BAD] = ['W:W22:B18', 'W:W22:B1', 'W:W:B18', 'W:W99:B18'];
const CAUSE = 'Invalid FEN at character 4: "99" is not a square of the board';

const moves = (input, more = '') => cli(`moves english --fen - ${more}`, input);

test.each([
  [`${STEPS}\n`, '', 0, '22-17\n22-18\n', ''],
  [`\n[FEN "${CAPTURE}"]\n\n`, '', 0, '22x15\n', ''],
  [STEPS, '22-18', 0, '1-5\n1-6\n', ''],
  [CAPTURE, '-', 0, '22x15\n', ''],
  [LOST, '', 0, '', 'No moves: black wins (no-pieces)\n'],
  [BAD, '', 1, '', `draughtskit: line 1: ${CAUSE}\n`],
  ['\n', '', 1, '', 'draughtskit: standard input has no FEN\n'],
])('a lone FEN has no ending: %j %s', async (input, more, code, out, err) => {
  expect(await moves(input, more)).toEqual({ code, out, err });
});

test.each(['', '--batch'])('in a list, each answer ends with an empty line %s', async (flag) => {
  expect(await moves([STEPS, LOST, CAPTURE].join('\n'), flag)).toEqual({
    code: 0,
    out: '22-17\n22-18\n\n\n22x15\n\n',
    err: '',
  });
  expect(await moves([BAD, CAPTURE, '', BAD].join('\n'), flag)).toEqual({
    code: 1,
    out: `error: line 1: ${CAUSE}\n\n22x15\n\nerror: line 4: ${CAUSE}\n\n`,
    err: expect.stringContaining('2 errors in 3 FENs'),
  });
});

test('--batch ends even a lone answer, and needs no FEN', async () => {
  expect(await moves(LOST, '--batch')).toEqual({ code: 0, out: '\n', err: '' });
  expect(await moves('', '--batch')).toEqual({ code: 0, out: '', err: '' });
  expect((await cli('moves english --batch')).code).toBe(2);
});

test('--json gives one line for each FEN', async () => {
  const { code, out } = await moves([BAD, LOST, CAPTURE].join('\n'), '--json');
  expect([
    code,
    ...out
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ]).toMatchObject([
    1,
    { error: { code: 'invalid-fen', message: CAUSE, line: 1 } },
    { outcome: { winner: 'black' }, moves: [] },
    { moves: [{ text: '22x15' }] },
  ]);
});

test('the moves given are played from each FEN', async () => {
  expect((await moves(`${CAPTURE}\n${STEPS}`, '22-17')).out).toMatch(
    /^error: line 1: ply 1: 22-17 is not allowed.*\n\n1-5\n1-6\n\n$/,
  );
});

test('a BOM, CRLF and blank lines are harmless, wherever the input is cut', async () => {
  const bytes = Buffer.from(`\ufeff${CAPTURE}\r\n \r\n\r\n${CAPTURE}\r\n`);
  expect(await moves(Array.from(bytes, (byte) => [byte]))).toEqual({
    code: 0,
    out: '22x15\n\n22x15\n\n',
    err: '',
  });
});

test('a line that is too long gets one answer', async () => {
  const longest = CAPTURE.padEnd(10_000);
  const chunks = [`${longest}\r`, '\n', longest, longest, longest, `\n${CAPTURE}`];
  expect((await moves(chunks)).out).toBe(
    '22x15\n\nerror: line 2: A line has at most 10000 characters\n\n22x15\n\n',
  );
});

test('the rest of a FEN says so, if its first half has been answered', async () => {
  const { code, out } = await moves([`${STEPS}\n`, '0,12\n'], '--batch');
  expect(code).toBe(1);
  expect(out).toMatch(/\n\nerror: line 2: This looks like the rest of the FEN above/);
});

test('a FEN that goes on in the next line is refused, and each line still gets one answer', async () => {
  const input = `${STEPS}\n0,12\n${CAPTURE}\nX:W22:B1\n`;
  for (const chunks of [input, [input.slice(0, 10), input.slice(10, 11), input.slice(11)]]) {
    expect((await moves(chunks, '--batch')).out).toMatch(
      /^error: line 1: The FEN goes on in the next line.*\n\nerror: line 2: .*\n\n22x15\n\nerror: line 4/,
    );
  }
});
