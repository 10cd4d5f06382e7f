import {
  english,
  Game,
  gameFromJSON,
  gameFromPdn,
  getVariant,
  international,
  parsePdn,
  pool,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError, played } from '../../support/helpers.js';

const CYCLES = `[GameType "21"] [FEN "W:WK32:BK1"] ${'32-28 1-5 28-32 5-1 '.repeat(2)}`;

test('a game has its tags, main line and result', () => {
  const pdn = '[Event "Match"] [GameType "21"] 1. 11-15 {good} (1. 9-13) 22-18 1-0';
  for (const game of [
    gameFromPdn(pdn),
    gameFromPdn(Buffer.from(pdn)),
    gameFromPdn(parsePdn(pdn)[0]),
  ]) {
    expect([game.tags.Event, game.ply, game.outcome, game.draws]).toEqual([
      'Match',
      2,
      { winner: 'black', reason: 'recorded' },
      'automatic',
    ]);
  }
});

test.each([
  [
    'a win on the board',
    '[GameType "20"] [FEN "W:W28:B23"] 28x19 2-0',
    { winner: 'white', reason: 'no-pieces' },
  ],
  ['a draw that a rule explains', `${CYCLES} 1/2-1/2`, { winner: null, reason: 'repetition' }],
  [
    'a claim after a draw was passed up',
    `${CYCLES} 32-28 1/2-1/2`,
    { winner: null, reason: 'repetition' },
  ],
  ['a draw that none explains', `${CYCLES} 32-27 1/2-1/2`, { winner: null, reason: 'recorded' }],
  [
    'a win after a draw was passed up',
    `${CYCLES} 32-27 0-1`,
    { winner: 'white', reason: 'recorded' },
  ],
  ['a win where a draw could be claimed', `${CYCLES} 0-1`, { winner: 'white', reason: 'recorded' }],
  ['an unfinished game that could be claimed', `${CYCLES} *`, null],
  [
    'play past an immediate draw',
    '[GameType "30"] [FEN "W:Wd4:Bd6"] d4-d5 d6xd4 *',
    { winner: 'black', reason: 'no-pieces' },
  ],
  [
    'a win in spite of an immediate draw',
    '[GameType "30"] [FEN "W:Wd4:Bd7"] d4-d5 1-0',
    { winner: 'white', reason: 'recorded' },
  ],
])('%s loads whole, and can be saved', (_, pdn, outcome) => {
  const game = gameFromPdn(pdn);
  for (const copy of [game, gameFromJSON(JSON.stringify(game)), gameFromPdn(game.toPdn())]) {
    expect([copy.outcome, copy.ply]).toEqual([outcome, parsePdn(pdn)[0].moves.length]);
  }
});

test('new moves after an undo are not excused from the draw rules', () => {
  const game = gameFromPdn(`${CYCLES} 32-28 1-5 *`, { draws: 'automatic' });
  for (let ply = 0; ply < 3; ply++) game.undo();
  expect(game.outcome).toBeNull();
  game.play('5-1');
  expect(game.outcome.reason).toBe('repetition');
});

test.each([
  ['', /no game/],
  ['Dear all', /no game/],
  ['1. 32-28 * 1. 33-29 *', /2 games/],
  ['[GameType "20"]\n1. 32-28 28-23', /^Line 2, column 10: Illegal move/],
  ['[GameType "20"] 32-28 /FEN "W:W50:B1"/ 50-44', /set-up .* after ply 1/],
  ['[GameType "20"] 32-28 /FEN "W:W50:B1"/ *', /set-up .* after ply 1/],
  ['[FEN "W:W21:B1"]', /variant option/],
])('refuses %j', (pdn, message) => {
  expectError(() => gameFromPdn(pdn), 'invalid-pdn', message);
});

test('a game from parsePdn is not silently taken in another variant', () => {
  expectError(
    () => gameFromPdn(parsePdn('[GameType "21"] 11-15')[0], { variant: pool }),
    'invalid-argument',
    'variant',
  );
});

