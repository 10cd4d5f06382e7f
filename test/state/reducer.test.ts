import {
  bashni,
  defineVariant,
  english,
  formatMove,
  Game,
  gameFromPdn,
  international,
  variantFromJSON,
} from 'draughtskit';
import { chooseMove } from 'draughtskit/search';
import { createGameState, gameFromState, gameReducer } from 'draughtskit/state';
import fc from 'fast-check';
import { freeze, produce } from 'immer';
import { describe, expect, test, vi } from 'vitest';
import { check, SCENES } from '../support/arbitraries.js';
import { conformance, expectError, played } from '../support/helpers.js';

const jsonCopy = (value) => JSON.parse(JSON.stringify(value));
const moves = (text) => text.split(' ').map((move) => ({ type: 'move', move }));
const after = (state, ...actions) => actions.flat().reduce(gameReducer, state);
const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];

let visits = 0;
/** As if read by another process: a field that loading ignores keeps it from any cache. */
function fromStorage(state) {
  const copy = jsonCopy(state);
  copy.saved.visit = visits++;
  return copy;
}

describe('the reducer does what a Game does', () => {
  const others = fc.constantFrom(
    ...[undo, undo, undo, redo, redo],
    ...['agree-draw', 'claim-draw'].map((type) => ({ type })),
    ...['white', 'black'].map((player) => ({ type: 'resign', player })),
    ...['1-2', 'junk', null].map((move) => ({ type: 'move', move })),
  );
  const steps = fc.array(fc.oneof({ weight: 2, arbitrary: fc.nat(99) }, others), {
    minLength: 10,
    maxLength: 30,
  });

  /** Returns the code of the refusal, if there is one. */
  function apply(game, { type, move, player }) {
    const method = { move: 'play', 'agree-draw': 'agreeDraw', 'claim-draw': 'claimDraw' }[type];
    try {
      game[method ?? type](type === 'move' ? move : player);
    } catch (error) {
      return error.code;
    }
  }

  function factsOf(game) {
    const withText = (position, move) => {
      const { from, to, path, captures, promotes } = move;
      return { text: formatMove(position, move), from, to, path, captures, promotes };
    };
    return {
      fen: game.toFen(),
      turn: game.turn,
      ply: game.ply,
      outcome: game.outcome,
      canClaimDraw: game.canClaimDraw,
      pieces: game.position.pieces().map(([square, piece]) => ({ square, ...piece })),
      legalMoves: game.legalMoves().map((move) => withText(game.position, move)),
      history: game.history.map(({ before, move }) => withText(before, move)),
    };
  }

  function follow(game, state, sequence) {
    for (const step of sequence) {
      const { legalMoves } = state;
      const action =
        typeof step === 'number'
          ? { type: 'move', move: legalMoves[step % legalMoves.length]?.text }
          : step;
      const restored = gameReducer(fromStorage(state), action);
      state = gameReducer(state, action);
      const code = apply(game, action);
      const { format, saved, undone, refusal, ...facts } = state;
      expect([format, refusal?.code, facts]).toEqual([1, code, factsOf(game)]);
      expect(jsonCopy(restored)).toStrictEqual(state);
      if (undone === 0) expect(saved).toEqual(game.toJSON());
    }
  }

  const isData = ({ variant }) => !new Game(variant).toJSON().houseRules?.needsCode;

  test.each(SCENES.filter(([name]) => !name.includes('restriction')))('in %s', (_, scenes) => {
    const modes = fc.constantFrom('automatic', 'claimed');
    check(3, scenes.filter(isData), modes, steps, ({ variant, fen }, draws, sequence) => {
      const options = { fen, draws, tags: { Event: 'Test' } };
      follow(new Game(variant, options), createGameState(variant, options), sequence);
    });
  });

  test('where draws come soon', () => {
    const draws = [
      { rule: 'repetition', times: 2 },
      { rule: 'no-progress', plies: 4 },
    ];
    const variant = variantFromJSON({ extends: 'english', draws });
    check(60, fc.constantFrom('automatic', 'claimed'), steps, (mode, sequence) => {
      const options = { fen: 'W:WK32:BK1', draws: mode };
      follow(new Game(variant, options), createGameState(variant, options), sequence);
    });
  });
});

