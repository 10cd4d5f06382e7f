import { Readable } from 'node:stream';
import { formatPdn, frisian, international, parseFen, parsePdn, readPdn } from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, checkAsync } from '../../support/arbitraries.js';
import { conformance, expectError, fixture } from '../../support/helpers.js';
import { allOf, chunked, collect, contentOf, onlyGame, problemsOf } from '../../support/pdn.js';
import { faultsOf } from '../../support/strict-pdn.js';

const SAMPLE = `${fixture('pdn/annotated.pdn')}\r\n${fixture('pdn/damaged.pdn')}`.repeat(2);
const GAME = '[Event "a"]\n[GameType "20"]\n1. 32-28 19-23 *\n';
const junk = fc.oneof(
  fc.constantFrom(...'{}()[]"\\%*/.-x \n\r', '/FEN "', '1-0', '[A "', '\n\n', 'é', ' '.repeat(700)),
  fc.constantFrom('\nAlpha. 11-15 ', '\nW:W31:B1,\n9', ' If 1. 33-28 wins. ', '; 1. 33-28 '),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** The sample, with bits cut out and junk put in. */
const mutated = fc
  .array(fc.tuple(fc.noBias(fc.nat(SAMPLE.length)), fc.nat(12), junk), {
    maxLength: 25,
    size: 'max',
  })
  .map((edits) =>
    edits.reduce(
      (text, [at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length),
      SAMPLE,
    ),
  );

test('the result is the same wherever the chunks are cut', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1 });
  const limits = fc.constantFrom({}, { maxGameLength: 90, maxVariationDepth: 1 });
  await checkAsync(
    200,
    mutated,
    sizes,
    fc.constantFrom('text', 'utf8', 'latin1'),
    limits,
    async (text, cuts, form, options) => {
      const data = form === 'text' ? text : Buffer.from(text, form);
      expect(JSON.stringify((await collect(chunked(data, cuts), options)).map(allOf))).toBe(
        JSON.stringify(parsePdn(data, options).map(allOf)),
      );
    },
  );
});

test('mutated text never throws, and its sound games survive writing', () => {
  check(400, mutated, (text) => {
    const games = parsePdn(text);
    for (const game of games.filter(({ start }) => !start)) expect(game.problems).not.toEqual([]);
    const sound = games.filter(({ start, unread }) => start && !unread);
    expect(faultsOf(formatPdn(sound)).filter((fault) => !fault.startsWith('Result'))).toEqual([]);
    expect(parsePdn(formatPdn(sound)).map(contentOf)).toEqual(sound.map(contentOf));
  });
});

test('Node streams, web streams and readers that cannot be iterated all work', async () => {
  const web = () => new Blob([GAME, GAME]).stream();
  for (const stream of [
    Readable.from([GAME, Buffer.from(GAME)]),
    web(),
    { getReader: () => web().getReader() },
    GAME + GAME,
  ]) {
    expect(await collect(stream)).toHaveLength(2);
  }
});

test('games arrive before the stream ends, and stopping early cancels it', async () => {
  let isCancelled = false;
  const endless = new ReadableStream({
    pull: (controller) => controller.enqueue(GAME),
    cancel: () => void (isCancelled = true),
  });
  for await (const game of readPdn({ getReader: () => endless.getReader() })) {
    expect(game.moves).toHaveLength(2);
    break;
  }
  expect([isCancelled, endless.locked]).toEqual([true, false]);
});

test('what is not PDN input is refused', async () => {
  expectError(() => parsePdn(undefined), 'invalid-argument', 'text or bytes');
  expectError(
    () => parsePdn('', { maxVariationDepth: 1001 }),
    'invalid-argument',
    'maxVariationDepth',
  );
  await expect(collect(7)).rejects.toMatchObject({ code: 'invalid-argument' });
  await expect(collect([7])).rejects.toMatchObject({ code: 'invalid-argument' });
});

