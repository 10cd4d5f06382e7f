import { parsePdn, variantFromJSON } from 'draughtskit';
import { gameFilter, summarize } from 'draughtskit/archives';
import { expect, test } from 'vitest';
import { expectError } from '../support/helpers.js';

test.each([
  ['2009.04.17', '2009-04-17'],
  ['2009.4.7', '2009-04-07'],
  ['2009-04-17', '2009-04-17'],
  ['20090417', '2009-04-17'],
  ['1841-??-??', '1841'],
  ['2009.04.??', '2009-04'],
  ['1950.', '1950'],
  ['2007/2008', '2007'],
  ['2007.07.28 - 2007.08.04', '2007-07-28'],
  ['7.4.2009', '2009-04-07'],
  ['13-01-1996', '1996-01-13'],
  ['17/4/2009', '2009-04-17'],
  ['4/17/2009', '2009-04-17'],
  ['3/4/2009', '2009'],
  ['2009.02.30', '2009-02'],
  ['17 april 2009', '2009-04-17'],
  ['May 3rd, 1950', '1950-05-03'],
  ['1 août 2001', '2001-08-01'],
  ['5 мая 1947', '1947-05-05'],
  ['maart 1999', '1999-03'],
  ['Mardi 7 avril 2009', '2009-04-07'],
  ['martedì 7 marzo 2009', '2009-03-07'],
  ['April 2009, round 3', '2009-04'],
  ['0000.00.00', undefined],
  ['03.07.20', undefined],
  ['????.??.??', undefined],
  ['', undefined],
])('the date %s is %s', (Date, date) => {
  expect(summarize({ Date }).date).toBe(date);
});

test.each([
  [{ Blanc: 'A', Noir: 'B', Date: '?' }, undefined],
  [{ P1: 'A', P2: 'B', UTCDate: '2025.12.28' }, '2025-12-28'],
  [{ White: '?', Bianco: ' A ', Nero: 'B', Anno: '2005' }, '2005'],
])('%j names A and B', (tags, date) => {
  expect(summarize(tags)).toEqual({ white: 'A', black: 'B', date });
});

const GAMES = parsePdn(`
  [Round "1"] [GameType "21"] [White "Ärger"] [Black "Bee"] [Date "1950.06.01"] 1. 11-15 23-19 2. 9-13 1-0
  [Round "2"] [GameType "21"] [White "Bee"] [Black "Cee"] [Date "1950"] 1. 9-13 23-19 2. 11-15 22-18 1/2-1/2
  [Round "3"] [GameType "20"] [Bianco "ARGER"] [Nero "Cee"] [Data "17 april 2009"] [Event "Open cup"] 1. 32-28 2-0
  [Round "4"] [GameType "21"] 1. 11-15 {Again} 23-19 2. 9-13 *
  [Round "5"] [GameType "40"] [FEN "W:WK47,36:B1"] 1. 47-42 *`);

test.each([
  [{}, '12345'],
  [{ player: 'arg' }, '13'],
  [{ player: ['cee', 'BEE'] }, '2'],
  [{ tags: { white: 'arger', event: 'CUP' } }, '3'],
  [{ from: '1950-07' }, '23'],
  [{ to: '1950' }, '12'],
  [{ from: '2009.04.17', to: '2009-04-17' }, '3'],
  [{ result: 'black' }, '1'],
  [{ result: '1-0' }, '13'],
  [{ result: 'draw' }, '2'],
  [{ result: '*' }, '45'],
  [{ minPlies: 3, maxPlies: 3 }, '14'],
  [{ fen: 'W:W19,21,22,24-32:B1-8,10,12,13,15' }, '124'],
  [{ fen: 'W:W31-50:B1-20' }, '3'],
  [{ fen: 'B:WK42,36:B1' }, '5'],
  [{ unique: true }, '1235'],
  [{ unique: true, result: 'unknown' }, '45'],
])('%j passes the games %s', (criteria, rounds) => {
  expect(
    GAMES.filter(gameFilter(criteria))
      .map(({ tags }) => tags.Round)
      .join(''),
  ).toBe(rounds);
});

test('a position may be on a board that no built-in variant has', () => {
  const variant = variantFromJSON({ extends: 'russian', board: { width: 14, height: 14 } });
  const games = ['W:Wm13:Bb2', 'W:Wk13:Bb2'].map((fen) => parsePdn(fen, { variant })[0]);
  expect(games.map(gameFilter({ fen: 'W:Wm13:Bb2' }))).toEqual([true, false]);
});

test.each([
  [{ from: 'May' }, 'invalid-argument'],
  [{ to: '1990-13' }, 'invalid-argument'],
  [{ result: 'won' }, 'invalid-argument'],
  [{ players: 'a' }, 'invalid-argument'],
  [{ fen: 'W:W1' }, 'invalid-fen'],
])('%j is refused', (criteria, code) => {
  expectError(() => gameFilter(criteria), code);
});