test('toPdn writes plain PDN 3.0', () => {
  const game = played(english, undefined, '11-15 22-18 15x22', { tags: { Event: 'Club' } });
  game.resign('white');
  expect(game.toPdn()).toBe(
    '[Event "Club"]\n[EndReason "resignation"]\n[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 22-18 2. 15x22 *\n',
  );
});

test.each([
  ['international', '2-0', '1-1'],
  ['canadian', '2-0', '1-1'],
  ['frisian', '1-0', '1/2-1/2'],
  ['english', '0-1', '1/2-1/2'],
  ['thai', '0-1', '1/2-1/2'],
])('%s scores a White win %s', (id, win, draw) => {
  const [won, drawn] = [new Game(getVariant(id)), new Game(getVariant(id))];
  won.resign('black');
  drawn.agreeDraw();
  expect([won.toPdn(), drawn.toPdn()].map((pdn) => parsePdn(pdn)[0].tags.Result)).toEqual([
    win,
    draw,
  ]);
});

test("a caller's tags cannot misstate the game", () => {
  const tags = {
    Result: '0-2',
    fen: 'W:W50:B1',
    'Game Type': '21',
    Variant: 'Frisian',
    Risultato: '0-2',
  };
  const game = gameFromPdn(played(international, undefined, '32-28', { tags }).toPdn());
  expect([game.variant, game.ply, game.outcome]).toEqual([international, 1, null]);
});

test('counters survive', () => {
  const pdn = played(international, 'B:WK46,50:BK1,4:H7:F30', '1-6 46-41').toPdn();
  expect(pdn).toContain('30... 1-6 31. 46-41 *');
  expect(gameFromPdn(pdn).toJSON().fen).toMatch(/:H7:F30$/);
});

test.each([
  ['[GameType "21"] 11-15 *', 'automatic'],
  [`${CYCLES} 1/2-1/2`, 'automatic'],
  [`${CYCLES} 32-27 *`, 'claimed'],
])('%s loads with %s draws', (pdn, draws) => {
  expect(gameFromPdn(pdn).draws).toBe(draws);
});

test('an undo keeps the draws that were passed up excused', () => {
  const game = gameFromPdn(`${CYCLES} 32-28 1-5 *`, { draws: 'automatic' });
  game.undo();
  expect(game.outcome).toBeNull();
});

test.each(['4-6', '0-0', '2-0'])('the score %s is written as it was read', (score) => {
  expect(gameFromPdn(`[Event "a"] [Result "${score}"] [GameType "20"] 32-28 *`).toPdn()).toContain(
    `[Event "a"]\n[Result "${score}"]`,
  );
});

test('a game from parsePdn loads with its own variant given', () => {
  expect(gameFromPdn(parsePdn('[GameType "21"] 11-15')[0], { variant: english }).ply).toBe(1);
});

test("a game from parsePdn does not pass for a custom variant with its variant's id", () => {
  const [game] = parsePdn('[GameType "21"] 11-15');
  expectError(
    () => gameFromPdn(game, { variant: { ...english, draws: [] } }),
    'invalid-argument',
    'variant',
  );
});

test.each([
  ['automatic', { winner: 'white', reason: 'timeout' }],
  ['claimed', { winner: null, reason: 'agreement' }],
  ['claimed', { winner: 'black', reason: 'the "dog" ate\nthe board' }],
  ['claimed', null],
])('PDN keeps %s draws and the ending %j', (draws, ending) => {
  const game = played(english, 'W:WK32:BK1:H79', draws === 'claimed' ? '32-28' : '', { draws });
  if (ending) game.end(ending);
  const copy = gameFromPdn(game.toPdn());
  expect([copy.draws, copy.outcome]).toEqual([draws, ending]);
  copy.undo();
  expect(copy.toPdn()).not.toContain('EndReason');
});