test('a state lists its pieces and moves', () => {
  expect(after(createGameState(english, { fen: 'B:W22:B14' }), moves('14-18'))).toMatchObject({
    fen: 'W:W22:B18',
    pieces: [
      { square: 18, color: 'black', kind: 'man' },
      { square: 22, color: 'white', kind: 'man' },
    ],
    legalMoves: [{ text: '22x15', from: 22, to: 15, path: [22, 15], captures: [18] }],
    history: [{ text: '14-18', from: 14, to: 18, path: [14, 18], captures: [], promotes: false }],
    outcome: null,
    refusal: null,
  });
  const column = after(createGameState(bashni, { fen: 'W:Wc3:Bd4' }), moves('c3xe5'));
  expect(column.pieces).toMatchObject([{ color: 'white', under: [{ color: 'black' }] }]);
});

test.each([
  { path: [32, 23, 12, 21, 32], captures: [28, 18, 17, 27] },
  { path: [32, 21, 12, 23, 32], captures: [27, 17, 18, 28] },
])('the route $path survives storage, undo and redo', (route) => {
  const start = createGameState(international, { fen: 'W:W32:B17,18,27,28,1' });
  const undone = after(start, { type: 'move', move: { path: route.path } }, undo);
  expect(after(fromStorage(undone), redo).history).toMatchObject([route]);
});

test('a Game becomes a state, with what it can redo, and is left as it was', () => {
  const game = gameFromPdn('[Event "Old"] [GameType "21"] 1. 11-15 22-18 1-0');
  game.undo();
  const state = after(createGameState(game), redo);
  expect([game.ply, state.ply, state.outcome]).toEqual([
    1,
    2,
    { winner: 'black', reason: 'recorded' },
  ]);
  expect(gameFromState(state).tags.Event).toBe('Old');
  expectError(() => createGameState(game, { draws: 'claimed' }), 'invalid-argument');
});

test('the search takes its game in one call, and its move is an action', () => {
  const state = createGameState(english, { fen: 'W:W22:B18' });
  expectError(() => chooseMove(state), 'invalid-argument', 'gameFromState');
  const move = chooseMove(gameFromState(state));
  expect(gameReducer(state, { type: 'move', move }).outcome.winner).toBe('white');
});

test('rules in code are refused, with the reason', () => {
  const variant = defineVariant({ ...english, wins: [() => null] });
  expectError(() => createGameState(variant), 'invalid-variant', /JSON.*wins\[0\].*use a Game/);
  expectError(() => createGameState({ ...english, id: 'a b' }), 'invalid-variant', /id must be/);
});

describe('an action', () => {
  const state = after(createGameState(english), moves('11-15 22-18'));

  test('that is refused gives the data that validate does, until the next', () => {
    const refused = after(state, moves('9-13'));
    const { error } = played(english, undefined, '11-15 22-18').validate('9-13');
    expect(refused).toEqual({ ...state, refusal: error });
    expect(after(refused, moves('15x22')).refusal).toBeNull();
  });

  test.each([
    [[{ type: 'move', move: '15x22', player: 'white' }], 'not-your-turn', /Black's turn/],
    [[{ type: 'move' }], 'malformed', /undefined/],
    [[{ type: 'resign' }], 'malformed', /^player must be/],
    [[{ type: 'claim-draw' }], 'no-draw-to-claim', /No draw rule/],
    [[{ type: 'agree-draw' }, { type: 'resign', player: 'white' }], 'game-over', /over/],
  ])('%j is refused', (actions, code, message) => {
    expect(after(state, actions).refusal).toMatchObject({
      code,
      message: expect.stringMatching(message),
      candidates: expect.any(Array),
    });
  });

  test('of another type gives the same object', () => {
    const hostile = new Proxy({}, { get: () => expect.unreachable() });
    const others = ['@@redux/INIT', 'constructor', 'Move', ['undo']].map((type) => ({ type }));
    for (const action of [...others, undefined, null, 'undo', hostile]) {
      expect(gameReducer(state, action)).toBe(state);
    }
  });

  test('never throws, whatever it holds', () => {
    const anything = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true });
    check(200, fc.constantFrom('move', 'resign'), anything, anything, (type, move, player) => {
      const next = gameReducer(state, { type, move, player });
      expect(next).toStrictEqual({ ...state, refusal: jsonCopy(next.refusal) });
    });
    const throwing = Object.defineProperty({ type: 'move' }, 'move', { get: () => null.field });
    expect(gameReducer(state, throwing).refusal.code).toBe('malformed');
  });

  test('that leads to more captures than can be listed is played, and says so', () => {
    const cycle = conformance('heavy-games').stuck.saved.moves.split(' ');
    const game = played(variantFromJSON({ extends: 'srand' }), undefined, cycle.join(' '));
    game.undo();
    const stuck = after(createGameState(game), redo);
    expect([stuck.ply, stuck.legalMoves, stuck.refusal.code]).toEqual([
      cycle.length,
      [],
      'too-complex',
    ]);
  });
});

