import { english, Game, gameFromPdn, international, parsePdn } from 'draughtskit';
import { liveGameFromJSON } from 'draughtskit/live';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support/helpers.js';
import { answer, liveGame, move } from '../support/live.js';

/** Format 1, which every later release must load. */
const SAVED = {
  format: 1,
  game: { format: 1, variant: 'international', moves: '32-28 18-23 38-32' },
  timeControl: '180+2',
  turns: [0, 0, 10_400],
  turnStarted: 12_400,
  changedAt: 15_000,
  offer: { type: 'draw', by: 'white' },
};

test('a live game is saved as the manual says, and runs on when it is loaded', () => {
  const live = liveGame({ timeControl: '180+2' });
  move(live, 1000, '32-28');
  move(live, 2000, '18-23');
  move(live, 12_400.7, '38-32');
  answer(live, 'white', 'offer-draw', 15_000);
  expect(live.toJSON()).toStrictEqual(SAVED);
  expect(liveGameFromJSON(JSON.stringify(SAVED)).times(22_400)).toEqual({
    white: 171_600,
    black: 170_000,
    running: 'black',
  });
});

test.each([
  [{ format: undefined }, /^saved.format/],
  [{ game: undefined }, /^saved.game must be an object/],
  [{ game: { ...SAVED.game, moves: '32-28 1-2 3-4' } }, /^saved.game.moves, ply 2/],
  [{ game: { ...SAVED.game, ending: { winner: null, reason: 'agreement' } } }, /^saved.offer/],
  [{ timeControl: 'soon' }, /^saved.timeControl/],
  [{ timeControl: undefined }, /^saved.turns needs/],
  [{ firstPly: 4 }, /^saved.firstPly/],
  [{ turns: [0, 0] }, /^saved.turns must be an array of 3 times/],
  [{ turns: [5, 0, 0] }, /^saved.turns\[0\]/],
  [{ turns: [0, 0, -1] }, /^saved.turns\[2\]/],
  [{ turns: [0, 0, 180_000] }, /^saved.turns\[2\] must be a whole number from 0 to 179999/],
  [{ turnStarted: undefined }, /^saved.turnStarted/],
  [{ changedAt: 12_000 }, /^saved.changedAt/],
  [{ changedAt: 192_400 }, /^saved.changedAt must be before the flag fell/],
  [{ offer: { type: 'draw', by: 'red' } }, /^saved.offer.by/],
  [{ offers: [] }, /^saved.offer cannot stand/],
  [{ offeredAt: { white: 'x' } }, /^saved.offeredAt.white/],
  [{ version: 2 }, /^saved.version/],
  [{ paused: 'yes' }, /^saved.paused/],
  [{ gifts: { 4: { white: 1 } } }, /^saved.gifts: each key/],
  [{ gifts: { 3: { white: -1 } } }, /^saved.gifts.3.white/],
])('the damage %j is found', (damage, place) => {
  expectError(() => liveGameFromJSON({ ...SAVED, ...damage }), 'invalid-save', place);
});

test('a newer format, and text that is not JSON, are refused', () => {
  expectError(() => liveGameFromJSON({ ...SAVED, format: 2 }), 'unsupported-format');
  expectError(() => liveGameFromJSON('{'), 'invalid-save', /not JSON/);
});

describe('PDN', () => {
  const tagsOf = (live) => parsePdn(live.toPdn())[0].tags;

  test('has the control, each clock and a loss on time', () => {
    const live = liveGameFromJSON(SAVED);
    live.tick(200_000);
    expect(live.toPdn().split('\n')).toEqual([
      '[Result "2-0"]',
      '[TimeControl "180+2"]',
      '[Termination "Time forfeit"]',
      '[GameType "20"]',
      '',
      '1. 32-28 {[%clk 0:03:00]} 1... 18-23 {[%clk 0:03:00]} 2. 38-32 {[%clk 0:02:52]}',
      '*',
      '',
    ]);
    expect(gameFromPdn(live.toPdn()).outcome).toEqual({ winner: 'white', reason: 'timeout' });
  });

  test.each([
    ['offer-draw', '*', 'Unterminated'],
    ['abort', '*', 'Abandoned'],
    ['resign', '0-2', 'Normal'],
  ])('after %s has %s and %s, whatever the tags said', (type, Result, Termination) => {
    const tags = {
      Event: 'A "cup"',
      Result: '2-0',
      termination: 'Time forfeit',
      TimeControlWhite: '9',
    };
    const live = liveGame({}, new Game(international, { tags }));
    answer(live, 'white', type);
    expect({ ...tagsOf(live), EndReason: undefined }).toEqual({
      Event: tags.Event,
      GameType: '20',
      TimeControl: '-',
      Result,
      Termination,
    });
    expect(gameFromPdn(live.toPdn()).outcome).toEqual(live.game.outcome);
  });

  test.each([
    ['resign', '0-2'],
    ['offer-draw', '*'],
  ])('after %s has one result, however the tag was spelt', (type, Result) => {
    const live = liveGame({}, new Game(international, { tags: { result: '2-0' } }));
    answer(live, 'white', type);
    expect(live.toPdn().match(/^\[Result.*/gim)).toEqual([`[Result "${Result}"]`]);
  });

  test('has no delay without a clock', () => {
    expect(tagsOf(liveGame({ delay: 2500 }))).not.toHaveProperty('TimeDelay');
  });

  test('gives each side its own control, and a delay', () => {
    const timeControl = { white: '40/7200:3600', black: '300' };
    expect(tagsOf(liveGame({ timeControl, delay: 2500 }, new Game(english)))).toEqual({
      Result: '*',
      TimeControlWhite: '40/7200:3600',
      TimeControlBlack: '300',
      TimeDelay: '2.5',
      Termination: 'Unterminated',
      GameType: '21',
    });
  });
});
