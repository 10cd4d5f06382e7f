import { readFileSync } from 'node:fs';
import { Game, gameFromJSON, gameFromPdn, variantFromJSON } from 'draughtskit';
import { liveGameFromJSON } from 'draughtskit/live';
import { describe, expect, test } from 'vitest';
import { liveGame, move, restored } from '../support/live.js';

const HEAVY = JSON.parse(readFileSync('test/fixtures/conformance/heavy-games.json', 'utf8'));

describe('a position that is too complex to move in', () => {
  const stuck = gameFromJSON(HEAVY.stuck.saved);
  const DRAWN = { winner: null, reason: 'too-complex' };

  test('is a draw as soon as it is given, also in a save and in PDN', () => {
    const before = stuck.clone();
    const last = before.undo();
    const live = liveGame({ timeControl: '60', clocksStart: 0 }, before);
    expect([move(live, 1000, last), live.deadline]).toEqual(['ok', undefined]);
    expect([restored(live).game.outcome, gameFromPdn(live.toPdn()).outcome]).toEqual([
      DRAWN,
      DRAWN,
    ]);
  });

  test('goes on where captures are optional, whatever is refused', () => {
    const rules = variantFromJSON({ id: 'free', extends: 'srand', capture: { compulsory: false } });
    const live = liveGame({}, new Game(rules, { fen: stuck.toFen() }));
    expect([move(live, 1000, 'junk'), move(live, 2000, 'a7-b6')]).toEqual(['too-complex', 'ok']);
  });

  test.each([
    ['the flag falls', (live) => live.tick(60_000)],
    ['a move is tried', (live) => move(live, 1000, 'a1xa3')],
  ])('in which a game was saved is a draw when %s', (_, go) => {
    const saved = { game: HEAVY.stuck.saved, firstPly: stuck.ply, turns: [], turnStarted: 0 };
    const live = liveGameFromJSON({ format: 1, ...saved, timeControl: '60', clocksStart: 0 });
    go(live);
    expect(live.game.outcome).toEqual(DRAWN);
  });
});