describe('limits', () => {
  const nested = (depth) => `32-28 ${'(33-28 '.repeat(depth)}${')'.repeat(depth)} 19-23 *`;

  test('variations nest to the limit, and past it only they are lost', () => {
    const deepest = onlyGame(nested(1000), { variant: international, maxVariationDepth: 1000 });
    expect([deepest.problems, formatPdn(deepest).split('(').length]).toEqual([[], 1001]);
    const tooDeep = onlyGame(nested(50_000), { variant: international });
    expect([tooDeep.moves.length, problemsOf(tooDeep)]).toEqual([
      2,
      [`warning too-deep 1:${7 + 256 * 7}`],
    ]);
  });

  test('a game of the greatest length is read, and a longer one is cut', () => {
    const read = (maxGameLength) =>
      parsePdn(GAME + GAME, { maxGameLength }).map((game) => [
        game.moves.length,
        ...problemsOf(game),
      ]);
    expect(read(42)).toEqual([[2], [2]]);
    expect(read(41)).toEqual([
      [1, 'error too-large 3:10'],
      [1, 'error too-large 6:10'],
    ]);
  });

  test.each([
    ['early in a comment', `{see\n[Event "x"] ${'1. 32-28 '.repeat(30)}}`, 100],
    ['late in a comment', `{${'a '.repeat(200)}\n[Event "x"] 1. 32-28}`, 100],
    ['early in a huge comment', `{see\n[Event "x"] ${'a '.repeat(1_200_000)}}`, undefined],
    ['late in a huge comment', `{${'a '.repeat(1_200_000)}\n[Event "x"] 1. 32-28}`, undefined],
    ['late in a huge remark', `% ${'a '.repeat(600_000)} [Event "x"] 1. 32-28\n`, undefined],
  ])('a tag %s starts no game past the limit', (_, comment, maxGameLength) => {
    const games = parsePdn(`[Event "long"] 32-28 ${comment} 19-23 *\n${GAME}`, { maxGameLength });
    expect(
      games.map(({ tags, problems }) => [
        tags.Event,
        problems.some(({ code }) => code === 'too-large'),
      ]),
    ).toEqual([
      ['long', true],
      ['a', false],
    ]);
  });

  test('nor does the rest of a header that is too long', () => {
    const games = parsePdn(
      `[Event "${'a'.repeat(50)}"]\n[Site "b"]\n[Round "1"]\n32-28 *\n${GAME}`,
      { maxGameLength: 50 },
    );
    expect(games.map(({ moves }) => moves.length)).toEqual([0, 2]);
  });

  test('a comment that is never closed costs no other game, however many follow', () => {
    expect(parsePdn(`[Event "a"] 32-28 {oops\n${GAME.repeat(30_000)}`)).toHaveLength(30_001);
  });

  test('stray moves after a result are one error, however many', () => {
    const game = onlyGame(`[GameType "21"] 1. 11-15 * ${'9-19 * '.repeat(40_000)}`);
    expect([game.unread.split(' ').length, problemsOf(game)]).toEqual([
      40_000,
      ['error stray-text 1:28'],
    ]);
  });

  test('a game has one budget for its captures, and its ordinary moves need none', () => {
    const { fen } = conformance('dense-captures').find(({ variant }) => variant === 'frisian');
    const [{ path }] = parseFen(frisian, fen).legalMoves();
    const variation = `(/FEN "${fen}"/ ${path.join('x')})`;
    const game = onlyGame(`[GameType "40"] 32-28 ${variation.repeat(200)} 19-23 (18-23) 28x19`);
    const read = game.moves[0].variations.length;
    expect([read > 0, read < 20, game.moves.length, game.moves[1].variations.length]).toEqual([
      true,
      true,
      3,
      1,
    ]);
    expect(game.problems[0]).toMatchObject({ severity: 'warning', code: 'too-complex' });
    expect(parseFen(frisian, fen).legalMoves()).toHaveLength(5);
  });

  test('any number of comments can be written back', () => {
    const game = onlyGame(`[GameType "20"] 1. ${'{}'.repeat(300_000)} 32-28`);
    expect(formatPdn(game).match(/\{\}/g)).toHaveLength(300_000);
  });

  test('a command that is never closed is only text', () => {
    expect(onlyGame(`32-28 {[%${'a'.repeat(900_000)}}`).moves[0].commands).toEqual({});
  });

  test('warnings are capped', () => {
    const { problems } = onlyGame(`[GameType "20"] ${'a {} '.repeat(500)} 1. 1-6`);
    expect([problems.length, problems[100].code, problems[101].severity]).toEqual([
      102,
      'too-many-problems',
      'error',
    ]);
  });

  test.each(['{', '(', '[', '7', '"', '%', '[A "', '{a}', '1. ', '\n', '{{}', '*'])(
    'a flood of %j costs no other game',
    (unit) => {
      const games = parsePdn(
        `${GAME}[Event "junk"]\n${unit.repeat(1_200_000 / unit.length)}\n${GAME}`,
      );
      expect([games[0], games.at(-1)].map(({ moves, tags }) => [moves.length, tags.Event])).toEqual(
        [
          [2, 'a'],
          [2, 'a'],
        ],
      );
    },
  );
});
