import { formatFen, parsePdn } from 'draughtskit';
import { expect, test } from 'vitest';
import { fixture } from '../../support/helpers.js';
import { lineOf, onlyGame, problemsOf } from '../../support/pdn.js';

const [annotated, setUps, jumps] = parsePdn(fixture('pdn/annotated.pdn'));

test('a standard file has no problems', () => {
  expect([annotated, setUps, jumps].map((game) => [game.line, game.problems])).toEqual([
    [2, []],
    [11, []],
    [17, []],
  ]);
});

test('tags come in file order', () => {
  expect(Object.entries(annotated.tags)).toEqual([
    ['Event', 'Café "Zur Dame"'],
    ['White', 'Сергей'],
    ['GameType', '20'],
    ['Result', '2-0'],
  ]);
});

test('comments, commands and glyphs go to their moves', () => {
  expect(annotated.comments).toEqual(['A remark above the first game', 'Before the moves']);
  expect(annotated.moves).toMatchObject([
    { comments: ['[%clk 1:55:21] solid'], commands: { clk: '1:55:21' }, glyphs: ['!'] },
    { comments: [], glyphs: ['$7'] },
    { commentsBefore: ['instead', 'back'] },
    { glyphs: ['!?'] },
  ]);
});

test('a variation replaces the move before it', () => {
  const [first, second] = annotated.moves[1].variations;
  const [inner] = first[1].variations;
  expect([annotated.moves, first, inner, second].map(lineOf)).toEqual([
    '32-28 19-23 28x19 14x23',
    '18-23 38-32 12-18',
    '37-32 23-29',
    '17-21',
  ]);
  expect(inner[0]).toMatchObject({ commentsBefore: ['risky'], glyphs: ['??'] });
});

test('set-ups and null moves replace the position', () => {
  expect(setUps.moves.map(({ before }) => formatFen(before))).toEqual([
    'W:Wc3,Kg1:Bh8,f6',
    'W:Wd4,Kg1:Bh8,f6',
    'W:Wa1:Bh8',
  ]);
  expect(onlyGame('[GameType "20"] /FEN "B::"/ 19-23').start.turn).toBe('black');
  expect(formatFen(setUps.finalSetup)).toBe('W:Wa3:Bh6');
  expect(formatFen(onlyGame('/FEN "W:W50:B1"/ 1. 50-44 *').start)).toBe('W:W50:B1');
});

test('an illegal move in a variation is a warning, and its text is kept', () => {
  const game = onlyGame(
    '[GameType "20"] 1. 32-28 (1. 33-28 19-23 2. 28-32 {no} 23-29) (1. 1-6) 19-23 *',
  );
  expect(problemsOf(game)).toEqual(['warning illegal-move 1:45', 'warning illegal-move 1:67']);
  expect([
    lineOf(game.moves),
    game.moves[0].variations[0][1].comments,
    game.moves[1].commentsBefore,
  ]).toEqual(['32-28 19-23', ['28-32 {no} 23-29'], ['1-6']]);
});

test('a set-up after an illegal move in a variation costs none of its text', () => {
  const { moves } = onlyGame('[GameType "20"] 32-28 (33-28 1-2 /FEN "W:W50:B1"/ 50-44) *');
  expect(moves[0].variations[0][0].comments).toEqual(['1-2 /FEN "W:W50:B1"/ 50-44']);
});

test('an unknown side to move is told by the first move, or else assumed', () => {
  const header = '[GameType "21"] [FEN "?:W29:B4"]';
  expect([onlyGame(`${header} 29-25`).start.turn, onlyGame(`${header} 29-25`).problems]).toEqual([
    'white',
    [],
  ]);
  expect([onlyGame(header).start.turn, problemsOf(onlyGame(header))]).toEqual([
    'black',
    ['warning assumed-turn 1:17'],
  ]);
});

test.each([
  ['21', '1-0', 'black'],
  ['21', '0-1', 'white'],
  ['23', '1-0', 'black'],
  ['20', '1-0', 'white'],
  ['20', '0-2', 'black'],
  ['22', '2-0', 'white'],
  ['20', '1-1', null],
  ['20', '½–½', null],
  ['20', '1/2-1/2', null],
  ['20', '0.5-0.5', null],
  ['20', '0-0', null],
  ['20', '1 - 0', 'white'],
  ['20', '*', undefined],
])('in game type %s, %s is a win for %s', (type, result, winner) => {
  for (const pdn of [
    `[GameType "${type}"] [Result " ${result}"] *`,
    `[GameType "${type}"] ${result}`,
  ]) {
    expect(onlyGame(pdn)).toMatchObject({ winner, problems: [] });
  }
});

test('the first score stays Black’s in English, whoever is to move', () => {
  expect(jumps.winner).toBe('white');
});

test('1-1 is a result, and 1-18 a move', () => {
  expect(onlyGame('[GameType "20"] [FEN "W:WK1:B5"] 1-18 1-1')).toMatchObject({
    moves: [{ move: { to: 18 } }],
    winner: null,
  });
});

test('__proto__ is just a name', () => {
  const { tags, moves } = onlyGame(
    '[__proto__ "x"] [constructor "y"] [GameType "20"] 32-28 {[%__proto__ z]}',
  );
  expect(Object.entries(tags).slice(0, 2)).toEqual([
    ['__proto__', 'x'],
    ['constructor', 'y'],
  ]);
  expect([tags, moves[0].commands].map(Object.getPrototypeOf)).toEqual([
    Object.prototype,
    Object.prototype,
  ]);
});