describe('a state that is kept', () => {
  const start = () => after(createGameState(english), moves('11-15 22-18 15x22'), undo);
  const [take] = moves('15x22');

  test('gives one answer, whether frozen, cloned or drafted', () => {
    const answers = [
      gameReducer(freeze(start(), true), take),
      gameReducer(structuredClone(start()), take),
      produce(start(), (draft) => gameReducer(draft, take)),
    ];
    for (const answer of answers) expect(answer).toEqual(gameReducer(fromStorage(start()), take));
  });

  test('is believed only in its moves', () => {
    const expected = jsonCopy(gameReducer(start(), take));
    const state = start();
    state.history[0].path.push(1);
    state.legalMoves[0].captures.pop();
    state.pieces[0].color = 'white';
    Object.assign(state, { fen: 'W:W1:B2', ply: 9, turn: 'white', outcome: { winner: null } });
    gameFromState(state).resign('black');
    expect(gameReducer(state, take)).toEqual(expected);

    state.saved.moves = '9-13 22-18';
    expect(gameFromState(state).history.map(({ text }) => text)).toEqual(['9-13']);
  });

  test('is not replayed by the next step, unless many others have come between', () => {
    const play = vi.spyOn(Game.prototype, 'play');
    const playsFor = (state) => (
      play.mockClear(),
      gameReducer(state, take),
      play.mock.calls.length
    );
    const state = start();
    const counts = [playsFor(state), playsFor(structuredClone(state))];
    for (let other = 0; other < 100; other++) gameFromState(fromStorage(state));
    counts.push(playsFor(state));
    play.mockRestore();
    expect(counts).toEqual([1, 1, 4]);
  });

  test('has the same game as its copy from storage, when it has ended after an undo', () => {
    const ended = after(start(), { type: 'agree-draw' });
    for (const game of [ended, fromStorage(ended)].map(gameFromState)) {
      game.reopen();
      expect(game.redo()).toBeUndefined();
    }
  });

  test.each([
    [(state) => (state.saved.moves = '11-15 22-15'), 'invalid-save', /saved\.moves, ply 2/],
    [(state) => (state.saved.variant = 'chess'), 'unknown-variant', /chess/],
    [(state) => (state.saved.tags = state), 'invalid-save', /state\.saved is not JSON/],
    [(state) => delete state.saved, 'invalid-save', /state\.saved must be an object/],
    [(state) => (state.undone = 4), 'invalid-save', /state\.undone must be .* from 0 to 3/],
    [(state) => (state.undone = '1'), 'invalid-save', /state\.undone/],
    [(state) => delete state.format, 'invalid-save', /state\.format/],
    [(state) => (state.format = 2), 'unsupported-format', /upgrade/],
  ])('with damage %# gets a clear error', (damage, code, message) => {
    const state = start();
    damage(state);
    expectError(() => gameFromState(state), code, message);
    expectError(() => gameReducer(state, take), code, message);
  });
});
