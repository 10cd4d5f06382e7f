import {
  brazilian,
  formatMove,
  formatPdn,
  getVariant,
  international,
  parsePdn,
  Position,
} from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { contentOf, lineOf, onlyGame, problemsOf } from '../../support/pdn.js';

const notesOf = ({ moves }) => moves.flatMap((step) => [...step.commentsBefore, ...step.comments]);
const codesOf = ({ problems }) => [...new Set(problems.map(({ code }) => code))];
const read = (pdn) => onlyGame(pdn, { variant: international });
const OPENING = '1. 32-28 18-23 2. 38-32';
const LINE = '32-28 18-23 38-32 12-18';

describe('a remark is kept, and not played', () => {
  test.each([
    ['1. 32-28 18-23 «Quieter is 1... 17-21 2. 37-32 here.» 2. 38-32 12-18', LINE],
    ['1. 32-28 18-23 «quieter is 1... 17-21 2. 37-32» 2. 38-32 12-18', LINE],
    ['1. 32-28 18-23 «Also 2. 37-32 12-18 3. 41-37!» 2. 38-32 12-18', LINE],
    ['1. 32-28 18-23 «2. 37-32? was worse.» 2. 38-32 12-18', LINE],
    ['1. 32-28 18-23 «Both 2. 37-32, 2. 33-29 are known.» 2. 38-32 12-18', LINE],
    ['1. 32-28 18-23 «Or\n1. 33-28 17-21 at once.» 2. 38-32 12-18', LINE],
    ['1. 32-28 18-23\n\n«1. 33-28 is older.»\n\n2. 38-32 12-18', LINE],
    ['1. 32-28 18-23\n«Older: 1. 33-28 17-21.»\n2. 38-32 12-18', LINE],
    [`${OPENING} «If (17-21) 43-38 White is fine.» 2... 12-18`, LINE],
    [`${OPENING} «Not 17-21, though.» 12-18 3. 43-38`, `${LINE} 43-38`],
    [`${OPENING} «17-21 is usual.» 2. ... 12-18`, LINE],
    [`${OPENING} «Лучше 2. 37-32 17-21.» 2…12-18`, LINE],
    [`${OPENING} «as in game 7.» 12-18`, LINE],
    [`${OPENING} 12-18 «2.37-32 was worse.» 3. 43-38`, `${LINE} 43-38`],
    [`${OPENING} 12-18 «2.37-32 17-21 3.41-37 was worse.» 2-0`, LINE],
    [`${OPENING} 12-18 «2.37-32 White is worse.»`, LINE],
    [`${OPENING} 12-18 «43-38 is the threat.» *`, LINE],
    [`${OPENING} 12-18 «White gave up, in view of 3. 43-38 7-12.» 0-2`, LINE],
    [`${OPENING} 12-18 «better was 2... 17-21 3. 43-38 here» 0-2`, LINE],
    [`${OPENING} 12-18 «If 3. 43-38 7-12 White is fine.» 1-1`, LINE],
    [`${OPENING} «or 2... 17-21 3. 31-26 first.» 12-18 3. 43-38`, `${LINE} 43-38`],
    ['32-28 18-23 «Also 37-32 12-18 is good.» 38-32 12-18', LINE],
  ])('%j', (marked, line) => {
    const remark = /«(.*)»/s.exec(marked)[1].replace('\n', ' ');
    const pdn = marked.replace(/[«»]/g, '');
    for (const game of [read(pdn), onlyGame(pdn), onlyGame(`[GameType "40"]\n${pdn}`)]) {
      expect([lineOf(game.moves), notesOf(game).join(' '), game.unread]).toEqual([
        line,
        remark,
        '',
      ]);
      expect(contentOf(onlyGame(formatPdn(game)))).toEqual(contentOf(game));
    }
  });

  /** `@` stands for some moves. */
  const REMARKS = [
    'Quieter is @ here.',
    'Beter was @.',
    'If @ White is fine.',
    'A mistake! After @, the game is level.',
    'Слабее @ и ничья.',
    'the books give @ instead',
    'Not @ - as in 1961 - at all.',
  ];

  function playOut(position, choices) {
    const steps = [];
    for (const choice of choices) {
      const moves = position.legalMoves();
      if (moves.length === 0) break;
      const move = moves[choice % moves.length];
      steps.push({ before: position, move });
      position = position.after(move);
    }
    return steps;
  }

  const written = (steps, from, space) =>
    steps.map(({ before, move }, index) => {
      const ply = from + index;
      const number = `${1 + (ply >> 1)}${ply % 2 ? '...' : '.'}${space}`;
      return (ply % 2 && index > 0 ? '' : number) + formatMove(before, move, { fullRoute: true });
    });

  const choices = (minLength, maxLength) => fc.array(fc.nat(30), { minLength, maxLength });
  const remarks = fc.record({
    after: fc.nat(30),
    back: fc.nat(3),
    line: choices(1, 5),
    words: fc.constantFrom(...REMARKS, '@ was worse.'),
  });

  test('wherever it stands in a game, and whatever legal line it holds', () => {
    check(
      400,
      fc.constantFrom('international', 'frisian', 'english', 'italian', 'russian', 'turkish'),
      choices(6, 30),
      fc.array(remarks, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(' ', ''),
      fc.constantFrom(' ', '\n', '\n\n'),
      (id, picks, asides, space, gap) => {
        const variant = getVariant(id);
        const steps = playOut(Position.initial(variant), picks);
        const byPly = new Map(
          asides.map((aside) => [1 + (aside.after % (steps.length - 1)), aside]),
        );
        const [parts, kept] = [[], []];
        let from = 0;
        for (const [ply, { back, line, words }] of [...byPly].sort(([a], [b]) => a - b)) {
          // Outside a whole sentence, only a number that goes back marks a remark.
          const start = Math.max(0, ply - (/^[@a-z]/.test(words) ? back + 1 : back));
          const side = written(playOut(steps[start].before, line), start, space).join(' ');
          kept.push(words.replace('@', side));
          parts.push(written(steps.slice(from, ply), from, space).join(' '), kept.at(-1));
          from = ply;
        }
        const pdn = [...parts, ...written(steps.slice(from), from, space), '*'].join(gap);
        const games = parsePdn(pdn, { variant });
        const found = games.map((game) => [
          lineOf(game.moves),
          game.unread,
          notesOf(game).join(' '),
        ]);
        expect(found, pdn).toEqual([[lineOf(steps), '', kept.join(' ')]]);
      },
    );
  });
});

test.each([
  [`${OPENING} Usual. 12-19 Better was 2... 17-21 here. 3. 43-38`, 'illegal-move'],
  [`${OPENING} 12-19 Better was 2... 17-21 here. 3. 43-38`, 'illegal-move'],
  [`${OPENING} 12-19 and White won`, 'illegal-move'],
  [`${OPENING} 12-18 good 3. 43-37 *`, 'illegal-move'],
  [`${OPENING} Sharp. 3. 12-19 *`, 'illegal-move'],
])('a slip in the game is no remark: %j', (pdn, code) => {
  expect(problemsOf(read(pdn)).filter((text) => text.startsWith(`error ${code}`))).toHaveLength(1);
});

test.each([
  '1. 32-28 18-23 2. instead of 33-28 he chose 38-32 12-18',
  '1. 32-28 good 18-23 sharp 2. 38-32 forced 12-18 level',
  '1. 32-28 Good 18-23 Sharp 2. 38-32 Forced. 12-18 White resigned.',
  '1. 32-28 Black answered 18-23 and White 2. 38-32. 2... 12-18',
  '1. 32-28 Good. 18-23 3. 38-32 12-18 and White resigned.',
  '1. 32-28 18-23 Sharp. 2. 38-32 12-18 and White resigned.',
])('the game is played among its words: %j', (pdn) => {
  expect(lineOf(read(pdn).moves)).toBe(LINE);
});

test('a game with no result does not take the next for a remark', () => {
  const games = parsePdn(`${OPENING} 12-18\n\n1. 33-28 17-21 2. 39-33 21-26 Sharp. 3. 44-39`);
  expect(games.map(({ moves }) => moves.length)).toEqual([4, 5]);
});

test.each([
  ['12-18 White gave up after 3. 43-38.', '43-38', 'kept as a comment'],
  ['12-18 better is 3. 43-38', '43-38', 'played'],
  ['12-18 Better: 3. 43-38 7-12 4. 49-43 *', '43-38', 'played'],
  ['12-18 better was 2... 17-21 3. 43-38 7-12', '43-38', 'played'],
  ['12-18 3. 43-38 was worse', '43-38', 'played'],
  ['12-18 Sharp. 3. 43-38 7-12 is the threat. 2-0', '43-38', 'played'],
  ['threatens 12-18', '12-18', 'played'],
])('last moves that may be played or mentioned draw a warning: %j', (ending, move, taken) => {
  const { problems } = read(`${OPENING} ${ending}`);
  expect(problems.filter(({ code }) => code === 'ambiguous-text')).toMatchObject([
    { message: expect.stringMatching(`^"${move}" may be played .*; it is ${taken}$`) },
  ]);
});

test.each([
  `${OPENING} 12-18 White resigned.`,
  `${OPENING} 12-18 Sharp. 3. 43-38 7-12`,
  `${OPENING} 12-18 better was 2... 17-21 3. 43-38 3. 42-38 7-12`,
  `${OPENING} 12-18 (2... 17-21 3. 43-38 and wins)`,
])('no doubt is raised about %j', (pdn) => {
  expect(codesOf(read(pdn))).toEqual(['stray-text']);
});

test('a sentence that holds the only moves of a game or a variation is played', () => {
  const problem = read('[FEN "W:W32:B1,17"] The solution is 1. 32-28 1-7 2. 28-23 and wins.');
  expect(lineOf(problem.moves)).toBe('32-28 1-7 28-23');
  const { moves } = read(`${OPENING} (Better is 2. 37-32 12-18.)`);
  expect(moves[2].variations.map(lineOf)).toEqual(['37-32 12-18']);
});

test('a game with a number for each ply goes on after a word', () => {
  const game = read('1. 32-28 2. 18-23 3. 38-32 4. 12-18 good 5. 43-38 6. 7-12 7. 49-43');
  expect(lineOf(game.moves)).toBe(`${LINE} 43-38 7-12 49-43`);
});

test('replies in brackets stay in their remark', () => {
  const remark = 'Op (17-21) volgt 43-38 (12-17) 49-43.';
  const game = read(`${OPENING} ${remark} 2... 12-18`);
  expect([lineOf(game.moves), notesOf(game), codesOf(game)]).toEqual([
    LINE,
    [remark],
    ['stray-text'],
  ]);
});

test('a flood of remarks is refused, keeps its text, and costs no other game', () => {
  const flood = `1. 32-28 ${'Not 1... 17-21 here. '.repeat(40_000)}1... 18-23 *`;
  const [game, next] = parsePdn(`${flood}\n\n${OPENING} good 12-18 *`);
  expect(game.problems.at(-1)).toMatchObject({ severity: 'error', code: 'too-complex' });
  expect([lineOf(game.moves), game.unread.slice(-10)]).toEqual(['32-28', '1... 18-23']);
  expect(lineOf(next.moves)).toBe(LINE);
});

test.each([
  '11-15(A), 23-19, 8-11',
  '11-15 (a), 23-19 (B), 8-11.',
  '11-15A 23-19 8-11',
  '11-15, 23-19(1), 8-11 (Var. 2)',
  '11-15[A] 23-19 8-11',
  '11-15(A), 23-19, 8-11\n(A) Also 22-17 is good.',
])('letters for notes: %j', (pdn) => {
  expect(lineOf(onlyGame(pdn).moves)).toBe('11-15 23-19 8-11');
});

describe('a list of named lines', () => {
  test.each([
    ['Alpha line.   ', 'Beta line.   ', 'Gamma. '],
    ['Alpha\t', 'Old Fourteenth\t', 'Bristol Cross\t'],
    ['Line 1: ', 'Line 2: ', 'Line 3: '],
    ['Laird and Lady - ', 'Will-o’-the-Wisp – ', 'Cross (old) - '],
    ['Alpha ', 'Double Corner ', 'Kelso  '],
  ])('%j', (...names) => {
    const lines = ['11-15 23-19 8-11', '9-14 22-18', '10-15'];
    const layouts = [(line) => line.replaceAll(' ', ', '), (line) => `1. ${line}`];
    for (const layout of layouts) {
      for (const gap of ['\n', '\r\n\r\n']) {
        const games = parsePdn(lines.map((line, at) => names[at] + layout(line)).join(gap));
        expect(games.map((game) => [game.comments, lineOf(game.moves)])).toEqual(
          lines.map((line, at) => [[names[at].trim()], line]),
        );
      }
    }
  });

  test.each([
    'Opening: 11-15\n1. 11-15 23-19 2. 9-14',
    '11-15 23-19\nA good move. 9-14',
    'A v B. 1. 11-15 23-19\nSharp. 2. 9-14',
    '1. 11-15 23-19 2. 9-14 *\n\nFinal score: 10-14',
  ])('%j is none', (pdn) => {
    expect(lineOf(onlyGame(pdn).moves)).toBe('11-15 23-19 9-14');
  });
});

test.each([
  ['1. 33-28 (1. 34-30 20-25; 1. 31-27 17-21) 18-23', 0, ['34-30 20-25', '31-27 17-21']],
  [
    '1. 33-28 (1. 34-30 ; 1. 31-27!, 1. 32-28 {a}; 1. 35-30) 18-23',
    0,
    ['34-30', '31-27', '32-28', '35-30'],
  ],
  ['1. 33-28 (1. 34-30 20-25 1. 31-27) 18-23', 0, ['34-30 20-25', '31-27']],
  ['1. 33-28 18-23 (1... 17-21 2. 31-26; 1... 20-25)', 1, ['17-21 31-26', '20-25']],
  ['1. 33-28 18-23 (17-21; 20-25)', 1, ['17-21', '20-25']],
  ['1. 33-28 (1. 34-30, 20-25; 2. 31-27) 18-23', 0, ['34-30 20-25 31-27']],
  ['1. 33-28 18-23 (1. . .19-23 2. 28x19 14x23)', 1, ['19-23 28x19 14x23']],
  ['1. 33-28 1 . . . 18-23 (1. . . 19-23)', 1, ['19-23']],
])('the variations of %j', (pdn, ply, lines) => {
  const { moves, problems } = read(pdn);
  expect([lineOf(moves), moves[ply].variations.map(lineOf), problems]).toEqual([
    '33-28 18-23',
    lines,
    [],
  ]);
});

describe('a capture with no end', () => {
  test.each([
    ['26', '1. c3-d4 f6-e5 2. d4x', 'c3-d4 f6-e5 d4xf6'],
    ['26', '1. c3-d4 f6-e5 2. d4x g7x 3. b2-c3', 'c3-d4 f6-e5 d4xf6 g7xe5 b2-c3'],
    ['25', '1. c3-d4 f6-e5 2. d4:! e7:g5 1-0', 'c3-d4 f6-e5 d4xf6 e7xg5'],
    ['20', '1. 32-28 19-23 2. 28x 14x, 3. 37-32', '32-28 19-23 28x19 14x23 37-32'],
    ['20', '1. 32-28 19-23 2. 28x\n14x23', '32-28 19-23 28x19 14x23'],
    ['20', '1. 32-28 19-23 2. 28x 2-0', '32-28 19-23 28x19'],
    ['20', '/FEN "W:W32:B17,27,1"/ 32x\n21x12 1-6', '32x21x12 1-6'],
  ])('GameType %s, %j', (type, pdn, line) => {
    const game = onlyGame(`[GameType "${type}"] ${pdn}`);
    expect([lineOf(game.moves), game.problems]).toEqual([line, []]);
  });

  test.each([
    ['1. c3x', 'illegal-move'],
    ['/FEN "W:Wd4:Bc5,e5"/ 1. d4x', 'ambiguous-move'],
  ])('%j is an error', (pdn, code) => {
    expect(codesOf(onlyGame(pdn, { variant: brazilian }))).toEqual([code]);
  });
});
